// The rating, streak, intervals and stars that come of a player's tries.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dayAt, PuzzleCollection, ratingOf, starsOf, streakOf } from '#engine';
import { noteDrillStep } from '../../www/features/drills/progress.js';
import { daysUntil } from '../../www/features/puzzles/calendar.js';
import {
  notePuzzleStep,
  ratedTries,
  ratingAfter,
  squaresOf,
  waitingPuzzle,
} from '../../www/features/puzzles/progress.js';
import { readDay } from '../../www/lib/daily/index.js';
import { mistakesAt } from '../../www/lib/mistakes/index.js';
import { addRecords } from '../../www/lib/storage/index.js';
import { COLLECTION_TEXT, collection } from './collection.js';
import { fakeStorage, libraryOf, tablesOf } from './kit.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const DAY_MS = 86_400_000;
const QUAD = 'quad I #########1/#########1/#########1/#########1';
const noteAll = (store, brief, steps) => steps.split(' ').map((step) => notePuzzleStep(store, brief, step));

test('progress of version 1 opens', async () => {
  fakeStorage({ 'fourfall:progress': read('../samples/progress-v1.json') });
  const library = libraryOf('fourfall');
  const store = await tablesOf(library);
  assert.deepEqual(Object.keys(store.table('lessons')).sort(), ['double', 'flat']);
  assert.equal(ratingOf(ratedTries(store)), 632);
  const { streak } = await readDay(library, '2026-12-26');
  assert.equal(squaresOf(store, '2026-12-26', streak), '🟥🟥🟩💡 🔥2');
  const { due, first } = mistakesAt(store, Date.parse('2027-01-01'));
  assert.deepEqual([due, first.id], [1, 'abc 12']);
  assert.deepEqual([store.table('openers').tki.level, store.table('finesse').O00011011.misses], [2, 1]);
  // Progress names puzzles by id.
  assert.equal(collection.get(5).text, 'spin:2 T IIIIZ...../LLLZZSS.../LOOZSSSS../JOOOOSS111/JJJOOLLL1I');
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
  notePuzzleStep(store, { kind: 'rated', id: '7', rating: 600 }, 'begun');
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
    for (const step of steps.split(' ')) noteDrillStep(store, { drill: 'tki', dealt, tiles: [] }, step);
    return starsOf(store.get('openers', 'tki'));
  });
  assert.deepEqual(stars, [1, 2, 3, 2, 2, 1, 1]);
});

test('a year has no daily puzzle twice, and a streak lasts until a whole day is missed', () => {
  const days = Array.from({ length: 365 }, (_, index) => dayAt(Date.parse('2027-01-01') + index * DAY_MS));
  assert.equal(new Set(days.map((day) => collection.daily(day).id)).size, 365);
  const longer = new PuzzleCollection(`${COLLECTION_TEXT}\n9999 - 1000 ${QUAD}\n`);
  assert.deepEqual([longer.size, longer.daily(days[0])], [collection.size + 1, collection.daily(days[0])]);
  const solved = ['2026-12-29', '2026-12-31', '2027-01-01'];
  assert.deepEqual(
    days.slice(0, 3).map((day) => streakOf(solved, day)),
    [2, 2, 0],
  );
});

test("the daily line counts that day's misses, left or lost, and stays as it was first solved", async () => {
  const store = await tablesOf();
  const [before, today] = ['2027-01-01', '2027-01-02'].map((id) => ({ kind: 'today', id }));
  notePuzzleStep(store, before, 'helped');
  noteAll(store, today, 'begun begun solved begun helped solved');
  assert.equal(squaresOf(store, today.id, 1), '🟥🟩 🔥1');
});

function libraryWith(...games) {
  const library = libraryOf();
  const finished = games.map(([variant, ranked = true]) => ({
    record: { id: variant, variant, date: 1, ranked, status: 'over', score: 100, lines: 0, pieces: 9, time: 9 },
    replay: new Uint8Array(1),
  }));
  return library.database.transact('readwrite', (stores) => addRecords(stores, finished)).then(() => library);
}

test("one streak is kept by the day's puzzle or by a daily game that counts, and by no other game", async () => {
  const library = await libraryWith(['daily:20270101'], ['daily:20270103'], ['daily:20270105', false], ['ultra']);
  const store = await tablesOf(library);
  for (const id of ['2027-01-02', '2027-01-03']) notePuzzleStep(store, { kind: 'today', id }, 'solved');
  const days = await Promise.all([1, 2, 3, 4, 5].map((day) => readDay(library, `2027-01-0${day}`)));
  assert.deepEqual(
    days.map(({ streak }) => streak),
    [1, 2, 3, 3, 0],
  );
  assert.deepEqual(
    days.map(({ best }) => Boolean(best)),
    [true, false, true, false, false],
  );
});

test('a streak of any length is counted whole', async () => {
  const dayOf = (index) => dayAt(Date.UTC(2026, 0, 1) + index * DAY_MS);
  const library = await libraryWith(
    ...Array.from({ length: 140 }, (_, at) => [`daily:${dayOf(at).replaceAll('-', '')}`]),
  );
  for (const length of [1, 2, 3, 14, 15, 16, 17, 127, 128, 140])
    assert.equal((await readDay(library, dayOf(length - 1))).streak, length);
  assert.equal((await readDay(library, dayOf(140))).streak, 140);
});

test('a mistake comes back at growing intervals, starts again when missed, and is learnt at last', async ({ mock }) => {
  const store = await tablesOf();
  let now = new Date(2027, 0, 1, 12).getTime();
  mock.method(Date, 'now', () => now);
  store.put('mistakes', 'a', { puzzle: QUAD, due: now, run: 0 });
  const [clean, left] = ['begun solved', 'begun'];
  const waits = [clean, left, clean, clean, clean, clean, clean].map((steps) => {
    // Another try at once changes nothing.
    noteAll(store, { kind: 'mistake', id: 'a' }, `${steps} begun solved`);
    for (let days = 1; days < 100; days++) {
      now += DAY_MS;
      if (mistakesAt(store, now).due) return days;
    }
    return 'learnt';
  });
  assert.deepEqual(waits, [3, 1, 3, 7, 21, 60, 'learnt']);
});

test("a mistake's puzzle is checked once, when it is due, and a damaged one is never dealt", () => {
  const looked = [];
  /** A puzzle that notes each try to read it, and can't be read. */
  const damaged = (id) => new Proxy({}, { get: () => assert.fail(`${looked.push(id)}`) });
  const mistakes = {
    damaged: { puzzle: damaged('damaged'), due: 1 },
    unplayable: { puzzle: QUAD.replace('quad', 'fly'), due: 2 },
    whole: { puzzle: QUAD, due: 3 },
    later: { puzzle: damaged('later'), due: 20 },
    learnt: { puzzle: damaged('learnt') },
  };
  const dueAt = (now) => {
    const { due, first } = mistakesAt({ table: () => mistakes }, now);
    return [due, first.id];
  };
  assert.deepEqual([dueAt(10), dueAt(11), looked], [[1, 'whole'], [1, 'whole'], ['damaged']]);
  assert.deepEqual(
    [dueAt(20), looked],
    [
      [1, 'whole'],
      ['damaged', 'later'],
    ],
  );
});

test('tomorrow begins at the next midnight, at any hour of today', async ({ mock }) => {
  const store = await tablesOf();
  for (const hour of [0, 5, 23]) {
    const now = new Date(2027, 0, 1, hour, 30).getTime();
    mock.method(Date, 'now', () => now);
    store.put('mistakes', 'a', { puzzle: QUAD, due: now, run: 2 });
    notePuzzleStep(store, { kind: 'mistake', id: 'a' }, 'begun');
    const { due } = store.get('mistakes', 'a');
    assert.deepEqual([due, daysUntil(due), daysUntil(due, due)], [new Date(2027, 0, 2).getTime(), 1, 0]);
  }
});
