// From pasted text to a ranking. Every figure comes from playing the replay.

import { canBeBest, cleanName, ghostName, resolve } from '#engine';
import { describeFault } from '../../app/fault.js';
import { outcomeOf } from '../../app/round/outcome.js';
import { rest } from '../../app/slices.js';
import { gameOf } from '../../app/storage/journals.js';
import { speakersOf } from './speakers.js';

/** @import { Setup } from '#engine' */
/** @import { Fault, Task } from '../../app/types.js' */
/** @import { Outcome } from '../../app/round/outcome.js' */

/**
 * @typedef {Outcome & { setup: Setup, history: string, competes: boolean }} Played
 *   Two games with one `history` are copies.
 * @typedef {{ name: string, number: number, replay: Uint8Array, played?: Played, fault?: Fault }} Entry
 * @typedef {Entry & { played: Played }} Sound
 * @typedef {{ entry: Entry, why: 'damaged' | 'unranked' | 'otherGame' | 'otherPieces' | 'copy' | 'bettered', of?: Entry }} Aside
 */

/**
 * @param {{ before: string, replay: Uint8Array }[]} found
 * @param {Task} task
 * @returns {Promise<Entry[]>}
 */
export async function checkAll(found, { signal, progress }) {
  const speakers = speakersOf(found.map(({ before }) => before));
  const entries = [];
  for (const [at, { replay }] of found.entries()) {
    /** @type {Entry} */
    const entry = { name: cleanName(speakers[at]), number: at + 1, replay };
    try {
      const game = await gameOf({ replay }, { signal, progress() {} });
      const { time, score, pieces } = game;
      // A ghost leaves out keys that did nothing, so a copy is known by what came of its keys.
      const history = `${game.options.seed} ${time} ${score} ${pieces} ${game.cells()}`;
      // Totals that were carried in are only claimed.
      const competes = canBeBest(game) && !game.options.carry;
      entry.played = { ...outcomeOf(game), setup: resolve(game.options), history, competes };
      entry.name = ghostName(replay) || entry.name;
      game.free();
    } catch (error) {
      entry.fault = describeFault(error);
    }
    entries.push(entry);
    progress(entries.length / found.length);
    await rest(signal);
  }
  return entries;
}

/**
 * @param {Sound[]} entries
 * @param {(played: Played) => unknown} keyOf
 * @returns {Sound[]} Those with the key that the most people played; of equals, the first.
 */
function commonest(entries, keyOf) {
  /** @type {Map<unknown, Sound[]>} */
  const groups = new Map();
  for (const entry of entries) groups.set(keyOf(entry.played), [...(groups.get(keyOf(entry.played)) ?? []), entry]);
  /** @param {Sound[]} group */
  const people = (group) => new Set(group.map(({ name, number }) => name || number)).size;
  return [...groups.values()].reduce((most, group) => (people(group) > people(most) ? group : most), []);
}

/**
 * @param {Entry[]} entries
 * @param {boolean} [samePieces] If absent, it is so when two people played the same pieces.
 * @returns {{ ranked: (Sound & { place: number })[], aside: Aside[], samePieces: boolean, hasOtherPieces: boolean }}
 */
export function rank(entries, samePieces) {
  /** @type {Aside[]} */
  const aside = [];
  /** @type {<T extends Entry>(list: T[], why: Aside['why'], goes: (entry: T) => boolean | Entry | undefined) => T[]} */
  const sift = (list, why, goes) =>
    list.filter((entry) => {
      const of = goes(entry);
      if (of) aside.push({ entry, why, ...(of !== true && { of }) });
      return !of;
    });
  const sound = /** @type {Sound[]} */ (sift(entries, 'damaged', ({ played }) => !played));
  const originals = sift(sound, 'copy', (entry) =>
    sound.slice(0, sound.indexOf(entry)).find(({ played }) => played.history === entry.played.history),
  );
  const rankable = sift(originals, 'unranked', ({ played }) => !played.competes);
  const ofVariant = commonest(rankable, ({ setup }) => setup.variant);
  const alike = sift(rankable, 'otherGame', (entry) => !ofVariant.includes(entry));
  const ofSeed = commonest(alike, ({ setup }) => setup.options.seed);
  const isStrict = samePieces ?? new Set(ofSeed.map(({ name, number }) => name || number)).size > 1;
  const sorted = sift(alike, 'otherPieces', (entry) => isStrict && !ofSeed.includes(entry)).sort(
    (a, b) => b.played.merit - a.played.merit,
  );
  const bests = sift(
    sorted,
    'bettered',
    (entry) => Boolean(entry.name) && sorted.find(({ name }) => name === entry.name) !== entry,
  );
  const ranked = bests.map((entry) => ({
    ...entry,
    place: 1 + bests.findIndex(({ played }) => played.merit === entry.played.merit),
  }));
  aside.sort((a, b) => a.entry.number - b.entry.number);
  return { ranked, aside, samePieces: isStrict, hasOtherPieces: ofSeed.length < alike.length };
}

/** @param {string | number} cell A spreadsheet runs text that begins as a formula does, unless an apostrophe comes first. */
const csvCell = (cell) =>
  typeof cell === 'number' ? cell : `"${cell.replace(/^[\s=+\-@＝＋－＠]|^[\d.,]/, "'$&").replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows With the mark by which Excel knows UTF-8. */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(csvCell)}\r\n`).join('')}`;
