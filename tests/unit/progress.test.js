// Progress: how it is stored and merged, and the rating, streak and intervals that come of it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Progress, progressOf } from '../../www/app/storage/progress.js';
import {
  DAY_MS,
  dailyPuzzle,
  dayOf,
  dueMistakes,
  nextPuzzle,
  ratingOf,
  readCollection,
  streakOf,
} from '../../www/features/puzzles/choosing.js';
import { note, ratingAfter, squaresOf } from '../../www/features/puzzles/results.js';
import { fakeStorage } from './kit.js';
import { seeded } from './seeded.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const COLLECTION = readCollection(read('../../www/features/puzzles/collection.txt'));
const storeOf = (key, tell = assert.fail) => progressOf({ library: { key, tell } });

test('progress of version 1 opens', () => {
  fakeStorage({ 'fourfall:progress': read('../samples/progress-v1.json') });
  const store = storeOf('fourfall');
  assert.deepEqual(Object.keys(store.table('lessons')), ['flat', 'double']);
  assert.equal(ratingOf(Object.values(store.table('puzzles'))), 632);
  assert.equal(squaresOf(store, '2026-12-26'), '🟥🟥🟩💡 🔥2');
  assert.deepEqual(dueMistakes(store.table('mistakes'), Date.parse('2027-01-01')), ['abc 12']);
  assert.deepEqual([store.table('openers').tki.level, store.table('finesse').O00011011.misses], [2, 1]);
  // Progress names puzzles by line.
  assert.equal(COLLECTION[4].text, 'spin:2 T IIIIZ...../LLLZZSS.../LOOZSSSS../JOOOOSS111/JJJOOLLL1I');
});

test("two devices' progress adds up, in either order, and junk is left out", () => {
  fakeStorage();
  const phone = { lessons: { flat: { at: 1 } }, openers: { tki: { at: 9, level: 3 } } };
  const desk = JSON.parse('{"lessons":{"__proto__":{"at":2},"bad":7},"openers":{"tki":{"at":5,"level":1}},"junk":3}');
  const [one, other] = [new Progress('one'), new Progress('other')];
  for (const brought of [phone, desk, null, 'text']) one.merge(brought);
  for (const brought of [desk, phone, phone]) other.merge(brought);
  assert.deepEqual(one.all(), other.all());
  assert.deepEqual([Object.keys(one.table('lessons')), one.table('openers').tki.level], [['flat', '__proto__'], 3]);
});

test('a first try stays first, whichever device has it', () => {
  fakeStorage();
  const tries = [
    { at: 1, solved: false },
    { at: 2, solved: true },
  ].map((entry) => ({ puzzles: { 5: entry } }));
  for (const [key, order] of Object.entries([tries, tries.toReversed()])) {
    const progress = new Progress(key);
    for (const brought of order) progress.merge(brought);
    assert.equal(progress.table('puzzles')[5].solved, false);
  }
});

test('on a full disk it is told of, counts meanwhile, and is stored with the next that fits', () => {
  const [items, told] = [fakeStorage(), []];
  const { setItem } = localStorage;
  const store = storeOf('full', (type) => told.push(type));
  localStorage.setItem = () => assert.fail('full');
  store.put('lessons', 'flat', {});
  assert.deepEqual([told, Object.keys(store.table('lessons')), items], [['failure'], ['flat'], {}]);
  localStorage.setItem = setItem;
  store.put('lessons', 'steps', {});
  assert.deepEqual(Object.keys(JSON.parse(items['full:progress']).lessons), ['flat', 'steps']);
});

test("the rating finds a player's level, and the puzzles follow it", () => {
  for (const level of [500, 1000, 1600]) {
    const [random, tried] = [seeded(level), {}];
    const ratings = Array.from({ length: 120 }, (_, at) => {
      const { id, rating } = nextPuzzle(COLLECTION, tried, undefined, random);
      assert.equal(tried[id], undefined);
      tried[id] = { at, rating, solved: random() < 1 / (1 + 10 ** ((rating - level) / 400)) };
      return rating;
    });
    assert.ok(Math.abs(ratingOf(Object.values(tried)) - level) < 150, `${level}`);
    assert.ok(Math.abs(ratings.at(-1) - level) < 200, `${level}`);
  }
  const all = Object.fromEntries(COLLECTION.map(({ id, rating }) => [id, { at: id, rating, solved: true }]));
  assert.equal(nextPuzzle(COLLECTION, all, 'dig').theme, 'dig');
});

test('only a first try is rated, and help counts against it', () => {
  fakeStorage();
  const store = storeOf('rated');
  const [first, second] = ['1', '2'].map((id) => ({ kind: 'rated', id, rating: 600, since: 0 }));
  note(store, first, 'solved');
  note(store, first, 'failed');
  assert.deepEqual(ratingAfter(store, first), { rating: 680, change: 80 });
  note(store, second, 'helped');
  note(store, second, 'solved');
  assert.deepEqual(ratingAfter(store, second), { rating: 587, change: -93 });
});

test('a puzzle is lost from its first piece until it is won, and for good once it is begun again', () => {
  fakeStorage();
  const store = storeOf('begun');
  const solvedAfter = (id, ...outcomes) => {
    for (const outcome of outcomes) note(store, { kind: 'rated', id, rating: 600 }, outcome);
    return store.table('puzzles')[id].solved;
  };
  assert.deepEqual(
    [solvedAfter('1', 'begun'), solvedAfter('2', 'begun', 'solved'), solvedAfter('3', 'begun', 'begun', 'solved')],
    [false, true, false],
  );
});

test('a year has no daily puzzle twice, and a streak lasts until a whole day is missed', () => {
  const days = Array.from({ length: 365 }, (_, index) => dayOf(Date.parse('2027-01-01') + index * DAY_MS));
  assert.equal(new Set(days.map((day) => dailyPuzzle(COLLECTION, day).id)).size, 365);
  const longer = [...COLLECTION, { id: 9999, rating: 1000 }];
  assert.equal(dailyPuzzle(longer, days[0]), dailyPuzzle(COLLECTION, days[0]));
  const solved = { '2026-12-29': {}, '2026-12-31': {}, '2027-01-01': {} };
  assert.deepEqual(
    days.slice(0, 3).map((day) => streakOf(solved, day)),
    [2, 2, 0],
  );
});

test("the daily line counts that day's misses, and stays as it was first solved", () => {
  fakeStorage();
  const store = storeOf('days');
  const [before, today] = ['2027-01-01', '2027-01-02'].map((id) => ({ kind: 'today', id }));
  note(store, before, 'helped');
  for (const outcome of ['failed', 'solved', 'failed', 'helped', 'solved']) note(store, today, outcome);
  assert.equal(squaresOf(store, today.id), '🟥🟩 🔥1');
});

test('a mistake comes back at growing intervals, starts again when missed, and is learnt at last', ({ mock }) => {
  fakeStorage();
  let now = Date.parse('2027-01-01');
  mock.method(Date, 'now', () => now);
  const store = storeOf('mistakes');
  store.put('mistakes', 'a', { puzzle: 'quad I .', due: now, run: 0 });
  const waits = ['solved', 'failed', 'solved', 'solved', 'solved', 'solved', 'solved'].map((outcome) => {
    const brief = { kind: 'mistake', id: 'a', since: now };
    note(store, brief, outcome);
    // Another try at once changes nothing.
    note(store, brief, 'solved');
    for (let days = 1; days < 100; days++) {
      now += DAY_MS;
      if (dueMistakes(store.table('mistakes')).length) return days;
    }
    return 'learnt';
  });
  assert.deepEqual(waits, [3, 1, 3, 7, 21, 60, 'learnt']);
});
