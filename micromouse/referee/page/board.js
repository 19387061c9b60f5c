// Draws the maze at one moment of the game.

/** @typedef {{ x: number, y: number, angle: number }} Place */

/** Where the mouse is, also in the middle of a command. @param {number} time @returns {Place} */
function placeAt(time) {
  const [before, after] = [states[Math.floor(time)], states[Math.ceil(time)]];
  const part = time % 1;
  const lunge = part > 0 && steps[Math.floor(time)].bumped ? 0.2 * Math.sin(Math.PI * part) : 0;
  const [dx, dy] = ahead(before.turns);
  return {
    x: before.column + 0.5 + (after.column - before.column) * part + dx * lunge,
    y: before.row + 0.5 + (after.row - before.row) * part + dy * lunge,
    angle: ((before.turns + (after.turns - before.turns) * part) * Math.PI) / 2,
  };
}

/** One frame: the kept marks, and over them what moves. */
class Board extends View {
  /** @param {number} time in commands @param {number} scale @param {Point} middle */
  constructor(time, scale, middle) {
    super(boardCanvas, scale, areaAround(middle, scale));
    this.time = time;
    this.done = Math.floor(time);
    this.mouse = placeAt(time);
  }

  draw() {
    const { pen, area } = marksFor(this, this.done);
    this.inDots(() => this.pen.drawImage(pen.canvas, area.left, area.top));
    this.drawFreshTrail();
    if (this.time > 0) this.drawEffect(Math.ceil(this.time) - 1, this.time % 1 || 1);
    this.drawBadge(game.start[0], game.start[1], "ink", "S");
    this.drawBadge(game.goal[0], game.goal[1], "leg2", "G");
    this.drawMouse();
  }

  /** The trail of the command under way. */
  drawFreshTrail() {
    const step = steps[this.done];
    if (this.time === this.done || step.moved === 0) return;
    const { row, column } = states[this.done];
    const lane = laneOf(step.leg);
    this.dip(`leg${step.leg}`, 0.13, 1.4);
    this.stroke(() =>
      this.line(column + 0.5 + lane, row + 0.5 + lane, this.mouse.x + lane, this.mouse.y + lane),
    );
  }

  /** @param {number} row @param {number} column @param {string} name @param {string} letter */
  drawBadge(row, column, name, letter) {
    const radius = Math.max(0.34, 7 * this.pixel);
    this.dip(name);
    this.circle(column + 0.5, row + 0.5, radius);
    this.pen.fill();
    this.dip("card");
    this.write(letter, column + 0.5, row + 0.5, 1.25 * radius);
  }

  /** What a command shows while it is the latest. @param {number} number @param {number} part 0 to 1 */
  drawEffect(number, part) {
    const { pen } = this;
    const { command, reply, bumped } = steps[number];
    const { row, column, turns } = states[number + 1];
    const [x, y] = [column + 0.5, row + 0.5];
    if (failed && this.time >= faultyCommand) {
      this.dip("bump", 0.06, 2.5);
      this.circle(this.mouse.x, this.mouse.y, Math.max(0.7, 22 * this.pixel));
      this.glow(0.25);
    }
    if (bumped && part > 0.5) {
      const [dx, dy] = ahead(turns);
      this.dip("bump");
      this.circle(x + dx / 2, y + dy / 2, 0.3 * part);
      this.glow(0.25);
    }
    if (reply < 0) return;
    this.dip("sensor", 0.05, 1.5);
    if (command === "d") {
      this.diamond(x, y, reply * part); // the goal lies on this outline
      this.glow(0.07);
    }
    for (let side = 0; command === "c" && side < 4; ++side) {
      const [dx, dy] = ahead(turns + side);
      const reach = ((reply >> side) & 1 ? 1 : 0.5) * part;
      this.stroke(() => this.line(x, y, x + dx * reach, y + dy * reach));
      this.circle(x + dx * reach, y + dy * reach, 0.08);
      pen.fill();
    }
  }

  drawMouse() {
    const { pen } = this;
    const size = Math.max(1.15, 24 * this.pixel) / 100;
    if (this.scale < 10) {
      this.dip("card"); // a clear patch, so that the mouse can be found among small cells
      this.circle(this.mouse.x, this.mouse.y, 13 * this.pixel);
      this.glow(0.85);
    }
    pen.translate(this.mouse.x, this.mouse.y);
    pen.rotate(this.mouse.angle);
    pen.scale(size, size);
    pen.lineWidth = 4;
    pen.strokeStyle = colour("ear");
    const swing = 12 * Math.cos(this.time * 1.5);
    pen.stroke(new Path2D(`M0 28q${swing} 10 0 17t${-swing / 2} 14`));
    pen.strokeStyle = colour("card");
    const parts = [
      ["fur", "M0-40C12-32 22-8 22 10a22 22 0 0 1-44 0C-22-8-12-32 0-40z"],
      ["ear", "M-18-22a10 10 0 1 0 .1 0zM18-22a10 10 0 1 0 .1 0zM0-44a4 4 0 1 0 .1 0z"],
    ];
    for (const [name, outline] of parts) {
      pen.fillStyle = colour(name);
      pen.stroke(new Path2D(outline));
      pen.fill(new Path2D(outline));
    }
    pen.fillStyle = "#111";
    pen.fill(new Path2D("M-5-29a2.3 2.3 0 1 0 .1 0zM5-29a2.3 2.3 0 1 0 .1 0z"));
  }
}
