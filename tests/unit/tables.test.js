// Progress, saved rules and documents: how they are stored, moved from release 2, merged and exported.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, resolve } from '#engine';
import { exportArchive } from '../../www/features/records/exporting.js';
import { importArchive } from '../../www/features/records/importing.js';
import { newRun } from '../../www/lib/games/run.js';
import { ask, Database } from '../../www/lib/storage/database.js';
import { listNamed } from '../../www/lib/storage/named.js';
import { addRecords, recordOf, STORES } from '../../www/lib/storage/rows.js';
import { DEFAULTS } from '../../www/lib/storage/settings.js';
import { mergeTables, pack } from '../../www/lib/storage/table-exchange.js';
import { breakStorage, fakeStorage, harness, libraryOf, rowsOf, TASK, tablesOf } from './kit.js';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const bytesIn = (_, value) =>
  typeof value?.base64 === 'string' ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value;
const namesIn = (tables, name) => listNamed(tables, name).map(([id, value]) => [id, value]);
const exported = (library) => exportArchive({ library, settings: { values: DEFAULTS } }, TASK);

const asRelease2 = ({ key }) =>
  fakeStorage({
    [`${key}:progress`]: sample('progress-v1.json'),
    [`${key}:shelves`]: sample('shelves-v1.json'),
    [`${key}:draft`]: sample('draft-v1.txt'),
  });

function assertWhole(tables) {
  const { version, ...progress } = JSON.parse(sample('progress-v1.json'));
  assert.deepEqual(pack(tables).progress, progress);
  assert.deepEqual(namesIn(tables, 'custom'), JSON.parse(sample('shelves-v1.json')).custom);
  assert.deepEqual(namesIn(tables, 'documents'), [['Draft', sample('draft-v1.txt')]]);
}

test("release 2's progress, shelves and draft move whole, and leave nothing behind", async () => {
  const library = libraryOf();
  const items = asRelease2(library);
  await (await tablesOf(library)).flush();
  assert.deepEqual(items, {});
  const tables = await tablesOf(libraryOf(library.key));
  assertWhole(tables);
  const [[, options]] = namesIn(tables, 'custom');
  assert.equal(resolve(options).variant, 'sprint:20:width=6:gravity=none:hold=false');
});

test('a move that is killed before or after its write is finished by the next, with each entry once', async (context) => {
  for (const isStored of [false, true]) {
    const killed = libraryOf();
    const items = asRelease2(killed);
    const before = { ...items };
    if (!isStored) context.mock.method(killed.database, 'transact', () => new Promise(() => {}));
    killed.catchUp();
    if (isStored) await killed.tables.flush();
    else assert.deepEqual(items, before);
    Object.assign(items, before);
    await (await tablesOf(libraryOf(killed.key))).flush();
    assertWhole(await tablesOf(libraryOf(killed.key)));
  }
});

test("on a full disk, release 2's data is in use and stays where it is", async (context) => {
  const { library, pass } = harness(context);
  const items = asRelease2(library);
  const mend = breakStorage(context);
  assertWhole(await tablesOf(library));
  assert.equal(Object.keys(items).length, 3);
  mend();
  pass(3000);
  await library.tables.flush();
  assert.deepEqual(items, {});
});

test('a tab of release 2 that starts from nothing after the move adds entries, and replaces none', async () => {
  const library = libraryOf();
  const write = (openers) => fakeStorage({ [`${library.key}:progress`]: JSON.stringify({ openers }) });
  write({ tki: { at: 1, level: 4 } });
  const tables = await tablesOf(library);
  await tables.flush();
  write({ tki: { at: 2, level: 1 }, dt: { at: 2, level: 1 } });
  library.catchUp();
  await tables.flush();
  assert.deepEqual(tables.table('openers'), { tki: { at: 1, level: 4 }, dt: { at: 2, level: 1 } });
});

test("release 2's text that can't be read is set aside, not dropped", async () => {
  const library = libraryOf();
  const items = fakeStorage({ [`${library.key}:shelves`]: '{"custom": [["A"' });
  await (await tablesOf(library)).flush();
  assert.deepEqual(Object.values(items), ['{"custom": [["A"']);
});

test("release 2's database gains its new store while a tab of release 2 has it open", async () => {
  fakeStorage();
  const key = 'fourfall:upgraded';
  const old = new Database(key.replace('fourfall', 'fourfall.2'), ({ result }) => {
    for (const name of STORES.filter((each) => each !== 'entries')) result.createObjectStore(name);
  });
  const rows = JSON.parse(sample('database-v2.json'), bytesIn);
  await old.transact('readwrite', (stores) => {
    for (const [store, list] of Object.entries(rows)) for (const [id, row] of list) stores[store].put(row, id);
  });
  const library = libraryOf(key);
  (await tablesOf(library)).put('lessons', 'flat', {});
  await library.tables.flush();
  assert.deepEqual(
    [(await rowsOf(library, 'entries')).length, await rowsOf(library, 'records')],
    [1, [rows.records[0][1]]],
  );
  assert.equal(await old.transact('readonly', ({ records }) => ask(records.count())), 1);
});

test('rows of database version 3 open', async (context) => {
  const { flow, library } = harness(context);
  await library.database.transact('readwrite', (stores) => {
    for (const [store, rows] of Object.entries(JSON.parse(sample('database-v3.json'), bytesIn)))
      for (const [key, row] of rows) stores[store].put(row, key);
  });
  const tables = await tablesOf(library);
  assertWhole(tables);
  const [save] = await library.saves(1);
  await flow.router.continue(save.id);
  assert.deepEqual([flow.play.game.pieces, save.isSpare], [10, false]);
});

test('two tabs that write at once lose nothing, and each sees all of it', async () => {
  fakeStorage();
  const one = libraryOf();
  const tabs = [await tablesOf(one), await tablesOf(libraryOf(one.key))];
  for (let turn = 0; turn < 80; turn++) {
    tabs[turn % 2].put('lessons', `${turn}`, {});
    tabs[turn % 2].change(['finesse'], (table) => table.set('O', { at: 1, misses: (table.get('O')?.misses ?? 0) + 1 }));
  }
  await Promise.all(tabs.map((tables) => tables.flush()));
  await rowsOf(one, 'entries');
  for (const tables of tabs)
    assert.deepEqual([Object.keys(tables.table('lessons')).length, tables.get('finesse', 'O').misses], [80, 80]);
});

test('on a full disk a change is told of, counts meanwhile, and is stored once when there is room', async (context) => {
  const { library, pass } = harness(context);
  const [tables, told] = [await tablesOf(library), []];
  library.addEventListener('failure', ({ type }) => told.push(type));
  const mend = breakStorage(context);
  tables.change(['finesse'], (table) => table.set('O', { at: 1, misses: (table.get('O')?.misses ?? 0) + 1 }));
  assert.deepEqual([await rowsOf(library, 'entries'), told, tables.get('finesse', 'O').misses], [[], ['failure'], 1]);
  mend();
  pass(3000);
  assert.deepEqual(
    (await rowsOf(library, 'entries')).map(({ entry }) => entry.misses),
    [1],
  );
});

test("a closed page's last changes are stored by the next, but not over later ones", async () => {
  const library = libraryOf();
  const tables = await tablesOf(library);
  await mergeTables(
    tables,
    {
      shelves: {
        custom: [
          ['Old', 1, 1],
          ['Gone', 1, 1],
          ['Later', 1, 9],
        ],
      },
    },
    0,
  );
  const edits = [
    { table: 'custom', id: 'Old', entry: { value: 2, at: 4 } },
    { table: 'custom', id: 'Gone' },
    { table: 'custom', id: 'Later', entry: { value: 2, at: 4 } },
  ];
  const items = fakeStorage({ [`${library.key}:parting:5.1`]: JSON.stringify({ at: 5, edits }) });
  library.catchUp();
  await tables.flush();
  assert.deepEqual([Object.fromEntries(namesIn(tables, 'custom')), items], [{ Old: 2, Later: 1 }, {}]);
});

test("two devices' progress adds up, in either order, and junk is left out", async () => {
  const phone = {
    lessons: { flat: { at: 1 } },
    openers: { tki: { at: 9, level: 3 } },
    puzzles: { 5: { at: 2, solved: true } },
  };
  const desk = JSON.parse(
    '{"lessons":{"__proto__":{"at":2},"bad":7},"openers":{"tki":{"at":5,"level":1}},"puzzles":{"5":{"at":1,"solved":false}},"junk":3}',
  );
  const [one, other] = [await tablesOf(), await tablesOf()];
  for (const progress of [phone, desk, null, 'text']) await mergeTables(one, { progress }, 0);
  for (const progress of [desk, phone, phone]) await mergeTables(other, { progress }, 0);
  assert.deepEqual(pack(one), pack(other));
  assert.deepEqual([Object.keys(one.table('lessons')), one.get('openers', 'tki').level], [['flat', '__proto__'], 3]);
  assert.equal(one.get('puzzles', '5').solved, false, 'a first try stays first');
});

test('a first try that one export caught halfway is finished by the next', async () => {
  const tables = await tablesOf();
  for (const solved of [false, true, false])
    await mergeTables(tables, { progress: { puzzles: { 5: { at: 2, solved, tries: { solved } } } } }, 0);
  assert.equal(tables.get('puzzles', '5').solved, true);
});

test("a merge keeps both of two namesakes, once, and leaves the player's own name alone", async () => {
  const tables = await tablesOf();
  tables.put('custom', 'A', { value: 1 });
  tables.put('players', 'nickname', { value: 'Ann' });
  const shelves = { custom: [['A', 3], ['__proto__', 2], 'junk'], players: [['nickname', 'Bob']] };
  for (let times = 0; times < 2; times++) await mergeTables(tables, { shelves }, 0);
  assert.deepEqual(namesIn(tables, 'custom'), [
    ['A', 1],
    ['A (2)', 3],
    ['__proto__', 2],
  ]);
  assert.deepEqual(namesIn(tables, 'players'), [['nickname', 'Ann']]);
});

/** A library with something of every kind in it. */
async function played(context, tab = harness(context)) {
  const { flow, library, tap, topOut, pass } = tab;
  asRelease2(library);
  await tablesOf(library);
  flow.start({ options: { mode: 'marathon' }, name: 'Named' });
  topOut();
  flow.start({ options: { mode: 'zen' }, run: { ...newRun(3), tries: 4, score: [2, 1] } });
  for (const pieces of [6, 12, 1]) {
    for (let piece = 0; piece < pieces; piece++) tap('hardDrop');
    pass(100);
    if (pieces > 1) flow.restart();
  }
  flow.router.home();
  await rowsOf(library, 'saves');
  return library;
}

/** The stores that an import needn't bring back, with the reason. */
const NOT_IMPORTED = {
  reviews: 'the coach makes them again',
  aside: 'it is exported as unreadable, for rescue by hand',
};

/** Every row that should outlast an export, but for who owns a save, and how its journal is cut. */
async function contents(library) {
  const stores = await Promise.all(
    STORES.filter((name) => !(name in NOT_IMPORTED)).map(async (name) => [name, await rowsOf(library, name)]),
  );
  const { saves, chunks, ...others } = Object.fromEntries(stores);
  const plain = JSON.stringify(
    { ...others, saves, journals: chunks.flatMap(({ bytes }) => [...bytes]) },
    (key, value) => (key === 'owner' ? undefined : value),
  );
  return JSON.parse(plain);
}

test('every field of every store comes back from an export', async (context) => {
  const [from, to] = [await played(context), libraryOf()];
  const game = new Game({ mode: 'wide', seed: 1 });
  const record = { ...recordOf(game, { id: 'g.1.a', date: 1, ranked: true }), settles: 'g' };
  await from.database.transact('readwrite', (stores) => addRecords(stores, [{ record, replay: game.replay() }]));
  await importArchive(to, await exported(from), TASK, () => {});
  const stored = await contents(from);
  // A store that this test doesn't fill would pass by being empty.
  for (const [name, rows] of Object.entries(stored)) assert.ok(rows.length > 0, `nothing was stored in ${name}`);
  assert.deepEqual(stored.saves.map(({ isSpare }) => `${isSpare}`).sort(), ['false', 'true', 'undefined']);
  assert.deepEqual(await contents(to), stored);
});

test('an export has all that a full disk has kept only in memory', async (context) => {
  const tab = harness(context);
  const mend = breakStorage(context);
  const [from, to] = [await played(context, tab), libraryOf()];
  const file = await exported(from);
  assert.deepEqual([await rowsOf(from, 'records'), await rowsOf(from, 'saves')], [[], []]);
  mend();
  await importArchive(to, file, TASK, () => {});
  tab.pass(3000);
  assert.deepEqual(await contents(to), await contents(from));
  assert.equal(from.unwritten.size, 0);
});

test("an export fails if the tables can't be read, and doesn't leave them out", async (context) => {
  const library = libraryOf();
  const { getAll } = IDBObjectStore.prototype;
  context.mock.method(IDBObjectStore.prototype, 'getAll', function (...range) {
    if (this.name === 'entries') throw new DOMException('unreadable', 'UnknownError');
    return getAll.apply(this, range);
  });
  await assert.rejects(exported(library), { code: 'storage' });
});
