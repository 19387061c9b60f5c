// Playback: the clock, and the buttons and keys that steer it.

const slider = element("slider", HTMLInputElement);
const speedMenu = element("speed", HTMLSelectElement);

/** `time` counts commands, and is whole while the game is paused. */
const player = { time: 0, playing: false, lastFrame: 0, frame: 0 };

function draw() {
  const { time, playing } = player;
  new Board(time, cameraScale(), cameraMiddle()).draw();
  boardCanvas.classList.toggle("zoomed", camera.zoom > 1);
  element("follow", HTMLButtonElement).hidden = !camera.pannedTo;
  drawChart(time);
  drawPanel(Math.floor(time));
  slider.max = String(lastShown());
  slider.value = String(Math.floor(time));
  element("play", HTMLButtonElement).ariaLabel = playing ? "Pause" : "Play";
  element("zoom-out", HTMLButtonElement).disabled = camera.zoom === 1;
  element("zoom-in", HTMLButtonElement).disabled = camera.zoom >= closestZoom();
}

/** @param {number} now milliseconds */
function advance(now) {
  const seconds = clamp((now - player.lastFrame) / 1000, 0, 0.25); // a hidden tab does not run ahead
  player.lastFrame = now;
  const speed = Number(speedMenu.value);
  if (player.time < usefulSteps) {
    player.time = Math.min(player.time + seconds * speed, usefulSteps);
  } else {
    const slowed = showAllBox.checked ? speed : Math.min(speed, stuckSpeed);
    player.time = Math.min(player.time + seconds * slowed, lastShown());
  }
  player.playing = player.time < lastShown();
  if (player.playing) player.frame = requestAnimationFrame(advance);
  draw();
}

/** Pauses after so many commands. @param {number} done */
function seek(done) {
  cancelAnimationFrame(player.frame);
  player.playing = false;
  player.time = clamp(Math.floor(done), 0, lastShown());
}

function playOrPause() {
  if (player.playing) return seek(player.time);
  if (player.time === lastShown()) player.time = 0;
  player.lastFrame = performance.now();
  advance(player.lastFrame);
}

/** @param {number} notches */
function changeSpeed(notches) {
  speedMenu.selectedIndex = clamp(speedMenu.selectedIndex + notches, 0, speeds.length - 1);
}

function follow() {
  camera.pannedTo = undefined;
}

/** Seeks, and brings the mouse into view. @param {number} done */
function jump(done) {
  follow();
  seek(done);
}

/** A key does nothing while its button is hidden or disabled. @type {{ button?: string, keys: string[], act: () => void }[]} */
const actions = [
  { button: "play", keys: [" ", "k"], act: playOrPause },
  { button: "back", keys: ["ArrowLeft"], act: () => seek(player.time - 1) },
  { button: "forward", keys: ["ArrowRight"], act: () => seek(player.time + 1) },
  { button: "first", keys: ["Home"], act: () => seek(0) },
  { button: "last", keys: ["End"], act: () => seek(lastShown()) },
  { button: "zoom-in", keys: ["+", "="], act: () => zoomBy(2) },
  { button: "zoom-out", keys: ["-"], act: () => zoomBy(0.5) },
  ...legs.map((leg) => ({ button: `leg${leg}`, keys: [String(leg + 1)], act: () => jump(legStarts[leg]) })),
  { button: "stuck", keys: ["s", "S"], act: () => jump(faultyCommand) },
  { button: "follow", keys: ["f", "F"], act: follow },
  { keys: ["ArrowUp"], act: () => changeSpeed(1) },
  { keys: ["ArrowDown"], act: () => changeSpeed(-1) },
  { keys: ["w", "W"], act: () => unfoundBox.click() },
  ...["Up", "Right", "Down", "Left"].map((side, turns) => ({
    keys: [`Shift+Arrow${side}`],
    act: () => pan(turns),
  })),
];

/** A listener that acts, and then shows the result. @param {() => void} act */
const drawingAfter = (act) => () => {
  act();
  draw();
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
  const action = actions.find(({ keys }) => keys.includes(key));
  const isForControl = document.activeElement?.matches(
    key === " " ? "select, button, [type=checkbox]" : "select",
  );
  if (!action || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (action.button && element(action.button, HTMLButtonElement).matches(":disabled, [hidden]")) return;
  action.act();
  draw();
}

/** A clicked control gives the focus back, so that Space still means play. One reached by Tab keeps it. */
function releaseFocusAfterClicks() {
  addEventListener("click", (event) => {
    const control = document.activeElement;
    if (event.detail > 0 && control instanceof HTMLElement && control !== speedMenu) control.blur();
  });
  // A click only opens the menu, so it keeps the focus until a speed is chosen.
  speedMenu.onpointerdown = () => (speedMenu.onchange = () => speedMenu.blur());
  speedMenu.onblur = () => (speedMenu.onchange = null);
}

function start() {
  drawHeading();
  speedMenu.append(...speeds.map((speed) => new Option(`${speed}/s`, String(speed))));
  speedMenu.value = String(firstSpeed);
  while (cameraScale() < 2) zoomBy(2); // smaller cells show nothing

  for (const { button, act } of actions) {
    if (button) element(button, HTMLButtonElement).addEventListener("click", drawingAfter(act));
  }
  releaseFocusAfterClicks();
  addEventListener("keydown", onKey);
  listenToGestures(draw);
  slider.oninput = drawingAfter(() => seek(Number(slider.value)));
  showAllBox.onchange = drawingAfter(() => seek(player.time));
  unfoundBox.onchange = draw;
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  new ResizeObserver(draw).observe(boardCanvas);
  for (const text of document.querySelectorAll(".scrolls")) markWhenCut(/** @type {HTMLElement} */ (text));

  draw();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) playOrPause();
}

start();
