// The top of Records: the shelf of medals, and what is said beside Export.

import { codeOf, expect, sample, test } from './kit.js';

const place = (page, mode) => page.locator(`[name="shelf ${mode}"]`);

test('the shelf has each mode’s medal and best, and leads to the game for the next', async ({ player, page }) => {
  const records = ['v4/sprint', 'v1/match'].map((name, date) => ({
    id: name,
    date,
    ranked: true,
    replay: codeOf(sample(`replays/${name}.fourfall`)),
  }));
  await player.visit();
  await player.element.evaluate((game, text) => game.open(text), JSON.stringify({ fourfall: 1, records, saves: [] }));
  await expect(place(page, 'sprint')).toHaveAccessibleName('Diamond Sprint 0:37.116');
  await expect(place(page, 'versus')).toHaveAccessibleName('Silver Versus Casual');
  await expect(place(page, 'ultra')).toHaveAccessibleName('Bronze: not won yet Ultra');
  await expect(page.getByRole('heading', { name: 'Medals 6 / 72' })).toBeInViewport();
  await place(page, 'sprint').click();
  await expect(page.locator('.aiming')).toContainText('For Star, finish in 0:32');
  await place(page, 'versus').click();
  await player.button('Play').click();
  await expect.poll(() => player.heard('start'), { timeout: 30_000 }).toMatchObject([{ options: { opponent: 9 } }]);
});

for (const [isKept, words] of [
  [false, /can clear them if the device runs short of space/],
  [true, /kept in this browser\. Export them/],
]) {
  test(`beside Export it says that the browser ${isKept ? 'keeps' : 'may clear'} the records`, async ({
    player,
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persisted = async () => answer;
    }, isKept);
    await player.visit('#/records');
    await expect(page.locator('.backup')).toContainText(words);
  });
}
