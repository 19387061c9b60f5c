// The recorded game, and its state after each command. The scripts are joined into one module.

/**
 * @typedef {[step: number, row: number, column: number, heading: number]} Mark
 * @typedef {[letter: number, reply: number, leg: number, cost: number, moved: number, bumped: number, endedLeg: number]} StepData
 *
 * @typedef {object} GameData What replay.cpp writes.
 * @property {string} maze
 * @property {string} mouse
 * @property {string} rules
 * @property {string} sensors
 * @property {string} verdict
 * @property {string} reason
 * @property {number | null} stuck The commands before the mouse stuck, if it did. See stuck.hpp.
 * @property {number} bound
 * @property {[rows: number, columns: number]} size
 * @property {[row: number, column: number, heading: number]} start
 * @property {[row: number, column: number]} goal
 * @property {[fromRow: number, fromColumn: number, toRow: number, toColumn: number][]} walls
 * @property {StepData[]} steps
 * @property {Mark[]} foundWalls
 * @property {Mark[]} bumps
 * @property {Mark[]} wallReadings
 * @property {Mark[]} goalReadings
 * @property {Mark[][]} trails
 *
 * @typedef {object} State
 * @property {number} row
 * @property {number} column
 * @property {number} turns Right turns from north, not reduced, so that a turn is animated the short way.
 * @property {number} cost
 * @property {number} bumps
 * @property {number} wallReadings
 * @property {number} goalReadings
 */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {GameData} */
const game = JSON.parse(element("game", HTMLScriptElement).text);
const [rows, columns] = game.size;
const failed = game.verdict !== "ok";
const legs = [0, 1, 2];

const steps = game.steps.map(([letter, reply, leg, cost, moved, bumped, endedLeg]) => ({
  command: String.fromCharCode(letter),
  reply,
  leg,
  cost,
  moved,
  bumped: bumped === 1,
  endedLeg: endedLeg === 1,
}));

/** @typedef {(typeof steps)[number]} Step */

const unitSteps = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The step along x and y after so many right turns from north. @param {number} turns */
const ahead = (turns) => unitSteps[turns & 3];

/** `states[n]` holds after n commands. @type {State[]} */
const states = [
  {
    row: game.start[0],
    column: game.start[1],
    turns: game.start[2],
    cost: 0,
    bumps: 0,
    wallReadings: 0,
    goalReadings: 0,
  },
];
for (const { command, cost, moved, bumped } of steps) {
  const before = states[states.length - 1];
  const [dx, dy] = ahead(before.turns);
  states.push({
    row: before.row + dy * moved,
    column: before.column + dx * moved,
    turns: before.turns + Number(command === "r") - Number(command === "l"),
    cost: before.cost + cost,
    bumps: before.bumps + Number(bumped),
    wallReadings: before.wallReadings + Number(command === "c"),
    goalReadings: before.goalReadings + Number(command === "d"),
  });
}

/** The number of commands before each leg, and then in all. */
const legStarts = [...legs, legs.length].map((leg) => {
  const first = steps.findIndex((step) => step.leg >= leg);
  return first < 0 ? steps.length : first;
});

/** The leg in which the game ended, from 0, or 3 if it was finished. */
const legsEnded = steps.filter((step) => step.endedLeg).length;

const markLists = [...game.trails, game.foundWalls, game.bumps, game.wallReadings, game.goalReadings];

/** The commands before the mouse stuck, or all of them. */
const stepsBeforeStuck = game.stuck ?? steps.length;

/** The command at which a failed game went wrong, from 1. */
const faultyCommand = Math.min(stepsBeforeStuck + 1, steps.length);

/** The commands until a mouse has been in every pose of its circle. @param {number} stuck */
function endOfFirstLap(stuck) {
  const poses = new Set();
  let end = stuck;
  for (let done = stuck; done < steps.length; ++done) {
    const { row, column, turns } = states[done];
    const pose = 4 * (row * columns + column) + (turns & 3);
    if (!poses.has(pose)) end = done;
    poses.add(pose);
  }
  return end;
}

/** The commands that show something new. */
const usefulSteps = endOfFirstLap(stepsBeforeStuck);

// Speeds are in commands a second. The first plays the useful commands in at most 45 seconds.
const speeds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 20000];
const firstSpeed = speeds.find((speed) => speed >= Math.max(usefulSteps / 45, 5)) ?? Math.max(...speeds);

/** The eye can follow a stuck mouse at this speed. */
const stuckSpeed = Math.min(firstSpeed, 10);

/** The commands worth watching: the useful ones, and two seconds more. */
const tellingSteps = Math.min(usefulSteps + 2 * stuckSpeed, steps.length);

/** How many of `marks` the first `done` commands made. @param {Mark[]} marks @param {number} done */
function countMarks(marks, done) {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (marks[middle][0] < done) low = middle + 1;
    else high = middle;
  }
  return low;
}
