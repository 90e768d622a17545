// Medals and rewards, as they are read from a player's stored games and lessons.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, resolve, resolveVariant, splitsOf } from '#engine';
import { LESSONS } from '../../www/lib/lessons/index.js';
import { achievements, addRecords, CHOICES, prizesOf, recordOf, splitsOfBest } from '../../www/lib/storage/index.js';
import { libraryOf, TASK } from './kit.js';

let games = 0;

/** Stores a game, and gives the standing of its series before it. */
async function store(library, figures, replay = new Uint8Array()) {
  const id = `${++games}`;
  const record = { id, date: games, ranked: true, status: 'won', score: 0, lines: 0, pieces: 0, time: 1, ...figures };
  const series = await library.standing(resolveVariant(record.variant).medalSeries[0]);
  await library.database.transact('readwrite', (stores) => addRecords(stores, [{ record, replay }]));
  return { series };
}

async function prizesFor(library, figures) {
  const before = await store(library, figures);
  const { medal, isMedalNew, rewards } = await prizesOf(library, resolveVariant(figures.variant), before);
  return [medal, isMedalNew, rewards.map(({ name }) => name)];
}

test('a medal and a reward are new only in the game that wins them', async () => {
  const library = libraryOf();
  const sprint = (time) => prizesFor(library, { variant: 'sprint:40', time });
  assert.deepEqual(await sprint(400_000), [0, false, []]);
  assert.deepEqual(await sprint(200_000), [1, true, ['dawn']]);
  assert.deepEqual(await sprint(190_000), [1, false, []]);
  assert.deepEqual(await sprint(32_000), [5, true, ['pixel', 'gem']]);
});

test("a new day's daily game doesn't win an earlier day's medal again", async () => {
  const library = libraryOf();
  const daily = (day, score) => prizesFor(library, { variant: `daily:${day}`, score });
  assert.deepEqual(await daily(20261225, 10_000), [2, true, ['dawn']]);
  assert.deepEqual(await daily(20261226, 11_000), [2, false, []]);
});

test('every reward is a choice among the settings, and the whole course earns the last that lessons can', async () => {
  const library = libraryOf();
  for (const lesson of [...Object.keys(LESSONS), 'no lesson']) library.tables.put('lessons', lesson, {});
  const { rewards, lessons } = await achievements(library);
  const named = (wanted) => rewards.flatMap(({ kind, name }) => (kind === wanted ? name : [])).sort();
  assert.deepEqual([named('sky'), named('skin')], [CHOICES.sky.slice(1).sort(), CHOICES.blocks.slice(3).sort()]);
  assert.equal(lessons, Object.keys(LESSONS).length);
  assert.equal(Math.max(...rewards.map(({ needs }) => needs.lessons ?? 0)), lessons);
});

test("release 1's best has splits, and one whose replay is damaged has none", async () => {
  const replay = readFileSync(new URL('../samples/replays/v1/ultra.fourfall', import.meta.url));
  const game = Game.fromReplay(replay);
  const splitsFrom = async (bytes) => {
    const [library, record] = [libraryOf(), recordOf(game, { id: `best ${++games}`, date: 1, ranked: true })];
    await store(library, record, bytes);
    return [...(await splitsOfBest(library, resolve(game.options), record, TASK.signal))];
  };
  assert.deepEqual(await splitsFrom(replay), [...splitsOf(game)]);
  assert.equal((await splitsFrom(replay))[3], game.score);
  assert.deepEqual(await splitsFrom(replay.subarray(1)), []);
});
