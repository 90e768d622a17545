// The rating, streak, intervals and stars that come of a player's tries.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { noteOpener, starsOf } from '../../www/features/drills/stars.js';
import {
  DAY_MS,
  dailyPuzzle,
  dayOf,
  daysUntil,
  dueMistakes,
  nextPuzzle,
  ratingOf,
  readCollection,
  streakOf,
} from '../../www/features/puzzles/choosing.js';
import { note, ratingAfter, squaresOf, waitingPuzzle } from '../../www/features/puzzles/results.js';
import { fakeStorage, libraryOf, tablesOf } from './kit.js';
import { seeded } from './seeded.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const COLLECTION = readCollection(read('../../www/features/puzzles/collection.txt'));
const noteAll = (store, brief, steps) => steps.split(' ').map((step) => note(store, brief, step));

test('progress of version 1 opens', async () => {
  fakeStorage({ 'fourfall:progress': read('../samples/progress-v1.json') });
  const store = await tablesOf(libraryOf('fourfall'));
  assert.deepEqual(Object.keys(store.table('lessons')).sort(), ['double', 'flat']);
  assert.equal(ratingOf(Object.values(store.table('puzzles'))), 632);
  assert.equal(squaresOf(store, '2026-12-26'), '🟥🟥🟩💡 🔥2');
  assert.deepEqual(dueMistakes(store.table('mistakes'), Date.parse('2027-01-01')), ['abc 12']);
  assert.deepEqual([store.table('openers').tki.level, store.table('finesse').O00011011.misses], [2, 1]);
  // Progress names puzzles by line.
  assert.equal(COLLECTION[4].text, 'spin:2 T IIIIZ...../LLLZZSS.../LOOZSSSS../JOOOOSS111/JJJOOLLL1I');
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

test('only a first try is rated, help counts against it, and its change is told once', async () => {
  const store = await tablesOf();
  const [first, second] = ['1', '2'].map((id) => ({ kind: 'rated', id, rating: 600, since: 0 }));
  noteAll(store, first, 'begun solved');
  assert.deepEqual(ratingAfter(store, first), { rating: 680, change: 80 });
  noteAll(store, first, 'begun');
  assert.deepEqual(ratingAfter(store, first), { rating: 680, change: 0 });
  noteAll(store, second, 'helped begun solved');
  assert.deepEqual(ratingAfter(store, second), { rating: 587, change: -93 });
});

test('a puzzle is lost from its first piece until it is won, and for good once it is begun again', async () => {
  const store = await tablesOf();
  store.put('puzzles', '4', { rating: 600, solved: false });
  const solvedAfter = (steps, at) => {
    noteAll(store, { kind: 'rated', id: `${at + 1}`, rating: 600 }, steps);
    return store.get('puzzles', `${at + 1}`).solved;
  };
  assert.deepEqual(['begun', 'begun solved', 'begun begun solved', 'begun solved'].map(solvedAfter), [
    false,
    true,
    false,
    false,
  ]);
});

test('a rated puzzle that was dealt waits until it has been tried', async () => {
  const store = await tablesOf();
  store.put('trying', 'rated', { id: 7 });
  assert.equal(waitingPuzzle(store), 7);
  note(store, { kind: 'rated', id: '7', rating: 600 }, 'begun');
  assert.equal(waitingPuzzle(store), undefined);
});

test("an opener's try costs a star however it ends, unless it is won", async () => {
  const store = await tablesOf();
  const deals = [
    'begun solved',
    'begun solved begun solved',
    'begun solved',
    'begun begun solved',
    'helped begun solved',
    'begun',
    'helped',
  ];
  const stars = deals.map((steps, dealt) => {
    for (const step of steps.split(' ')) noteOpener(store, { drill: 'tki', dealt }, step);
    return starsOf(store, 'tki');
  });
  assert.deepEqual(stars, [1, 2, 3, 2, 2, 1, 1]);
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

test("the daily line counts that day's misses, left or lost, and stays as it was first solved", async () => {
  const store = await tablesOf();
  const [before, today] = ['2027-01-01', '2027-01-02'].map((id) => ({ kind: 'today', id }));
  note(store, before, 'helped');
  noteAll(store, today, 'begun begun solved begun helped solved');
  assert.equal(squaresOf(store, today.id), '🟥🟩 🔥1');
});

test('a mistake comes back at growing intervals, starts again when missed, and is learnt at last', async ({ mock }) => {
  const store = await tablesOf();
  let now = new Date(2027, 0, 1, 12).getTime();
  mock.method(Date, 'now', () => now);
  store.put('mistakes', 'a', { puzzle: 'quad I .', due: now, run: 0 });
  const [clean, left] = ['begun solved', 'begun'];
  const waits = [clean, left, clean, clean, clean, clean, clean].map((steps) => {
    // Another try at once changes nothing.
    noteAll(store, { kind: 'mistake', id: 'a' }, `${steps} begun solved`);
    for (let days = 1; days < 100; days++) {
      now += DAY_MS;
      if (dueMistakes(store.table('mistakes')).length) return days;
    }
    return 'learnt';
  });
  assert.deepEqual(waits, [3, 1, 3, 7, 21, 60, 'learnt']);
});

test('tomorrow begins at the next midnight, at any hour of today', async ({ mock }) => {
  const store = await tablesOf();
  for (const hour of [0, 5, 23]) {
    const now = new Date(2027, 0, 1, hour, 30).getTime();
    mock.method(Date, 'now', () => now);
    store.put('mistakes', 'a', { puzzle: 'quad I .', due: now, run: 2 });
    note(store, { kind: 'mistake', id: 'a' }, 'begun');
    const { due } = store.get('mistakes', 'a');
    assert.deepEqual([due, daysUntil(due), daysUntil(due, due)], [new Date(2027, 0, 2).getTime(), 1, 0]);
  }
});
