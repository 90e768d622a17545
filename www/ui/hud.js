// The live figures, and the words that name a good clear.

import { piecesPerSecond, remaining } from '#engine';
import { h, setText } from './dom.js';
import { clock, margin } from './format.js';

/** @import { Game } from '#engine' */
/** @import { Text } from '../locales/index.js' */
/** @import { Figure } from '../modes.js' */
/** @import { Shell } from '../shell.js' */
/** @import { ClearEvent, GameEvent } from '../types/engine.js' */

/** @type {Record<Figure, (game: Game, t: Text, goal: unknown) => string>} */
const FIGURES = {
  score: (game, t) => t.number(game.score),
  level: (game) => `${game.level}`,
  speed: (game) => `${game.level}`,
  lines: (game, _, goal) => (Number(goal) ? `${game.lines}/${goal}` : `${game.lines}`),
  left: (game) => `${remaining(game)}`,
  sent: (game) => `${game.stats().attack}`,
  time: (game) => clock(game.time, 0),
  timeLeft: (game) => clock((remaining(game) ?? 0) + 999, 0),
  pps: (game) => piecesPerSecond(game).toFixed(2),
};

/** A frame late, as the seconds' text is. */
const TENTHS = {
  pseudoElement: '::after',
  delay: 16,
  duration: 1000,
  iterations: Infinity,
  easing: 'steps(10, jump-none)',
};

export class Hud {
  figures = h('dl.figures', { part: 'figures' });
  callout = h('p.callout', { 'aria-hidden': 'true' });
  advice = h('p.advice', { 'aria-hidden': 'true' });
  #margin = h('span.margin');
  /** @type {[Figure, HTMLElement][]} */
  #values = [];
  #due = 0;
  /** @type {Animation | undefined} */
  #tenths;
  /** @type {unknown} */
  #goal;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  /**
   * @param {Figure[]} names
   * @param {string} look
   * @param {unknown} goal The `lines` option.
   */
  build(names, look, goal) {
    this.#goal = goal;
    const { t } = this.shell;
    this.#values = names.map((name) => [name, h('dd')]);
    const rows = this.#values.map(([name, value], index) => {
      const label = t(look === 'wide' ? 'wide.score' : `figure.${name}`);
      return h(`div.${name}`, {}, h('dt.label', {}, label, index === 0 && this.#margin), value);
    });
    this.figures.replaceChildren(...rows);
    this.rewind();
  }

  /** Has the next update start the tenths afresh, as after a pause. */
  rewind() {
    this.#due = 0;
    this.#tenths?.cancel();
    this.#tenths = undefined;
  }

  reset() {
    for (const node of [this.callout, this.advice, this.#margin]) node.replaceChildren();
  }

  /**
   * @param {Game} game
   * @param {boolean} all Else only if the clock's second has changed.
   * @returns {number} The game's time at which the clock's text next changes.
   */
  update(game, all) {
    const { time } = game;
    const due = time - (time % 1000) + 1000;
    if (!all && due === this.#due) return due;
    for (const [name, node] of this.#values) {
      const text = FIGURES[name](game, this.shell.t, this.#goal);
      if (text.length !== node.textContent.length) node.style.setProperty('--length', `${text.length}`);
      setText(node, text);
    }
    const [[leading, node]] = this.#values;
    const session = this.shell.director.play?.session;
    if (leading === 'time' && !this.#tenths && session?.status === 'playing') {
      this.#tenths = node.animate({ transform: ['none', 'translateY(-90%)'] }, TENTHS);
      this.#tenths.startTime = session.origin;
    }
    this.#due = time && due;
    return due;
  }

  /** @param {number} ms Behind the best at this line; negative if ahead. */
  compare(ms) {
    this.#margin.textContent = margin(ms);
    this.#margin.classList.toggle('behind', ms > 0);
  }

  /** @param {Node[]} keys */
  advise(keys) {
    this.advice.replaceChildren(...keys);
  }

  /** @param {ClearEvent} clear What is worth saying about it. */
  words({ lines, spin, combo, backToBack, allClear }) {
    const { t } = this.shell;
    const size = t(`clear.${lines}`);
    return [
      allClear && t('clear.all'),
      spin === 'none' ? lines > 1 && size : `${t(`spin.${spin}`)} ${size}`,
      backToBack && t('clear.backToBack'),
      combo > 0 && t('clear.combo', { n: combo }),
    ].filter((word) => word !== false);
  }

  /** @param {GameEvent[]} events */
  cheer(events) {
    const { t, calm } = this.shell;
    const cleared = events.some(({ type }) => type === 'clear');
    const words = events.flatMap((event) => {
      if (event.type === 'clear') return this.words(event);
      if (event.type === 'wipe') return t('clear.wipe');
      if (event.type === 'levelUp') return t('option.level', { n: event.level });
      return event.type === 'lock' && event.spin !== 'none' && !cleared ? t(`spin.${event.spin}`) : [];
    });
    if (!words.length) return;
    this.callout.replaceChildren(...words.slice(-4).map((word) => h('span', {}, word)));
    const frames = { opacity: [0, 1, 1, 0], scale: [calm ? 1 : 0.85, 1, 1, 1], offset: [0, 0.07, 0.8, 1] };
    this.callout.animate(frames, 1700);
  }
}
