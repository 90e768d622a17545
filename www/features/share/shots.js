// What the pictures show: a field at one instant, and the fields of a short clip. It has no DOM.

import { buffer } from '#catalog';
import { bufferOf, codeOf, previewsOf } from '../../lib/board/index.js';
import { clearName, clearWords } from '../../lib/feedback/index.js';
import { rest } from '../../lib/loading/index.js';

/** @import { Frame } from '#bot' */
/** @import { Game, Playback, Preview } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/**
 * @typedef {object} Shot
 * @property {number[]} cells A cell buffer. Its full rows are about to clear.
 * @property {Preview} [hold]
 * @property {Preview[]} next
 * @property {number[][]} [marked] The piece that the picture is about.
 * @property {string[]} [words] They name a clear.
 *
 * @typedef {{ shot: Shot, millis: number }[]} Clip
 * @typedef {{ playback: Playback, game: Game, t: Translate }} Replay `game` follows the playback.
 */

const FRAME_MS = 50;
/** A clip doesn't wait while its player thinks. It has the end of each turn, and cuts a still field short. */
const [LONGEST_TURN_MS, LONGEST_STILL_MS] = [3000, 400];
const [FOCUS_MS, CLEAR_MS, WORDS_MS] = [500, 200, 800];
/** The coach's line has no timing of its own, and has to be followed by eye. */
const [AIMING_MS, LANDED_MS] = [450, 650];
/** A clip rests on its last field before it starts again. */
const PAUSE_MS = 1600;

/** @type {(game: Game) => Shot} */
export function shotOf(game) {
  const { hold, next } = game.previews();
  return { cells: [...game.cells()], hold, next };
}

/** @type {(cells: number[]) => number[]} Without the falling piece and its ghost. */
export const stackOf = (cells) => cells.map((cell) => (cell & (buffer.falling | buffer.ghost) ? 0 : cell));

/** @type {(cells: number[], width: number, places: number[][], code: number) => number[]} */
function withPiece(cells, width, places, code) {
  const stack = stackOf(cells);
  for (const [x, y] of places) stack[y * width + x] = code;
  return stack;
}

/**
 * The field as a piece locks, before any row clears. The game itself is never in that state.
 * @type {(replay: Replay, lockTime: number) => Shot}
 */
export function lockingShot({ playback, game, t }, lockTime) {
  playback.seek(Math.max(lockTime - 1, 0));
  const before = shotOf(game);
  game.events();
  playback.seek(lockTime);
  const events = game.events();
  const [lock, clear] = [events.find((event) => event.type === 'lock'), events.find((event) => event.type === 'clear')];
  if (!lock) return shotOf(game);
  const cells = withPiece(before.cells, game.width, lock.cells, lock.code);
  // Tall and Wide have no names for their clears.
  const words = clear && !game.rules.classic ? clearWords(clear, events, t) : undefined;
  return { ...before, cells, marked: lock.cells, words };
}

/** @type {(clip: Clip) => Clip} */
const withPause = (clip) => clip.map((each, at) => (at === clip.length - 1 ? { ...each, millis: PAUSE_MS } : each));

/**
 * Some pieces as they were played.
 * @param {Replay} replay
 * @param {{ first: number, focus: number, last: number }} pieces The clip lingers on `focus`, and on each clear.
 * @param {AbortSignal} signal
 * @returns {Promise<Clip>}
 */
export async function playedClip(replay, { first, focus, last }, signal) {
  const { playback, game } = replay;
  const locks = playback.locks();
  /** @type {Clip} */
  const clip = [];
  let said = { words: /** @type {Shot['words']} */ (undefined), until: 0 };
  /** @param {number} time */
  const film = (time) => {
    playback.seek(time);
    const [shot, previous] = [{ ...shotOf(game), words: time < said.until ? said.words : undefined }, clip.at(-1)];
    const isStill = previous && JSON.stringify(previous.shot) === JSON.stringify(shot);
    if (isStill) previous.millis = Math.min(previous.millis + FRAME_MS, LONGEST_STILL_MS);
    else clip.push({ shot, millis: FRAME_MS });
  };
  for (let piece = first; piece <= last; piece++) {
    const lock = locks[piece];
    for (let time = Math.max(locks[piece - 1] ?? 0, lock - LONGEST_TURN_MS); time < lock; time += FRAME_MS) film(time);
    const [before, shot] = [game.lines, lockingShot(replay, lock)];
    if (piece === focus) clip.push({ shot, millis: FOCUS_MS });
    else if (game.lines > before) clip.push({ shot: { ...shot, marked: undefined }, millis: CLEAR_MS });
    if (shot.words?.length) said = { words: shot.words, until: lock + WORDS_MS };
    await rest(signal);
  }
  film(locks[last]);
  return withPause(clip);
}

/** @type {(line: Frame[], t: Translate) => Clip} Each piece of the coach's line is aimed, and then lands. */
export function lineClip(line, t) {
  const clip = line.flatMap((frame) => {
    const { board, piece, cells, hold = '', queue } = frame;
    const trays = { hold: previewsOf(hold)[0], next: previewsOf(queue.slice(1)) };
    const showing = (/** @type {number} */ code) => withPiece(bufferOf(board), buffer.width, cells, code);
    const words = [clearName(frame, t)].filter(Boolean);
    return [
      { shot: { ...trays, cells: showing(codeOf(piece) | buffer.ghost), marked: cells }, millis: AIMING_MS },
      { shot: { ...trays, cells: showing(codeOf(piece)), marked: cells, words }, millis: LANDED_MS },
    ];
  });
  return withPause(clip);
}
