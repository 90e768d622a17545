// The live figures, and the place for advice.

import { counts, remaining } from '#engine';
import { clock } from '../clock.js';
import { h, setText } from '../dom.js';

/** @import { Game, Rules } from '../../types/engine.js' */
/** @import { Text } from '../types.js' */
/** @import { Look } from './looks.js' */

/** @typedef {{ t: Text, goal: string, given: Record<string, string> }} Context `given` has what the game doesn't know. */

const [LOCKS, KEYS, FAULTS, ATTACK] = [0, 1, 2, 3];

/** @type {(amount: number, per: number, places: number) => string} */
const rate = (amount, per, places) => (per ? amount / per : 0).toFixed(places);

/** @satisfies {Record<string, (game: Game, context: Context) => string>} */
export const FIGURES = {
  score: (game, { t }) => t.number(game.score),
  level: (game) => `${game.level}`,
  lines: (game, { goal }) => (goal.startsWith('lines:') ? `${game.lines}/${goal.split(':')[1]}` : `${game.lines}`),
  left: (game) => `${remaining(game)}`,
  time: (game) => clock(game.time, 0),
  timeLeft: (game) => clock((remaining(game) ?? 0) + 999, 0),
  pps: (game) => rate(counts(game)[LOCKS], game.time / 1000, 2),
  apm: (game) => rate(counts(game)[ATTACK], game.time / 60_000, 1),
  keys: (game) => rate(counts(game)[KEYS], counts(game)[LOCKS], 2),
  faults: (game) => `${counts(game)[FAULTS]}`,
  tries: (_, { given }) => given.tries,
  set: (_, { given }) => given.set,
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

export class Hud {
  figures = h('dl.figures', { part: 'figures' });
  advice = h('p.advice', { 'aria-hidden': 'true' });
  /** Beside the first figure's name, for the lead on a best. */
  margin = h('span.margin');
  /** @type {[Figure, HTMLElement][]} */
  #values = [];
  #due = 0;
  #score = 0;
  /** @type {Animation | undefined} */
  #tenths;
  /** @type {Context} */
  #context;

  /** @param {Text} t */
  constructor(t) {
    this.#context = { t, goal: '', given: {} };
  }

  /** @param {{ figures: Figure[], look: Look, rules: Rules, given: Context['given'] }} scene */
  build({ figures: names, look, rules, given }) {
    Object.assign(this.#context, { goal: rules.goal, given });
    this.#values = names.map((name) => [name, h('dd')]);
    const rows = this.#values.map(([name, value], index) => {
      const label = this.#context.t(look.labels?.[name] ?? `figure.${name}`);
      return h(`div.${name}`, {}, h('dt.label', {}, label, index === 0 && this.margin), value);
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
    for (const node of [this.advice, this.margin]) node.replaceChildren();
  }

  /**
   * @param {Game} game
   * @param {boolean} all Else only if the clock's second or the score has changed.
   * @returns {number} The game's time at which the clock's text next changes.
   */
  update(game, all) {
    const { time, score } = game;
    const due = time - (time % 1000) + 1000;
    if (!all && due === this.#due && score === this.#score) return due;
    this.#score = score;
    for (const [name, node] of this.#values) {
      const text = FIGURES[name](game, this.#context);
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
}
