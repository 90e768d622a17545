// One owner and one history for each game, across restarts, tabs and failures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newRun } from '../../www/lib/games/run.js';
import { breakStorage, harness, libraryOf, rowsOf } from './kit.js';

const MARATHON = { options: { mode: 'marathon' } };
const ZEN = { options: { mode: 'zen' } };

/** Drops pieces across the well, so that a marathon has room for a dozen. */
function place({ tap }, pieces) {
  for (let piece = 0; piece < pieces; piece++) {
    for (let step = 0; step < (piece % 3 ? 4 : 0); step++) tap(piece % 3 === 1 ? 'left' : 'right');
    tap('hardDrop');
  }
}

/** Two tabs, with a game paused in the first. */
async function twoTabs(context) {
  const first = harness(context);
  const second = harness(context, { library: libraryOf(first.library.key), clock: first.clock });
  first.flow.start(MARATHON);
  place(first, 3);
  first.flow.pause();
  const [{ id }] = await rowsOf(first.library, 'saves');
  return { first, second, id };
}

test('a restart keeps a game with real play in it, and tries never pile up', async (context) => {
  const tab = harness(context);
  tab.flow.start(MARATHON);
  for (const pieces of [12, 2, 6, 7, 5, 1]) {
    place(tab, pieces);
    tab.flow.restart();
  }
  assert.deepEqual(tab.seen.warnings, ['kept']);
  const kept = [];
  for (const { id } of await rowsOf(tab.library, 'saves')) {
    await tab.flow.router.continue(id);
    kept.push(tab.machine.state.pieces);
  }
  assert.deepEqual(
    kept.toSorted((a, b) => a - b),
    [5, 12],
  );
});

test('a long game outlasts any number of restarts, and a finished one clears shorter tries away', async (context) => {
  const tab = harness(context);
  tab.flow.start(ZEN);
  for (const minutes of [6, 7, 0, 0]) {
    place(tab, 5);
    tab.pass(minutes * 60_000);
    tab.flow.restart();
  }
  const minutes = async () => (await rowsOf(tab.library, 'saves')).map(({ time }) => Math.round(time / 60_000)).sort();
  assert.deepEqual(await minutes(), [0, 0, 6, 7]);
  tab.pass(30_000);
  tab.flow.pause();
  tab.flow.finish();
  assert.deepEqual(await minutes(), [6, 7]);
});

test('with no lock, a game is still saved within a second', async (context) => {
  const tab = harness(context);
  tab.flow.start(ZEN);
  tab.tap('hold');
  tab.pass(1000);
  const [{ id }] = await rowsOf(tab.library, 'saves');
  const next = harness(context, { library: libraryOf(tab.library.key), clock: tab.clock });
  const { hold } = tab.flow.play.game;
  await next.flow.router.continue(id);
  assert.deepEqual([next.flow.play.game.hold, hold.length], [hold, 1]);
  assert.ok(next.machine.state.time >= 900);
});

test('a game that was only looked at leaves no save', async (context) => {
  const tab = harness(context);
  tab.flow.start(MARATHON);
  tab.pass(3000);
  tab.flow.router.home();
  assert.deepEqual(await rowsOf(tab.library, 'saves'), []);
});

test('a game that another tab continues is gone from the first at once', async (context) => {
  const { first, second, id } = await twoTabs(context);
  await second.flow.router.continue(id);
  await rowsOf(first.library, 'saves');
  await rowsOf(first.library, 'saves');
  assert.deepEqual([first.machine.phase.fault?.code, second.machine.state.pieces], ['taken', 3]);
});

for (const [name, goOn] of Object.entries({
  leaves: ({ flow }) => flow.router.home(),
  'plays to the end': ({ flow, topOut }) => [flow.resume(true), topOut()],
})) {
  test(`a tab that missed the news and ${name} makes no second game`, async (context) => {
    const { first, second, id } = await twoTabs(context);
    context.mock.method(BroadcastChannel.prototype, 'postMessage', () => {});
    await second.flow.router.continue(id);
    second.flow.resume(true);
    second.topOut();
    const [record] = await rowsOf(second.library, 'records');
    goOn(first);
    assert.deepEqual([await rowsOf(first.library, 'records'), await rowsOf(first.library, 'saves')], [[record], []]);
    assert.equal(record.ranked, true);
  });
}

test('a game that is discarded in one tab stays discarded, but one that the browser clears is written again', async (context) => {
  const { first, second, id } = await twoTabs(context);
  const clear = () =>
    second.library.database.transact('readwrite', ({ saves, chunks }) => [saves.clear(), chunks.clear()]);
  await clear();
  first.flow.resume(true);
  place(first, 1);
  assert.deepEqual((await rowsOf(first.library, 'chunks'))[0].offset, 0);
  first.flow.pause();
  await rowsOf(first.library, 'saves');
  await clear();
  second.library.changed(id);
  await rowsOf(first.library, 'saves');
  assert.deepEqual([await rowsOf(first.library, 'saves'), first.machine.phase.fault?.code], [[], 'taken']);
});

test("a result is compared with another tab's best, though that was set after the game began", async (context) => {
  const first = harness(context);
  const second = harness(context, { library: libraryOf(first.library.key), clock: first.clock });
  for (const { flow } of [first, second]) flow.start(MARATHON);
  second.topOut();
  await second.flow.play.ending.storing.stored;
  first.topOut();
  assert.deepEqual((await first.flow.play.ending.storing.stored).best, second.flow.play.ending.record);
});

test("what can't be written is said to be unsaved, and is written once it can be", async (context) => {
  const tab = harness(context);
  const mend = breakStorage(context);
  tab.flow.start(MARATHON);
  tab.topOut();
  const { storing, record } = tab.flow.play.ending;
  tab.flow.start(ZEN);
  place(tab, 2);
  tab.flow.router.home();
  assert.equal(await Promise.race([storing.failed.then(() => 'failed'), storing.stored]), 'failed');
  assert.deepEqual(await rowsOf(tab.library, 'records'), []);
  mend();
  tab.pass(3000);
  assert.equal((await storing.stored).played, 0);
  const [[stored], [save]] = [await rowsOf(tab.library, 'records'), await rowsOf(tab.library, 'saves')];
  await tab.flow.router.continue(save.id);
  assert.deepEqual([stored.id, tab.machine.state.pieces], [record.id, 2]);
});

test('a game that is left and continued on a full disk goes on from where it was, and is stored in the end', async (context) => {
  const tab = harness(context);
  tab.flow.start(MARATHON);
  place(tab, 2);
  const [{ id }] = await rowsOf(tab.library, 'saves');
  const mend = breakStorage(context);
  place(tab, 4);
  tab.flow.router.home();
  await tab.flow.router.continue(id);
  assert.equal(tab.machine.state.pieces, 6);
  tab.flow.resume(true);
  tab.topOut();
  await tab.flow.play.ending.storing.failed;
  assert.deepEqual(await tab.library.saves(1), []);
  mend();
  tab.pass(3000);
  assert.deepEqual([(await rowsOf(tab.library, 'records')).length, await rowsOf(tab.library, 'saves')], [1, []]);
});

test("tries of one kind never push out another kind's", async (context) => {
  const tab = harness(context);
  for (const [choice, pieces] of [
    [ZEN, 30],
    [MARATHON, 9],
    [MARATHON, 5],
  ]) {
    tab.flow.start(choice);
    place(tab, pieces);
    tab.flow.restart();
  }
  assert.equal((await rowsOf(tab.library, 'saves')).length, 3);
});

test('a failed open and a dropped connection are both got over', async (context) => {
  const open = context.mock.method(indexedDB, 'open');
  const fail = () => {
    throw new DOMException('busy', 'UnknownError');
  };
  open.mock.mockImplementation(fail);
  const tab = harness(context);
  tab.flow.start(MARATHON);
  place(tab, 1);
  await assert.rejects(rowsOf(tab.library, 'saves'), { code: 'storage' });
  open.mock.mockImplementation(IDBFactory.prototype.open);
  tab.pass(3000);
  assert.equal((await rowsOf(tab.library, 'saves')).length, 1);
  open.mock.calls.at(-1).result.result.close();
  tab.topOut();
  assert.equal((await tab.flow.play.ending.storing.stored).played, 0);
});

test('a game that is said to be kept outlasts later restarts, and a longer game that ends', async (context) => {
  const tab = harness(context);
  tab.flow.start(MARATHON);
  for (const pieces of [10, 12, 11]) {
    place(tab, pieces);
    tab.flow.restart();
  }
  tab.pass(20_000);
  tab.topOut();
  assert.deepEqual([tab.seen.warnings, (await rowsOf(tab.library, 'saves')).length], [Array(3).fill('kept'), 3]);
});

test('on a full disk, a game that is said to be kept is on offer', async (context) => {
  const tab = harness(context);
  breakStorage(context);
  tab.flow.start(MARATHON);
  place(tab, 10);
  tab.flow.restart();
  const [{ id }] = await tab.library.saves(2, MARATHON.options);
  await tab.flow.router.continue(id);
  assert.equal(tab.machine.state.pieces, 10);
});

const BOT = { addOn: { wanted: () => true, opposes: true }, module: {} };

/** Plays a match whose opponent never moves, until it is lost. */
async function loseRound(tab) {
  await tab.flow.play.equipping;
  await rowsOf(tab.library, 'saves');
  tab.pass(2000);
  tab.topOut();
}

for (const [when, leave] of Object.entries({
  'between rounds': () => {},
  'for the menu': ({ flow }) => flow.router.home(),
  "before the next round's first piece": ({ flow }) => flow.restart(),
})) {
  test(`a set that is left ${when} goes on with its score, and leaves nothing once it is over`, async (context) => {
    const tab = harness(context, { features: [BOT] });
    tab.flow.start({ options: { mode: 'versus', opponent: 1 }, run: newRun(2) });
    await loseRound(tab);
    leave(tab);
    await rowsOf(tab.library, 'saves');
    const next = harness(context, { features: [BOT], library: libraryOf(tab.library.key), clock: tab.clock });
    const saves = await next.library.saves(9);
    assert.deepEqual(
      saves.map(({ run }) => run.score),
      [[0, 1]],
    );
    await next.flow.router.continue(saves[0].id);
    next.flow.resume(true);
    await loseRound(next);
    assert.deepEqual([await rowsOf(next.library, 'saves'), (await rowsOf(next.library, 'records')).length], [[], 2]);
  });
}

test('a set that is played straight through has one save at a time', async (context) => {
  const tab = harness(context, { features: [BOT] });
  tab.flow.start({ options: { mode: 'versus', opponent: 1 }, run: newRun(3) });
  const scores = [];
  for (let round = 0; round < 3; round++) {
    await loseRound(tab);
    scores.push((await rowsOf(tab.library, 'saves')).map(({ run }) => `${run.score}`));
    tab.flow.restart();
  }
  assert.deepEqual(scores, [['0,1'], ['0,2'], []]);
});
