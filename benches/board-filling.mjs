// Fills a database for `boards.mjs`. It writes SQL, since posting a million results would take hours.

import { createHash } from 'node:crypto';

/**
 * @typedef {{ url: string, run: (sql: string) => Promise<string>, rows: (sql: string) => Promise<any[]> }} Database
 * @typedef {'SQLite' | 'PostgreSQL'} Kind
 */

export const BOARD = 'sprint:40';
/** Every database has this one, so that the same runs can be posted to each. */
export const SIGNING_KEY = 'bench';

const DIALECTS = {
  SQLite: {
    before: 'pragma cache_size = -1000000',
    id: 'lower(hex(randomblob(12)))',
    byte: "x'00'",
    after: ['pragma wal_checkpoint(truncate)'],
    bytes: 'select page_count * page_size as bytes from pragma_page_count, pragma_page_size',
  },
  PostgreSQL: {
    // The first setting leaves foreign keys unchecked.
    before: "set session_replication_role = replica; set work_mem = '256MB'",
    id: 'substr(md5(cast(random() as text)), 1, 24)',
    byte: "decode('00', 'hex')",
    after: ['vacuum analyze', 'checkpoint'],
    bytes: 'select pg_database_size(current_database()) as bytes',
  },
};

/**
 * Each player has one entry, and a replay of one byte. Times run from 20 s to over ten minutes, and half are under 104 s.
 * @param {Database} database It has its tables.
 * @param {Kind} kind
 * @param {number} count Of players.
 * @returns {Promise<number>} The database's bytes.
 */
export async function fill(database, kind, count) {
  const { before, id, byte, after, bytes } = DIALECTS[kind];
  const sum = '(n * 7919 % 10007 + n * 104729 % 10009 + n * 1299709 % 10037)';
  const tally = (/** @type {number} */ dropped) => `insert into tallies
    select '${BOARD}', ${dropped * 2 ** 40} + (millis / ${256 ** dropped}), count(*) from made group by 2`;
  await database.run(`${before}; begin;
    update settings set value = '${SIGNING_KEY}' where name = 'signing key';
    create temporary table made as
      with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count})
      select ${id} as player, ${id} as run, n, 20000 + ${sum} * ${sum} * ${sum} / 40000000 as millis from numbers;
    insert into players (id, name, made, rating, deviation, volatility, rated)
      select player, 'Player ' || n, n, 1500, 350, 0.06, n from made order by player;
    insert into runs (id, board, part, player, digest, score, millis, posted)
      select run, '${BOARD}', 0, player, '${'0'.repeat(64)}', 5000, millis, n from made order by run;
    insert into replays select run, 1, ${byte} from made order by run;
    insert into entries select '${BOARD}', player, millis, n, run, null from made order by player;
    ${[0, 1, 2, 3, 4, 5].map(tally).join(';')};
    commit`);
  for (const sql of after) await database.run(sql);
  return (await database.rows(bytes))[0].bytes;
}

/**
 * Chooses players from all over the board, and makes each one's id their key.
 * @param {Database} database
 * @param {number} count
 * @returns {Promise<string[]>}
 */
export async function choosePlayers(database, count) {
  const ids = (await database.rows(`select id from players order by random() limit ${count}`)).map(({ id }) => id);
  const row = (/** @type {string} */ id) =>
    `('${createHash('sha256').update(id).digest('hex')}', '${id}', 'key', 0, null)`;
  // A command's argument can be only so long.
  for (let at = 0; at < ids.length; at += 500)
    await database.run(`insert into secrets values ${ids.slice(at, at + 500).map(row)}`);
  return ids;
}
