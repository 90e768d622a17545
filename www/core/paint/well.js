// Paints a cell buffer. Only the cells that have changed are drawn.

import { h } from '../dom.js';
import { context2d, GHOST, INK, makeSprites, onRestored, sizeCanvas } from './sprites.js';

/** @import { Skin } from './sprites.js' */

/** @typedef {{ width: number, height: number, skyRows: number }} Dimensions */

const OUTLINED = 64;
const UNPAINTED = 255;

export class Well {
  canvas = /** @type {HTMLCanvasElement} */ (h('canvas'));
  /** The frame, with the canvas over it. */
  node = h('div.well', { part: 'well' }, h('div.floor'), this.canvas);
  #pen = context2d(this.canvas);
  #sprites = this.canvas;
  /** Each cell as it was last painted. */
  painted = new Uint8Array();
  /** @type {number[]} */
  #outlined = [];
  #width = 0;
  #skyCells = 0;
  #size = 0;
  /** @type {Skin | undefined} */
  #skin;

  /**
   * @param {Dimensions} dimensions
   * @param {number} size A cell's side in device pixels.
   * @param {Skin} skin
   */
  fit({ width, height, skyRows }, size, skin) {
    this.#width = width;
    this.#skyCells = skyRows * width;
    this.painted = new Uint8Array(width * height).fill(UNPAINTED);
    if (size !== this.#size || skin !== this.#skin) this.#sprites = makeSprites(size, skin);
    this.#size = size;
    this.#skin = skin;
    sizeCanvas(this.canvas, width * size, height * size);
    onRestored([this.canvas, this.#sprites], () => {
      const shown = this.painted;
      this.fit({ width, height, skyRows }, size, { ...skin });
      this.paint(shown);
    });
    this.node.style.setProperty('--sky', `${(skyRows * size) / devicePixelRatio}px`);
  }

  /** @param {number[][]} cells These are ringed from the next paint on. Each is `[column, row]`. */
  outline(cells) {
    this.#outlined = cells.map(([x, y]) => y * this.#width + x);
    this.paint(this.painted);
  }

  /** @param {ArrayLike<number>} cells An empty list paints an empty well. */
  paint(cells) {
    const [pen, size, painted] = [this.#pen, this.#size, this.painted];
    const ghost = this.#skin?.ghost;
    const outlining = this.#outlined.length > 0;
    for (let index = 0; index < painted.length; index++) {
      let cell = cells[index] & (GHOST | 15);
      if (cell & GHOST && !ghost) cell = 0;
      if (outlining && this.#outlined.includes(index)) cell |= OUTLINED;
      if (cell === painted[index]) continue;
      painted[index] = cell;
      const x = (index % this.#width) * size;
      const y = Math.floor(index / this.#width) * size;
      pen.clearRect(x, y, size, size);
      if (cell & 15 || index >= this.#skyCells) {
        pen.drawImage(this.#sprites, (cell & 15) * size, cell & GHOST ? size : 0, size, size, x, y, size, size);
      }
      if (cell & OUTLINED) {
        pen.strokeStyle = this.#skin?.colors[INK] ?? '';
        pen.lineWidth = Math.max(2, size / 9);
        pen.strokeRect(x + size / 7, y + size / 7, (size * 5) / 7, (size * 5) / 7);
      }
    }
  }
}
