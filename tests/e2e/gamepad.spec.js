import { expect, test } from './kit.js';

const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let pad = null;
    navigator.getGamepads = () => [pad];
    window.setPad = (down) => {
      const fresh = !pad;
      pad = down && {
        index: 0,
        axes: [0, 0],
        buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })),
      };
      if (fresh) dispatchEvent(new Event('gamepadconnected'));
    };
  }),
);

async function pad(player, ...states) {
  for (const down of states) {
    await player.page.evaluate((buttons) => window.setPad(buttons), down);
    await player.frame();
  }
}

async function plugIn(player) {
  await pad(player, []);
  await player.page.waitForLoadState('networkidle');
  await expect.poll(() => player.framesIn(100)).toBeGreaterThan(0);
}

test('a pad works the menus, and is polled only while it is there', async ({ player }) => {
  await player.visit();
  expect(await player.framesIn(300)).toBe(0);
  await plugIn(player);
  await pad(player, [DOWN], [], [UP], [], [A], []);
  await player.until({ status: 'playing', mode: 'marathon' });
  await pad(player, [UP], [], [START], []);
  await player.until({ status: 'paused', pieces: 1 });
  await pad(player, [B], [], [START], [], null);
  await player.until({ status: 'paused' });
  expect(await player.framesIn(300)).toBe(0);
});

test('rolling through up-left does not drop, and unplugging lets go', async ({ player, page }) => {
  await player.start({ mode: 'zen', queue: 'OO' });
  await plugIn(player);
  await page.waitForTimeout(200);
  await pad(player, [LEFT], [LEFT, UP], [UP], []);
  expect(await player.state()).toMatchObject({ pieces: 0 });
  await pad(player, [DOWN], null);
  const { score } = await player.state();
  expect(score).toBeGreaterThan(0);
  await page.waitForTimeout(300);
  expect(await player.state()).toMatchObject({ score });
});

test('a pad button can be rebound', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  await plugIn(player);
  await player.button('Add a pad button for Hold').click();
  await pad(player, [10], []);
  expect(await page.evaluate(() => JSON.parse(localStorage['fourfall:settings']).pad.hold)).toEqual([4, 5, 10]);
});
