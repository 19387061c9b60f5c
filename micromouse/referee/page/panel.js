// The words and figures around the maze: the heading, the costs, the latest commands and the chart.

const logLength = 4;
const showAllBox = element("show-all", HTMLInputElement);

/** The command at which the slider, the chart and the playback end. */
const lastShown = () => (showAllBox.checked ? steps.length : tellingSteps);

/** The cost at the top of the meter and the chart. */
const fullCost = () => Math.max(states[lastShown()].cost, game.bound);

/** @param {string} id @param {string | number} text */
function show(id, text) {
  element(id, HTMLElement).textContent = String(text);
}

/** @param {string} tag @param {string} text */
function tagged(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {number} cost */
function share(cost) {
  return `${(100 * cost) / fullCost()}%`;
}

/** @param {Step} step */
function describe({ command, reply, leg, moved, bumped, endedLeg }) {
  const cells = moved === 1 ? "1 cell" : `${moved} cells`;
  if (command === "l") return "Turns left";
  if (command === "r") return "Turns right";
  if (reply < 0) return leg === legs.at(-1) ? "Sensors are off on the last leg" : "The sensor fails";
  if (command === "d") return `The goal is ${reply} away`;
  if (command === "c") {
    const free = ["front", "right", "back", "left"].filter((_, side) => (reply >> side) & 1);
    return `Free: ${free.join(", ")}`;
  }
  if (endedLeg) return bumped ? "Arrives, and hits a wall" : "Arrives";
  if (bumped) return moved === 0 ? "Hits a wall" : `Hits a wall after ${cells}`;
  return `Moves ${cells}`;
}

/** To two places as the terminal has it, where an exact half goes to the even digit. @param {number} ratio */
function rounded(ratio) {
  return (ratio % 0.5 === 0.125 ? ratio - 0.001 : ratio).toFixed(2);
}

/** A command with all that `--trace` says of it, and the cell where it left the mouse. @param {number} number from 1 */
function logLine(number) {
  const [step, { row, column, cost }] = [steps[number - 1], states[number]];
  const line = document.createElement("li");
  line.classList.toggle("bumped", step.bumped);
  line.append(
    tagged("kbd", step.command),
    tagged("span", describe(step)),
    tagged("b", `+${step.cost}`),
    tagged("small", `#${number} · reply ${step.reply} · cell ${row},${column} · total ${cost}`),
  );
  return line;
}

function drawHeading() {
  document.title = `${game.maze} · Micromouse replay`;
  show("maze", game.maze);
  show("setting", `${game.mouse} · ${rows}×${columns} · ${game.rules} rules · ${game.sensors} sensors`);
  element("stage", HTMLElement).style.setProperty("--shape", `${columns} / ${rows}`);
  element("failure", HTMLElement).hidden = !failed;
  show("verdict", `Failed, ${game.verdict}:`);
  show("reason", game.reason);
  element("stuck", HTMLElement).hidden = !failed || steps.length === 0;
  show("stuck", `Go to where it ${game.stuck === null ? "stopped" : "stuck"}: #${faultyCommand}`);
  element("rest", HTMLElement).hidden = tellingSteps === steps.length;
  for (const leg of legs) element(`leg${leg}`, HTMLButtonElement).disabled = leg > legsEnded;
}

/** While a text has more below, page.css ends it at a whole line and says so. @param {HTMLElement} text */
function markWhenCut(text) {
  const mark = () => {
    const lineHeight = parseFloat(getComputedStyle(text).lineHeight);
    text.style.setProperty("--part-line", `${text.getBoundingClientRect().height % lineHeight}px`);
    text.classList.toggle("cut", text.scrollTop + text.clientHeight < text.scrollHeight - 1);
  };
  text.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(text);
}

/** @param {number} done commands */
function drawPanel(done) {
  const state = states[done];
  show("position", `${done} / ${lastShown()}${lastShown() < steps.length ? ` of ${steps.length}` : ""}`);
  show("cost", state.cost);
  const ratio = failed ? "No ratio to the" : `${rounded(state.cost / game.bound)} × the`;
  show("ratio", `${ratio}\nbound of ${game.bound}`);
  element("bound", HTMLElement).style.left = share(game.bound);
  show("found", countMarks(game.foundWalls, done));
  show("bumps", state.bumps);
  show("wall-readings", state.wallReadings);
  show("goal-readings", state.goalReadings);
  for (const leg of legs) {
    const [first, end] = [legStarts[leg], legStarts[leg + 1]];
    const cost = states[clamp(done, first, end)].cost - states[first].cost;
    show(`cost${leg}`, leg > legsEnded ? "not reached" : cost);
    element(`bar${leg}`, HTMLElement).style.width = share(cost);
    element(`leg${leg}`, HTMLElement).ariaCurrent = String(first <= done && done < end);
  }
  const lines = Array.from({ length: Math.min(done, logLength) }, (_, back) => logLine(done - back));
  element("log", HTMLElement).replaceChildren(...lines);
  element("latest", HTMLElement).replaceChildren(done > 0 ? logLine(done) : tagged("li", "No command yet"));
}

/** Clears a canvas, and returns a pen that measures in CSS pixels. @param {HTMLCanvasElement} canvas */
function freshPen(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** The running cost and the bound, as the track of the slider. @param {number} time */
function drawChart(time) {
  const canvas = element("chart", HTMLCanvasElement);
  const pen = freshPen(canvas);
  const inset = 6; // half of the slider's thumb
  const [width, floor] = [canvas.clientWidth - 2 * inset, canvas.clientHeight - inset];
  const [last, top] = [lastShown(), fullCost()];
  const x = (/** @type {number} */ done) => inset + (width * done) / Math.max(last, 1);
  const y = (/** @type {number} */ cost) => floor - ((floor - inset) * cost) / top;
  const stride = Math.ceil(last / Math.max(width, 1));

  /** @param {number} first @param {number} end @param {number} opacity */
  const fillUnder = (first, end, opacity) => {
    pen.beginPath();
    pen.moveTo(x(first), floor);
    for (let done = first; done < end; done += stride) pen.lineTo(x(done), y(states[done].cost));
    pen.lineTo(x(end), y(states[Math.floor(end)].cost));
    pen.lineTo(x(end), floor);
    pen.globalAlpha = opacity;
    pen.fill();
    pen.globalAlpha = 1;
  };
  for (const leg of legs) {
    const [first, end] = [Math.min(legStarts[leg], last), Math.min(legStarts[leg + 1], last)];
    pen.fillStyle = colour(`leg${leg}`);
    fillUnder(first, end, 0.2);
    fillUnder(first, clamp(time, first, end), 0.8);
  }

  const boundY = y(game.bound);
  pen.strokeStyle = colour("soft");
  pen.setLineDash([3, 4]);
  pen.stroke(new Path2D(`M${inset} ${boundY}h${width}`));

  // The label has a ground of its own, since no colour reads well over every fill.
  const [label, labelX, labelY] = [`bound ${game.bound}`, inset + 8, boundY < 20 ? boundY + 13 : boundY - 5];
  pen.font = "11px system-ui, sans-serif";
  pen.fillStyle = colour("card");
  pen.fillRect(labelX - 3, labelY - 11, pen.measureText(label).width + 6, 14);
  pen.fillStyle = colour("ink");
  pen.fillText(label, labelX, labelY);

  pen.fillRect(x(time) - 1, 0, 2, floor);
  pen.beginPath();
  pen.arc(x(time), floor, inset, 0, 2 * Math.PI);
  pen.fill();
}
