// Brief marks over the well. Each is a shape that the compositor fades and moves, so it costs the game
// no frames and never holds it up.

import { h } from '../dom.js';

/** @import { GameEvent } from '../../types/engine.js' */

/** Keeps each kind of mark under three a second. */
const FLASH_GAP_MS = 340;
const [CYAN, YELLOW, RED, VIOLET, INK] = [1, 3, 4, 5, 9];

/** @type {(x: number, y: number, width: number, height: number) => string} In cells. */
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

export class Effects {
  node = h('div.effects', { 'aria-hidden': 'true' });
  /** @type {Map<string, { layer: HTMLElement, since: number }>} One for each kind, used again and again. */
  #layers = new Map();

  clear() {
    this.#layers.clear();
    this.node.replaceChildren();
  }

  /**
   * @param {GameEvent} event
   * @param {{ width: number, height: number }} field
   * @param {boolean} calm Fades only, with nothing in motion.
   */
  add(event, { width, height }, calm) {
    /**
     * @param {string} kind
     * @param {string[]} shapes
     * @param {[code: number, opacity: number, ms: number]} look
     * @param {string} [to] The transform that it ends in.
     * @param {number[]} [about] The cell that this is centred on.
     */
    const show = (kind, shapes, [code, opacity, ms], to = 'none', [x, y] = [0, 0]) => {
      const { layer = this.node.appendChild(h('div')), since = -Infinity } = this.#layers.get(kind) ?? {};
      const now = performance.now();
      if (now - since < FLASH_GAP_MS) return;
      this.#layers.set(kind, { layer, since: now });
      layer.replaceChildren(
        h(`svg.c${code}`, { viewBox: `0 0 ${width} ${height}` }, h('path', { d: shapes.join('') })),
      );
      layer.style.transformOrigin = `${(100 * x) / width}% ${(100 * y) / height}%`;
      const frames = { opacity: [opacity, 0], transform: ['none', calm ? 'none' : to] };
      layer.animate(frames, { id: kind, duration: ms, easing: 'ease-out' });
    };

    if (event.type === 'drop' && event.distance > 1) {
      const tops = [...new Map([...event.cells].sort((a, b) => b[1] - a[1]))];
      const trails = tops.map(([x, y]) => box(x + 0.2, y, 0.6, -Math.min(event.distance, 7)));
      show('drop', trails, [event.code, 0.3, 200], 'scaleY(.3)', event.cells[0]);
    }
    if (event.type === 'lock') {
      show(
        'lock',
        event.cells.map(([x, y]) => box(x, y, 1, 1)),
        [INK, 0.45, 200],
      );
    }
    if (event.type === 'lock' && event.spin !== 'none') {
      const [x, y] = [0, 1].map((axis) => event.cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / 4);
      const ring = [1.6, 1.45].map((radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`);
      show('spin', ring, [VIOLET, 1, 550], 'scale(2)', [x, y]);
    }
    if (event.type === 'clear') {
      const { rows, lines, combo, allClear } = event;
      const middle = [width / 2, (rows[0] + rows[lines - 1] + 1) / 2];
      show(
        'clear',
        rows.map((y) => box(0, y, width, 1)),
        [INK, calm ? 0.35 : 0.8, 320],
        'scaleY(.1)',
        middle,
      );
      for (const [index, code] of calm ? [] : [YELLOW, CYAN].entries()) {
        const count = allClear ? 30 : lines * 3 + Math.min(combo, 6) * 2;
        const spark = () =>
          box(Math.random() * width, middle[1] + (Math.random() - 0.7) * (allClear ? 6 : lines), 0.2, 0.2);
        const rise = `translateY(${(allClear ? -40 : -7) * (1 + index * 0.7)}%) scale(1.2)`;
        show(`sparks${index}`, Array.from({ length: count }, spark), [code, 1, allClear ? 1400 : 600], rise, middle);
      }
    }
    if (event.type === 'levelUp') show('level', [box(0, height - 0.2, width, 0.2)], [CYAN, 1, 900], 'translateY(-86%)');
    if (event.type === 'garbage') show('garbage', [box(0, height, width, -event.lines)], [RED, 0.4, 350]);
  }
}
