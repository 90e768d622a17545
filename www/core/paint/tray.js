// Paints the held piece or the previews, from the cells that the engine gives for them.

import { h } from '../dom.js';
import { context2d, makeSprites, onRestored, sizeCanvas } from './sprites.js';

/** @import { Preview } from '#engine' */
/** @import { Skin } from './sprites.js' */

export class Tray {
  canvas = /** @type {HTMLCanvasElement} */ (h('canvas', { role: 'img' }));
  title = h('span.label');
  #sprites = this.canvas;
  #size = 0;
  /** The distance from one slot to the next, in cells. */
  #step = [0, 0];
  #slotRows = 0;
  #repaint = () => {};
  /** @type {string | undefined} What the canvas shows. */
  #shown;

  /** @param {string} name */
  constructor(name) {
    this.node = h(`div.tray.${name}`, { part: `panel ${name}` }, this.title, this.canvas);
  }

  /**
   * @param {number} slots
   * @param {number} slotRows Each slot's height in cells.
   * @param {number} size A cell's side in device pixels.
   * @param {Skin} skin
   * @param {boolean} [across] The slots lie in a row.
   */
  fit(slots, slotRows, size, skin, across) {
    const [dx, dy] = across ? [4.5, 0] : [0, slotRows];
    this.#step = [dx, dy];
    this.#size = size;
    this.#shown = undefined;
    this.#slotRows = slotRows;
    this.#sprites = makeSprites(size, skin);
    sizeCanvas(
      this.canvas,
      Math.round((4 + (slots - 1) * dx) * size),
      Math.round((slotRows + (slots - 1) * dy) * size),
    );
    onRestored([this.canvas, this.#sprites], () => {
      this.fit(slots, slotRows, size, skin, across);
      this.#repaint();
    });
  }

  /**
   * @param {Preview[]} pieces
   * @param {boolean} [spent] Greyed, as a hold that can't be used again yet.
   */
  paint(pieces, spent) {
    const label = `${this.title.textContent} ${pieces.map(({ piece }) => piece).join(' ')}`;
    const shown = `${label} ${spent} ${pieces.map(({ cells }) => cells)}`;
    // A canvas that is drawn on is copied to the compositor whole, even if it looks the same.
    if (shown === this.#shown) return;
    this.#shown = shown;
    const pen = context2d(this.canvas);
    const size = this.#size;
    this.#repaint = () => this.paint(pieces, spent);
    this.node.classList.toggle('vacant', !pieces.length);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.globalAlpha = spent ? 0.35 : 1;
    pieces.forEach(({ code, cells }, slot) => {
      const [width, height] = [0, 1].map((axis) => 1 + Math.max(...cells.map((cell) => cell[axis])));
      const left = Math.round((slot * this.#step[0] + (4 - width) / 2) * size);
      const top = Math.round((slot * this.#step[1] + (this.#slotRows - height) / 2) * size);
      for (const [x, y] of cells) {
        pen.drawImage(this.#sprites, code * size, 0, size, size, left + x * size, top + y * size, size, size);
      }
    });
    this.canvas.setAttribute('aria-label', label);
  }
}
