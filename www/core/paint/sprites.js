// Block art, drawn once for each size and theme and then only copied.

import { buffer } from '#catalog';

/**
 * @typedef {[x: number, y: number, width: number, height: number, radius: number, fill?: string][]} BlockStyle
 *   A pile of rounded boxes on a 10 by 10 cell. One with no fill has the piece's colour.
 *
 * @typedef {object} Skin
 * @property {string[]} colors By cell code: the grid, the seven pieces, garbage, then the ink for outlines.
 * @property {BlockStyle} blocks
 * @property {string} [grout] The colour between a classic look's blocks, which take no style.
 * @property {boolean} grid
 * @property {boolean} ghost
 * @property {(pen: CanvasRenderingContext2D, code: number) => void} [pattern] Draws a piece's mark on that cell.
 */

export const INK = 9;
export const { falling: FALLING, ghost: GHOST } = buffer;

/** @type {BlockStyle} */
export const CANDY = [
  [0.2, 0.2, 9.6, 9.6, 2],
  [0.2, 0.2, 9.6, 9.6, 2, '#0005'],
  [0.2, 0.2, 9.6, 8.3, 2],
  [1.3, 1.2, 7.4, 3, 1.2, '#fff4'],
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
function drawBlock(pen, code, size, { colors, blocks, grout, grid, pattern }) {
  const line = Math.max(1, Math.round(size / 30));
  pen.fillStyle = colors[code];
  if (grout) {
    pen.fillStyle = grout;
    pen.fillRect(0, 0, size, size);
    pen.fillStyle = colors[code];
    pen.fillRect(line, line, size - line, size - line);
  } else if (!code && grid) {
    pen.fillRect(0, size - line, size, line);
    pen.fillRect(size - line, 0, line, size);
  }
  pen.scale(size / 10, size / 10);
  for (const [x, y, width, height, radius, fill = colors[code]] of code && !grout ? blocks : []) {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  }
  pattern?.(pen, code);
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
    pen.roundRect(size * 0.08, size * 0.08, size * 0.84, size * 0.84, size * 0.16);
    pen.stroke();
    pen.globalAlpha = 0.16;
    pen.fill();
    pen.globalAlpha = 1;
  }
  return sheet;
}
