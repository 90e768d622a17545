// What keys are called, and keyboards that misreport them.

import { expect, test } from './kit.js';

const caps = (page, label) => page.locator('.bound .legend div', { hasText: label }).locator('kbd');

/** Key events as some platform would make them. Each is `[type, code, more]`; a `stamp` replaces its time. */
const simulate = (page, ...events) =>
  page.locator('.stage').evaluate((stage, list) => {
    for (const [type, code, { stamp, ...more } = {}] of list) {
      const event = new KeyboardEvent(type, { code, bubbles: true, ...more });
      if (stamp !== undefined) Object.defineProperty(event, 'timeStamp', { value: stamp });
      stage.dispatchEvent(event);
    }
  }, events);

test('the legend gives a key for each direction, and a dash for none', async ({ player, page }) => {
  await player.settings({ keys: { left: ['ArrowLeft', 'KeyJ'], right: ['ArrowRight', 'KeyL'], hardDrop: [] } });
  await player.start({ mode: 'zen' });
  await expect(caps(page, 'Move')).toHaveText(['←', '→']);
  await expect(caps(page, 'Hard drop')).toHaveText(['–']);
});

test('a clash that would leave an action with no key says so, before and after', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  await player.button('Add a key for Hold').click();
  await player.keys('Space');
  await expect(page.getByRole('alert')).toContainText('leaves “Hard drop” with none');
  await player.button('Use it for “Hold”').click();
  await expect(page.getByRole('alert')).toHaveText('No key for: Hard drop');
  await player.button('One-handed').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(player.button('Remove R from Restart')).toHaveCount(0);
});

test('without a layout map, labels are learnt from the keys and remembered', async ({ player, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await player.settings({ keys: { hold: ['BracketLeft', 'BracketRight'] } });
  await player.start({ mode: 'zen' });
  await expect(caps(page, 'Hold')).toHaveText(['[', ']']);
  await simulate(page, ['keydown', 'KeyY', { key: 'z' }], ['keydown', 'BracketLeft', { key: 'ü' }]);
  for (const look of [() => {}, () => player.start({ mode: 'zen' })]) {
    await look();
    await expect(caps(page, 'Turn left')).toHaveText('Y');
    await expect(caps(page, 'Hold')).toHaveText(['Ü', ']']);
  }
});

test('one release for two Shifts lets go of both', async ({ player, page }) => {
  await player.start({ mode: 'zen', queue: 'TIOL' });
  const down = { key: 'Shift', shiftKey: true };
  await simulate(
    page,
    ['keydown', 'ShiftLeft', down],
    ['keydown', 'ShiftRight', down],
    ['keyup', 'ShiftRight', { key: 'Shift' }],
  );
  await player.keys('Space c');
  await expect(page.locator('.hold canvas')).toHaveAccessibleName('Hold O');
});

test('a key that is stamped 0 is a tap', async ({ player, page }) => {
  await player.fakeClock();
  await player.settings({ arr: 0 });
  await player.start({ mode: 'zen', queue: 'O' });
  await player.pass(500);
  await simulate(page, ['keydown', 'ArrowLeft', { stamp: 0 }], ['keyup', 'ArrowLeft']);
  expect(await player.blocks()).toEqual(['...##.....', '...##.....']);
});

test("a soft drop's points show at once", async ({ player, page }) => {
  await player.start({ mode: 'zen' });
  for (const score of ['1', '2', '3']) {
    await player.keys('ArrowDown');
    expect(Number(await page.locator('.score dd').textContent())).toBe((await player.state()).score);
    expect((await player.state()).score).toBeGreaterThanOrEqual(Number(score));
  }
});

test('a rotation system that is changed from pause says when it applies', async ({ player }) => {
  await player.start({ mode: 'marathon' });
  await player.keys('Escape');
  await player.button('Settings').click();
  await player.unfold('handling');
  await player.button('SRS+').click();
  await expect(player.text('From the next game on. This one keeps SRS.')).toBeVisible();
});
