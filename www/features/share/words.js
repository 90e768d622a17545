// What a picture says of its game. It is read by strangers, so it never says "you".

import { clock } from '../../core/clock.js';
import { FIGURES } from '../../core/paint/hud.js';
import { goalLabel, listed, modeLabel, sourceLabel, titleOf } from '../../lib/games/index.js';
import { placeWords, seatName } from '../../lib/round/index.js';

/** @import { Round } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Subject } from '../../lib/contract/index.js' */

/**
 * @typedef {object} Words
 * @property {string} title What was played.
 * @property {string} outcome
 * @property {string} [about] Who played, or to what end.
 * @property {[label: string, value: string][]} figures
 * @property {{ opponent: number, name: string, isBeaten: boolean }} [rival]
 *
 * @typedef {Pick<Subject, 'setup' | 'game' | 'name'> & { round?: Round, isPractice?: boolean }} Played `game` is as it ended.
 */

const MOST_FIGURES = 3;

/** @type {(played: Played, t: Translate) => [outcome: string, figure?: string]} It names the figure that it has used. */
function outcomeOf({ setup: { puzzle, rank, isRace }, game: { status, time, score, lines }, round }, t) {
  if (round && (rank?.countsWins || !round.over)) {
    const { seats, seat, over } = round;
    return [placeWords({ place: seats[seat].place, over }, seats.length, t)];
  }
  if (puzzle) return [t(status === 'won' ? 'puzzle.solved' : 'puzzle.unsolved')];
  if (rank?.countsWins) return [t(status === 'playing' ? 'viewer.playing' : `share.match.${status}`)];
  if ((isRace && status !== 'won') || !rank) return [t('share.lines', { n: t.number(lines), count: lines }), 'lines'];
  return rank.figure === 'time' ? [clock(time), 'time'] : [t.number(score), 'score'];
}

/** @type {(played: Played, t: Translate) => string | undefined} */
function aboutOf({ setup: { options, puzzle }, round, isPractice }, t) {
  if (round) return seatName(round.seats[round.seat], t);
  if (options.source) return sourceLabel(options.source);
  if (puzzle) return goalLabel(puzzle, t);
  return isPractice ? t('share.practice') : undefined;
}

/** @type {(played: Played, t: Translate) => Words} */
export function wordsOf(played, t) {
  const { setup, game, name } = played;
  const { options, rank, custom, puzzle } = setup;
  const [outcome, used] = outcomeOf(played, t);
  const figures = {
    time: FIGURES.time(game),
    ...(rank?.countsWins ? { apm: FIGURES.apm(game) } : { lines: t.number(game.lines) }),
    pps: FIGURES.pps(game),
    pieces: t.number(game.pieces),
  };
  const { opponent, source } = options;
  // A match's opponent has a line of its own.
  const isPlain = name || custom || puzzle || rank?.countsWins;
  const title = source ? t(`mode.${options.mode}`) : isPlain ? titleOf(played, t) : modeLabel(options, t);
  return {
    title: listed(title, setup.day),
    outcome,
    about: aboutOf(played, t),
    figures: Object.entries(figures)
      .filter(([figure]) => figure !== used)
      .slice(0, MOST_FIGURES)
      .map(([figure, value]) => [t(`figure.${figure}`), value]),
    rival:
      opponent && !source ? { opponent, name: t(`opponent.${opponent}`), isBeaten: game.status === 'won' } : undefined,
  };
}
