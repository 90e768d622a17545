// The skies and block styles that are earned: choosing them, being told of them, and how the blocks are painted.

import { Game, readPuzzle } from '#engine';
import { HELD } from '../../www/lib/keys/index.js';
import { LESSONS } from '../../www/lib/lessons/index.js';
import { Plan, perform } from '../../www/lib/puzzle/index.js';
import { audit } from './audit.js';
import { KEYS } from './autoplay.js';
import { expect, test } from './kit.js';

const NAMES = Object.keys(LESSONS);

const tile = (page, name) => page.locator(`.reward-tiles [name="${name}"]`);
const setting = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage['fourfall:settings'] ?? '{}')[key], name);

function withLessons(page, count) {
  const lessons = Object.fromEntries(NAMES.slice(0, count).map((name) => [name, { at: 1 }]));
  return page.addInitScript((text) => (localStorage['fourfall:progress'] ??= text), JSON.stringify({ lessons }));
}

async function solve(player, lesson) {
  const { options, tiles } = readPuzzle(LESSONS[lesson]);
  await player.until({ status: 'playing', pieces: 0 });
  await player.page.locator('.briefing').waitFor();
  for (const { keys, at } of perform(new Game(options), new Plan(tiles))) {
    if (at >= 0) await player.page.keyboard.press(KEYS[HELD[keys[at]] ?? keys[at].replace('down', 'softDrop')]);
  }
  await expect(player.text('Solved')).toBeVisible();
}

test('what is earned can be chosen, and the rest says what it takes', async ({ player, page }) => {
  await withLessons(page, 5);
  await player.visit('#/settings/look');
  const free = page.locator('.reward-tiles button:not([aria-disabled])');
  await expect(free).toHaveText(['Hills', 'Dawn', 'Candy', 'Flat', 'Neon', 'Pixel']);
  await expect(tile(page, 'sky ocean')).toHaveAccessibleName('Ocean Lessons 5/15');
  await expect(tile(page, 'sky space')).toHaveAccessibleName('Space Medals 0/48');
  await expect(tile(page, 'sky space')).toHaveAccessibleDescription('Win 48 medals');
  await audit(page, 'rewards');

  await tile(page, 'sky dawn').click();
  await tile(page, 'blocks pixel').click();
  await tile(page, 'sky space').focus();
  await player.keys('Enter');
  await expect(tile(page, 'sky space')).toBeFocused();
  await expect(player.text('Space: Win 48 medals')).toBeVisible();
  await page.reload();
  await expect(page.locator('.reward-tiles [aria-pressed=true]')).toHaveText(['Dawn', 'Pixel']);
  await expect(page.locator('.root')).toHaveAttribute('data-sky', 'dawn');
});

test('a style that is set but not earned can be left and taken again', async ({ player, page }) => {
  await player.settings({ blocks: 'glass' });
  await player.visit('#/settings/look');
  await expect(tile(page, 'blocks glass')).toHaveAttribute('aria-pressed', 'true');
  await tile(page, 'blocks flat').click();
  expect(await setting(page, 'blocks')).toBe('flat');
  await tile(page, 'blocks glass').click();
  expect(await setting(page, 'blocks')).toBe('glass');
  await expect(tile(page, 'blocks gem')).toBeDisabled();
});

test('a lesson that earns a sky offers it once, and changes nothing unasked', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit('#/lesson/pits');
  await player.button('Your turn').click();
  await solve(player, 'pits');
  await expect(page.locator('.new-rewards')).toContainText('New sky: Dawn');
  await expect(page.locator('.root')).toHaveAttribute('data-sky', 'dusk');
  // The card fades in, and is faint until then.
  await expect(page.locator('.judged .card')).toHaveCSS('opacity', '1');
  await audit(page, 'a new sky');
  await player.button('Use it').click();
  await expect(page.locator('.root')).toHaveAttribute('data-sky', 'dawn');
  await expect(player.button('In use')).toBeFocused();

  await player.keys('r');
  await solve(player, 'pits');
  await player.frames(10);
  await expect(page.locator('.new-rewards')).toHaveCount(0);
});

test('each style paints its own blocks, with patterns, and a ghost that is fainter', async ({ player, page }) => {
  /** The first cell of the falling piece, and the last of its ghost. */
  const cells = () =>
    page.locator('.board > .well canvas').evaluate((canvas) => {
      const size = canvas.width / 10;
      const cell = (x, y) => canvas.getContext('2d').getImageData(x * size, y * size, size, size).data;
      const cover = (data) => data.reduce((sum, value, at) => (at % 4 === 3 ? sum + value : sum), 0) / size ** 2 / 255;
      const block = [0, 1, 2, 3, 4].map((y) => cell(4, y)).find((data) => cover(data) > 0.3);
      return { pixels: block.join(), block: cover(block), ghost: cover(cell(4, 22)) };
    });
  const styles = ['candy', 'flat', 'neon', 'pixel', 'gem', 'glass'];
  const painted = new Set();
  await player.start({ mode: 'zen', queue: 'O' });
  for (const values of styles.flatMap((blocks) => [false, true].map((patterns) => ({ blocks, patterns })))) {
    await page.evaluate((text) => {
      localStorage['fourfall:settings'] = text;
      dispatchEvent(new StorageEvent('storage', { key: 'fourfall:settings' }));
    }, JSON.stringify(values));
    await player.frame();
    const { pixels, block, ghost } = await cells();
    painted.add(pixels);
    expect(ghost, values.blocks).toBeGreaterThan(0.2);
    expect(block, values.blocks).toBeGreaterThan(2 * ghost);
  }
  expect(painted.size).toBe(2 * styles.length);
});
