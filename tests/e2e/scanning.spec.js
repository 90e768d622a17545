import { expect, PHONE, test } from './kit.js';

test.beforeEach(({ player }) => player.fakeClock());

/** Waits for a choice to come round, and presses. */
async function take(player, locator, press) {
  // A press any sooner would be taken for the switch's bounce.
  await player.pass(260);
  await player.hurry(() => locator.count(), 100).toBe(1);
  await press();
}

for (const [name, device, pressOn] of [
  ['one key', {}, (page) => page.keyboard.press('Space')],
  ['a tap anywhere', PHONE, (page) => page.touchscreen.tap(40, 300)],
]) {
  test.describe(name, () => {
    test.use(device);
    test('plays zen from the menu to its result and back', async ({ player, page }) => {
      const press = () => pressOn(page);
      const control = (text) => take(player, page.locator('.scanned', { hasText: text }), press);
      const command = (text) => take(player, page.locator('.switchBar.offering', { hasText: text }), press);
      // A tap of this player's own would go to the wall, or the floor.
      await player.settings({ oneSwitch: true, scanTime: 500, das: 0, arr: 0, sdf: 'instant' });
      await player.host('<fourfall-game seed="3"></fourfall-game>');
      await page.locator('.switchBar').waitFor();
      await player.element.evaluate((element) => element.focus());
      await expect(page.locator('.doors button').filter({ visible: true })).toHaveText(['Play', 'Analyse']);
      await control('Play Zen');
      for (let pieces = 1; pieces <= 8; pieces++) {
        await take(player, page.locator('.switchBar', { hasText: 'Column' }), press);
        await player.until({ pieces });
      }
      expect((await player.state()).lines).toBeGreaterThan(0);
      await command('Undo');
      await player.until({ pieces: 7 });
      await command('Pause');
      await control('Finish');
      await player.pass(700);
      await take(player, page.locator('.scanned').and(player.button('Menu')), press);
      await expect(page.locator('.doors')).toBeVisible();
    });
  });
}

test('it is turned on in Settings, which it can then work, and off again', async ({ player, page }) => {
  await player.settings({ scanTime: 500 });
  await player.visit();
  await player.button('Settings').click();
  await player.tab('Access').click();
  await page.getByLabel('One switch').check();
  const press = () => page.keyboard.press('Enter');
  await take(player, page.locator('[role=tablist].scanned'), press);
  await take(player, page.locator('[name="settings look"].scanned'), press);
  await take(player, page.locator('.section.scanned', { hasText: 'Ghost piece' }), press);
  await take(player, page.locator('#grid.scanned'), press);
  await expect(page.getByLabel('Grid')).not.toBeChecked();
  await player.button('Turn off').click();
  await expect(page.locator('.scanned, .switchBar')).toHaveCount(0);
  await player.button('Back').click();
  await expect(player.button('Play Zen')).toBeVisible();
});

test("it leaves the host's focus and scroll alone", async ({ player, page }) => {
  await player.settings({ oneSwitch: true, scanTime: 400 });
  await player.host('<input autofocus><p style="height:2000px"></p><fourfall-game></fourfall-game>');
  await page.locator('.switchBar').waitFor();
  await player.pass(1200);
  expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(['INPUT', 0]);
});
