// Which part of the maze the board shows: zooming and panning, by pointer, wheel and key.

const wheelPixelsToDouble = 300;
const panPixels = 64; // for one key
const nearlyWhole = 1.05; // zooming out ends on the whole maze from here, as a wheel never comes back exactly

/**
 * `zoom` is 1 when the whole maze fits. `pannedTo` is the middle of the view, in cells; without it, the view
 * follows the mouse.
 * @type {{ zoom: number, pannedTo?: Point }}
 */
const camera = { zoom: 1 };

const closestZoom = () => largestCell / fittingScale();

/** The pixels to a cell. */
const cameraScale = () => fittingScale() * camera.zoom;

const cameraMiddle = () => keptInMaze(camera.pannedTo ?? placeAt(player.time), cameraScale());

/** @param {number} factor */
function zoomBy(factor) {
  camera.zoom = clamp(camera.zoom * factor, 1, closestZoom());
  if (factor < 1 && camera.zoom < nearlyWhole) camera.zoom = 1;
  if (camera.zoom === 1) camera.pannedTo = undefined;
}

/**
 * Zooms, and brings the part of the maze that was at one point of the board to another.
 * @param {Point} from @param {Point} to both in pixels from the board's middle @param {number} factor
 */
function moveCamera(from, to, factor) {
  const [middle, before] = [cameraMiddle(), cameraScale()];
  zoomBy(factor);
  const after = cameraScale();
  if (camera.zoom === 1) return;
  camera.pannedTo = {
    x: middle.x + from.x / before - to.x / after,
    y: middle.y + from.y / before - to.y / after,
  };
}

/** Looks further towards one side. @param {number} turns right turns from north */
function pan(turns) {
  const [dx, dy] = ahead(turns);
  moveCamera({ x: dx * panPixels, y: dy * panPixels }, { x: 0, y: 0 }, 1);
}

/** In pixels from the board's middle. @param {MouseEvent} event @returns {Point} */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = boardCanvas.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

/** Where each finger or pressed pointer on the board is, by its id. @type {Map<number, Point>} */
const pressed = new Map();

/** The point halfway between the first two fingers, and their distance. One finger stands for both. */
function grip() {
  const [one, other = one] = pressed.values();
  return {
    x: (one.x + other.x) / 2,
    y: (one.y + other.y) / 2,
    spread: Math.hypot(one.x - other.x, one.y - other.y),
  };
}

/** Lets a drag pan, and a pinch or the wheel zoom. @param {() => void} redraw */
function listenToGestures(redraw) {
  boardCanvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    boardCanvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
  });
  boardCanvas.addEventListener("pointermove", (event) => {
    if (!pressed.has(event.pointerId)) return;
    const before = grip();
    pressed.set(event.pointerId, pointOf(event));
    const after = grip();
    moveCamera(before, after, before.spread > 0 ? after.spread / before.spread : 1);
    redraw();
  });
  boardCanvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));

  // A pinch on a touchpad arrives as the wheel with Ctrl, in smaller steps.
  boardCanvas.addEventListener("wheel", (event) => {
    if (camera.zoom === 1 && event.deltaY >= 0 && !event.ctrlKey) return; // the page scrolls instead
    event.preventDefault();
    const doublings = (-event.deltaY * (event.ctrlKey ? 4 : 1)) / wheelPixelsToDouble;
    moveCamera(pointOf(event), pointOf(event), 2 ** clamp(doublings, -1, 1));
    redraw();
  });
}
