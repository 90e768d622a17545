// Nothing of ours covers the stack, the previews, the figures or a control.

import AxeBuilder from '@axe-core/playwright';
import { expect, overlap, PHONE, test } from './kit.js';

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [1440, 900],
].map(([width, height]) => ({ width, height }));

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().toJSON()).filter(({ width }) => width));

test.use(PHONE);

for (const touch of ['gestures', 'buttons']) {
  test(`a notice covers nothing in a game that is played by ${touch}, or on a screen`, async ({ player, page }) => {
    await player.settings({ touch });
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await player.start({ mode: 'zen' });
      await player.fillDisk();
      await player.keys('Space');
      await expect(page.getByRole('status')).toContainText('Storage is full');
      await player.frame();
      const [notice] = await boxes(page, '.notice');
      const parts = await boxes(page, '.board > :is(.well, .tray, .figures), .stage button');
      expect(parts.length).toBeGreaterThan(4);
      expect(
        parts.filter((part) => overlap(part, notice)),
        JSON.stringify(size),
      ).toEqual([]);

      await player.keys('Escape');
      const [floor, top] = await page.locator('.notice').evaluate((node) => {
        const screen = node.previousElementSibling.firstElementChild;
        return [screen.getBoundingClientRect().top + screen.clientHeight, node.getBoundingClientRect().top];
      });
      expect(floor, JSON.stringify(size)).toBeLessThanOrEqual(top);
    }
  });
}

test('the well keeps its size when a notice goes in mid-game', async ({ player, page }) => {
  await player.fakeClock();
  await player.start({ mode: 'zen' });
  // A drop shakes the well, so its place says nothing.
  const size = async () =>
    (await boxes(page, '.board > .well')).map(({ width, height }) => [width, height].map(Math.round));
  const usual = await size();
  await player.fillDisk();
  await player.keys('Space');
  await expect(page.getByRole('status')).toContainText('Storage is full');
  await player.frame();
  const smaller = await size();
  expect(smaller).not.toEqual(usual);
  await player.pass(5000);
  await expect(page.getByRole('status')).toBeEmpty();
  await player.frame();
  expect(await size()).toEqual(smaller);
  await player.keys('Escape');
  await expect.poll(size).toEqual(usual);
});

test('an attack passes behind the previews', async ({ player, page }) => {
  await player.start({ mode: 'versus' });
  const layers = await page
    .locator('.board > :is(.well, .tray)')
    .evaluateAll((all) => all.map((node) => Number(getComputedStyle(node).zIndex)));
  // The attack is drawn inside the well's layer.
  await expect(page.locator('.board > .well .effects')).toBeAttached();
  expect(Math.min(...layers.slice(1))).toBeGreaterThan(layers[0]);
});

test('the largest touch buttons overlap nothing, and stay on the screen', async ({ player, page }) => {
  await player.settings({ touch: 'buttons' });
  for (const size of SIZES.slice(0, 4)) {
    await page.setViewportSize(size);
    await player.visit();
    for (const name of ['Settings', 'Move and size the buttons']) await player.button(name).click();
    await player.button('Reset').click();
    const [usual] = await boxes(page, '.pad button');
    await page.locator('#size').fill('200');
    await player.start({ mode: 'zen' });
    await page.locator('.pad button').first().waitFor();
    await player.frame();
    const [buttons, others] = [await boxes(page, '.pad button'), await boxes(page, '.board > *')];
    expect(buttons[0].height).toBeGreaterThan(1.5 * usual.height);
    for (const each of buttons) {
      expect([...buttons, ...others].filter((other) => overlap(each, other))).toEqual([each]);
      expect(each.x >= 0 && each.right <= size.width && each.y >= 0 && each.bottom <= size.height).toBe(true);
    }
  }
});

test("Tall's tips can be read in the light theme, and it asks for a tap", async ({ player, page }) => {
  await player.start({ mode: 'tall', theme: 'light' });
  await page.touchscreen.tap(200, 400);
  await expect(page.locator('.tips kbd').first()).toBeVisible();
  const { violations, passes } = await new AxeBuilder({ page }).withRules('color-contrast').analyze();
  expect(violations).toEqual([]);
  expect(passes[0].nodes.some(({ html }) => html.startsWith('<kbd'))).toBe(true);
  await player.topOut(() => player.swipe([200, 300], [0, 160], 32, 2));
  await expect(player.button('Tap anywhere to play again')).toBeVisible();
});
