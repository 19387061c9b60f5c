// Playback: the clock, and the buttons and keys that steer it.

const speeds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20000]; // commands a second
const usualSeconds = 45; // for a game, up to where it stuck, at the speed that is chosen at first
const closestCell = 48; // pixels; zooming in stops beyond this

const slider = element("slider", HTMLInputElement);
const speedMenu = element("speed", HTMLSelectElement);

/** `time` counts commands, and is whole while the game is paused. */
const player = { time: 0, playing: false, zoom: 1, lastFrame: 0, frame: 0 };

/** Where the maze has been dragged to. Without it, the view follows the mouse. @type {Point | undefined} */
let draggedTo;

function draw() {
  const { time, playing, zoom } = player;
  if (zoom === 1) draggedTo = undefined;
  new Board(time, fittingScale() * zoom, draggedTo ?? placeAt(time)).draw();
  boardCanvas.classList.toggle("zoomed", zoom > 1);
  element("follow", HTMLButtonElement).hidden = !draggedTo;
  drawChart(time);
  drawPanel(Math.floor(time));
  slider.value = String(Math.floor(time));
  element("play", HTMLButtonElement).ariaLabel = playing ? "Pause" : "Play";
  element("zoom-out", HTMLButtonElement).disabled = zoom === 1;
  element("zoom-in", HTMLButtonElement).disabled = fittingScale() * zoom >= closestCell;
}

/** @param {number} now milliseconds */
function advance(now) {
  const seconds = clamp((now - player.lastFrame) / 1000, 0, 0.25); // a hidden tab does not run ahead
  player.lastFrame = now;
  player.time = Math.min(player.time + seconds * Number(speedMenu.value), steps.length);
  player.playing = player.time < steps.length;
  if (player.playing) player.frame = requestAnimationFrame(advance);
  draw();
}

/** Pauses after so many commands. @param {number} done */
function seek(done) {
  cancelAnimationFrame(player.frame);
  player.playing = false;
  player.time = clamp(Math.floor(done), 0, steps.length);
  draw();
}

function playOrPause() {
  if (player.playing) return seek(player.time);
  if (player.time === steps.length) player.time = 0;
  player.lastFrame = performance.now();
  advance(player.lastFrame);
}

/** @param {number} notches */
function changeSpeed(notches) {
  speedMenu.selectedIndex = clamp(speedMenu.selectedIndex + notches, 0, speeds.length - 1);
}

/** @param {number} factor */
function zoomBy(factor) {
  if (factor < 1 || fittingScale() * player.zoom < closestCell)
    player.zoom = Math.max(1, player.zoom * factor);
  draw();
}

function follow() {
  draggedTo = undefined;
  draw();
}

/** Seeks, and brings the mouse into view. @param {number} done */
function jump(done) {
  draggedTo = undefined;
  seek(done);
}

/** @param {PointerEvent} press */
function startDrag(press) {
  if (player.zoom === 1 || !press.isPrimary || press.button !== 0) return;
  const scale = fittingScale() * player.zoom;
  const { left, top, right, bottom } = areaAround(draggedTo ?? placeAt(player.time), scale);
  boardCanvas.setPointerCapture(press.pointerId);
  boardCanvas.onlostpointercapture = () => (boardCanvas.onpointermove = null);
  boardCanvas.onpointermove = (move) => {
    if (!move.isPrimary) return;
    draggedTo = {
      x: ((left + right) / 2 / devicePixelRatio + press.clientX - move.clientX) / scale,
      y: ((top + bottom) / 2 / devicePixelRatio + press.clientY - move.clientY) / scale,
    };
    draw();
  };
}

/** @type {{ button?: string, keys: string[], act: () => void }[]} */
const actions = [
  { button: "play", keys: [" ", "k"], act: playOrPause },
  { button: "back", keys: ["ArrowLeft"], act: () => seek(player.time - 1) },
  { button: "forward", keys: ["ArrowRight"], act: () => seek(player.time + 1) },
  { button: "first", keys: ["Home"], act: () => seek(0) },
  { button: "last", keys: ["End"], act: () => seek(steps.length) },
  { button: "zoom-in", keys: ["+", "="], act: () => zoomBy(2) },
  { button: "zoom-out", keys: ["-"], act: () => zoomBy(0.5) },
  ...legs.map((leg) => ({ button: `leg${leg}`, keys: [String(leg + 1)], act: () => jump(legStarts[leg]) })),
  { button: "stuck", keys: stuck ? ["s", "S"] : [], act: () => jump(usefulSteps) },
  { button: "follow", keys: ["f", "F"], act: follow },
  { keys: ["ArrowUp"], act: () => changeSpeed(1) },
  { keys: ["ArrowDown"], act: () => changeSpeed(-1) },
  { keys: ["w", "W"], act: () => unfoundBox.click() },
];

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = actions.find(({ keys }) => keys.includes(event.key));
  const isForControl = event.key === " " && document.activeElement?.matches("button, [type=checkbox]");
  if (!action || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action.act();
}

function start() {
  drawHeading();
  slider.max = String(steps.length);
  speedMenu.append(...speeds.map((speed) => new Option(`${speed}/s`, String(speed))));
  const wanted = clamp((stuck ? usefulSteps : steps.length) / usualSeconds, 5, Math.max(...speeds));
  speedMenu.selectedIndex = speeds.findIndex((speed) => speed >= wanted);
  while (fittingScale() * player.zoom < 2) player.zoom *= 2; // smaller cells show nothing

  for (const { button, act } of actions) {
    if (button) element(button, HTMLButtonElement).addEventListener("click", act);
  }
  // A clicked control gives the focus back, so that Space still means play. One reached by Tab keeps it.
  addEventListener("click", (event) => {
    const control = document.activeElement;
    if (event.detail > 0 && control instanceof HTMLElement && control !== speedMenu) control.blur();
  });
  addEventListener("keydown", onKey);
  boardCanvas.addEventListener("pointerdown", startDrag);
  slider.addEventListener("input", () => seek(Number(slider.value)));
  unfoundBox.addEventListener("change", draw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  new ResizeObserver(draw).observe(boardCanvas);

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) seek(0);
  else playOrPause();
}

start();
