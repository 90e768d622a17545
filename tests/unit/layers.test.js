// The shape of the crate's source: which of its modules may use which.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/tools.mjs';

/** A module may use only those that come before it. */
const LAYERS = [
  'engine',
  'data',
  'replay',
  'paste',
  'progress',
  'animation',
  'import',
  'bot',
  'coach',
  'room',
  'competition',
  'wasm',
];

/** Tests and the fuzzers' checks may use anything, and the command is a crate of its own. */
const isExempt = (file) => /\b(tests|invariants)\b|^bin\/|^lib\.rs$/.test(file);

const SRC = join(ROOT, 'src');
const FILES = readdirSync(SRC, { recursive: true })
  .map((file) => file.replaceAll(sep, '/'))
  .filter((file) => file.endsWith('.rs') && !isExempt(file));

const moduleOf = (file) => /^\w+/.exec(file)[0];

/** The modules that a file names in a path from the crate's root, as in `crate::bot` or `crate::{data, engine}`. */
function modulesUsedBy(file) {
  const paths = readFileSync(join(SRC, file), 'utf8').match(/\bcrate::(\w+|\{[^;]*)/g) ?? [];
  return LAYERS.filter((name) => paths.some((path) => path.split(/\W+/).includes(name)));
}

test('every module of the crate has its place among the layers', () => {
  assert.deepEqual([...new Set(FILES.map(moduleOf))].sort(), LAYERS.toSorted());
});

test("the crate's imports run one way, down to the engine", () => {
  const upward = FILES.flatMap((file) =>
    modulesUsedBy(file)
      .filter((used) => LAYERS.indexOf(used) > LAYERS.indexOf(moduleOf(file)))
      .map((used) => `${file} uses ${used}`),
  );
  assert.deepEqual(upward, []);
});
