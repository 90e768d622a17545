// Sharing a round from its result, on one device and in a room.

import { engine, expect } from './kit.js';
import { makeRoom, startRound, test } from './rooms.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Shares the round by a link, and gives how many pieces its replay has. */
async function sharedPieces(player) {
  await player.button('Share').click();
  await player.button('Copy link').click();
  await player.text('Copied').waitFor();
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const code = new URLSearchParams(new URL(link).hash.slice(1)).get('replay');
  return (await engine()).Game.fromReplay(Buffer.from(code, 'base64url')).pieces;
}

test('two on one device share their round, and come back to its result', async ({ player, page }) => {
  await player.visit();
  await player.enter('duo');
  await player.button('Play').click();
  await player.playing();
  while (!(await page.locator('.standings').count())) await player.keys('w');
  expect(await sharedPieces(player)).toBeGreaterThan(8);
  await player.keys('Escape');
  await expect(player.text('Player 2 wins')).toBeVisible();
});

test('a bot in a room has its face, and the round is shared without leaving', async ({ player, page, rooms }) => {
  await makeRoom(player, rooms.url);
  await player.button('Add a bot').click();
  await expect(page.locator('.player .face')).toHaveAttribute('data-opponent', '1');
  await startRound(player);
  await player.topOut();
  await expect(page.locator('.winners .face')).toBeVisible();
  expect(await sharedPieces(player)).toBeGreaterThan(8);
  await player.tab('Fumen').click();
  await expect(player.button('Copy fumen')).toBeVisible();
  await player.keys('Escape');
  await expect(player.button('Rematch')).toBeVisible();
});
