// How a phrase takes its plural form and its values.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { filledIn } from '../../www/lib/i18n/filling.js';

const counted = (phrase, language, numbers) => numbers.map((n) => filledIn(phrase, { n }, language));
const LINES = { one: 'a line', other: '{n} lines' };

test('English has a form for one, and another for all the rest', () =>
  assert.deepEqual(counted(LINES, 'en', [0, 1, 2, 21]), ['0 lines', 'a line', '2 lines', '21 lines']));

test('Polish and Russian have more forms, and differ on 21', () => {
  const numbers = [0, 1, 2, 5, 12, 21, 22, 1.5];
  const polish = { one: '{n} wiersz', few: '{n} wiersze', many: '{n} wierszy', other: '{n} wiersza' };
  assert.equal(
    counted(polish, 'pl', numbers).join(', '),
    '0 wierszy, 1 wiersz, 2 wiersze, 5 wierszy, 12 wierszy, 21 wierszy, 22 wiersze, 1.5 wiersza',
  );
  const russian = { one: '{n} линия', few: '{n} линии', many: '{n} линий', other: '{n} линии' };
  assert.equal(
    counted(russian, 'ru', numbers).join(', '),
    '0 линий, 1 линия, 2 линии, 5 линий, 12 линий, 21 линия, 22 линии, 1.5 линии',
  );
});

test('a language with one form never takes the form for one', () => {
  assert.deepEqual(counted(LINES, 'ja', [1]), ['1 lines']);
  assert.deepEqual(counted('{n}ライン', 'ja', [1, 2]), ['1ライン', '2ライン']);
});

test('a form that a phrase lacks falls back to the general one', () =>
  assert.deepEqual(counted(LINES, 'pl', [2, 5]), ['2 lines', '5 lines']));

test('a million in Spanish takes the general form, unless the phrase has one for millions', () => {
  const points = { one: '1 punto', other: '{n} puntos' };
  assert.deepEqual(counted(points, 'es', [0, 1, 1e6]), ['0 puntos', '1 punto', '1000000 puntos']);
  assert.deepEqual(counted({ ...points, many: '{n} de puntos' }, 'es', [2, 1e6]), ['2 puntos', '1000000 de puntos']);
});

test('a count chooses the form when the number on show is formatted, or is another', () => {
  assert.equal(filledIn(LINES, { n: '1.000', count: 1000 }, 'de'), '1.000 lines');
  assert.equal(filledIn({ one: 'a try at {n}', other: 'tries at {n}' }, { n: 1, count: 0 }, 'en'), 'tries at 1');
});

test('every blank is filled, and a value is never read as a blank or a pattern', () =>
  assert.equal(filledIn('{a}, {b} and {a}', { a: '{b}', b: '$&' }, 'en'), '{b}, $& and {b}'));
