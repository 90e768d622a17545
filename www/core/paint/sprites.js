// Block art, drawn once for each size and theme and then only copied.

import { buffer } from '#catalog';

/**
 * @typedef {[x: number, y: number, width: number, height: number, radius: number]} Box
 *
 * @typedef {object} Layer A shape on a 10 by 10 cell.
 * @property {Box | string} shape A rounded box, or an SVG path.
 * @property {string | string[]} [fill] Several colours run from the top left to the bottom right. Without any, it has
 *   the piece's.
 * @property {boolean} [erases] It thins what is under it by its own opacity, so that the well shows through.
 *
 * @typedef {object} BlockStyle
 * @property {Layer[]} layers From the bottom up.
 * @property {Layer['shape']} [ghost] The ghost's outline, if that isn't a rounded square.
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

/** @type {Box} */
const ROUNDED_GHOST = [0.8, 0.8, 8.4, 8.4, 1.6];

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
 * @param {Layer['shape']} shape
 * @param {number} size The cell's side in device pixels. A box with square corners is moved onto whole ones.
 */
function pathOf(shape, size) {
  if (typeof shape === 'string') return new Path2D(shape);
  const [x, y, width, height, radius] = shape;
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) =>
    radius ? edge : (Math.round((edge * size) / 10) * 10) / size,
  );
  const path = new Path2D();
  path.roundRect(left, top, right - left, bottom - top, radius);
  return path;
}

/** @type {(pen: CanvasRenderingContext2D, colors: string[]) => CanvasGradient} */
function gradientOf(pen, colors) {
  const gradient = pen.createLinearGradient(2, 0, 8, 10);
  for (const [at, color] of colors.entries()) gradient.addColorStop(at / (colors.length - 1), color);
  return gradient;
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
  for (const { shape, fill = colors[code], erases } of code && !grout ? blocks.layers : []) {
    pen.globalCompositeOperation = erases ? 'destination-out' : 'source-over';
    pen.fillStyle = typeof fill === 'string' ? fill : gradientOf(pen, fill);
    pen.fill(pathOf(shape, size));
  }
  pen.globalCompositeOperation = 'source-over';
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
  const ghost = pathOf((!skin.grout && skin.blocks.ghost) || ROUNDED_GHOST, size);
  for (let code = 0; code < INK; code++) {
    pen.setTransform(1, 0, 0, 1, code * size, 0);
    drawBlock(pen, code, size, skin);
    pen.setTransform(size / 10, 0, 0, size / 10, code * size, size);
    pen.fillStyle = pen.strokeStyle = skin.colors[code];
    pen.lineWidth = Math.max(10 / size, 10 / 14);
    pen.stroke(ghost);
    pen.globalAlpha = 0.16;
    pen.fill(ghost);
    pen.globalAlpha = 1;
  }
  return sheet;
}
