// The walls, and the marks that the game leaves. They are many, so their picture is kept between frames.

const unfoundBox = element("unfound", HTMLInputElement);

/** Each leg's trail keeps to a lane of its own. @param {number} leg */
const laneOf = (leg) => (leg - 1) * 0.2;

/** A part of the maze on a canvas of its own. Going forward or back repaints only where a mark comes or goes. */
class Marks extends View {
  /** @param {number} scale @param {Area} area @param {string} look @param {number} done commands */
  constructor(scale, area, look, done) {
    super(document.createElement("canvas"), scale, area);
    this.look = look;
    this.done = done;
    this.reach = 1.5 + 4 * this.pixel; // how far a mark may lie from the middle of its cell
    this.wet = area; // what is being painted
    this.paint(area);
  }

  /** @param {number} done commands */
  goTo(done) {
    const [early, late] = [Math.min(done, this.done), Math.max(done, this.done)];
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const marks of markLists) {
      for (const [, row, column] of marks.slice(countMarks(marks, early), countMarks(marks, late))) {
        [left, right] = [Math.min(left, column), Math.max(right, column)];
        [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
      }
    }
    this.done = done;
    if (left > right) return;
    const before = (/** @type {number} */ cell) => Math.floor((cell + 0.5 - this.reach) * this.dots);
    const after = (/** @type {number} */ cell) => Math.ceil((cell + 0.5 + this.reach) * this.dots);
    this.paint({ left: before(left), top: before(top), right: after(right), bottom: after(bottom) });
  }

  /** @param {Area} part */
  paint(part) {
    const { pen } = this;
    const { left, top, right, bottom } = (this.wet = overlap(part, this.area));
    if (left >= right || top >= bottom) return;
    pen.save();
    this.inDots(() => {
      pen.beginPath();
      pen.rect(left, top, right - left, bottom - top);
      pen.clip();
      pen.clearRect(left, top, right - left, bottom - top);
    });
    this.drawFloor();
    if (unfoundBox.checked) this.stroke(() => this.drawAllWalls());
    for (const leg of legs) this.stroke(() => this.drawTrail(leg));
    this.stroke(() => this.drawFoundWalls());
    this.stroke(() => this.drawBumps());
    this.drawReadings();
    pen.restore();
  }

  /** @param {number} row @param {number} column */
  sees(row, column, lastRow = row, lastColumn = column) {
    const { wet, reach, dots } = this;
    return (
      (lastColumn + 0.5 + reach) * dots > wet.left &&
      (column + 0.5 - reach) * dots < wet.right &&
      (lastRow + 0.5 + reach) * dots > wet.top &&
      (row + 0.5 - reach) * dots < wet.bottom
    );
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

  /** @param {number} leg */
  drawTrail(leg) {
    const lane = laneOf(leg);
    this.dip(`leg${leg}`, 0.13, 1.4);
    this.each(game.trails[leg], (x, y, dx, dy) =>
      this.line(x + lane, y + lane, x + dx + lane, y + dy + lane),
    );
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
}

/** @param {Area} one @param {Area} other @returns {Area} */
function overlap(one, other) {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** @param {Area} outer @param {Area} inner */
const holds = (outer, inner) =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

/** @type {Marks | undefined} */
let keptMarks;

/** The marks in a view after so many commands. The picture reaches beyond the view, so that a zoomed one can move. @param {View} view @param {number} done */
function marksFor({ scale, dots, area }, done) {
  const look = [scale, dots, colour("card"), unfoundBox.checked].join();
  const margin = Math.ceil(boardMargin * devicePixelRatio);
  const maze = {
    left: -margin,
    top: -margin,
    right: Math.ceil(columns * dots) + margin,
    bottom: Math.ceil(rows * dots) + margin,
  };
  if (keptMarks?.look === look && holds(keptMarks.area, overlap(area, maze))) {
    keptMarks.goTo(done);
    return keptMarks;
  }
  const [x, y] = [(area.right - area.left) >> 1, (area.bottom - area.top) >> 1];
  const around = { left: area.left - x, top: area.top - y, right: area.right + x, bottom: area.bottom + y };
  keptMarks = new Marks(scale, overlap(around, maze), look, done);
  return keptMarks;
}
