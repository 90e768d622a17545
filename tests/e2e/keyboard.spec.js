import { autoplay } from './autoplay.js';
import { expect, test } from './kit.js';

const O_AT = { left: '##........', spawn: '....##....', right: '........##' };
const zen = { mode: 'zen', queue: 'OOOO' };

test('Enter starts a game from the first screen, and a key shows in the next frame @quick', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.keys('Enter');
  await player.until({ status: 'playing', mode: 'marathon' });
  await expect(player.text('Hard drop')).toBeVisible();
  await player.start(zen);
  await page.evaluate(() => {
    const canvas = document.querySelector('fourfall-game').shadowRoot.querySelector('.well canvas');
    const before = canvas.toDataURL();
    // Asked for just after the game has heard the key, so it runs last in the next frame.
    const look = (done) => () => window.plainFrame(() => done(canvas.toDataURL() !== before));
    window.changed = new Promise((done) => canvas.closest('.root').addEventListener('keydown', look(done)));
  });
  await page.keyboard.press('ArrowLeft');
  expect(await page.evaluate(() => window.changed)).toBe(true);
});

test('a sprint played to its end shows, stores and replays the same millisecond', async ({ player, page }) => {
  await player.calm();
  await player.fakeClock();
  await player.settings({ sprintLines: 20, das: 1000, sdf: 1 });
  await player.visit();
  await player.enter('sprint');
  await player.until({ status: 'countdown' });
  await player.playing();
  await autoplay(player);
  await player.until({ status: 'won' });
  const [{ time, replay, lines }] = await player.heard('end');
  const shown = new Date(time).toISOString().slice(15, 23);
  expect(lines).toBeGreaterThanOrEqual(20);
  await expect(page.locator('.headline')).toHaveText(shown);
  await expect(player.text('New best')).toBeVisible();
  await expect.poll(() => player.stored('records')).toMatchObject([{ time, ranked: true, variant: 'sprint:20' }]);
  expect(await player.stored('replays')).toEqual([replay]);
  await player.fromResult('Watch replay');
  await page.getByRole('slider').press('End');
  await expect(page.locator('.seek span')).toHaveText(shown);

  await player.button('Back').click();
  await player.button('Play again').click();
  await player.playing();
  await autoplay(player, { pieces: 22 });
  await expect(page.locator('.margin')).toHaveText(/^[+−]\d+\.\d\d$/);
  // However far past the goal either game's last clear goes.
  await autoplay(player);
  await player.until({ status: 'won' });
  const lead = Number((await page.locator('.margin').textContent()).replace('−', '-'));
  expect(Math.abs(lead * 1000 - ((await player.state()).time - time))).toBeLessThanOrEqual(10);
});

for (const mode of ['marathon', 'sprint', 'ultra', 'dig', 'daily', 'versus', 'tall', 'wide']) {
  test(`${mode} ends, and its result outlasts the key that was being mashed`, async ({ player, page }) => {
    await player.fakeClock();
    await player.start({ mode });
    await player.topOut();
    for (let press = 0; press < 10; press++) await player.keys('Space ArrowLeft ArrowDown');
    await page.mouse.move(300, 300);
    await expect(page.getByRole('dialog')).toContainText(/game over|you lose/i);
    await player.keys('Enter');
    await player.playing();
    await player.until({ status: 'playing', score: 0, level: 1 });
  });
}

test('Enter as hard drop does not skip the result', async ({ player }) => {
  await player.fakeClock();
  await player.settings({ keys: { hardDrop: ['Enter'] } });
  await player.start({ mode: 'marathon' });
  await player.topOut(() => player.keys('Enter'));
  for (let press = 0; press < 25; press++) await player.keys('Enter');
  expect(await player.heard('start')).toHaveLength(1);
  await player.pass(800);
  await player.keys('Enter');
  await player.until({ status: 'playing' });
});

test('the classic looks have their own words, and tall plays again on a click anywhere', async ({ player, page }) => {
  await player.start({ mode: 'wide', board: '######.#####', queue: 'I' });
  await player.keys('ArrowDown');
  await expect(page).toHaveTitle(/^SCORES: 10/);
  await player.topOut();
  await expect(player.text('Your Score is 10')).toBeVisible();
  await player.start({ mode: 'tall', lang: 'zh-CN' });
  for (const word of ['得分', '速度', '下一个']) await expect(player.text(word)).toBeVisible();
  await player.topOut();
  await expect(player.text('点击任意位置，再来一局')).toBeVisible();
  await page.mouse.click(20, 20);
  await player.until({ status: 'playing', pieces: 0 });
});

test('losing focus pauses and lets go of the keys', async ({ player, page }) => {
  await player.fakeClock();
  await player.start(zen);
  await page.keyboard.down('ArrowDown');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.until({ status: 'paused' });
  const before = await player.picture();
  await player.keys('Escape');
  await player.pass(400);
  expect(await player.picture()).toEqual(before);
});

test('a hidden tab is paused where it was', async ({ player, page }) => {
  await player.fakeClock();
  await player.start({ mode: 'marathon' });
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const { time } = await player.state();
  await page.clock.fastForward(30_000);
  expect(await player.state()).toMatchObject({ status: 'paused', time });
  await player.keys('Escape');
  expect((await player.state()).time).toBeLessThan(time + 5000);
  // A machine that sleeps sends no event at all.
  await page.clock.fastForward(30_000);
  await player.until({ status: 'paused', pieces: 0 });
});

test('with right held to the wall, a tap of left comes back to it', async ({ player, page }) => {
  await player.start(zen);
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => player.blocks()).toContain(O_AT.right);
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => player.blocks()).not.toContain(O_AT.right);
  await page.keyboard.up('ArrowLeft');
  await expect.poll(() => player.blocks()).toContain(O_AT.right);
});

test('a turn and a hard drop in one frame reach the same piece', async ({ player, page }) => {
  await player.start({ mode: 'zen', queue: 'IO' });
  await page.locator('.stage').evaluate((stage) => {
    for (const code of ['ArrowUp', 'Space']) stage.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  });
  expect((await player.picture()).slice(-4)).toEqual(Array(4).fill('.....#....'));
});

test('a 40 ms tap across a 300 ms stall moves one cell', async ({ player, page }) => {
  await player.start(zen);
  await page.locator('.stage').evaluate(async (stage) => {
    const key = (type) => new KeyboardEvent(type, { code: 'ArrowLeft', bubbles: true });
    const busy = (ms) => {
      for (const end = performance.now() + ms; performance.now() < end; );
    };
    stage.dispatchEvent(key('keydown'));
    busy(40);
    const up = key('keyup');
    busy(260);
    // The worst order: the frame comes before the queued release.
    await new Promise(window.plainFrame);
    stage.dispatchEvent(up);
  });
  expect(await player.blocks()).toEqual(['...##.....', '...##.....']);
});

test("keys with modifiers are the browser's unless bound so, and Tab leaves", async ({ player, page }) => {
  await player.settings({ keys: { undo: ['Control+KeyZ'] } });
  await player.host('<fourfall-game mode="zen" queue="OO"></fourfall-game><input>');
  await player.button('Play').click();
  await player.keys('Control+Space Alt+ArrowRight Meta+Space');
  expect(await player.blocks()).toEqual([O_AT.spawn, O_AT.spawn]);
  await player.keys('Space');
  await player.until({ pieces: 1 });
  await player.keys('Control+z');
  await player.until({ pieces: 0 });
  await player.keys('Tab');
  await expect(page.locator('input')).toBeFocused();
  await player.until({ status: 'paused' });
});

test('controls keep their places on other layouts, under their true names', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']]);
  });
  await player.start({ mode: 'zen', queue: 'I' });
  await expect(page.locator('.bound .legend div', { hasText: 'Turn left' }).locator('kbd')).toHaveText('W');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    code: 'KeyZ',
    key: 'Process',
    windowsVirtualKeyCode: 229,
  });
  expect(await player.blocks()).toEqual(Array(4).fill('....#.....'));
});

test('bound keys scroll the page only while the game lacks focus', async ({ player, page }) => {
  await player.settings({ keys: { hold: ['PageDown'] } });
  await player.host('<fourfall-game mode="zen"></fourfall-game><p style="height:3000px">Text</p>');
  await player.button('Play').click();
  await player.keys('PageDown Space ArrowDown Escape ArrowDown Space');
  // A scroll by key is smooth, so it would take some frames to show.
  await player.frames(20);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.click(20, 650);
  await player.keys('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('after a key is let go, the piece falls on with no other input', async ({ player, page }) => {
  await player.settings({ das: 1000 });
  await player.fakeClock();
  await player.start({ mode: 'marathon', seed: 1, level: 5 });
  await page.keyboard.press('ArrowLeft', { delay: 80 });
  await player.hurry(async () => (await player.picture()).at(-1)).toContain('#');
});

test("the clock's tenths keep the game's time in one animation, which a pause ends", async ({ player }) => {
  const tenths = () =>
    player.element.evaluate((element) =>
      element.shadowRoot
        .querySelector('.time dd')
        .getAnimations({ subtree: true })
        .map(({ startTime }) => performance.now() - startTime - element.state.time),
    );
  const inStep = [expect.closeTo(0, -2)];
  await player.start({ mode: 'sprint' });
  expect(await tenths()).toHaveLength(1);
  await expect.poll(async () => (await player.state()).time).toBeGreaterThan(1200);
  await expect.poll(tenths).toEqual(inStep);
  await player.keys('Escape');
  expect(await tenths()).toEqual([]);
  await player.keys('Enter');
  await expect.poll(tenths).toEqual(inStep);
});

test("the pause card's key names stay on one line at any width", async ({ player, page }) => {
  await player.start({ mode: 'zen' });
  await player.keys('Escape');
  await player.unfold('controls');
  for (const width of [320, 360, 390, 600]) {
    await page.setViewportSize({ width, height: 844 });
    const heights = await page.locator('.card dt').evaluateAll((labels) => labels.map((label) => label.offsetHeight));
    expect([...new Set(heights)], `at ${width}`).toEqual([Math.max(1, Math.min(...heights))]);
  }
});

test('a paused ranked game hides its field, ignores moves and runs no frames', async ({ player }) => {
  await player.start({ mode: 'marathon' });
  const shape = async () => [...new Set(await player.blocks())];
  const before = await shape();
  await player.keys('Escape');
  expect([before.length > 0, await player.blocks()]).toEqual([true, []]);
  await player.keys('ArrowLeft ArrowDown Space c');
  expect(await player.state()).toMatchObject({ status: 'paused', pieces: 0 });
  expect(await player.framesIn(300)).toBe(0);
  await player.keys('p');
  expect(await shape()).toEqual(before);
  await player.until({ status: 'playing' });
  await player.topOut();
  await expect.poll(() => player.stored('records')).toMatchObject([{ ranked: true }]);
});

test('a direction held through the countdown starts charged', async ({ player, page }) => {
  await player.settings({ das: 400, arr: 0 });
  await player.start({ mode: 'sprint', queue: 'O' });
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('r');
  await page.evaluate(() => {
    const element = document.querySelector('fourfall-game');
    const canvas = element.shadowRoot.querySelector('.well canvas');
    const atWall = () => canvas.getContext('2d').getImageData(5, (canvas.height / 23) * 3.5, 1, 1).data[3] > 200;
    window.first = new Promise((done) =>
      element.addEventListener('fourfall-status', () => queueMicrotask(() => done(atWall()))),
    );
  });
  expect(await page.evaluate(() => window.first)).toBe(true);
});

test('undo to the start gives back a held first piece', async ({ player, page }) => {
  await player.start({ mode: 'zen', queue: 'TIOLJSZ' });
  const next = page.locator('.next canvas');
  await expect(page.locator('[aria-live]')).toContainText('T, column 4 to 6');
  await player.keys('c Space Space u u u');
  await player.until({ pieces: 0 });
  await expect(next).toHaveAccessibleName('Next I O L J S');
  await player.keys('y');
  await player.until({ pieces: 1 });
});

for (const deviceScaleFactor of [1, 1.25, 2.625]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('the canvas has one pixel for each of the screen, and everything fits any box', async ({ player, page }) => {
      for (const mode of ['zen', 'versus', 'tall', 'wide']) {
        await player.start({ mode });
        for (const [width, height] of [
          [1440, 900],
          [320, 568],
          [844, 390],
          [240, 360],
        ]) {
          await page.setViewportSize({ width, height });
          await player.frame();
          const canvas = page.locator('.board > .well canvas').first();
          const pixels = await canvas.evaluate((node) => node.width);
          expect((await canvas.boundingBox()).width * deviceScaleFactor).toBeCloseTo(pixels, 0);
          for (const part of await page.locator('.board > :visible').all())
            await expect(part).toBeInViewport({ ratio: 0.99 });
        }
      }
    });
  });
}

test('the minimal example plays', async ({ player, page, site }) => {
  await page.goto(`${site.game}examples/minimal.html`);
  await expect(page.locator('#status')).toContainText('score 0');
  await player.keys('Space');
  await expect(page.locator('#status')).toContainText(/score [34]\d/);
});

test('ultra is won at exactly two minutes', async ({ player, page }) => {
  await player.fakeClock();
  await player.start({ mode: 'ultra', queue: 'I'.repeat(20) });
  await page.clock.runFor(125_000);
  await player.until({ status: 'won', time: 120_000 });
  await expect(player.text('Finished')).toBeVisible();
});

test('marathon is won at 150 lines', async ({ player, page }) => {
  await player.fakeClock();
  await player.calm();
  await player.settings({ das: 1000 });
  await player.start({ mode: 'marathon', queue: 'O'.repeat(375) });
  await expect(player.text('0/150')).toBeVisible();
  // From the walls inward, so that a piece which has already landed can still get there.
  const shifts = [
    ['Left', 4],
    ['Right', 4],
    ['Left', 2],
    ['Right', 2],
    ['Left', 0],
  ];
  const keys = shifts.flatMap(([way, cells]) => [...Array(cells).fill(`Arrow${way}`), 'Space']);
  // At the last levels a piece would lock by itself if a busy machine held its keys up.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  for (let rows = 0; rows < 150; rows += 2) {
    await player.send(keys.join(' '));
    await player.pass(50);
  }
  await player.until({ status: 'won', lines: 150, pieces: 375 });
});
