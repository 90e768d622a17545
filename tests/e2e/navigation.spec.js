// The browser's Back, and keys outside play.

import { codeOf, expect, replayOf, test } from './kit.js';

test('Back goes back one screen, pauses a game, and leaves the site only from the menu', async ({ player, page }) => {
  await player.host('');
  await player.visit();
  await player.button('Records').click();
  await expect(player.button('Import')).toBeVisible();
  await player.back();
  await player.button('Play Marathon').click();
  await player.keys('Space');
  await player.back();
  await player.until({ status: 'paused', pieces: 1 });
  await player.button('Settings').click();
  await expect(player.text('Handling')).toBeVisible();
  await player.back();
  await expect(player.button('Resume')).toBeVisible();
  await player.button('Menu').click();
  await expect(player.button('Play Marathon')).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).toHaveTitle('Host');
});

test('Back calls off a screen that is still loading', async ({ player, page, site }) => {
  await player.visit();
  site.tamper = (path, answer) => (path.includes('/settings-') ? new Promise(() => {}) : answer);
  await player.button('Settings').click();
  await expect(player.button('Cancel')).toBeVisible();
  await player.back();
  await expect(player.button('Cancel')).toBeHidden();
  expect(page.url()).toBe(site.game);
});

test('Back from a link goes to the menu, and never opens an old link again', async ({ player, page, site }) => {
  await player.visit(`#replay=${codeOf(replayOf('dig'))}`);
  await player.until({ mode: 'dig' });
  await page.goto(`${site.game}#mode=ultra&seed=5`);
  await player.until({ mode: 'ultra' });
  await player.back();
  await expect(player.button('Play Marathon')).toBeVisible();
  await player.frames(30);
  expect([(await player.state()).mode, page.url()]).toEqual([null, site.game]);
});

test("an embedded game leaves its host's history alone", async ({ player, page }) => {
  await player.host('<fourfall-game></fourfall-game>');
  const length = await page.evaluate(() => history.length);
  await player.button('Play Marathon').click();
  await player.until({ status: 'playing' });
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test('Tab pauses the stand-alone game with the keys still in it, and arrows cross the card', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.keys('Enter Space Tab');
  await player.until({ status: 'paused' });
  await player.keys('Escape');
  await expect(page.locator('.count')).toHaveText(/^[12]$/);
  expect((await player.blocks()).length).toBeGreaterThan(1);
  await expect(page.locator('.count')).toBeEmpty();
  await player.keys('Escape ArrowDown ArrowDown ArrowDown');
  await expect(player.button('Settings')).toBeFocused();
  await player.keys('Space ArrowUp ArrowRight Enter');
  await expect(player.button('Play Marathon')).toBeVisible();
});

test('Space in the viewer plays and pauses, unless a button was sought by Tab', async ({ player }) => {
  await player.visit(`#replay=${codeOf(replayOf('sprint'))}`);
  await player.button('Next piece').click();
  await player.keys('Space');
  await player.until({ status: 'playing' });
  await player.keys('Space');
  const { pieces } = await player.state();
  await player.keys('Tab Shift+Tab Space');
  await player.until({ status: 'paused', pieces: pieces + 1 });
});

test('Ctrl+Z and its kin undo and redo in zen', async ({ player }) => {
  await player.start({ mode: 'zen' });
  for (const [keys, pieces] of [
    ['Space Space Control+z', 1],
    ['Meta+z', 0],
    ['Control+y', 1],
    ['Control+Shift+z', 2],
  ]) {
    await player.keys(keys);
    await player.until({ pieces });
  }
});
