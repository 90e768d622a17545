// The live figures, and the place for advice.

import { liveFigures, remaining } from '#engine';
import { clock } from '../clock.js';
import { h, setText } from '../dom.js';

/** @import { Game } from '#engine' */
/** @import { Translate } from '../types.js' */
/** @import { Scene } from './stage.js' */

/**
 * @typedef {object} Context
 * @property {Translate} t
 * @property {number} [lineGoal] The lines that win the game, if some do.
 * @property {Record<string, string>} given The figures that the game itself doesn't know.
 */

/** @satisfies {Record<string, (game: Game, context: Context) => string>} */
export const FIGURES = {
  score: (game, { t }) => t.number(game.score),
  level: (game) => `${game.level}`,
  lines: (game, { lineGoal }) => (lineGoal ? `${game.lines}/${lineGoal}` : `${game.lines}`),
  left: (game) => `${remaining(game)}`,
  time: (game) => clock(game.time, 0),
  timeLeft: (game) => clock((remaining(game) ?? 0) + 999, 0),
  pps: (game) => liveFigures(game).piecesPerSecond.toFixed(2),
  apm: (game) => liveFigures(game).attackPerMinute.toFixed(1),
  app: (game) => liveFigures(game).attackPerPiece.toFixed(2),
  dug: (game) => `${liveFigures(game).dug}`,
  keys: (game) => liveFigures(game).keysPerPiece.toFixed(2),
  faults: (game) => `${liveFigures(game).faults}`,
  tries: (_, { given }) => given.tries,
  set: (_, { given }) => given.set,
};

/** @typedef {keyof typeof FIGURES} Figure */

/**
 * A figure is sized by `--length` and not by its text, so that most new values need no layout outside the figure.
 * @type {(node: HTMLElement, text: string) => void}
 */
export function writeFigure(node, text) {
  if (text.length !== node.textContent.length) node.style.setProperty('--length', `${text.length}`);
  setText(node, text);
}

/** The tenths run one frame late, to keep in step with the text of the seconds. */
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

  /** @param {Translate} t */
  constructor(t) {
    this.#context = { t, given: {} };
  }

  /** @param {Pick<Scene, 'figures' | 'look' | 'lineGoal' | 'given'>} scene */
  build({ figures: names, look, lineGoal, given }) {
    Object.assign(this.#context, { lineGoal, given });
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
   * @param {boolean} all Without this, it updates only if the clock's second or the score has changed.
   * @returns {number} The game's time at which the clock's text next changes.
   */
  update(game, all) {
    const { time, score } = game;
    const due = time - (time % 1000) + 1000;
    if (!all && due === this.#due && score === this.#score) return due;
    this.#score = score;
    for (const [name, node] of this.#values) writeFigure(node, FIGURES[name](game, this.#context));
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
