import { expect, PHONE, test } from './kit.js';

test.use(PHONE);
const MIDDLE = [200, 400];
const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
].map(([width, height]) => ({ width, height }));
const tips = (page) =>
  page
    .locator('.tips dd')
    .allInnerTexts()
    .then((texts) => texts.map((text) => text.trim()));
const LEARNED = ['left', 'rotateCw', 'hardDrop', 'softDrop', 'hold'].map((name) => `touch ${name}`);

for (const mode of ['marathon', 'zen']) {
  test(`${mode}'s well takes four fifths of the height, and its score is the largest figure`, async ({
    player,
    page,
  }) => {
    await player.settings({ learned: LEARNED });
    await player.start({ mode });
    expect((await page.locator('.board > .well .floor').boundingBox()).height / 844).toBeGreaterThan(0.78);
    const sizes = await page
      .locator('.figures dd')
      .evaluateAll((all) =>
        all.filter((node) => node.checkVisibility()).map((node) => Number.parseFloat(getComputedStyle(node).fontSize)),
      );
    expect(sizes[0]).toBeGreaterThan(Math.max(...sizes.slice(1)) * 1.2);
  });
}

test('tips lie outside the well at every size', async ({ player, page }) => {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await player.start({ mode: 'dig' });
    await expect(player.text('Flick ↓')).toBeInViewport({ ratio: 1 });
    const [well, words] = await Promise.all(
      ['.board > .well canvas', '.tips .legend'].map((part) => page.locator(part).boundingBox()),
    );
    expect(words.y >= well.y + well.height || words.x >= well.x + well.width, JSON.stringify(size)).toBe(true);
  }
});

test('each tip goes for good once it is followed, and the well stays put meanwhile', async ({ player, page }) => {
  await player.start({ mode: 'zen' });
  const width = () => page.locator('.board > .well canvas').evaluate((canvas) => canvas.width);
  const before = await width();
  expect(await tips(page)).toEqual(['Drag ↔', 'Tap', 'Flick ↓']);
  await player.swipe(MIDDLE, [0, 200]);
  expect(await tips(page)).toEqual(['Drag ↔', 'Tap', 'Drag ↓']);
  await player.swipe(MIDDLE, [80, 0], 40);
  await player.start({ mode: 'zen' });
  expect(await tips(page)).toEqual(['Tap', 'Drag ↓', 'Flick ↑']);
  await page.touchscreen.tap(...MIDDLE);
  await player.swipe(MIDDLE, [0, 120], 100);
  await player.swipe(MIDDLE, [0, -150]);
  expect([await tips(page), await width()]).toEqual([[], before]);
});

test('a steady drag down never hard-drops, at any speed, but one that ends in a flick does', async ({ player }) => {
  await player.start({ mode: 'zen', queue: 'OOOOOO' });
  for (const ms of [300, 450, 700, 1200]) {
    await player.swipe([150, 150], [0, 600], ms / 20, 20);
    expect((await player.state()).pieces, `${ms} ms`).toBe(0);
  }
  await player.start({ mode: 'zen', queue: 'OO' });
  const slow = Array.from({ length: 25 }, (_, step) => 150 + step * 4);
  const moves = [...slow, 280, 330, 380, 430].map((y) => ['touchMove', [150, y]]);
  await player.touch([['touchStart', [150, 150]], ...moves, ['touchEnd']], 20);
  expect((await player.state()).pieces).toBe(1);
});

for (const [mode, language] of [
  ['marathon', 'en'],
  ['versus', 'ja'],
  ['sprint', 'zh-Hans'],
  ['tall', 'en'],
]) {
  test(`Play again is in view at every size after ${mode}, with all the figures open`, async ({ player, page }) => {
    await player.fakeClock();
    await player.settings({ allFigures: true, language });
    await player.start({ mode });
    await player.topOut();
    await page.locator('.card .row').first().waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(page.locator('.card .primary')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('buttons are moved and sized apart for each orientation, and work where they are put', async ({
  player,
  page,
}) => {
  await player.fakeClock();
  await player.settings({ touch: 'buttons' });
  await player.start({ mode: 'zen', queue: 'OI' });
  const drop = page.locator('.pad [name=hardDrop]').filter({ visible: true }).last();
  await expect(drop).toHaveText('Hard drop');
  const usual = await drop.boundingBox();
  await page.setViewportSize(SIZES[3]);
  await player.frame();
  const sideways = await drop.boundingBox();
  await page.setViewportSize(SIZES[2]);
  for (const name of ['Settings', 'Move and size the buttons']) {
    await player.pass(400);
    await player.button(name).tap();
  }
  await expect(player.text('Buttons, upright')).toBeVisible();
  await player.swipe([usual.x + 20, usual.y + 20], [195, -211]);
  await page.getByLabel('Size of “Hard drop”').fill('150');
  for (const name of ['Done', 'Back', 'Resume']) await player.button(name).click();
  await player.until({ status: 'playing' });
  const moved = await drop.boundingBox();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  expect(moved.width / usual.width).toBeCloseTo(1.5, 1);
  expect(Math.hypot(middle(moved)[0] - middle(usual)[0] - 195, middle(moved)[1] - middle(usual)[1] + 211)).toBeLessThan(
    10,
  );
  await page.touchscreen.tap(...middle(moved));
  await player.until({ pieces: 1 });
  await page.setViewportSize(SIZES[3]);
  await expect.poll(() => drop.boundingBox()).toEqual(sideways);
});

test('turning the phone pauses the game', async ({ player, page }) => {
  await player.start({ mode: 'marathon' });
  await page.setViewportSize(SIZES[3]);
  await player.until({ status: 'paused' });
});

test("a browser that can't buzz, stay awake or tell its orientation plays all the same", async ({ player, page }) => {
  await page.addInitScript(() => {
    delete Screen.prototype.orientation;
    delete Navigator.prototype.wakeLock;
    delete Navigator.prototype.vibrate;
  });
  await player.start({ mode: 'zen' });
  await player.keys('Space');
  await player.until({ pieces: 1 });
});

test('a button that is moved onto another, or onto Pause, is flagged', async ({ player, page }) => {
  await player.settings({ touch: 'buttons' });
  await player.visit();
  for (const name of ['Settings', 'Move and size the buttons']) await player.button(name).click();
  const drag = async (name, onto) => {
    const [from, to] = await Promise.all([name, onto].map((each) => player.button(each).boundingBox()));
    await player.swipe([from.x + 20, from.y + 20], [to.x - from.x, to.y - from.y]);
  };
  const flagged = page.locator('.covering');
  await expect(flagged).toHaveCount(0);
  await drag('Hold', 'Pause');
  await expect(flagged).toHaveText(['Hold']);
  await drag('Hard drop', 'Left');
  await expect(flagged).toHaveText(['Left', 'Hard drop', 'Hold']);
  await expect(player.text(/^Red buttons overlap/)).toBeVisible();
});

test("a mode's options keep Play in view, and a double tap on them chooses nothing", async ({ player, page }) => {
  await player.visit();
  await player.chooseFor('marathon');
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expect(player.button('Play')).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize(SIZES[2]);
  await player.keys('Escape');
  const { x, y } = await player.button('Options: Marathon').boundingBox();
  await page.mouse.dblclick(x + 20, y + 25, { delay: 60 });
  await expect(page.locator('[name^=level][aria-pressed=true]')).toHaveText('1');
});

test('the game keeps out of the unsafe areas', async ({ player, page }) => {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await player.start({ mode: 'marathon' });
  expect(await page.locator('.stage').boundingBox()).toMatchObject({ y: 47, height: 844 - 47 - 34 });
});

test('the screen is kept awake in play alone', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  const locks = () => page.evaluate(() => window.locks);
  await player.start({ mode: 'marathon' });
  await player.keys('Space Space');
  expect(await locks()).toBe(1);
  await player.keys('Escape');
  expect(await locks()).toBe(0);
});

test('full screen goes on and off', async ({ player, page }) => {
  await player.visit();
  for (const tag of ['FOURFALL-GAME', undefined]) {
    await player.button('Full screen').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe(tag);
  }
});
