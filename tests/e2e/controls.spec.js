import { expect, PHONE, test } from './kit.js';

const [A, RIGHT] = [0, 15];
const chosenTab = (page) => page.getByRole('tab', { selected: true });

async function openSettings(player) {
  await player.visit();
  await player.button('Settings').click();
  await chosenTab(player.page).focus();
}

test('arrows, Home and End choose tabs, and go round at the ends', async ({ player, page }) => {
  await openSettings(player);
  const names = await page.getByRole('tab').allTextContents();
  for (const [key, at] of [
    ['ArrowRight', 1],
    ['End', -1],
    ['ArrowRight', 0],
    ['ArrowLeft', -1],
    ['Home', 0],
  ]) {
    await player.keys(key);
    await expect(chosenTab(page)).toHaveText(names.at(at));
    await expect(chosenTab(page)).toBeFocused();
    await expect(page.getByRole('tabpanel', { name: names.at(at) })).toBeVisible();
  }
  await player.keys('Tab');
  await expect(page.getByRole('tabpanel').locator(':focus')).toHaveCount(1);
});

test('a pad moves along the tabs, and A chooses one', async ({ player, page }) => {
  await openSettings(player);
  const press = async (down) => {
    await page.evaluate((index) => {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: at === index }));
      navigator.getGamepads = () => [{ index: 0, axes: [0, 0], mapping: 'standard', buttons }];
      dispatchEvent(new Event('gamepadconnected'));
    }, down);
    await player.frames(4);
  };
  for (const down of [-1, RIGHT, -1, A, -1]) await press(down);
  await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
});

test('one switch reaches a tab', async ({ player, page }) => {
  await player.fakeClock();
  await player.settings({ oneSwitch: true });
  await player.visit();
  await page.locator('.scanned').waitFor();
  await player.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  const take = async (node) => {
    await player.hurry(() => node.evaluate((each) => each.matches('.scanned, .scanned *')), 400).toBe(true);
    const isItself = await node.evaluate((each) => each.matches('.scanned'));
    await page.keyboard.press('Space');
    if (!isItself) await take(node);
  };
  await take(player.button('Settings'));
  await player.hurry(() => page.getByRole('tab').count()).toBeGreaterThan(2);
  await take(page.getByRole('tab').nth(2));
  await expect(page.getByRole('tab').nth(2)).toHaveAttribute('aria-selected', 'true');
});

test('an open list keeps its arrows, Enter and Escape from the screen', async ({ player, page }) => {
  await openSettings(player);
  const list = page.locator('select[name=language]');
  await list.focus();
  await player.keys('Space');
  await expect(list.and(page.locator(':open'))).toBeVisible();
  await player.keys('ArrowDown Escape');
  await expect(list).toBeFocused();
  await expect(list).toHaveValue('auto');
  await player.keys('Space ArrowDown Enter');
  await expect(list).toHaveValue('en');
  await player.keys('Escape');
  await expect(player.door('play')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("the settings' buttons, lists and sliders are high enough for a finger", async ({ player, page }) => {
    await openSettings(player);
    const tooLow = (all) => all.filter((node) => node.offsetHeight < 44).map((node) => node.outerHTML.slice(0, 80));
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const controls = page.locator('.sheet :is(button, select, summary, [type=range])').filter({ visible: true });
      expect(await controls.evaluateAll(tooLow)).toEqual([]);
    }
  });
});
