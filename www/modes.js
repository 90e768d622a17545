// How each mode is offered, shown and ranked. The rules themselves are the engine's.

/** @import { Mode, Options } from './types/engine.js' */
/** @typedef {'score' | 'level' | 'lines' | 'left' | 'time' | 'timeLeft' | 'pps' | 'speed' | 'sent'} Figure */

/**
 * @typedef {object} ModeCard
 * @property {Figure[]} figures Shown live, the most important first.
 * @property {'score' | 'time' | 'wins'} [rank]
 * @property {boolean} [countdown]
 * @property {boolean} [classic]
 * @property {string} icon Four rows of four cell codes.
 */

/** @type {Record<Mode, ModeCard>} */
export const MODES = {
  marathon: { figures: ['score', 'level', 'lines', 'time', 'pps'], rank: 'score', icon: '0000555065336633' },
  sprint: { figures: ['time', 'left', 'pps'], rank: 'time', countdown: true, icon: '0000111100001111' },
  dig: { figures: ['time', 'left', 'pps'], rank: 'time', countdown: true, icon: '0010001088188808' },
  zen: { figures: ['score', 'lines', 'time', 'pps'], icon: '0000077077000000' },
  versus: { figures: ['time', 'sent', 'pps'], rank: 'wins', countdown: true, icon: '4000440640660006' },
  ultra: { figures: ['score', 'timeLeft', 'level', 'pps'], rank: 'score', countdown: true, icon: '0022022000220220' },
  daily: { figures: ['score', 'timeLeft', 'level', 'pps'], rank: 'score', countdown: true, icon: '3003033003303003' },
  tall: { figures: ['score', 'speed'], rank: 'score', classic: true, icon: '0700070007700770' },
  wide: { figures: ['score'], rank: 'score', classic: true, icon: '0000000050225552' },
};

/** Each mode's choices in the menu: the option, the setting that remembers it, and its values. */
export const VARIANTS = /** @type {const} */ ({
  marathon: [
    ['level', 'level', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]],
    ['lines', 'marathonLines', [150, 'endless']],
  ],
  sprint: [['lines', 'sprintLines', [20, 40, 100]]],
  dig: [['lines', 'digLines', [10, 18, 100]]],
  versus: [['opponent', 'opponent', [1, 2, 3, 4, 5]]],
});

/** @param {string} mode */
export const variantsOf = (mode) => VARIANTS[/** @type {keyof typeof VARIANTS} */ (mode)] ?? [];

/** Today in UTC, as 20261225. */
export const dailySeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));

/**
 * Games compete for a best only within one variant.
 * @param {Options} options
 */
export function variantOf(options) {
  const { mode = 'marathon', seed } = options;
  const values = mode === 'daily' ? [seed] : variantsOf(mode).map(([option]) => options[option]);
  return [mode, ...values].join(':');
}

/**
 * The best of some games of one variant.
 * @template {{ mode: Mode, ranked: boolean, status: string, score: number, time: number }} T
 * @param {T[]} records
 * @returns {T | undefined}
 */
export function bestOf(records) {
  /** @param {T} record */
  const merit = ({ mode, score, time }) => (MODES[mode].rank === 'score' ? score : -time);
  return records.filter(counts).sort((a, b) => merit(b) - merit(a))[0];
}

/** @param {{ mode: Mode, ranked: boolean, status: string }} record */
export const counts = ({ mode, ranked, status }) => ranked && (MODES[mode].rank === 'score' || status === 'won');
