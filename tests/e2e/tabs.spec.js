// Nothing lost and nothing doubled: restarts, two tabs, imports, a full disk and double clicks.

import { autoplay } from './autoplay.js';
import { expect, PHONE, sample, test } from './kit.js';

const offer = (player) => player.page.getByRole('button', { name: /^Continue/ });
const SPREAD = ['ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space', 'ArrowRight ArrowRight ArrowRight Space', 'Space'];

async function marathon(player, pieces) {
  await player.visit();
  await player.keys('Enter');
  for (let piece = 0; piece < pieces; piece++) await player.keys(SPREAD[piece % 3]);
}

/** Only a game that has cleared something is a best. */
async function clearLines(player, lines) {
  while ((await player.state()).lines < lines) await autoplay(player, { pieces: 1 });
}

async function finish(player) {
  await player.keys('Enter');
  await player.until({ status: 'playing' });
  await player.topOut();
}

test('a game that is restarted by a slip is got back from the pause card', async ({ player, page }) => {
  await marathon(player, 7);
  const { score } = await player.state();
  await player.keys('Escape r');
  await player.until({ status: 'playing', pieces: 0 });
  await player.keys('Escape');
  await page.getByRole('button', { name: /^Back to earlier game/ }).click();
  await player.until({ status: 'paused', pieces: 7, score });
  await finish(player);
  await expect.poll(() => player.stored('records')).toMatchObject([{ ranked: true }]);
});

test('a game that is continued in another tab says so in the first, and is one record', async ({ player, tab }) => {
  await marathon(player, 3);
  await player.keys('Escape');
  await tab.visit();
  await offer(tab).click();
  await tab.until({ status: 'paused', pieces: 3 });
  await expect(player.page.getByRole('alert')).toHaveText('That game has been continued or ended in another tab.');
  await player.button('Menu').click();
  await expect(offer(player)).toBeVisible();
  await tab.page.bringToFront();
  await finish(tab);
  await expect(offer(player)).toBeHidden();
  await expect(player.button('Play Marathon')).toContainText(/Best \d/);
  expect([await player.stored('saves'), (await player.stored('records')).length]).toEqual([[], 1]);
});

test("there is no new best if another tab's is better", async ({ player, tab }) => {
  for (const each of [player, tab]) await each.calm();
  await marathon(player, 0);
  await player.keys('Escape');
  await marathon(tab, 0);
  await clearLines(tab, 8);
  await tab.topOut();
  await expect(tab.text('New best')).toBeVisible();
  await player.page.bringToFront();
  await player.keys('Enter');
  await player.until({ status: 'playing' });
  await clearLines(player, 1);
  await player.topOut();
  await expect(player.text(`Best ${(await tab.state()).score.toLocaleString('en')}`)).toBeVisible();
  await expect(player.text('New best')).toBeHidden();
});

test('keys that are bound in two tabs add up', async ({ player, tab }) => {
  for (const each of [player, tab]) {
    await each.visit();
    await each.button('Settings').click();
  }
  for (const [each, command, key] of [
    [player, 'Left', 'j'],
    [tab, 'Right', 'l'],
  ]) {
    await each.page.bringToFront();
    await each.button(`Add a key for ${command}`).click();
    await each.keys(key);
  }
  for (const name of ['Remove J from Left', 'Remove L from Right']) {
    for (const each of [player, tab]) await expect(each.button(name)).toBeVisible();
  }
});

test('a reload loses neither a hold nor a soft drop', async ({ player, page }) => {
  await marathon(player, 1);
  await player.keys('c ArrowDown ArrowDown ArrowDown');
  const { score, time } = await player.state();
  await expect.poll(async () => (await player.stored('saves'))[0].time, { timeout: 2000 }).toBeGreaterThan(time);
  // As a crash does, with no last word to the page.
  await page.evaluate(() => (IDBDatabase.prototype.transaction = () => new Promise(() => {})));
  await player.visit();
  await offer(player).click();
  await player.until({ status: 'paused', score });
  await player.keys('Enter');
  await expect(page.locator('.hold canvas')).toHaveAccessibleName(/^Hold \w$/);
});

test("an import asks before it replaces the player's settings", async ({ player, page }) => {
  const file = JSON.stringify({ ...JSON.parse(sample('export-v1.json')), settings: { das: 77 } });
  const das = () => page.evaluate(() => JSON.parse(localStorage['fourfall:settings']).das);
  await player.settings({ das: 200 });
  await player.visit();
  await player.button('Records').click();
  for (const [answer, expected] of [
    ['Keep mine', 200],
    ['Use the file’s settings', 77],
  ]) {
    await player.choose('Import', 'export.json', file);
    await expect(player.button(answer)).toBeVisible();
    expect(await das()).toBe(200);
    await player.button(answer).click();
    await expect(player.button(answer)).toBeHidden();
    expect(await das()).toBe(expected);
  }
});

test('on a disk that is really full, the result says so, and is stored once there is room', async ({
  player,
  page,
  site,
}) => {
  const cdp = await page.context().newCDPSession(page);
  const origin = site.url.slice(0, -1);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  // Every bag's I clears a row of this well.
  await player.start({ mode: 'marathon', rules: { width: 4 } });
  await player.topOut();
  await expect(player.text('Not saved: storage is full or blocked.')).toBeVisible();
  await expect(player.text('New best')).toBeHidden();
  const [{ replay }] = await player.heard('end');
  expect(await player.download('Download this game')).toEqual(Buffer.from(replay));

  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(player.text('New best')).toBeVisible();
  await expect(player.text(/^Not saved/)).toBeHidden();
  expect(await player.stored('replays')).toEqual([replay]);
});

test('lasting storage is asked for once, after a game, and a refusal stays off the result', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !window.heard.push({ type: 'persist' });
  });
  await marathon(player, 1);
  expect(await player.heard('persist')).toEqual([]);
  for (let game = 0; game < 2; game++) {
    await player.topOut();
    await expect(page.locator('.held')).not.toBeEmpty();
    await expect(player.text(/can clear your records/)).toHaveCount(0);
    await player.keys('Enter');
  }
  expect(await player.heard('persist')).toHaveLength(1);
});

for (const [device, options, twice] of [
  ['click', {}, ({ page }, point) => page.mouse.dblclick(...point)],
  [
    'tap',
    PHONE,
    (player, point) =>
      player.touch(
        [0, 1].flatMap(() => [['touchStart', point], ['touchEnd']]),
        50,
      ),
  ],
]) {
  test.describe(`a double ${device}`, () => {
    test.use(options);
    const press = async (player, name) => {
      await player.button(name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await player.button(name).boundingBox();
      await twice(player, [x + width / 2, y + height / 2]);
      await player.pass(400);
    };

    test('confirms nothing, and starts no mode under Menu', async ({ player }) => {
      await player.fakeClock();
      await marathon(player, 2);
      await player.keys('Escape');
      await press(player, 'Menu');
      expect(await player.heard('start')).toHaveLength(1);
      await player.button('Records').click();
      await press(player, 'Discard');
      expect(await player.stored('saves')).toHaveLength(1);
      await player.button('Press again to confirm').click();
      await expect.poll(() => player.stored('saves')).toEqual([]);
    });
  });
}

test('Escape as a game ends does not skip the result', async ({ player, page }) => {
  await player.fakeClock();
  await marathon(player, 0);
  await page.evaluate(() => {
    const press = () => new KeyboardEvent('keydown', { code: 'Escape', key: 'Escape', bubbles: true });
    // Made at the end, and so stamped then, and heard once the result is up.
    addEventListener('fourfall-end', () => (window.late = press()));
  });
  await player.topOut();
  await page.getByRole('dialog').evaluate((card) => card.dispatchEvent(window.late));
  await expect(player.button('Play again')).toBeVisible();
  await player.pass(1000);
  await player.keys('Escape');
  await expect(player.button('Play Marathon')).toBeVisible();
});

test.describe('on an iPhone', () => {
  test.use({ ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1' });

  test('the player is told that an installed app starts empty, and why there may be no sound', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => false));
    await player.visit();
    for (const name of ['Play Marathon', 'Play again']) {
      await player.button(name).click();
      await player.until({ status: 'playing' });
      await player.topOut();
    }
    await player.button('Menu').click();
    await player.button('Records').click();
    await expect(player.text(/after a week away.*starts empty: import that file there/)).toBeVisible();
    await player.visit();
    await player.button('Settings').click();
    await player.tab('Sound').click();
    await expect(player.text(/Silent mode mutes the game/)).toBeVisible();
  });
});
