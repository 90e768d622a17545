// Block art, drawn once for each size and theme and then only copied.

/**
 * @typedef {object} Skin
 * @property {string[]} colors By cell code: the grid, the seven pieces, garbage, then the ink for outlines.
 * @property {string} [grout] The colour between flat blocks; without it they are rounded and shaded.
 * @property {boolean} grid
 * @property {boolean} ghost
 * @property {boolean} patterns
 */

export const INK = 9;
export const FALLING = 16;
export const GHOST = 32;

/** One mark for each of I L O Z T J S, on a 10 by 10 cell, unlike in shape so that hue isn't needed. */
const PATTERNS = [
  'M2 4.2h6v1.6H2z',
  'M3.4 5a1.6 1.6 0 1 0 0-.01z',
  'M2.4 2.4h5.2v5.2H2.4zM3.6 3.6v2.8h2.8V3.6z',
  'M2 3.2L3.2 2L8 6.8L6.8 8z',
  'M5 2.3L7.9 7.4H2.1z',
  'M4.3 2h1.4v2.3H8v1.4H5.7V8H4.3V5.7H2V4.3h2.3z',
  'M2 6.8L6.8 2L8 3.2L3.2 8z',
];

/** @param {HTMLCanvasElement} canvas */
export const context2d = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * A reset of the graphics card leaves each canvas blank, and they come back in no set order.
 * @param {HTMLCanvasElement[]} canvases
 * @param {() => void} redraw
 */
export function onRestored(canvases, redraw) {
  for (const canvas of canvases) canvas.oncontextrestored = redraw;
}

/**
 * Sizes a canvas to whole device pixels, so that it is never resampled.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function sizeCanvas(canvas, width, height) {
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} code
 * @param {number} size
 * @param {Skin} skin
 */
function drawBlock(pen, code, size, { colors, grout, grid, patterns }) {
  const line = Math.max(1, Math.round(size / 30));
  pen.fillStyle = colors[code];
  if (grout) {
    pen.fillStyle = grout;
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = colors[code];
    pen.fillRect(line, line, size - line, size - line);
  } else if (code) {
    const edge = Math.floor(line / 2);
    pen.beginPath();
    pen.roundRect(edge, edge, size - line, size - line, size * 0.14);
    pen.fill();
    const sheen = pen.createLinearGradient(0, 0, 0, size);
    for (const [at, color] of Object.entries({ 0: '#fff6', 0.14: '#fff2', 0.8: '#0000', 1: '#0003' })) {
      sheen.addColorStop(Number(at), color);
    }
    pen.fillStyle = sheen;
    pen.fill();
  } else if (grid) {
    pen.fillRect(0, size - line, size, line);
    pen.fillRect(size - line, 0, line, size);
  }
  if (patterns && PATTERNS[code - 1]) {
    pen.scale(size / 10, size / 10);
    pen.fillStyle = '#000b';
    pen.fill(new Path2D(PATTERNS[code - 1]), 'evenodd');
  }
}

/**
 * A sheet with each cell code's block in its first row, and its ghost in the second.
 * @param {number} size In device pixels.
 * @param {Skin} skin
 */
export function makeSprites(size, skin) {
  const sheet = Object.assign(document.createElement('canvas'), { width: size * INK, height: size * 2 });
  const pen = context2d(sheet);
  for (let code = 0; code < INK; code++) {
    pen.setTransform(1, 0, 0, 1, code * size, 0);
    drawBlock(pen, code, size, skin);
    pen.setTransform(1, 0, 0, 1, code * size, size);
    pen.fillStyle = pen.strokeStyle = skin.colors[code];
    pen.lineWidth = Math.max(1, size / 14);
    pen.beginPath();
    pen.roundRect(size * 0.08, size * 0.08, size * 0.84, size * 0.84, size * 0.12);
    pen.stroke();
    pen.globalAlpha = 0.16;
    pen.fill();
    pen.globalAlpha = 1;
  }
  return sheet;
}
