// The live figures, and the words that name a good clear.

import { piecesPerSecond, remaining } from '#engine';
import { clock, margin } from '../clock.js';
import { h, setText } from '../dom.js';

/** @import { ClearEvent, Game, GameEvent, Piece, Rules, Spin } from '../../types/engine.js' */
/** @import { Text } from '../types.js' */
/** @import { Look } from './looks.js' */

/** @satisfies {Record<string, (game: Game, t: Text, goal: string) => string>} */
const FIGURES = {
  score: (game, t) => t.number(game.score),
  level: (game) => `${game.level}`,
  lines: (game, _, goal) => (goal.startsWith('lines:') ? `${game.lines}/${goal.split(':')[1]}` : `${game.lines}`),
  left: (game) => `${remaining(game)}`,
  sent: (game) => `${game.stats().attack}`,
  time: (game) => clock(game.time, 0),
  timeLeft: (game) => clock((remaining(game) ?? 0) + 999, 0),
  pps: (game) => piecesPerSecond(game).toFixed(2),
};

/** @typedef {keyof typeof FIGURES} Figure */

/** A frame late, as the seconds' text is. */
const TENTHS = {
  pseudoElement: '::after',
  delay: 16,
  duration: 1000,
  iterations: Infinity,
  easing: 'steps(10, jump-none)',
};

/** @type {(spin: Spin, piece: Piece, t: Text) => string} */
const spinName = (spin, piece, t) => (piece === 'T' ? t(`spin.${spin}`) : t('spin.other', { piece }));

/**
 * What is worth saying about a clear.
 * @param {ClearEvent} clear
 * @param {GameEvent[]} events That it came among.
 * @param {Text} t
 */
export function clearWords(clear, events, t) {
  const { lines, spin, combo, backToBack, allClear } = clear;
  const lock = events.slice(0, events.indexOf(clear)).findLast((event) => event.type === 'lock');
  const size = t(`clear.${lines}`);
  return [
    allClear && t('clear.all'),
    spin === 'none' ? lines > 1 && size : `${spinName(spin, lock?.piece ?? 'T', t)} ${size}`,
    backToBack && t('clear.backToBack'),
    combo > 0 && t('clear.combo', { n: combo }),
  ].filter((word) => word !== false);
}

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
  #goal = '';

  /** @param {Text} t */
  constructor(t) {
    this.t = t;
  }

  /** @param {{ figures: Figure[], look: Look, rules: Rules }} scene */
  build({ figures: names, look, rules }) {
    this.#goal = rules.goal;
    this.#values = names.map((name) => [name, h('dd')]);
    const rows = this.#values.map(([name, value], index) => {
      const label = this.t(look.labels?.[name] ?? `figure.${name}`);
      return h(`div.${name}`, {}, h('dt.label', {}, label, index === 0 && this.#margin), value);
    });
    this.figures.replaceChildren(...rows);
    this.rewind();
  }

  /** Stops the tenths, and has the next update write every figure. */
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
      const text = FIGURES[name](game, this.t, this.#goal);
      if (text.length !== node.textContent.length) node.style.setProperty('--length', `${text.length}`);
      setText(node, text);
    }
    this.#due = time && due;
    return due;
  }

  /** @param {number} origin The page's time at the game's time 0. A clock that leads shows tenths from it. */
  runTenths(origin) {
    const [[leading, node]] = this.#values;
    if (leading !== 'time' || this.#tenths) return;
    this.#tenths = node.animate({ transform: ['none', 'translateY(-90%)'] }, TENTHS);
    this.#tenths.startTime = origin;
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

  /**
   * @param {GameEvent[]} events
   * @param {boolean} calm
   */
  cheer(events, calm) {
    const { t } = this;
    const cleared = events.some(({ type }) => type === 'clear');
    const words = events.flatMap((event) => {
      if (event.type === 'clear') return clearWords(event, events, t);
      if (event.type === 'wipe') return t('clear.wipe');
      if (event.type === 'levelUp') return t('option.level', { n: event.level });
      return event.type === 'lock' && event.spin !== 'none' && !cleared ? spinName(event.spin, event.piece, t) : [];
    });
    if (!words.length) return;
    this.callout.replaceChildren(...words.slice(-4).map((word) => h('span', {}, word)));
    const frames = { opacity: [0, 1, 1, 0], scale: [calm ? 1 : 0.85, 1, 1, 1], offset: [0, 0.07, 0.8, 1] };
    this.callout.animate(frames, 1700);
  }
}
