// Variants and links: what is written down comes back the same.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { encoder, Field } from 'tetris-fumen';
import { modes } from '#catalog';
import { resolve } from '#engine';
import { readBrought } from '../../www/features/open/reading.js';
import { readArchive } from '../../www/features/records/importing.js';
import { optionsOf } from '../../www/lib/games/modes.js';
import { bestIn, bestOf, setupOfVariant } from '../../www/lib/games/variants.js';
import { entrantsOf, seatName } from '../../www/lib/round/index.js';
import { challengeFragment } from '../../www/lib/share/code.js';
import { ENGLISH } from './english.js';
import { TASK } from './kit.js';
import { readPasted } from './reading.js';

const RULES = { width: 4, gravity: 'instant', entryDelay: 200, hold: false, initial: true, dealer: 'random' };

test("every mode's variant reads back, with overrides and without", () => {
  // Puzzles don't compete, and have one name.
  assert.equal(resolve({ mode: 'puzzle', goal: 'quad', queue: 'I', rules: RULES }).variant, 'puzzle');
  for (const mode of Object.keys(modes).filter((each) => !modes[each].needsGoal)) {
    for (const rules of [{}, RULES]) {
      const { variant, rank } = resolve({ ...optionsOf(mode), seed: 20261225, rules });
      assert.deepEqual([setupOfVariant(variant).variant, setupOfVariant(variant).rank], [variant, rank]);
    }
  }
  assert.deepEqual(['chess', 'sprint:41', 'zen:speed=3'].map(setupOfVariant), [undefined, undefined, undefined]);
});

test('the best is the highest score, the fastest finish or the longest survival, of those that count', () => {
  const games = [
    { score: 10, time: 5, status: 'won', ranked: true },
    { score: 30, time: 1, status: 'over', ranked: true },
    { score: 20, time: 9, status: 'over', ranked: true },
    { score: 99, time: 99, status: 'won', ranked: false },
  ];
  const best = (variant) => bestOf(games.map((game) => ({ ...game, variant })))?.score;
  assert.deepEqual(['ultra', 'sprint:40', 'marathon:1:endless:garbageEvery=4000', 'zen'].map(best), [
    30,
    10,
    20,
    undefined,
  ]);
});

test('a score of 0 that an earlier release stored as a best is none', () => {
  const best = (score) => bestIn({ best: { variant: 'tall', ranked: true, status: 'over', score, time: 9 } })?.score;
  assert.deepEqual([best(0), best(10)], [undefined, 10]);
});

test('a link keeps its rules and any name, however it is wrapped', async () => {
  const options = { mode: 'marathon', lines: 'endless', rules: RULES };
  for (const name of ['Plain', 'A & B #1', '100% + <b>"x"</b>', 'etc.', '四宽 🙂', 'mode=zen&seed=1', 'wait!', '%41']) {
    const link = `https://example.com/${challengeFragment({ options, name })}`;
    for (const text of [link, `<${link}>.`, new URL(link).href])
      assert.deepEqual(await readPasted(text), { options, name });
  }
});

test('a link keeps the terms of a match, and an endless dig', async () => {
  const remembered = { opponent: 11, attack: 'multiplying', messiness: 30, marginTime: 60_000, botPace: 400 };
  for (const [options, variant] of [
    [optionsOf('versus', remembered), 'versus:11:attack=multiplying:messiness=30:marginTime=60000:botPace=400'],
    [optionsOf('dig', { ...remembered, digLines: 'endless' }), 'dig:endless'],
  ]) {
    const read = await readPasted(challengeFragment({ options }));
    assert.equal(resolve(read.options).variant, variant);
  }
});

test('rules in a link may be written as JSON', async () => {
  const text = `#rules=${encodeURIComponent('{"width": 4, "hold": false}')}`;
  assert.deepEqual(await readPasted(text), { options: { rules: { width: 4, hold: false } } });
});

test('a challenge keeps a board that ends in an empty cell', async () => {
  const options = { mode: 'zen', seed: 1, board: ['#########.'] };
  assert.deepEqual(await readPasted(challengeFragment({ options })), { options: { ...options, board: 'XXXXXXXXX_' } });
});

test("a frame's address opens the game that the frame shows", async () => {
  for (const [query, expected] of [
    ['mode=sprint&seed=123', 'sprint:40'],
    ['mode=Sprint&amp;lines=20&amp;theme=dark', 'sprint:20'],
    ['mode=versus&level=3', 'versus:3'],
    ['board=GGGG__GGGG&queue=O', 'zen'],
  ]) {
    const { options } = await readPasted(`<iframe src="https://example.com/embed.html?${query}" width="640">`);
    assert.equal(resolve(options).variant, expected);
  }
});

test('a fumen keeps its hold and queue, however its quiz is spaced', async () => {
  for (const comment of [
    '#Q=[S](T)IO',
    '#Q=[S](T) IO',
    '#Q=[s] (t) i o',
    '#Q=[S](T)IO ; tuck it',
    '#Q=[S](T)IO spin',
  ]) {
    const fumen = encoder.encode([{ field: Field.create('XXXX__XXXX'), comment }]);
    const { board, queue, hold } = (await readPasted(`see ${fumen} there`)).options;
    assert.deepEqual([board, queue.toUpperCase(), hold], ['XXXX__XXXX', 'TIO', 'S'], comment);
  }
});

test('an export in a fence, or under a remark, is still all of an export', async () => {
  const file = readFileSync(new URL('../samples/export-v1.json', import.meta.url), 'utf8');
  for (const text of [`\`\`\`json\n${file}\n\`\`\``, `// my games\n${file}`]) {
    const [action, subject] = (await readBrought({ go: { has: () => true } }, text)).run;
    const { records } = await readArchive(subject, async () => [], TASK);
    assert.deepEqual([action, records.length], ['import', JSON.parse(file).records.length]);
  }
});

test("a round's record is made again from its replay on import, and is never ranked", async () => {
  const replay = readFileSync(new URL('../samples/replays/v3/race.fourfall', import.meta.url)).toString('base64url');
  const file = JSON.stringify({ fourfall: 1, records: [{ id: 'a-1', date: 1, ranked: true, replay }], saves: [] });
  const [{ record }] = (await readArchive(new Blob([file]), async () => [], TASK)).records;
  assert.deepEqual([record.ranked, record.status], [false, 'won']);
  const entrants = [
    { name: 'Ann', number: 1 },
    { name: 'Bob', number: 2 },
  ];
  assert.deepEqual(record.round, { place: 1, over: true, seat: 1, entrants });
});

test('a round that release 2 stored by its names still says who played, and which of them were bots', () => {
  const entrants = entrantsOf({ place: 1, over: true, seat: 0, names: ['Ann', '🤖3', '', '🤖3', '🤖10', '🤖 Bo'] });
  const t = (key, blanks) => ENGLISH[key].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
  assert.deepEqual(
    entrants.map((entrant) => seatName(entrant, t)),
    ['Ann', 'Skilled bot', 'Player 3', 'Skilled bot 2', 'Veteran bot', '🤖 Bo'],
  );
});
