// A live review's bulletins, added up as the review's screen adds them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '#engine';
import { withBulletin } from '../../www/features/review/bulletins.js';
import { bot } from './coaching.js';

const game = new Game({ mode: 'marathon', seed: 5 });
for (let time = 0; game.status === 'playing'; time += 500) {
  game.keyDown('hardDrop', time);
  game.keyUp('hardDrop', time + 20);
}
const replay = game.replay();

async function reviewed(live) {
  const bulletins = [];
  const review = await bot.ask({ kind: 'review', style: 'auto', live }, { replay }, (_, bulletin) => {
    if (bulletin) bulletins.push(bulletin);
  });
  return { review, bulletins };
}

const { review, bulletins } = await reviewed(true);
const add = (known, some, setting = 'auto') => some.reduce((sum, each) => withBulletin(sum, each, { setting }), known);

test('a live review ends as any other does, and only it gives bulletins', async () => {
  assert.deepEqual(await reviewed(false), { review, bulletins: [] });
});

test('the bulletins add up to the mistakes of the review', async () => {
  assert.ok(review.mistakes.length > 2);
  const { turns, marks } = add(undefined, bulletins);
  assert.deepEqual([marks.judged, marks.mistakes], [review.pieces, review.mistakes]);
  assert.deepEqual(turns, (await bot.ask({ kind: 'turns' }, { replay })).turns);
});

test('a coach that begins again takes no mark back, and gives none twice', () => {
  const half = add(undefined, bulletins.slice(0, bulletins.length >> 1));
  assert.equal(add(half, bulletins.slice(0, 1)), half);
  const all = { judged: review.pieces, mistakes: review.mistakes };
  assert.deepEqual(add(half, [all]).marks.mistakes, review.mistakes);
});

test('another style replaces an unfinished review, and waits behind a finished one', () => {
  const known = add(undefined, bulletins);
  assert.equal(add(known, bulletins.slice(0, 1), 'spins').marks.mistakes.length, 1);
  const finished = { ...known, review };
  assert.equal(add(finished, bulletins, 'spins'), finished);
});
