// A canvas as a view of the maze, and the shapes drawn in it. Lengths are in cells, from the top left.

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Area In whole device pixels, from the maze's top left.
 */

const boardCanvas = element("board", HTMLCanvasElement);
const boardMargin = 16; // pixels
const largestCell = 96; // pixels

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** The pixels to a cell at which the whole maze fits. */
function fittingScale() {
  const width = boardCanvas.clientWidth - 2 * boardMargin;
  const height = boardCanvas.clientHeight - 2 * boardMargin;
  return clamp(Math.min(width / columns, height / rows), 0.01, largestCell);
}

/** The nearest middle for a view that stays within the maze's edges. @param {Point} middle @param {number} scale @returns {Point} */
function keptInMaze({ x, y }, scale) {
  /** @type {(wanted: number, pixels: number, cells: number) => number} */
  const along = (wanted, pixels, cells) => {
    const half = Math.min((pixels / 2 - boardMargin) / scale, cells / 2);
    return clamp(wanted, half, cells - half);
  };
  return { x: along(x, boardCanvas.clientWidth, columns), y: along(y, boardCanvas.clientHeight, rows) };
}

/** What the board shows. @param {Point} middle @param {number} scale @returns {Area} */
function areaAround(middle, scale) {
  const dots = (/** @type {number} */ pixels) => Math.round(pixels * devicePixelRatio);
  const { clientWidth, clientHeight } = boardCanvas;
  const left = dots(middle.x * scale - clientWidth / 2);
  const top = dots(middle.y * scale - clientHeight / 2);
  return { left, top, right: left + dots(clientWidth), bottom: top + dots(clientHeight) };
}

class View {
  /** Clears the canvas. @param {HTMLCanvasElement} canvas @param {number} scale pixels to a cell @param {Area} area */
  constructor(canvas, scale, area) {
    this.scale = scale;
    this.area = area;
    this.pixel = 1 / scale;
    this.dots = scale * devicePixelRatio; // device pixels to a cell
    this.lineWidth = 0;
    canvas.width = Math.max(area.right - area.left, 1);
    canvas.height = Math.max(area.bottom - area.top, 1);
    this.pen = /** @type {Pen} */ (canvas.getContext("2d"));
    this.pen.lineCap = this.pen.lineJoin = "round";
    this.pen.setTransform(this.dots, 0, 0, this.dots, -area.left, -area.top);
  }

  /** Acts with a pen that measures in device pixels. @param {() => void} act */
  inDots(act) {
    const inCells = this.pen.getTransform();
    this.pen.setTransform(1, 0, 0, 1, -this.area.left, -this.area.top);
    act();
    this.pen.setTransform(inCells);
  }

  /** Draws lines as one shape, so that their joints do not show. @param {() => void} addLines */
  stroke(addLines) {
    this.pen.beginPath();
    addLines();
    this.pen.stroke();
  }

  /**
   * A level or upright line, inside `stroke`. In small cells it is a rectangle, which is faster to draw.
   * @param {number} x @param {number} y @param {number} toX @param {number} toY
   */
  line(x, y, toX, toY) {
    const { pen } = this;
    if (this.scale >= 14) {
      pen.moveTo(x, y);
      pen.lineTo(toX, toY);
      return;
    }
    const width = this.lineWidth;
    pen.fillRect(
      Math.min(x, toX) - width / 2,
      Math.min(y, toY) - width / 2,
      Math.abs(toX - x) + width,
      Math.abs(toY - y) + width,
    );
  }

  /** Chooses the colour and the width of what follows. @param {string} name @param {number} width @param {number} leastPixels */
  dip(name, width = 0.06, leastPixels = 1) {
    this.pen.strokeStyle = this.pen.fillStyle = colour(name);
    this.pen.lineWidth = this.lineWidth = Math.max(width, leastPixels * this.pixel);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  circle(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {number} x @param {number} y @param {number} radius */
  diamond(x, y, radius) {
    this.pen.beginPath();
    for (const turns of [0, 1, 2, 3])
      this.pen.lineTo(x + ahead(turns)[0] * radius, y + ahead(turns)[1] * radius);
    this.pen.closePath();
  }

  /** @param {string} text @param {number} x @param {number} y @param {number} size */
  write(text, x, y, size) {
    const { pen } = this;
    pen.save();
    pen.translate(x, y);
    pen.scale(size / 20, size / 20); // browsers draw tiny fonts badly
    pen.font = "bold 20px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(text, 0, 7);
    pen.restore();
  }

  /** Outlines the current path, and tints its inside. @param {number} opacity */
  glow(opacity) {
    this.pen.stroke();
    this.pen.globalAlpha = opacity;
    this.pen.fill();
    this.pen.globalAlpha = 1;
  }
}
