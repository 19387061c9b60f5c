// Draws the maze at one moment of the game.

/** @typedef {{ x: number, y: number, angle: number }} Place */

const laneGap = 0.2;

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

/** One picture. Its cost depends on the size of the maze, and not on the length of the game. */
class Board extends View {
  /** @param {number} time in commands @param {number} zoom 1 shows the whole maze */
  constructor(time, zoom) {
    super(placeAt(time), zoom);
    this.time = time;
    this.done = Math.floor(time);
    this.mouse = placeAt(time);
  }

  /** @param {boolean} showsUnfound */
  draw(showsUnfound) {
    this.drawFloor();
    if (showsUnfound) this.stroke(() => this.drawAllWalls());
    for (const leg of legs) this.stroke(() => this.drawTrail(leg));
    this.stroke(() => this.drawFoundWalls());
    this.stroke(() => this.drawBumps());
    this.drawReadings();
    if (this.time > 0) this.drawEffect(Math.ceil(this.time) - 1, this.time % 1 || 1);
    this.drawBadge(game.start[0], game.start[1], "ink", "S");
    this.drawBadge(game.goal[0], game.goal[1], "leg2", "G");
    this.drawMouse();
  }

  /**
   * Calls `shape` with the middle of the cell and the heading of each mark that can be seen by now.
   * @param {Mark[]} marks
   * @param {(x: number, y: number, dx: number, dy: number, step: number) => void} shape
   */
  each(marks, shape) {
    for (const [step, row, column, heading] of marks) {
      if (step >= this.done) return;
      if (!this.sees(row, column)) continue;
      const [dx, dy] = ahead(heading);
      shape(column + 0.5, row + 0.5, dx, dy, step);
    }
  }

  drawFloor() {
    this.dip("visited");
    for (const trail of game.trails) {
      this.each(trail, (x, y, dx, dy) =>
        this.pen.fillRect(
          Math.min(x, x + dx) - 0.5,
          Math.min(y, y + dy) - 0.5,
          1 + Math.abs(dx),
          1 + Math.abs(dy),
        ),
      );
    }
  }

  drawAllWalls() {
    this.dip("unfound", 0.07);
    for (const [row, column, toRow, toColumn] of game.walls) {
      if (this.sees(row, column, toRow, toColumn)) this.line(column, row, toColumn, toRow);
    }
  }

  /** Each leg keeps to a lane of its own. @param {number} leg */
  drawTrail(leg) {
    const lane = (leg - 1) * laneGap;
    this.dip(`leg${leg}`, 0.13, 1.4);
    this.each(game.trails[leg], (x, y, dx, dy) =>
      this.line(x + lane, y + lane, x + dx + lane, y + dy + lane),
    );
    const step = steps[this.done];
    if (this.time === this.done || step.leg !== leg || step.moved === 0) return;
    const { row, column } = states[this.done];
    this.line(column + 0.5 + lane, row + 0.5 + lane, this.mouse.x + lane, this.mouse.y + lane);
  }

  drawFoundWalls() {
    this.dip("ink", 0.11);
    this.each(game.foundWalls, (x, y, dx, dy) =>
      this.line(x + (dx - dy) / 2, y + (dy - dx) / 2, x + (dx + dy) / 2, y + (dy + dx) / 2),
    );
  }

  drawBumps() {
    this.dip("bump", 0.15, 0);
    this.each(game.bumps, (x, y, dx, dy) =>
      this.line(x + 0.39 * dx, y + 0.39 * dy, x + 0.391 * dx, y + 0.391 * dy),
    );
  }

  drawReadings() {
    const { pen } = this;
    this.dip("sensor");
    this.each(game.wallReadings, (x, y) => {
      this.circle(x, y, 0.15);
      pen.stroke();
    });
    this.each(game.goalReadings, (x, y, _dx, _dy, step) => {
      this.diamond(x, y, Math.max(0.4, 3 * this.pixel));
      pen.fillStyle = colour("card");
      pen.fill();
      pen.stroke();
      pen.fillStyle = pen.strokeStyle;
      if (this.scale >= 24) this.write(String(steps[step].reply), x, y, 0.32);
    });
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
    const isLast = failed && this.time === steps.length;
    if (isLast || (bumped && part > 0.5)) {
      const [dx, dy] = isLast ? [0, 0] : ahead(turns);
      this.dip("bump");
      this.circle(x + dx / 2, y + dy / 2, isLast ? Math.max(0.7, 22 * this.pixel) : 0.3 * part);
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
