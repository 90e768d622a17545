// `fourfall/coach` as it is shipped, and the words that the page has for its answers.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { hint, init, review, solve } from '../../dist/coach.js';
import { Game, init as initEngine } from '../../dist/engine.js';
import { ENGLISH } from './english.js';

await Promise.all([init(), initEngine()]);

function played(options, keys = []) {
  const game = new Game({ mode: 'zen', seed: 1, ...options });
  for (const [at, key] of keys.entries()) {
    game.keyDown(key, at * 200);
    game.keyUp(key, at * 200 + 20);
  }
  return game.replay();
}

test('a review lists each mistake with a line that avoids it', () => {
  const { accuracy, pieces, mistakes } = review(played({ mode: 'marathon' }, Array(30).fill('hardDrop')));
  assert.equal(pieces, 12);
  assert.ok(accuracy < 50 && mistakes.length > 3);
  assert.deepEqual([...new Set(mistakes.map(({ reason }) => reason))], ['hole', 'tower', 'topOut']);
  for (const { line } of mistakes.filter(({ reason }) => reason === 'hole')) assert.deepEqual(line[0].covers, []);
  assert.deepEqual(review(played({}), { style: 'spins' }).style, 'spins');
});

test('a hint has its keys and its point', () => {
  const { keys, reason, count } = hint(played({ board: 'XXXXXXXX../XXXXXXXX..', queue: 'OSZSZSZ' }));
  assert.deepEqual([keys, reason, count], [['rightWall', 'hardDrop'], 'allClear', 1]);
});

test('the solver counts, with and without half turns, and draws a solution', () => {
  const query = { board: 'XXX_____XX/XXX____XXX/XXX___XXXX/XXX____XXX', queues: 'I,*p4', lines: 4 };
  assert.deepEqual([solve(query).solved, solve({ ...query, halfTurns: true }).solved], [711, 717]);
  const two = { board: 'XXXXXX..../XXXXXX....', queues: 'SOO', lines: 2 };
  assert.equal(solve(two).solution.picture, '######OOOO/######OOOO');
  assert.deepEqual(solve({ ...two, hold: false }), { solved: 0, all: 1 });
});

test('it takes what the engine takes and gives', () => {
  const game = new Game({ mode: 'zen', board: 'XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX' });
  assert.equal(solve({ board: game.options.board, queues: '*p4' }).solved, 514);
  assert.deepEqual(hint(game.replay().slice().buffer), hint(game.replay()));
});

test('bad input is refused by its cause, and the coach goes on', () => {
  const query = { board: '', queues: 'OOOOO', lines: 2 };
  for (const [call, code, message] of [
    [() => review('text'), 'invalid', /replay must be/],
    [() => review(new Uint8Array(20)), 'notAReplay', /replay/],
    [() => hint(played({}), { style: 'fast' }), 'invalid', /style must be/],
    [() => solve(), 'invalid', /query must have queues/],
    [() => solve({ ...query, queues: '' }), 'invalid', /queues has no pieces/],
    [() => solve({ ...query, board: 7 }), 'invalid', /board must be a string/],
    [() => solve({ ...query, hold: 'T' }), 'invalid', /hold must be a boolean/],
    [() => solve({ ...query, half_turns: true }), 'invalid', /unknown option "half_turns" in query; use .* halfTurns/],
    [() => review(played({}), { stlye: 'quads' }), 'invalid', /unknown option "stlye"/],
    [() => solve({ ...query, lines: 2.5 }), 'invalid', /lines must be/],
    [() => solve({ ...query, lines: 7 }), 'invalid', /lines must be/],
    [() => solve({ ...query, queues: '*p7,*p7,*p2', lines: 6 }), 'tooLarge', /too large/],
  ]) {
    assert.throws(call, { code, message });
  }
  assert.equal(solve(query).solved, 1);
});

test("the page has words for every name that the crate's coach can give", () => {
  const namesOf = (file, type) => {
    const source = readFileSync(new URL(`../../src/coach/${file}.rs`, import.meta.url), 'utf8');
    return [
      ...source
        .split(`enum ${type} {`)[1]
        .split('}')[0]
        .matchAll(/"(\w+)"/g),
    ].map(([, name]) => name);
  };
  const keys = [
    ...namesOf('hint', 'Point').map((name) => `hint.${name}`),
    ...namesOf('mistakes', 'Reason').flatMap((name) => [`reason.${name}`, `habit.${name}`, `cure.${name}`]),
    ...namesOf('mistakes', 'Excuse').map((name) => `excuse.${name}`),
    ...namesOf('mistakes', 'Severity').map((name) => `review.${name}`),
    ...namesOf('ideas/mod', 'Theme').flatMap((name) => [`reason.${name}`, `habit.${name}`, `cure.${name}`]),
    ...namesOf('ideas/mod', 'Unit').flatMap((name) => [`review.gain.${name}`, `review.versus.${name}`]),
    ...namesOf('openers', 'Opener').map((name) => `drill.${name}`),
    // A spin has the name of its clear.
    ...namesOf('praise', 'Feat').flatMap((name) => (name === 'spin' ? [] : `praise.${name}`)),
    ...namesOf('style', 'Style').map((name) => `review.style.${name}`),
  ];
  assert.ok(keys.length > 40);
  assert.deepEqual(
    keys.filter((key) => !(key in ENGLISH)),
    [],
  );
});
