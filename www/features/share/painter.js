// Draws the parts that the picture card and the GIF have in common.

import { context2d, GHOST, makeSprites } from '../../core/paint/sprites.js';
import { contour, WORD_MARK } from '../../lib/board/index.js';
import { drawTracing } from './tracing.js';

/** @import { Art } from './art.jsx' */
/** @import { Shot } from './shots.js' */

/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {{ width: number, height: number, skyRows: number }} FieldSize */
/**
 * @typedef {object} Lettering
 * @property {number} size
 * @property {number} room Text that is wider gets smaller, and past a point is cut short.
 * @property {string} [color]
 * @property {keyof Art['fonts']} [font]
 * @property {CanvasTextAlign} [align]
 */

const SMALLEST_TEXT = 0.55;

export class Painter {
  canvas = document.createElement('canvas');
  /** @type {Map<number, HTMLCanvasElement>} By the size of a cell. */
  #sprites = new Map();

  /**
   * @param {Art} art
   * @param {{ width: number, height: number }} size
   */
  constructor(art, { width, height }) {
    this.art = art;
    // The language decides the forms of Chinese characters.
    Object.assign(this.canvas, { width, height, lang: art.language });
    // The first call fixes this, and the pixels are to be read back.
    this.canvas.getContext('2d', { willReadFrequently: true });
    this.pen = context2d(this.canvas);
  }

  /** @type {(color: string, box: Box, radius?: number | number[], opacity?: number) => void} */
  panel(color, box, radius = 0, opacity = 1) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: color, globalAlpha: opacity });
    pen.beginPath();
    pen.roundRect(...box, radius);
    pen.fill();
    pen.globalAlpha = 1;
  }

  /** @param {number} band The height of each flat band. A true gradient is dithered, and would make a large file. */
  sky(band) {
    const [{ sky, land }, { width, height }] = [this.art, this.canvas];
    this.panel(sky.top, [0, 0, width, height]);
    for (let y = 0; y < height; y += band) this.panel(sky.bottom, [0, y, width, band], 0, (y / height) ** 1.4);
    drawTracing(this.pen, land, 0, height, width);
  }

  /** @type {(text: string, x: number, baseline: number, lettering: Lettering) => void} */
  text(text, x, baseline, { size, room, color = this.art.onSky.text, font = 'display', align = 'left' }) {
    const { pen, art } = this;
    const widthOf = (/** @type {string} */ letters) => pen.measureText(letters).width;
    Object.assign(pen, { font: art.fonts[font](size), fillStyle: color, textAlign: align });
    pen.font = art.fonts[font](Math.floor(size * Math.max(Math.min(room / widthOf(text), 1), SMALLEST_TEXT)));
    const letters = [...text];
    let shown = text;
    while (widthOf(shown) > room && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
    pen.fillText(shown, x, baseline);
  }

  /** @type {(code: number, x: number, y: number, cell: number) => void} */
  block(code, x, y, cell) {
    const sprites = this.#sprites.get(cell) ?? makeSprites(cell, this.art.skin);
    this.#sprites.set(cell, sprites);
    this.pen.drawImage(sprites, (code & 15) * cell, code & GHOST ? cell : 0, cell, cell, x, y, cell, cell);
  }

  /** @type {(x: number, y: number, cell: number, lettersInLine?: number) => void} A letter takes four cells by six. */
  wordMark(x, y, cell, lettersInLine = WORD_MARK.length) {
    const lines = Math.ceil(WORD_MARK.length / lettersInLine);
    // The blocks' colours are made for the well, and would be lost on a light sky.
    this.panel(this.art.inWell.well, [x, y, (lettersInLine * 4 + 2) * cell, (lines * 6 + 2) * cell], 2 * cell);
    for (const [place, letter] of WORD_MARK.entries()) {
      const [left, top] = [
        x + ((place % lettersInLine) * 4 + 1.5) * cell,
        y + (Math.floor(place / lettersInLine) * 6 + 1.5) * cell,
      ];
      for (const [at, code] of [...letter].map(Number).entries()) {
        /** @type {Box} */
        const box = [left + (at % 3) * cell, top + Math.floor(at / 3) * cell, cell * 0.9, cell * 0.9];
        if (code) this.panel(this.art.pieces[code - 1], box, cell / 5);
      }
    }
  }

  /**
   * Draws the field from a row down. Rows that are full glow.
   * @param {Shot} shot
   * @param {FieldSize & { x: number, y: number, cell: number, from: number, wordsRow: number }} place
   */
  field({ cells, marked, words = [] }, { width, height, skyRows, x, y, cell, from, wordsRow }) {
    const [{ pen }, colors] = [this, this.art.inWell];
    const [top, rim, wide] = [y - from * cell, Math.ceil(cell / 9), width * cell];
    const brim = Math.max(from, skyRows);
    const deep = (height - brim) * cell;
    this.panel(colors.rim, [x - rim, top + brim * cell, wide + 2 * rim, deep + rim], [0, 0, 2 * rim, 2 * rim]);
    this.panel(colors.well, [x, top + brim * cell, wide, deep], [0, 0, rim, rim]);
    for (let row = from; row < height; row++) {
      const codes = cells.slice(row * width, (row + 1) * width);
      for (const [column, code] of codes.entries()) {
        if (code || row >= skyRows) this.block(code, x + column * cell, top + row * cell, cell);
      }
      const isFull = codes.every((code) => code && code < 16);
      if (isFull) this.panel('white', [x, top + row * cell, wide, cell], 0, 0.22);
    }
    if (marked) {
      pen.setTransform(cell, 0, 0, cell, x, top);
      Object.assign(pen, { strokeStyle: colors.text, lineWidth: 0.11, lineCap: 'round' });
      pen.stroke(new Path2D(contour(marked)));
      pen.resetTransform();
    }
    this.#callout(words, x + wide / 2, top + wordsRow * cell, cell, wide - cell);
  }

  /** @type {(words: string[], x: number, y: number, cell: number, room: number) => void} */
  #callout([word, ...others], x, y, cell, room) {
    if (!word) return;
    const { pen, art } = this;
    pen.save();
    // This keeps the words readable over a high stack.
    Object.assign(pen, { shadowColor: art.inWell.well, shadowBlur: cell / 3 });
    this.text(word, x, y, { size: cell * 1.4, room, color: art.inWell.text, align: 'center' });
    if (others.length)
      this.text(others.join(' · '), x, y + cell, { size: cell * 0.7, room, color: art.inWell.accent, align: 'center' });
    pen.restore();
  }
}
