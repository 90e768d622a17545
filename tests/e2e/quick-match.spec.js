// The search for a rated match, and the match that it leads to.

import { audit } from './audit.js';
import { apiCalls, call, control, giveName, signUp } from './competition.js';
import { expect } from './kit.js';
import { test } from './rooms.js';

const verdictOf = ({ page }) => page.locator('.match-verdict .verdict');
const SEARCHING = 'Looking for an opponent…';

async function search(player, url, name) {
  await player.page.goto(url);
  await player.enter('quickMatch');
  await giveName(player, name);
}

test('two strangers play a rated first to 2, and one can avoid the other', async ({ player, page, friend, rooms }) => {
  await search(player, rooms.url, 'Ann');
  await expect(player.text(SEARCHING)).toBeVisible();
  await audit(page, 'searching');
  await search(friend, rooms.url, 'Bob');
  await expect(page.locator('.contender')).toHaveCount(2);
  await audit(page, 'paired');
  for (const _ of [1, 2]) {
    await expect.poll(friend.state, { timeout: 20_000 }).toMatchObject({ status: 'playing' });
    await friend.topOut();
  }
  await expect(verdictOf(player)).toHaveText('You win the match');
  await expect(player.text('Rating 1662 (+162)')).toBeVisible();
  await expect(friend.text('Rating 1338 (−162)')).toBeVisible();
  await audit(page, 'verdict');

  await control(player, 'rival').click();
  await expect(page.locator('.entries .entry')).toHaveText([/^Lost Ann 0–2 · .* −162$/]);
  await control(player, 'avoid').click();
  await expect(player.text('You won’t be paired. They aren’t told.')).toBeVisible();
  await audit(page, 'rival');
  await player.button('Back').click();
  for (const each of [player, friend]) await control(each, 'another').click();
  for (const each of [player, friend]) await expect(control(each, 'bot')).toBeVisible({ timeout: 20_000 });
  await expect(control(player, 'bot')).toHaveText('Play a bot: Amateur');
  await expect(control(friend, 'bot')).toHaveText('Play a bot: Learner');
});

test('the search goes on through a game against the bot, and leaving a match loses it', async ({
  player,
  page,
  rooms,
  scripted,
}) => {
  await search(player, rooms.url, 'Ann');
  await expect(control(player, 'bot')).toBeVisible({ timeout: 20_000 });
  await expect(page.locator('.waited')).toHaveText(/^0:1\d$/);
  await audit(page, 'bot offer');
  await control(player, 'bot').click();
  await player.playing();
  await expect(player.text('Bot, unrated · still looking for a person')).toBeVisible();
  await audit(page, 'bot game');
  await player.until({ status: 'playing', mode: 'versus' });

  const bob = await signUp(rooms, 'Bob');
  const { pairing } = await call(rooms, 'PUT', 'queue/one', undefined, bob.key);
  await scripted(rooms.url, { id: pairing.room, secret: pairing.secret });
  await expect(page.locator('.contender')).toHaveCount(2);
  await player.until({ status: 'playing' });
  // A reload is no leaving.
  await page.reload();
  await player.until({ status: 'playing' });
  await player.keys('Escape');
  await player.button('Leave').click();
  await player.button('Leave').click();
  await expect
    .poll(() => call(rooms, 'GET', `players/${bob.id}`))
    .toMatchObject({
      matches: [{ outcome: 'won', wasLeft: true, rival: { name: 'Ann' } }],
    });
});

test('Back leaves the queue', async ({ player, page, rooms }) => {
  const calls = apiCalls(player);
  await Promise.all([page.waitForResponse(/queue\//), search(player, rooms.url, 'Ann')]);
  await Promise.all([page.waitForResponse(/queue$/), player.back()]);
  expect(await call(rooms, 'PUT', 'queue/one', undefined, (await signUp(rooms, 'Bob')).key)).toEqual({});
  expect(calls.at(-1)).toBe('queue');
});
