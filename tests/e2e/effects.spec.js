import { expect, test } from './kit.js';

/** Notes when each effect starts, whether it moves, and its classes and words. */
function watchEffects() {
  window.effects = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, options) {
    const transforms = frames.transform ?? Array.from(frames, ({ transform = 'none' }) => transform);
    const isSudden = frames[0]?.opacity !== 1 || options.id !== 'callout';
    if (this.closest('.well')) {
      const { className, textContent: text } = this;
      window.effects.push({
        kind: options.id,
        at: performance.now(),
        moves: new Set(transforms).size > 1,
        isSudden,
        className,
        text,
      });
    }
    return animate.call(this, frames, options);
  };
}

test.beforeEach(({ page }) => page.addInitScript(watchEffects));

const effectsOf = (page, kind) =>
  page.evaluate((wanted) => window.effects.splice(0).filter(({ kind }) => !wanted || kind === wanted), kind);
const kindsIn = (effects) => [...new Set(effects.map(({ kind }) => kind))].sort();
const CLEARS = { mode: 'zen', rules: { width: 4 }, queue: 'I'.repeat(60) };
const INTO_THE_WELL = 'x ArrowRight ArrowRight ArrowRight ArrowRight Space';

test('cleared blocks fly in their own colours, behind the stack', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'S........./ZZT....LOJ', queue: 'IO' });
  await player.keys('Space');
  const shards = await effectsOf(page, 'shard');
  expect(shards.map(({ className }) => className.at(-1)).join('')).toBe('4451111236');
  expect(
    await page.locator('.effects').evaluate((node) => [node.nextSibling.tagName, getComputedStyle(node).zIndex]),
  ).toEqual(['CANVAS', 'auto']);
});

test('callouts grow with the clear, count back-to-backs and combos, and points rise', async ({ player, page }) => {
  await player.fakeClock();
  await player.start({ mode: 'zen', board: 'XXXXXXXXX./'.repeat(14), queue: 'IIIIO' });
  const seen = [];
  for (let clear = 0; clear < 4; clear++) {
    await player.pass(400);
    await player.keys(INTO_THE_WELL);
    const size = await page
      .locator('.callout strong')
      .evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
    const effects = await effectsOf(page);
    seen.push([size, ...['callout', 'points'].map((wanted) => effects.find(({ kind }) => kind === wanted).text)]);
  }
  expect(seen.map(([, words]) => words)).toEqual([
    'Quad',
    'QuadBack-to-back ×1Combo 1',
    'QuadBack-to-back ×2Combo 2Level 2',
    'DoubleCombo 3',
  ]);
  expect(seen.map(([, , points]) => points)).toEqual(
    (await player.heard('clear')).map(({ points }) => `+${points.toLocaleString('en')}`),
  );
  expect(seen[0][0]).toBeGreaterThan(seen[3][0] * 1.5);
});

test('nothing moves under reduced motion, and with effects off only the words are left', async ({ player, page }) => {
  const afterAClear = async () => {
    await player.start(CLEARS);
    await player.keys('Space');
    return effectsOf(page);
  };
  const moving = async () => kindsIn((await afterAClear()).filter(({ moves }) => moves));
  expect(await moving()).toEqual(['beam', 'callout', 'drop', 'points', 'recoil', 'shard']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving()).toEqual([]);
  expect(kindsIn(await afterAClear())).toEqual(['beam', 'callout', 'drop', 'points']);
  await page.evaluate(() => localStorage.setItem('fourfall:settings', '{"effects":false}'));
  expect(kindsIn(await afterAClear())).toEqual(['callout']);
});

test('no kind of effect flashes more than three times in any second', async ({ player, page }) => {
  await player.fakeClock();
  await player.start(CLEARS);
  await page.locator('.stage').evaluate((stage) => {
    const drop = () => {
      for (const type of ['keydown', 'keyup'])
        stage.dispatchEvent(new KeyboardEvent(type, { code: 'Space', bubbles: true }));
    };
    for (let clear = 0; clear < 50; clear++) setTimeout(drop, clear * 40);
  });
  await player.pass(2000);
  const effects = (await effectsOf(page)).filter(({ isSudden }) => isSudden);
  expect(kindsIn(effects)).toEqual(['beam', 'callout', 'drop', 'level', 'points', 'recoil', 'shard']);
  for (const kind of kindsIn(effects)) {
    const starts = effects.filter((effect) => effect.kind === kind).map(({ at }) => at);
    const inASecond = starts.map((from) => starts.filter((at) => at >= from && at < from + 1000).length);
    // A row's four blocks fly together.
    expect(Math.max(...inASecond), kind).toBeLessThanOrEqual(kind === 'shard' ? 12 : 3);
  }
});

test('the sky turns with the level, reddens in danger, and is dusk again at the menu', async ({ player, page }) => {
  const sky = () =>
    page
      .locator('.sky')
      .first()
      .evaluate((node) => getComputedStyle(node).backgroundImage);
  await player.settings({ level: 8 });
  await player.visit();
  const dusk = await sky();
  await player.keys('Enter');
  await expect.poll(sky).not.toBe(dusk);
  const alarm = page.locator('.alarm').first();
  await expect(alarm).toHaveCSS('opacity', '0');
  while (!(await page.locator('.well.danger').count())) await player.keys('Space');
  await expect(alarm).toHaveClass(/on/);
  await player.keys('Escape');
  await player.button('Menu').click();
  await expect.poll(sky).toBe(dusk);
  await expect(alarm).toHaveCSS('opacity', '0');
});

test('a new level in play turns the sky under a copy of the old one, which fades and goes', async ({
  player,
  page,
}) => {
  await player.start({ mode: 'zen', board: 'XXXXXXXXX./'.repeat(12), queue: 'IIIO' });
  const skies = page.locator('.sky');
  const paint = (sky) => [sky, ...sky.children].map((node) => getComputedStyle(node).background);
  const dusk = await skies.evaluate(paint);
  const turned = await page.locator('.root').evaluateHandle((root) => {
    const seen = [];
    const backgrounds = (sky) => [sky, ...sky.children].map((node) => getComputedStyle(node).background);
    const note = () => seen.push([...root.querySelectorAll('.sky')].map(backgrounds));
    new MutationObserver(note).observe(root, { attributeFilter: ['style'] });
    return seen;
  });
  for (let quad = 0; quad < 3; quad++) await player.keys(INTO_THE_WELL);
  await expect.poll(() => turned.jsonValue()).toEqual([[expect.not.arrayContaining([dusk[0]]), dusk]]);
  await expect(skies).toHaveCount(1);
});

test('the sky stays red while a stack hovers at the line, and then calms', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'XXX....XXX/'.repeat(16), queue: 'II' });
  const alarm = page.locator('.alarm').first();
  await expect(alarm).toHaveClass(/on/);
  const changes = await alarm.evaluateHandle((node) => {
    const seen = [];
    new MutationObserver(() => seen.push(node.className)).observe(node, { attributeFilter: ['class'] });
    return seen;
  });
  await page.keyboard.type(' u u ');
  await expect(alarm).toHaveClass('alarm');
  expect(await changes.jsonValue()).toEqual(['alarm']);
});

test('the front page moves with no frame callbacks, unless it is asked to keep still', async ({ player, page }) => {
  const running = () => page.locator('.hero').evaluate((node) => node.getAnimations({ subtree: true }).length);
  await player.visit();
  expect(await player.framesIn(800)).toBe(0);
  expect(await running()).toBe(10);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.visit();
  expect(await running()).toBe(0);
});

test("the front page's movement stops when a game starts", async ({ player, page }) => {
  await player.visit();
  const moves = await page.locator('.demo').evaluateHandle((node) => node.getAnimations({ subtree: true }));
  await player.keys('Enter');
  await player.until({ status: 'playing' });
  expect(await moves.evaluate((all) => all.map(({ playState }) => playState))).toEqual(Array(10).fill('idle'));
});

test('there are three block styles, and the classic looks take none of them', async ({ player, page }) => {
  const picture = async (blocks, attributes) => {
    await page.evaluate(
      (style) => localStorage.setItem('fourfall:settings', JSON.stringify({ blocks: style })),
      blocks,
    );
    await player.start({ queue: 'O', ...attributes });
    // The lowest row, where nothing moves.
    return page
      .locator('.board > .well canvas')
      .evaluate((canvas) => `${canvas.getContext('2d').getImageData(0, canvas.height - 20, 60, 20).data}`);
  };
  await player.visit();
  for (const [mode, count] of [
    ['zen', 3],
    ['tall', 1],
  ]) {
    const pictures = new Set();
    for (const blocks of ['candy', 'flat', 'neon']) pictures.add(await picture(blocks, { mode, board: 'TT........' }));
    expect(pictures.size, mode).toBe(count);
  }
});

test('attacks are seen to cross, and the other side has its figures', async ({ player, page }) => {
  await player.fakeClock();
  await player.start({
    mode: 'versus',
    level: 1,
    seed: 1,
    board: 'XXXXXXXXX./'.repeat(9),
    queue: 'IIO',
    rules: { garbageDelay: 4000 },
  });
  for (let quad = 0; quad < 2; quad++) {
    await player.keys(INTO_THE_WELL);
    await player.pass(400);
  }
  const sent = (await player.heard('clear')).map((clear) => `${clear.sent}`);
  expect(
    (await effectsOf(page, 'attack')).filter(({ className }) => className.endsWith('c1')).map(({ text }) => text),
  ).toEqual(sent);
  const segments = page.locator('.opponent .meter i');
  await expect(segments.last()).toHaveCSS('background-color', 'rgb(255, 219, 61)');
  await expect(page.locator('.rates')).toHaveText(/Attack\/min[\d.]+Pieces\/s[\d.]+/);
});

test('garbage that waits has a segment for each attack', async ({ player, page }) => {
  await player.start({ mode: 'marathon', lines: 'endless', rules: { garbageEvery: 500, garbageDelay: 1200 } });
  const colours = () =>
    page
      .locator('.board > .well .meter i')
      .evaluateAll((all) => all.map((node) => getComputedStyle(node).backgroundColor));
  await expect.poll(async () => [...new Set(await colours())]).toEqual(['rgb(255, 59, 84)', 'rgb(255, 219, 61)']);
});
