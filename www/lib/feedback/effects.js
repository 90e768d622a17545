// Brief marks in and round the well. They lie behind its canvas, so they never hide a block, and the compositor
// moves them, so they cost the game no frames.

import { h } from '../../core/dom.js';
import { FALLING, GHOST } from '../../core/paint/sprites.js';

/** @import { ClearEvent, GameEvent, Preview } from '#engine' */
/** @import { Stage } from '../../core/paint/stage.js' */

/** Keeps each kind of mark under three a second. */
const FLASH_GAP_MS = 340;
/** A drop's trail and recoil last equally long, as all of a clear's shards do, so that they end in one frame. */
const [DROP_MS, SHARD_MS] = [220, 720];

/** @type {(x: number, y: number) => string} Gives a transform that moves by so many cells. */
export const shift = (x, y) => `translate(calc(var(--cell) * ${x}), calc(var(--cell) * ${y}))`;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * Animates a node, and stops just short of the end, since Chrome runs the last 40 ms on the main thread.
 * @param {HTMLElement} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions & { duration: number }} timing
 * @param {() => void} [done]
 */
function play(node, frames, timing, done) {
  const animation = node.animate(frames, timing);
  // Left to itself, it would take another frame on the main thread to learn when the compositor started it.
  animation.startTime = document.timeline.currentTime;
  setTimeout(() => {
    animation.cancel();
    done?.();
  }, timing.duration - 45);
}

export class Effects {
  #node = h('div.effect-marks');
  /** Used again and again, since it follows most pieces. */
  #trail = h('i.trail');
  /** @type {Map<string, number>} When each kind last started. */
  #started = new Map();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.well.canvas.before(h('div.effects', { 'aria-hidden': 'true' }, this.#node));
    this.clear();
  }

  get motion() {
    return this.#stage.scene?.effects ?? 'none';
  }

  clear() {
    this.#node.replaceChildren(this.#trail);
  }

  /** @param {string} kind Whether one may start now. */
  mayStart(kind) {
    const now = performance.now();
    if (this.motion === 'none' || now - (this.#started.get(kind) ?? -Infinity) < FLASH_GAP_MS) return false;
    this.#started.set(kind, now);
    return true;
  }

  /**
   * Shows a node for as long as it is animated. Under reduced motion it only fades.
   * @param {HTMLElement} node Its first class is its kind.
   * @param {Keyframe[]} frames
   * @param {number} duration
   */
  show(node, frames, duration) {
    const still = frames.map(({ transform, ...others }) => others);
    this.#node.append(node);
    play(node, this.motion === 'moving' ? frames : still, { id: node.classList[0], duration }, () => node.remove());
  }

  /** @param {string} kind Takes those away. */
  remove(kind) {
    this.#node.querySelector(`.${kind}`)?.remove();
  }

  /**
   * @param {string} selector
   * @param {[x: number, y: number, width: number, height: number]} box In cells.
   */
  #at(selector, box, text = '') {
    const node = h(selector, {}, text);
    const [left, top, width, height] = box.map((cells) => `${cells * this.#stage.cell}px`);
    Object.assign(node.style, { left, top, width, height });
    return node;
  }

  /** @param {GameEvent[]} events The well still shows what was there before them. */
  answer(events) {
    const { width = 0, height = 0 } = this.#stage.game ?? {};
    /** @type {Preview | undefined} */
    let locked;
    for (const event of events) {
      if (event.type === 'drop' && event.distance > 1 && this.mayStart('drop')) this.#drop(event);
      if (event.type === 'lock') locked = event;
      if (event.type === 'lock' && event.spin !== 'none' && this.mayStart('spin')) this.#spin(event);
      if (event.type === 'clear' && locked && this.mayStart('clear')) this.#clear(event, locked, width);
      if (event.type === 'levelUp' && this.mayStart('level')) {
        const frames = [
          { opacity: 1, easing: 'ease-out' },
          { opacity: 0, transform: shift(0, 6 - height) },
        ];
        this.show(this.#at('i.level', [0, height - 4, width, 4]), frames, 1100);
      }
      if (event.type === 'garbage' && this.mayStart('garbage')) this.#jolt(-Math.min(0.08 * event.lines, 0.3));
    }
  }

  /** @param {number} cells The well gives that far, and springs back. */
  #jolt(cells) {
    if (this.motion !== 'moving' || this.#stage.scene?.look.grout) return;
    // It moves by whole device pixels, so that the blocks stay sharp and the well is copied instead of resampled.
    const pixels = Math.ceil(Math.abs(cells) * this.#stage.cell * devicePixelRatio);
    const frames = {
      transform: ['none', `translateY(${(Math.sign(cells) * pixels) / devicePixelRatio}px)`, 'none'],
      offset: [0, 0.2, 1],
      easing: `steps(${pixels}, start)`,
    };
    play(this.#stage.well.node, frames, { id: 'recoil', duration: DROP_MS, easing: 'ease-out' });
  }

  /** @param {Preview & { distance: number }} drop */
  #drop({ cells, code, distance }) {
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const [left, foot, rows] = [Math.min(...xs), Math.min(...ys) + 1, Math.min(distance, 9) + 1];
    const { cell } = this.#stage;
    /** @param {number} length */
    const reaching = (length) =>
      `translate(${left * cell}px,${(foot - length) * cell}px) scale(${Math.max(...xs) + 1 - left},${length / 9})`;
    this.#trail.className = `trail c${code}`;
    const frames = [
      { opacity: 0.55, transform: reaching(rows) },
      { opacity: 0, transform: reaching(this.motion === 'moving' ? 1 : rows) },
    ];
    play(this.#trail, frames, { id: 'drop', duration: DROP_MS });
    this.#jolt(0.06 + distance / 180);
  }

  /** @param {Preview} piece */
  #spin({ cells, code }) {
    const [x, y] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis] + 0.5, 0) / 4);
    const frames = [
      { opacity: 1, easing: 'ease-out' },
      { opacity: 0, transform: 'scale(2.4) rotate(90deg)' },
    ];
    this.show(this.#at(`i.spin.c${code}`, [x - 2, y - 2, 4, 4]), frames, 600);
  }

  /**
   * @param {ClearEvent} clear
   * @param {Preview} piece The piece that made the clear.
   * @param {number} width
   */
  #clear({ rows, lines, points }, piece, width) {
    const { well, game, t } = this.#stage;
    const [x] = piece.cells[0];
    const beam = this.#at(`i.beam.c${piece.code}`, [
      -1 - lines,
      rows[0],
      width + 2 + 2 * lines,
      rows[lines - 1] + 1 - rows[0],
    ]);
    this.show(
      beam,
      [
        { opacity: 0.9, easing: 'ease-out' },
        { opacity: 0, transform: 'scale(1.4, 0)' },
      ],
      300,
    );

    // All of this starts behind the stack, so it has to rise clear of that to be seen.
    const peak = game?.cells().findIndex((cell) => cell > 0 && cell < FALLING) ?? -1;
    const buried = peak < 0 ? 0 : Math.max(rows[0] - Math.floor(peak / width), 0);
    for (const y of this.motion === 'moving' ? rows : []) {
      for (let column = 0; column < width; column++) {
        const before = well.painted[y * width + column];
        const code = before & (FALLING | GHOST) ? 0 : before & 15;
        this.#shard(code || piece.code, column, y, (column + 0.5) / width - 0.5, 2 + lines + buried / 2);
      }
    }
    const figure = this.#at(
      'b.points',
      [Math.min(Math.max(x - 2, 0), width - 5), rows[0], 5, 1],
      `+${t.number(points)}`,
    );
    const risen = shift(0, -buried - 1.5);
    if (this.motion !== 'moving') figure.style.transform = risen;
    const frames = [
      { opacity: 1, easing: 'ease-out' },
      { opacity: 1, transform: risen, offset: 0.3 },
      { opacity: 1, offset: 0.75 },
    ];
    this.show(figure, [...frames, { opacity: 0, transform: shift(0, -buried - 3) }], 1100);
  }

  /**
   * Throws one block up and outward, tumbling.
   * @param {number} code
   * @param {number} x
   * @param {number} y
   * @param {number} side From -0.5 at the left wall to 0.5 at the right.
   * @param {number} force About how many rows it rises.
   */
  #shard(code, x, y, side, force) {
    const { cell } = this.#stage;
    const [across, up, turn] = [side * between(6, 18) + between(-1, 1), force * between(0.4, 1.3), between(-400, 400)];
    // A parabola, in four straight steps.
    const frames = [0, 0.25, 0.5, 0.75, 1].map((time) => ({
      opacity: time < 1 ? 1 : 0,
      transform: `translate(${across * time * cell}px,${up * (3.1 * time - 3.5) * time * cell}px) rotate(${turn * time}deg) scale(${(1 - time * 0.8) ** 2 * 0.7 + 0.2})`,
    }));
    this.show(this.#at(`i.shard.c${code}`, [x, y, 1, 1]), frames, SHARD_MS);
  }
}
