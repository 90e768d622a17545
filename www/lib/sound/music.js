// Music that is made up a bar at a time. It quickens with the level, and gains a part every few.

import { gainOf, schedule } from './notes.js';

/** @import { Sound } from '../../core/sound.js' */
/** @import { Mood } from '../feedback/index.js' */
/** @import { Note } from './notes.js' */

/** Each bar's root, as a degree: A, C, D and G, then A, E, D and E. */
const ROOTS = [-1, 0, 1, -2, -1, 2, 1, 2];
/** The eighths of a bar that a tune may fall on. */
const RHYTHMS = [
  [0, 3, 6],
  [0, 2, 3, 6],
  [0, 3, 4, 6],
  [1, 2, 4, 7],
  [0, 2, 4, 5, 6],
];
/** A bar is scheduled this long before it starts. */
const LEAD_SECONDS = 0.3;

/** @param {number} level */
export const barSeconds = (level) => 240 / (84 + 4 * Math.min(level, 15));

/** @type {(seed: number, bound: number) => number} The same for the same seed, so that a phrase can come back. */
const pick = (seed, bound) => (Math.imul(seed ^ (seed << 7) ^ 0x5bd1, 0x9e37_79b1) >>> 12) % bound;

/**
 * Every sixteen bars have a tune of their own, which states a two-bar idea three times and then answers it.
 * @param {number} bar
 * @param {Mood} mood
 * @returns {Note[]}
 */
export function barOf(bar, { level, danger }) {
  const eighth = barSeconds(level) / 8;
  const root = ROOTS[bar % ROOTS.length];
  const idea = (bar >> 4) * 4 + (bar % 2) + (bar % 8 > 5 ? 2 : 0);
  /** @type {(instrument: Note[0], gain: number, eighths: number[], degree?: (at: number) => number) => Note[]} */
  const part = (instrument, gain, eighths, degree = () => 0) =>
    eighths.map((place, at) => [instrument, degree(at), gain, place * eighth]);
  let step = pick(idea, 2) * 3;
  const tune = part('mallet', 0.14, bar % 4 === 3 ? [0, 4] : RHYTHMS[pick(idea + 99, RHYTHMS.length)], (at) => {
    step += at && [-2, -1, -1, 1, 1, 2][pick(idea * 8 + at, 6)];
    return root + Math.max(step, -1);
  });
  return [
    ...part('bass', 0.2, level < 4 ? [0, 5] : [0, 3, 5, 6], () => root),
    ...(danger ? part('mallet', 0.12, [0, 1, 2, 3, 4, 5, 6, 7], (at) => root + 3 + (at % 2)) : tune),
    ...part('bell', 0.05, [0, 0.2], (at) => root + at * 3),
    ...part('shaker', 0.06, level < 2 ? [] : level < 7 ? [2, 6] : [1, 2, 3, 5, 6, 7]),
    ...part('thud', 0.1, level < 5 ? [] : level < 12 ? [0, 4] : [0, 2, 4, 6], () => -2),
    ...part('bell', 0.035, level < 9 ? [] : [1, 3, 5, 7], (at) => root + 5 + [0, 3, 5, 3][at]),
  ];
}

export class Music {
  #bar = 0;
  #timer = 0;
  /** @type {GainNode | undefined} While it plays. */
  #output;
  /** @type {Mood} */
  #mood = { level: 1, danger: false };
  #sound;

  /** @param {Sound} sound */
  constructor(sound) {
    this.#sound = sound;
  }

  /** @param {Mood} [mood] Heard from the next bar on. Without one, the music stops. */
  play(mood) {
    const { context, volumes } = this.#sound;
    if (!mood || !volumes().music) return this.#stop();
    this.#mood = mood;
    if (this.#output || context?.state !== 'running') return;
    this.#output = new GainNode(context);
    this.#output.connect(context.destination);
    this.#playBar(this.#output, 0);
  }

  /** @type {(output: GainNode, due: number) => void} */
  #playBar(output, due) {
    const now = output.context.currentTime;
    const start = Math.max(due, now + 0.05);
    schedule(output, barOf(this.#bar++, this.#mood), start, gainOf(this.#sound.volumes().music));
    const next = start + barSeconds(this.#mood.level);
    this.#timer = setTimeout(() => this.#playBar(output, next), (next - now - LEAD_SECONDS) * 1000);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#output?.gain.setTargetAtTime(0, this.#output.context.currentTime, 0.05);
    this.#output = undefined;
  }
}
