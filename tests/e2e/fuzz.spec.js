// Seeded mutation of what the page itself reads. FUZZ_SECONDS=600 makes it a long run.

import { readFileSync } from 'node:fs';
import { Game, initSync, verify } from '#engine';
import { challengeFromText, replayFromText, tidy } from '../../www/app/share/code.js';
import { fromFumen, toFumen } from '../../www/app/share/fumen.js';
import { readArchive } from '../../www/features/records/archive.js';
import { codeOf, expect, replayOf, sample, test } from './kit.js';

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

initSync({ module: readFileSync('build/engine/fourfall_bg.wasm') });

/** Every mutant must be read, or refused with one of our own errors. */
function fuzz(seeds, read) {
  test.setTimeout(SECONDS * 1000 + 120_000);
  let state = 1;
  const below = (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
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
      read(text);
    } catch (error) {
      if (typeof error.code !== 'string') throw new Error(`${error.stack}\non ${JSON.stringify(text)}`);
      outcome = error.code;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  console.log(outcomes);
  expect(outcomes.read).toBeGreaterThan(0);
  expect(Object.keys(outcomes).length).toBeGreaterThan(1);
}

test('links, challenges and fumens', () => {
  const fumen = toFumen({ board: ['LLL....JJJ', '####..####'], queue: 'TIO', hold: 'S' });
  const links = [
    `https://example.com/#replay=${codeOf(replayOf('zen'))}`,
    '#mode=dig&seed=7&lines=10&queue=TI&board=XXXX..XXXX',
    '#mode=marathon&lines=endless&rules=width:4,gravity:instant,hold:false&name=A+%2526+B',
    fumen,
  ];
  fuzz(links, (text) => {
    const options = text.includes('@') ? fromFumen(tidy(text)) : challengeFromText(text)?.options;
    if (options) new Game(options).free();
    else verify(replayFromText(text));
  });
});

test('import files', () => {
  const archive = JSON.parse(sample('export-v1.json'));
  fuzz([JSON.stringify(archive), JSON.stringify({ ...archive, settings: undefined })], readArchive);
});
