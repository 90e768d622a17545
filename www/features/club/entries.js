// From pasted text to a club's entries. Every figure comes from playing the replay, and the engine ranks them.

import { cleanName, clubGameOf, ghostName, rankClub, resolve } from '#engine';
import { describeFault } from '../../lib/faults/index.js';
import { gameLabel } from '../../lib/games/index.js';
import { quietTask, rest } from '../../lib/loading/index.js';
import { outcomeOf } from '../../lib/round/index.js';
import { gameOf } from '../../lib/storage/index.js';
import { linksIn } from './speakers.js';

/** @import { ClubGame, ClubTable, ExcludedEntry, Setup } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Fault } from '../../lib/faults/index.js' */
/** @import { Outcome } from '../../lib/round/index.js' */

/**
 * @typedef {Outcome & { setup: Setup, game: ClubGame }} Played
 * @typedef {object} PastedLink
 * @property {string} name
 * @property {boolean} isGuess The name was read from the text round the link, and nobody has confirmed it.
 * @property {number} number
 * @property {Uint8Array} [replay] A link may hold a game's pieces, and no game.
 * @property {Played} [played]
 * @property {Fault} [fault]
 */

/** @type {(replay: Uint8Array, signal: AbortSignal) => Promise<Partial<PastedLink>>} */
async function check(replay, signal) {
  try {
    const game = await gameOf({ replay }, quietTask(signal));
    const played = { ...outcomeOf(game), setup: resolve(game.options), game: clubGameOf(game) };
    game.free();
    const name = ghostName(replay);
    return { replay, played, ...(name && { name, isGuess: false }) };
  } catch (error) {
    return { replay, fault: describeFault(error) };
  }
}

/** @type {(found: { replays: Uint8Array[], texts: string[] }, signal: AbortSignal) => Promise<PastedLink[]>} */
export async function checkAll({ replays, texts }, signal) {
  const unchecked = replays.values();
  const entries = [];
  for (const [at, { name, hasReplay }] of linksIn(texts).entries()) {
    const replay = hasReplay && unchecked.next().value;
    entries.push({
      name: cleanName(name),
      isGuess: true,
      number: at + 1,
      ...(replay && (await check(replay, signal))),
    });
    await rest(signal);
  }
  return entries;
}

/** @type {(entries: PastedLink[], samePieces?: boolean) => ClubTable} */
export const rankEntries = (entries, samePieces) =>
  rankClub(
    entries.map(({ name, isGuess, replay, played }) => ({
      name,
      isGuess,
      hasReplay: Boolean(replay),
      game: played?.game,
    })),
    samePieces,
  );

/** @type {(entry: PastedLink, t: Translate) => string} */
export const entryName = ({ name, number }, t) => name || t('club.entry', { n: number });

/** @type {(excluded: ExcludedEntry, entries: PastedLink[], t: Translate) => string} Why an entry isn't ranked. */
export function exclusionWords({ index, why, of }, entries, t) {
  const { fault, played } = entries[index];
  if (fault) return t.fault(fault);
  const name = of === undefined ? '' : entryName(entries[of], t);
  return t(`club.${why}`, { name, game: played ? gameLabel(played.setup.options, t) : '' });
}
