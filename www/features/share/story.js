// Plays a game through, and gathers all that its pictures need. It has no DOM.

import { medalOf, Referee } from '#engine';
import { quietTask } from '../../lib/loading/index.js';
import { ask, playbackOf } from '../../lib/storage/index.js';
import { lockingShot, playedClip, shotOf, stackOf } from './shots.js';
import { wordsOf } from './words.js';

/** @import { Game, Playback, Round } from '#engine' */
/** @import { Ending, Services, Shared } from '../../lib/contract/index.js' */
/** @import { GameRecord } from '../../lib/storage/index.js' */
/** @import { Clip, Shot } from './shots.js' */
/** @import { Words } from './words.js' */

/**
 * @typedef {object} Story
 * @property {Words} words
 * @property {Shot} still
 * @property {Clip} clip
 * @property {number} medal It is 0 for none. Only the player's own record says whether a game counted.
 * @property {number} [date]
 */

/** A clip has so many pieces before and after the one on show. */
const ROUND_A_PIECE = [4, 3];
/** So many pieces lead up to a best moment, and more if they would pass in less than so long. */
const LEAD_IN = { pieces: 7, millis: 4000, most: 24 };

/**
 * Without a piece on show, a clip leads up to the best clear, or else to the finish.
 * @type {(playback: Playback, shown?: number) => { first: number, focus: number, last: number }}
 */
function piecesOf(playback, shown) {
  const locks = playback.locks();
  const end = locks.length - 1;
  if (shown !== undefined && shown <= end) {
    const [before, after] = ROUND_A_PIECE;
    return { first: Math.max(shown - before, 0), focus: shown, last: Math.min(shown + after, end) };
  }
  const focus = playback.highlight() ?? end;
  const early = playback.pieceAt(Math.max(locks[focus] - LEAD_IN.millis, 0));
  return { first: Math.max(Math.min(early, focus - LEAD_IN.pieces), focus - LEAD_IN.most, 0), focus, last: focus };
}

/** @type {(game: Game) => Pick<Story, 'still' | 'clip'>} For a game with no moves to show. */
function standing(game) {
  const shot = shotOf(game);
  return { still: { ...shot, cells: stackOf(shot.cells) }, clip: [{ shot, millis: 0 }] };
}

/** @type {(replay: Uint8Array) => Round | undefined} */
function roundIn(replay) {
  const referee = Referee.open(replay);
  const round = referee?.standings();
  referee?.free();
  return round;
}

/**
 * The pictures can do without a record that can't be read.
 * @type {(services: Services, shared: Shared & Partial<Pick<Ending, 'record'>>) => Promise<GameRecord | undefined>}
 */
async function recordOf({ library }, { id, record }) {
  if (record || !id) return record;
  return library.database.transact('readonly', ({ records }) => ask(records.get(id))).catch(() => undefined);
}

/** @type {(services: Services, shared: Shared, signal: AbortSignal) => Promise<Story>} */
export async function storyOf(services, shared, signal) {
  const [{ t }, { replay }] = [services, shared];
  if (!replay) return { words: wordsOf(shared, t), medal: 0, date: Date.now(), ...standing(shared.game) };
  const record = await recordOf(services, shared);
  const playback = await playbackOf(replay, quietTask(signal));
  const game = playback.game();
  try {
    playback.seek(playback.duration);
    const isPractice = Boolean(shared.setup.rank) && record?.ranked === false;
    const words = wordsOf({ ...shared, game, round: roundIn(replay), isPractice }, t);
    const facts = { words, medal: record ? medalOf(record) : 0, date: record?.date };
    const locks = playback.locks();
    if (!locks.length) return { ...facts, ...standing(game) };
    const pieces = piecesOf(playback, shared.piece);
    const still = lockingShot({ playback, game, t }, locks[pieces.focus]);
    return { ...facts, still, clip: await playedClip({ playback, game, t }, pieces, signal) };
  } finally {
    game.free();
    playback.free();
  }
}
