// Stores imported games among the records. It has no DOM.

import { seriesOf } from '#engine';
import { quietTask, rest } from '../../lib/loading/index.js';
import { fromCode } from '../../lib/share/index.js';
import { addRecords, ask, gameOf, importedSeries, recordOf } from '../../lib/storage/index.js';

/** @import { BroughtGame } from '#importer' */
/** @import { Task } from '../../lib/contract/index.js' */
/** @import { Finished, Library } from '../../lib/storage/index.js' */
/** @import { Match } from './reading.js' */

/** @typedef {{ match: Match, game: BroughtGame }} BroughtPick One game, and the file that it is of. */

const BATCH = 50;

/** @type {(names: string[]) => { name: string, count: number }[]} Each name once, with the commonest first. */
function tally(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ name, count })).sort((a, b) => b.count - a.count);
}

/**
 * Gives the players, with the likeliest owner of the files first: whoever is in most matches, and then whoever has most
 * games in the records already. There is an `owner` only if nobody else is as likely.
 * @type {(matches: Match[], library: Library) => Promise<{ names: string[], owner?: string }>}
 */
export async function playersOf(matches, library) {
  const stored = await importedSeries(library);
  /** @param {string} name */
  const keptOf = (name) => stored.reduce((sum, { player, played }) => sum + (player === name ? played : 0), 0);
  /** @type {(a: { name: string, count: number }, b: { name: string, count: number }) => number} */
  const order = (a, b) => b.count - a.count || keptOf(b.name) - keptOf(a.name);
  const players = tally(matches.flatMap(({ games }) => [...new Set(games.map(({ name }) => name))])).sort(order);
  const [first, second] = players;
  return { names: players.map(({ name }) => name), owner: second && !order(first, second) ? undefined : first?.name };
}

/** @type {(matches: Match[], name: string) => BroughtPick[]} The games of one player's that can be trusted. */
export const gamesOf = (matches, name) =>
  matches.flatMap((match) =>
    match.games.filter((game) => game.exact && game.name === name).map((game) => ({ match, game })),
  );

/** @type {(pick: BroughtPick, signal: AbortSignal) => Promise<Finished>} */
async function finished({ match, game: { id, round, replay: code } }, signal) {
  const replay = fromCode(code);
  const game = await gameOf({ replay }, quietTask(signal));
  // A file has one date, so a ms for each round keeps them in order.
  const record = recordOf(game, { id, date: match.date + round, ranked: false });
  game.free();
  return { record, replay };
}

/**
 * A game that is there already stays as it is.
 * @param {Library} library
 * @param {BroughtPick[]} picks
 * @param {Task} task
 * @returns {Promise<string | undefined>} The series that most of the games are in.
 */
export async function keep(library, picks, { signal, progress }) {
  const series = [];
  for (let at = 0; at < picks.length; at += BATCH) {
    /** @type {Finished[]} */
    const batch = [];
    for (const pick of picks.slice(at, at + BATCH)) {
      batch.push(await finished(pick, signal));
      progress((at + batch.length) / picks.length);
      await rest(signal);
    }
    await library.database.transact('readwrite', async (stores) => {
      const stored = await Promise.all(batch.map(({ record }) => ask(stores.records.getKey(record.id))));
      const fresh = new Map(batch.filter((_, index) => !stored[index]).map((each) => [each.record.id, each]));
      await addRecords(stores, [...fresh.values()]);
    });
    library.changed();
    series.push(...batch.map(({ record }) => seriesOf(record.variant)));
  }
  return tally(series)[0]?.name;
}
