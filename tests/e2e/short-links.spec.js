// Making a short link in the Share sheet, and following it.

import { packGhost } from '#engine';
import { audit } from './audit.js';
import { call } from './competition.js';
import { codeOf, expect, replayOf } from './kit.js';
import { test } from './rooms.js';

test.use({ serviceWorkers: 'allow', permissions: ['clipboard-read', 'clipboard-write'] });

const SPRINT = replayOf('sprint');

/** Shares the replay that is on show. */
async function shortLinkOf(player) {
  await player.button('Share').click();
  await player.page.getByRole('switch', { name: 'Short link' }).click();
  await expect(player.text(/\/s\/\w{12}$/)).toBeVisible();
  await player.button('Copy link').click();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test('a link opens at its piece through the offline cache, and Back leaves it', async ({ player, page, rooms }) => {
  await page.goto(`${rooms.url}#replay=${codeOf(SPRINT)}&at=12`);
  await player.until({ status: 'paused', pieces: 12 });
  const link = await shortLinkOf(player);
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 30_000 })
    .toBe(true);

  const chat = `${rooms.url}health`;
  await page.goto(chat);
  const answer = await page.goto(link, { waitUntil: 'commit' });
  expect(answer.fromServiceWorker()).toBe(true);
  await page.waitForURL(/#replay=/);
  await player.until({ status: 'paused', pieces: 12 });
  const { entries } = await (await page.context().newCDPSession(page)).send('Page.getNavigationHistory');
  const urls = entries.map(({ url }) => url.split('#')[0]);
  // The game has an entry for its front page and one for the replay, as it does after a long link.
  expect(urls.slice(-3)).toEqual([chat, rooms.url, rooms.url]);
  await player.back();
  await player.until({ status: 'idle' });
  await page.goBack();
  await expect(page).toHaveURL(chat);
});

test('a link that is made on another site opens there', async ({ player, page, site, ownRooms }) => {
  const rooms = await ownRooms('--origin', site.url);
  await player.host(
    `<fourfall-game server="${rooms.url}" share-url="/game/" replay="${codeOf(SPRINT)}&at=5"></fourfall-game>`,
  );
  await page.goto(await shortLinkOf(player), { waitUntil: 'commit' });
  await page.waitForURL(`${site.game}#replay=${codeOf(SPRINT)}&at=5`);
  await player.until({ status: 'paused', pieces: 5 });
});

test('a ghost’s link is a challenge, and an unknown link says so', async ({ player, page, rooms }) => {
  const { id } = await call(rooms, 'POST', 'links', packGhost(SPRINT, '<b>Ann</b>'));
  await page.goto(`${rooms.url}s/${id}`, { waitUntil: 'commit' });
  await expect(player.text('<b>Ann</b> challenges you')).toBeVisible();

  await page.goto(`${rooms.url}s/${id.slice(0, -1)}`);
  await expect(page.getByRole('heading')).toHaveText('There is no game at this link');
  await expect(page.locator('html')).toHaveCSS('color', 'rgb(246, 243, 255)');
  await audit(page, 'an unknown link');
  await page.getByRole('link', { name: 'Play Fourfall' }).click();
  await player.until({ status: 'idle' });
});
