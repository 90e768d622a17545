import { expect, test } from './kit.js';

const [A, B, START, UP, DOWN, LEFT] = [0, 1, 9, 12, 13, 14];

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let pad = null;
    navigator.getGamepads = () => [pad];
    window.setPad = (down, axes = [0, 0], mapping = 'standard') => {
      const fresh = !pad;
      const buttons = Array.from({ length: mapping ? 17 : 12 }, (_, i) => ({ pressed: down?.includes(i) }));
      pad = down && { index: 0, axes, mapping, buttons };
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

/** Each state is the axes of a pad with no standard layout. */
async function oddPad(player, ...states) {
  for (const axes of states) {
    await player.page.evaluate((values) => window.setPad([], values, ''), axes);
    await player.frame();
  }
}

async function plugIn(player, axes) {
  await (axes ? oddPad(player, axes) : pad(player, []));
  await player.page.waitForLoadState('networkidle');
  await expect.poll(() => player.framesIn(100)).toBeGreaterThan(0);
}

test('a pad works the menus, and is polled only while it is there', async ({ player }) => {
  await player.visit();
  expect(await player.framesIn(300)).toBe(0);
  await plugIn(player);
  await pad(player, [DOWN], []);
  await expect(player.button('New? Start here')).toBeFocused();
  await pad(player, [UP], []);
  await expect(player.button('Play Marathon')).toBeFocused();
  await pad(player, [A], []);
  await player.until({ status: 'playing', mode: 'marathon' });
  await pad(player, [UP], [], [START], []);
  await player.until({ status: 'paused', pieces: 1 });
  await pad(player, [B], []);
  await player.until({ status: 'playing' });
  await pad(player, null);
  await player.until({ status: 'paused' });
  expect(await player.framesIn(300)).toBe(0);
});

test('rolling through up-left does not drop, and unplugging lets go', async ({ player }) => {
  await player.fakeClock();
  await player.start({ mode: 'zen', queue: 'OO' });
  await plugIn(player);
  await player.pass(200);
  await pad(player, [LEFT], [LEFT, UP], [UP], []);
  expect(await player.state()).toMatchObject({ pieces: 0 });
  await pad(player, [DOWN], null);
  const { score } = await player.state();
  expect(score).toBeGreaterThan(0);
  await player.pass(300);
  expect(await player.state()).toMatchObject({ score, status: 'paused' });
});

test('a pad button can be rebound', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  await player.button('Gamepad').click();
  await plugIn(player);
  await player.button('Add a pad button for Hold').click();
  await pad(player, [10], []);
  expect(await page.evaluate(() => JSON.parse(localStorage['fourfall:settings']).pad.hold)).toEqual([4, 5, 10]);
});

const HAT_AT_REST = 9 / 7;
const withAxis = (rest, index, value) => rest.with(index, value);

for (const [name, rest, index, up, down] of [
  ['its first two axes', [0, 0], 1, -1, 1],
  ['axes beyond its sticks and triggers', [0.1, 0.2, -1, 0, 0, -1, 0, 0], 7, -1, 1],
  ['a hat', [0, 0, 0, 0, 0, 0, 0, 0, 0, HAT_AT_REST], 9, -1, 1 / 7],
]) {
  test(`a d-pad on ${name} works the menu and drops`, async ({ player }) => {
    await player.visit();
    await plugIn(player, rest);
    await oddPad(player, withAxis(rest, index, down), rest);
    await expect(player.button('New? Start here')).toBeFocused();
    await oddPad(player, withAxis(rest, index, up), rest);
    await expect(player.button('Play Marathon')).toBeFocused();
    await player.keys('Enter');
    await oddPad(player, withAxis(rest, index, up), rest);
    await player.until({ status: 'playing', pieces: 1 });
  });
}

test('a stick never drops, nor keeps the d-pad from doing so', async ({ player, page }) => {
  await player.start({ mode: 'zen' });
  await plugIn(player);
  for (const [buttons, axes, pieces] of [
    [[], [0, -1], 0],
    [[], [1, 0], 0],
    [[UP], [1, 0], 1],
  ]) {
    await page.evaluate((given) => window.setPad(...given), [buttons, axes]);
    await player.frame();
    expect(await player.state()).toMatchObject({ pieces });
  }
});

test('an axis and a hat can be bound, and a wait for a binding ends', async ({ player, page }) => {
  await player.fakeClock();
  const rest = [0, 0, 0, 0.1, HAT_AT_REST];
  await player.visit();
  await player.button('Settings').click();
  await player.button('Gamepad').click();
  await plugIn(player, rest);
  for (const [command, moved, name] of [
    ['Hard drop', withAxis(rest, 3, 0.9), 'Axis 4 +'],
    ['Hold', withAxis(rest, 4, 5 / 7), 'Hat ◀'],
  ]) {
    await player.button(`Add a pad button for ${command}`).click();
    await oddPad(player, moved, rest);
    await expect(player.button(`Remove ${name} from ${command}`)).toBeVisible();
  }
  await player.button('Add a pad button for Left').click();
  await expect(player.text('Press a button…')).toBeVisible();
  await player.pass(5000);
  await expect(player.text('Press a button…')).toBeHidden();

  await player.button('Back').click();
  await player.enter('zen');
  await oddPad(player, withAxis(rest, 4, 5 / 7), rest, withAxis(rest, 3, 0.9), rest);
  await player.until({ pieces: 1 });
  await expect(page.locator('.hold canvas')).toHaveAccessibleName(/^Hold \w$/);
});
