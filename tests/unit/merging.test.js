// Games from elsewhere: exports, and release 1's database.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, journalFrom } from '#engine';
import { exportArchive } from '../../www/features/records/exporting.js';
import { importArchive } from '../../www/features/records/importing.js';
import { ask } from '../../www/lib/storage/database.js';
import { DEFAULTS } from '../../www/lib/storage/settings.js';
import { harness, libraryOf, rowsOf, TASK } from './kit.js';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const bytesIn = (_, value) =>
  typeof value?.base64 === 'string' ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value;
const VERSION_1 = JSON.parse(sample('database-v1.json'), bytesIn);

const exported = (library) => exportArchive({ library, settings: { values: DEFAULTS } }, TASK);

async function imported(library, file, task = TASK) {
  let count = 0;
  await importArchive(library, file, task, (added) => (count += added));
  return count;
}

/** A marathon after some drops, with a shift first if it is to go another way. */
function gameAfter(drops, shift) {
  const game = new Game({ mode: 'marathon', seed: 5 });
  for (let drop = 1; drop <= drops; drop++) {
    for (const action of [...(shift && drop === drops ? [shift] : []), 'hardDrop']) {
      game.keyDown(action, drop * 500);
      game.keyUp(action, drop * 500);
    }
  }
  return game;
}

/** Release 1's rows for a save or a record. */
const saved = (id, game) => ({
  saves: [[id, { id, date: game.time, mode: 'marathon', time: game.time, ranked: true, again: { mode: 'marathon' } }]],
  chunks: [[[id, 0], { offset: 0, bytes: journalFrom(game, 0) }]],
});
function recorded(id, game, date = 1) {
  const { score, lines, pieces, time } = game;
  const figures = { score, lines, pieces, time, status: 'over', splits: [] };
  return {
    records: [[id, { id, date, mode: 'marathon', variant: 'marathon:1:150', ranked: true, ...figures }]],
    replays: [[id, game.replay()]],
  };
}

/** Writes as a tab of release 1 does. */
async function writeEarlier({ key }, ...tables) {
  const request = indexedDB.open(key, 1);
  request.onupgradeneeded = () => {
    for (const name of ['saves', 'chunks', 'records', 'replays', 'aside']) {
      request.result.createObjectStore(name, { autoIncrement: name === 'aside' });
    }
  };
  const connection = await ask(request);
  const transaction = connection.transaction([...connection.objectStoreNames], 'readwrite');
  for (const [store, rows] of tables.flatMap(Object.entries)) {
    for (const [id, row] of rows) transaction.objectStore(store).put(row, id);
  }
  await new Promise((done) => (transaction.oncomplete = done));
}

async function gamesOf(library) {
  const summary = ({ id, time, ranked }) => `${id} ${time}${ranked ? '' : ' practice'}`;
  return Promise.all(['saves', 'records'].map(async (store) => (await rowsOf(library, store)).map(summary)));
}

test("release 1's database moves whole, and leaves nothing to move again", async () => {
  const library = libraryOf();
  await writeEarlier(library, VERSION_1, { records: [['odd', { junk: 1 }]], aside: [[1, { save: 'lost' }]] });
  await library.catchUp();
  const [saves, records] = [await rowsOf(library, 'saves'), await rowsOf(library, 'records')];
  assert.deepEqual(
    records.map(({ family, series, ...row }) => row),
    VERSION_1.records.map(([, row]) => row),
  );
  assert.deepEqual(
    await rowsOf(library, 'replays'),
    VERSION_1.replays.map(([, row]) => row),
  );
  assert.deepEqual(
    saves.map(({ family, kind, length, owner, ...row }) => row),
    VERSION_1.saves.map(([, row]) => row),
  );
  assert.deepEqual(
    (await rowsOf(library, 'aside')).map((row) => row.save ?? row.row),
    ['lost', { junk: 1 }],
  );
  assert.equal((await library.standing(records[0].variant)).best.score, Math.max(...records.map(({ score }) => score)));
  for (const store of Object.keys(VERSION_1)) assert.deepEqual(await rowsOf({ database: library.earlier }, store), []);
});

test('rows of database version 2 open', async (context) => {
  const { flow, machine, library } = harness(context);
  const tables = JSON.parse(sample('database-v2.json'), bytesIn);
  await library.database.transact('readwrite', (stores) => {
    for (const [store, rows] of Object.entries(tables)) for (const [key, row] of rows) stores[store].put(row, key);
  });
  const [save] = await library.saves(1, { mode: 'marathon' });
  await flow.router.continue(save.id);
  const { records } = JSON.parse(await (await exported(library)).text());
  assert.deepEqual([machine.state.pieces, (await library.standing('marathon:1:150')).best.id], [6, records[0].id]);
  assert.deepEqual([machine.phase.play.run.tries, (await library.standing('marathon:1:150')).totals.pieces], [2, 12]);
});

test('a migration that is killed after any step is finished by the next, with each game once', async (context) => {
  const game = gameAfter(30);
  const tables = [
    saved('s.1.a', gameAfter(2)),
    ...Array.from({ length: 150 }, (_, id) => recorded(`r${id}.1.a`, game)),
  ];
  for (let steps = 1, finished = false; !finished; steps++) {
    const [killed, next] = ((library) => [library, libraryOf(library.key)])(libraryOf());
    await writeEarlier(killed, ...tables);
    let left = steps;
    for (const database of [killed.database, killed.earlier]) {
      const transact = database.transact.bind(database);
      context.mock.method(database, 'transact', (...given) =>
        left-- > 0 ? transact(...given) : assert.fail('killed'),
      );
    }
    finished = await killed.catchUp().then(
      () => true,
      () => false,
    );
    await next.catchUp();
    const [saves, records] = await gamesOf(next);
    assert.deepEqual(
      [saves, records.length, (await next.standing('marathon:1:150')).played],
      [['s.1.a 1000'], 150, 150],
    );
  }
});

test('a tab of release 1 that plays on and finishes loses nothing, and doubles nothing', async () => {
  const library = libraryOf();
  for (const [rows, expected] of [
    [saved('g.1.a', gameAfter(2)), [['g.1.a 1000'], []]],
    [saved('g.1.a', gameAfter(4)), [['g.1.a 2000'], []]],
    [saved('g.2.b', gameAfter(5)), [['g.2.b 2500'], []]],
    [recorded('g.2.b', gameAfter(7)), [[], ['g.2.b 3500']]],
    [saved('g.1.a', gameAfter(4)), [[], ['g.2.b 3500']]],
  ]) {
    await writeEarlier(library, rows);
    await library.catchUp();
    assert.deepEqual(await gamesOf(library), expected);
  }
});

test('a game that went two ways keeps both, once, and only one of them can be a best', async () => {
  const library = libraryOf();
  const ways = [saved('g.2.a', gameAfter(3, 'left')), saved('g.2.b', gameAfter(3, 'right'))];
  for (let times = 0; times < 2; times++) {
    await writeEarlier(library, ...ways, recorded('h', gameAfter(2), 1));
    await library.catchUp();
    await writeEarlier(library, recorded('h', gameAfter(3), 2));
    await library.catchUp();
  }
  assert.deepEqual(await gamesOf(library), [
    ['g.2.a 1500', 'g.2.b 1500 practice'],
    ['h 1000', 'h~ 1500 practice'],
  ]);
});

test('each export brings the newest state of a game, once, in whatever order they come', async (context) => {
  const { flow, library, tap, topOut } = harness(context);
  const files = [];
  flow.start({ options: { mode: 'marathon' } });
  for (const play of [() => tap('hardDrop'), () => tap('hardDrop'), topOut]) {
    flow.resume(true);
    play();
    flow.pause();
    files.push({ file: await exported(library), games: await gamesOf(library) });
  }
  for (const order of [
    [0, 1, 2],
    [1, 0, 2, 1],
    [2, 0],
  ]) {
    const other = libraryOf();
    let newest = -1;
    for (const index of order) {
      assert.equal(await imported(other, files[index].file), Number(index > newest));
      newest = Math.max(newest, index);
      assert.deepEqual(await gamesOf(other), files[newest].games);
    }
  }
});

for (const ending of ['pause', 'topOut']) {
  test(`a game that two browsers play on to a ${ending} is two games, however often they swap exports`, async (context) => {
    const first = harness(context);
    const tabs = [first, harness(context, { clock: first.clock })];
    first.flow.start({ options: { mode: 'marathon' } });
    first.tap('hardDrop');
    first.flow.router.home();
    await imported(tabs[1].library, await exported(first.library));
    for (const [index, { flow, library, tap, topOut }] of tabs.entries()) {
      context.mock.method(Date, 'now', () => 1000 + index);
      await flow.router.continue((await library.saves(1))[0].id);
      flow.resume(true);
      tap(index ? 'left' : 'right');
      if (ending === 'topOut') topOut();
      flow.router.home();
    }
    for (const from of [0, 1, 0, 1, 0]) await imported(tabs[1 - from].library, await exported(tabs[from].library));
    for (const { library } of tabs) {
      assert.deepEqual(
        (await gamesOf(library)).flat().map((game) => game.endsWith('practice')),
        [false, true],
      );
    }
  });
}

test("a game that is finished here can't be a best again when an old tab finishes it too", async (context) => {
  const { flow, library, topOut } = harness(context);
  await writeEarlier(library, saved('g.1.a', gameAfter(2)));
  await library.catchUp();
  await flow.router.continue('g.1.a');
  flow.resume(true);
  topOut();
  await writeEarlier(
    library,
    recorded('g.2.b', gameAfter(9, 'left')),
    recorded('h.1.a', gameAfter(3)),
    recorded('h.2.a', gameAfter(4), 2),
  );
  await library.catchUp();
  assert.deepEqual(
    (await rowsOf(library, 'records')).map(({ ranked }) => ranked),
    [true, false, true, true],
  );
});

test('an import that is cancelled is finished by doing it again', async () => {
  const [from, to, stop] = [libraryOf(), libraryOf(), new AbortController()];
  await writeEarlier(from, ...Array.from({ length: 250 }, (_, id) => recorded(`r${id}`, gameAfter(2))));
  const file = await exported(from);
  await assert.rejects(importArchive(to, file, { signal: stop.signal, progress() {} }, () => stop.abort()));
  assert.deepEqual([await imported(to, file), (await to.standing('marathon:1:150')).played], [150, 250]);
});

test("an export has the games that a full disk kept in release 1's database", async (context) => {
  const library = Object.assign(libraryOf(), { isCaughtUp: false });
  await writeEarlier(library, VERSION_1);
  context.mock.method(IDBObjectStore.prototype, 'put', () => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  const { records, saves } = JSON.parse(await (await exported(library)).text());
  assert.deepEqual([records.length, saves.length], [VERSION_1.records.length, VERSION_1.saves.length]);
});
