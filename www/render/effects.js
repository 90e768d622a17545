// Brief marks over the well, on a canvas of their own. They only follow the game, and never hold it up.

import { h } from '../ui/dom.js';
import { context2d, INK, sizeCanvas } from './sprites.js';

/** @import { GameEvent } from '../types/engine.js' */
/** @typedef {(pen: CanvasRenderingContext2D, progress: number) => void} Draw In cells. */

/** Keeps each kind of brightening under three a second. */
const FLASH_GAP_MS = 340;

export class Effects {
  canvas = /** @type {HTMLCanvasElement} */ (h('canvas.effects'));
  #pen = context2d(this.canvas);
  /** @type {{ start: number, ms: number, color: string, draw: Draw }[]} */
  #live = [];
  /** @type {Record<string, number>} */
  #lastFlash = {};
  #width = 0;
  #height = 0;
  /** @type {string[]} */
  #colors = [];

  /**
   * @param {{ width: number, height: number }} dimensions
   * @param {number} size
   * @param {string[]} colors
   */
  fit({ width, height }, size, colors) {
    [this.#width, this.#height, this.#colors] = [width, height, colors];
    sizeCanvas(this.canvas, width * size, height * size);
    this.#pen.scale(size, size);
    this.clear();
  }

  clear() {
    this.#live = [];
    this.canvas.hidden = true;
  }

  /**
   * @param {GameEvent} event
   * @param {number} now
   * @param {boolean} calm Fades only, with nothing in motion.
   */
  add(event, now, calm) {
    const [width, height] = [this.#width, this.#height];
    /** @type {(ms: number, code: number, draw: Draw) => unknown} */
    const show = (ms, code, draw) => this.#live.push({ start: now, ms, color: this.#colors[code], draw });
    const mayFlash = !(now - this.#lastFlash[event.type] < FLASH_GAP_MS);
    if (mayFlash) this.#lastFlash[event.type] = now;

    if (event.type === 'drop' && event.distance > 1 && !calm) {
      const length = Math.min(event.distance, 7);
      const tops = new Map([...event.cells].sort((a, b) => b[1] - a[1]));
      show(170, event.code, (pen, progress) => {
        pen.globalAlpha *= 0.3;
        for (const [x, y] of tops) pen.fillRect(x + 0.2, y, 0.6, -length * (1 - progress));
      });
    }
    if (event.type === 'lock' && mayFlash) {
      show(150, INK, (pen) => {
        pen.globalAlpha *= 0.4;
        for (const [x, y] of event.cells) pen.fillRect(x + 0.05, y + 0.05, 0.9, 0.9);
      });
    }
    if (event.type === 'lock' && event.spin !== 'none') {
      const [x, y] = [0, 1].map((axis) => event.cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / 4);
      show(420, event.code, (pen, progress) => {
        pen.lineWidth = 0.22;
        pen.beginPath();
        pen.arc(x, y, calm ? 2 : 1.2 + 2 * Math.sqrt(progress), 0, 7);
        pen.stroke();
      });
    }
    if (event.type === 'clear') {
      show(280, INK, (pen, progress) => {
        const thickness = mayFlash ? (calm ? 1 : (1 - progress) ** 2) : 0.08;
        pen.globalAlpha *= calm ? 0.35 : 0.8;
        for (const y of event.rows) pen.fillRect(0, y + (1 - thickness) / 2, width, thickness);
      });
      const sparks = calm ? 0 : event.allClear ? 70 : event.lines * 6 + Math.min(event.combo, 6) * 4;
      for (let spark = 0; spark < sparks; spark++) {
        const [x, y] = [Math.random() * width, event.rows[spark % event.lines]];
        const rise = (1 + Math.random() * 2.5) * (event.allClear ? 5 : 1);
        show(event.allClear ? 1000 : 450, 1 + (spark % 7), (pen, progress) => {
          pen.fillRect(x + (x - width / 2) * progress * 0.25, y - rise * Math.sqrt(progress), 0.2, 0.2);
        });
      }
    }
    if (event.type === 'levelUp' && !calm) {
      show(650, 1, (pen, progress) => pen.fillRect(0, height * (1 - progress), width, 0.14));
    }
    if (event.type === 'garbage' && mayFlash) {
      show(300, 4, (pen) => {
        pen.globalAlpha *= 0.35;
        pen.fillRect(0, height - event.lines, width, event.lines);
      });
    }
  }

  /** @param {number} now */
  paint(now) {
    if (!this.#live.length) return;
    const pen = this.#pen;
    this.#live = this.#live.filter(({ start, ms }) => now - start < ms);
    this.canvas.hidden = !this.#live.length;
    pen.clearRect(0, 0, this.#width, this.#height);
    for (const { start, ms, color, draw } of this.#live) {
      const progress = Math.max(now - start, 0) / ms;
      pen.globalAlpha = 1 - progress;
      pen.fillStyle = pen.strokeStyle = color;
      draw(pen, progress);
    }
  }
}
