// Some things have to be written in two places, because the server can't read the page's files, and a diagram is
// bundled apart from the game. These tests fail when one copy changes and the other doesn't.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pieces } from '#catalog';
import { WORD_MARK } from '../../www/lib/board/index.js';
import { ENGLISH } from './english.js';
import { read } from './sources.js';

const THEME = read('shell/styles/theme.css');
const PICTURE = read('../server/src/preview/picture.rs');

const nightColor = (name) => new RegExp(`--night-${name}: #(\\w{6});`).exec(THEME)[1];
const BLOCK_COLORS = [1, 2, 3, 4, 5, 6, 7, 8].map((code) => nightColor(`c${code}`));

/** The parts of a Rust constant's value that match a pattern. */
function partsOf(source, constant, pattern) {
  const [, value] = new RegExp(`const ${constant}: [^=]+=([^;]+);`).exec(source);
  return value.match(pattern);
}

test("a short link's picture has the dark theme's colours", () => {
  const colorsOf = (constant) => partsOf(PICTURE, constant, /(?<=0x)\w{6}/g);
  assert.deepEqual(colorsOf('BLOCKS'), BLOCK_COLORS);
  assert.deepEqual([...colorsOf('TEXT'), ...colorsOf('ACCENT')], ['text', 'accent'].map(nightColor));
  assert.deepEqual(
    partsOf(PICTURE, 'MARK', /\d/g),
    WORD_MARK.map((letter) => /[^0]/.exec(letter)[0]),
  );
});

test("a short link's preview calls each bot by its English name", () => {
  const count = Object.keys(ENGLISH).filter((key) => /^opponent\.\d+$/.test(key)).length;
  assert.deepEqual(
    partsOf(read('../server/src/preview/words.rs'), 'BOTS', /\w+/g),
    Array.from({ length: count }, (_, at) => ENGLISH[`opponent.${at + 1}`]),
  );
});

test("a diagram's pieces have the dark theme's colours", () => {
  const sheet = read('diagram/diagram.css');
  const colorOf = (piece) => new RegExp(`--fourfall-piece-${piece}, #(\\w{6})`, 'i').exec(sheet)[1];
  assert.deepEqual([...pieces].map(colorOf), BLOCK_COLORS.slice(0, pieces.length));
});
