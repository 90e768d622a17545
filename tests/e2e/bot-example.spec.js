// `examples/bot.html`, in which a reader's own bot duels ours.

import { audit } from './audit.js';
import { expect, PHONE, test } from './kit.js';

const RESULT = { timeout: 90_000 };
const GARBAGE = '119,116,155';
const FIRST_PLACEMENT = 'export const choose = (game) => game.placements()[0];';

async function startDuel(page, level) {
  await page.getByLabel("Our bot's level").selectOption({ index: level - 1 });
  await page.getByLabel('Watch at').selectOption('50×');
  await page.getByLabel('Seed').fill('2');
  await page.getByRole('button', { name: 'Start a duel' }).click();
}

/** The colours on a side's canvas, as `red,green,blue`. */
const colorsOf = (page, name) =>
  page.getByRole('img', { name, exact: true }).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const colors = new Set();
    for (let at = 0; at < data.length; at += 40) colors.add(data.subarray(at, at + 3).join());
    return [...colors];
  });

test.beforeEach(async ({ player, page }) => {
  await page.goto(`${player.site.game}examples/bot.html`);
  await expect(page.getByRole('status')).toHaveText('Ready');
});

test('the example bot buries the lowest level in garbage, and is buried by the highest', async ({ page }) => {
  await startDuel(page, 1);
  await expect(page.getByRole('status')).toHaveText('Your bot won on seed 2', RESULT);
  expect(await colorsOf(page, "Our bot's field")).toContain(GARBAGE);
  await startDuel(page, 5);
  await expect(page.getByRole('status')).toHaveText(/^Our bot won/, RESULT);
  expect(await colorsOf(page, "Your bot's field")).toContain(GARBAGE);
  await audit(page, 'the bot example');
});

test('a bot that is changed in the page or in its file is the one that plays, and its faults are shown', async ({
  page,
  site,
}) => {
  for (const [code, outcome] of [
    ['export const pick = 1;', /^Stopped: your bot must export a function named choose/],
    ['export const choose = () => mistyped;', /^Stopped: mistyped is not defined/],
    ['export const choose = () => undefined;', /^Stopped: placement must have piece/],
    [FIRST_PLACEMENT, /^Our bot won/],
  ]) {
    await page.getByRole('textbox', { name: 'Your bot' }).fill(code);
    await startDuel(page, 1);
    await expect(page.getByRole('status')).toHaveText(outcome, RESULT);
  }
  site.routes['/game/examples/bot/my-bot.js'] = { body: `// Edited.\n${FIRST_PLACEMENT}` };
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Your bot' })).toHaveValue(/^\/\/ Edited/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the bot example shows its button and both fields at once', async ({ page }) => {
    for (const part of [page.getByRole('button'), ...(await page.getByRole('figure').all())])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
});
