// Seeded mutation of what the page itself reads. FUZZ_SECONDS=600 makes it a long run.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, verify } from '#engine';
import { readBrought } from '../../www/features/open/reading.js';
import { readArchive } from '../../www/features/records/importing.js';
import { toFumen } from '../../www/lib/fumen/index.js';
import { toCode } from '../../www/lib/share/code.js';
import { TASK } from './kit.js';
import { seeded } from './seeded.js';
import './reading.js';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const readExport = (file) => readArchive(file, async () => [], TASK);

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const ROUNDS = 3000;
const SPLICES = [
  '',
  ' ',
  '\n',
  '%',
  '%20',
  '=',
  '#',
  '&',
  '"',
  '{',
  '[',
  'null',
  '-1',
  '1e999',
  '__proto__',
  '\ud800',
  '字',
  '@',
  '?',
];

/** Every mutant must be read, or refused with one of our own errors. */
async function fuzz(seeds, read) {
  const random = seeded(1);
  const below = (limit) => Math.floor(random() * limit);
  const end = Date.now() + SECONDS * 1000;
  const outcomes = {};
  for (let round = 0; round < ROUNDS || Date.now() < end; round++) {
    let text = seeds[below(seeds.length)];
    for (let edits = 1 + below(3); edits > 0; edits--) {
      const [at, from] = [below(text.length), below(text.length)];
      const splice = [
        SPLICES[below(SPLICES.length)],
        String.fromCharCode(32 + below(95)),
        text.slice(from, from + below(30)),
      ][below(3)];
      text = text.slice(0, at) + splice + text.slice(at + [0, 1, below(12), below(text.length)][below(4)]);
    }
    let outcome = 'read';
    try {
      await read(text);
    } catch (error) {
      if (typeof error.code !== 'string') throw new Error(`${error.stack}\non ${JSON.stringify(text)}`);
      outcome = error.code;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  console.log(outcomes);
  assert.ok(outcomes.read > 0 && Object.keys(outcomes).length > 1);
}

test('whatever is pasted', () => {
  const fumen = toFumen({ board: ['LLL....JJJ', '####..####'], queue: 'TIO', hold: 'S' });
  const texts = [
    `> https://example.com/#replay=${toCode(sample('replays/v1/zen.fourfall'))}\nBye`,
    '#mode=dig&amp;seed=7&lines=10&queue=TI&board=XXXX..XXXX',
    '#mode=marathon&lines=endless&rules=width:4,gravity:instant,hold:false&name=A+%26+B',
    '|🟥🟥⬛⬛🟩🟩⬛⬛⬛⬛|\n|GGGG__1100|',
    `see ${fumen} too`,
  ];
  return fuzz(texts, async (text) => {
    const request = await readBrought({ go: { has: () => true } }, text);
    if (request.offer) new Game(request.offer.options).free();
    else if (request.run[0] === 'import') await readExport(request.run[1]);
    else verify(request.run[1].replay);
  });
});

test('import files', () => {
  const archive = JSON.parse(sample('export-v1.json'));
  const texts = [JSON.stringify(archive), JSON.stringify({ ...archive, settings: undefined })];
  return fuzz(texts, (text) => readExport(new Blob([text])));
});
