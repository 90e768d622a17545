// The live figures, and the places for callouts and advice.

import { attack, piecesPerSecond, remaining } from '#engine';
import { clock, margin } from '../clock.js';
import { h, setText } from '../dom.js';

/** @import { Game, Rules } from '../../types/engine.js' */
/** @import { Text } from '../types.js' */
/** @import { Look } from './looks.js' */

/** @satisfies {Record<string, (game: Game, t: Text, goal: string) => string>} */
const FIGURES = {
  score: (game, t) => t.number(game.score),
  level: (game) => `${game.level}`,
  lines: (game, _, goal) => (goal.startsWith('lines:') ? `${game.lines}/${goal.split(':')[1]}` : `${game.lines}`),
  left: (game) => `${remaining(game)}`,
  sent: (game) => `${attack(game)}`,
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

export class Hud {
  figures = h('dl.figures', { part: 'figures' });
  callout = h('p.callout', { 'aria-hidden': 'true' });
  advice = h('p.advice', { 'aria-hidden': 'true' });
  #margin = h('span.margin');
  /** @type {[Figure, HTMLElement][]} */
  #values = [];
  #due = 0;
  #score = 0;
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
   * @param {boolean} all Else only if the clock's second or the score has changed.
   * @returns {number} The game's time at which the clock's text next changes.
   */
  update(game, all) {
    const { time, score } = game;
    const due = time - (time % 1000) + 1000;
    if (!all && due === this.#due && score === this.#score) return due;
    this.#score = score;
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
}
