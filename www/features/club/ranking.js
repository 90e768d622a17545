// From pasted text to a ranking. Every figure comes from playing the replay.

import { canBeBest, cleanName, ghostName, resolve } from '#engine';
import { describeFault } from '../../app/fault.js';
import { outcomeOf } from '../../app/round/outcome.js';
import { rest } from '../../app/slices.js';
import { gameOf } from '../../app/storage/journals.js';
import { linksIn } from './speakers.js';

/** @import { Setup } from '#engine' */
/** @import { Fault, Task } from '../../app/types.js' */
/** @import { Outcome } from '../../app/round/outcome.js' */

/**
 * @typedef {Outcome & { setup: Setup, history: string, competes: boolean }} Played
 *   Two games with one `history` are copies.
 * @typedef {object} Entry
 * @property {string} name
 * @property {boolean} isGuess The name was read from the text round the link, and nobody has confirmed it.
 * @property {number} number
 * @property {Uint8Array} [replay] A link may hold a game's pieces, and no game.
 * @property {Played} [played]
 * @property {Fault} [fault]
 * @typedef {Entry & { played: Played }} Sound
 * @typedef {'piecesOnly' | 'damaged' | 'unranked' | 'otherGame' | 'otherPieces' | 'copy' | 'bettered'} Reason
 * @typedef {{ entry: Entry, why: Reason, of?: Entry }} Aside
 * @typedef {{ ranked: { entry: Sound, place: number }[], aside: Aside[], samePieces: boolean, hasOtherPieces: boolean }} Table
 */

/** @type {(replay: Uint8Array, signal: AbortSignal) => Promise<Partial<Entry>>} */
async function check(replay, signal) {
  try {
    const game = await gameOf({ replay }, { signal, progress() {} });
    const { time, score, pieces } = game;
    // A ghost leaves out keys that did nothing, so a copy is known by what came of its keys.
    const history = `${game.options.seed} ${time} ${score} ${pieces} ${game.cells()}`;
    // Totals that were carried in are only claimed.
    const competes = canBeBest(game) && !game.options.carry;
    const played = { ...outcomeOf(game), setup: resolve(game.options), history, competes };
    game.free();
    const name = ghostName(replay);
    return { replay, played, ...(name && { name, isGuess: false }) };
  } catch (error) {
    return { replay, fault: describeFault(error) };
  }
}

/**
 * @param {{ replays: Uint8Array[], texts: string[] }} found
 * @param {Task} task
 * @returns {Promise<Entry[]>}
 */
export async function checkAll({ replays, texts }, { signal, progress }) {
  const [links, unchecked] = [linksIn(texts), replays.values()];
  const entries = [];
  for (const [at, { name, hasReplay }] of links.entries()) {
    const replay = hasReplay && unchecked.next().value;
    entries.push({
      name: cleanName(name),
      isGuess: true,
      number: at + 1,
      ...(replay && (await check(replay, signal))),
    });
    progress(entries.length / links.length);
    await rest(signal);
  }
  return entries;
}

/** @param {Entry} entry Entries are one person's only if they have a name that is no guess. */
const personOf = ({ name, isGuess, number }) => (name && !isGuess ? name : number);

/** @type {(entries: Sound[], keyOf: (entry: Sound) => unknown) => Map<unknown, Sound[]>} In their order. */
function grouped(entries, keyOf) {
  const groups = new Map();
  for (const entry of entries) {
    if (!groups.has(keyOf(entry))) groups.set(keyOf(entry), []);
    groups.get(keyOf(entry)).push(entry);
  }
  return groups;
}

/**
 * @param {Sound[]} entries
 * @param {(played: Played) => unknown} keyOf
 * @returns {Set<Sound>} Those with the key that the most people played; of equals, the first.
 */
function commonest(entries, keyOf) {
  const groups = [...grouped(entries, ({ played }) => keyOf(played)).values()];
  const counted = groups.map((group) => ({ group, people: grouped(group, personOf).size }));
  return new Set(counted.sort((a, b) => b.people - a.people)[0]?.group);
}

/**
 * Whether some games on the same pieces are surely several people's: by their names, or by being most of the links.
 * A guess can only speak against that, which keeps more entries in.
 * @param {Sound[]} entries
 * @param {number} links
 */
function isChallenge(entries, links) {
  const named = new Set(entries.map(personOf).filter((person) => typeof person === 'string'));
  return (
    named.size > 1 || (2 * entries.length > links && grouped(entries, ({ name, number }) => name || number).size > 1)
  );
}

/**
 * @param {Entry[]} entries
 * @param {boolean} [samePieces] If absent, it is so when the links look like answers to one challenge.
 * @returns {Table}
 */
export function rank(entries, samePieces) {
  /** @type {Aside[]} */
  const aside = [];
  /** @type {<T extends Entry>(list: T[], why: Reason, goes: (entry: T) => boolean | Entry | undefined) => T[]} */
  const sift = (list, why, goes) =>
    list.filter((entry) => {
      const of = goes(entry);
      if (of) aside.push({ entry, why, ...(of !== true && { of }) });
      return !of;
    });
  /** @type {(list: Sound[], why: Reason, keyOf: (entry: Sound) => unknown) => Sound[]} */
  const keepFirsts = (list, why, keyOf) => {
    const groups = grouped(list, keyOf);
    return sift(list, why, (entry) =>
      groups
        .get(keyOf(entry))
        ?.slice(0, 1)
        .find((first) => first !== entry),
    );
  };
  const games = sift(entries, 'piecesOnly', ({ replay }) => !replay);
  const sound = /** @type {Sound[]} */ (sift(games, 'damaged', ({ played }) => !played));
  const originals = keepFirsts(sound, 'copy', ({ played }) => played.history);
  const rankable = sift(originals, 'unranked', ({ played }) => !played.competes);
  const ofVariant = commonest(rankable, ({ setup }) => setup.variant);
  const alike = sift(rankable, 'otherGame', (entry) => !ofVariant.has(entry));
  const ofSeed = commonest(alike, ({ setup }) => setup.options.seed);
  const isStrict = samePieces ?? isChallenge([...ofSeed], alike.length);
  const sorted = sift(alike, 'otherPieces', (entry) => isStrict && !ofSeed.has(entry)).sort(
    (a, b) => b.played.merit - a.played.merit,
  );
  let place = 0;
  const ranked = keepFirsts(sorted, 'bettered', personOf).map((entry, at, bests) => {
    if (entry.played.merit !== bests[at - 1]?.played.merit) place = at + 1;
    return { entry, place };
  });
  aside.sort((a, b) => a.entry.number - b.entry.number);
  return { ranked, aside, samePieces: isStrict, hasOtherPieces: ofSeed.size < alike.length };
}

/** @param {string | number} cell A spreadsheet runs text that begins as a formula does, unless an apostrophe comes first. */
const csvCell = (cell) =>
  typeof cell === 'number' ? cell : `"${cell.replace(/^[\s=+\-@＝＋－＠]|^[\d.,]/, "'$&").replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows With the mark by which Excel knows UTF-8. */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(csvCell)}\r\n`).join('')}`;
