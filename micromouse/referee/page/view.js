// The canvas as a view of the maze, and the shapes drawn in it. Lengths are in cells, from the top left.

/** @typedef {CanvasRenderingContext2D} Pen */

const boardCanvas = element("board", HTMLCanvasElement);
const boardMargin = 16; // pixels
const largestCell = 96; // pixels

/** @param {string} name */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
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

/** The pixels to a cell at which the whole maze fits. */
function fittingScale() {
  const width = boardCanvas.clientWidth - 2 * boardMargin;
  const height = boardCanvas.clientHeight - 2 * boardMargin;
  return clamp(Math.min(width / columns, height / rows), 0.01, largestCell);
}

class View {
  /** Clears the canvas. @param {{ x: number, y: number }} middle @param {number} zoom 1 shows the whole maze */
  constructor(middle, zoom) {
    this.scale = fittingScale() * zoom;
    this.pixel = 1 / this.scale;
    this.lineWidth = 0;
    this.pen = freshPen(boardCanvas);

    // The view is centred as far as the maze's edges let it.
    this.width = boardCanvas.clientWidth * this.pixel;
    this.height = boardCanvas.clientHeight * this.pixel;
    const margin = boardMargin * this.pixel;
    /** @type {(focus: number, seen: number, all: number) => number} */
    const edge = (focus, seen, all) =>
      seen >= all + 2 * margin ? (all - seen) / 2 : clamp(focus - seen / 2, -margin, all + margin - seen);
    this.left = edge(middle.x, this.width, columns);
    this.top = edge(middle.y, this.height, rows);
    this.pen.scale(this.scale, this.scale);
    this.pen.translate(-this.left, -this.top);
  }

  /** @param {number} row @param {number} column */
  sees(row, column, lastRow = row, lastColumn = column) {
    const { left, top, width, height } = this;
    return lastColumn > left - 2 && column < left + width + 1 && lastRow > top - 2 && row < top + height + 1;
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
