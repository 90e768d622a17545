// Versus under other tables of attack, the bot's pace, and the endless dig.

import { engine, expect, overlap, PHONE, test } from './kit.js';

/** A well for upright I pieces, which `x Space` drops into it. It takes three quads, and never empties. */
const WELL = Array(13).fill('XXXXX.XXXX').join('/');
const field = (page, name) => page.getByLabel(name, { exact: true });
const lastOptions = async (player) => (await player.heard('start')).at(-1).options;

/** With five O pieces. Under the multiplying table, that keeps a back-to-back. */
async function clearAll(player) {
  const [left, right] = ['ArrowLeft ', 'ArrowRight '];
  const drops = [left.repeat(4), left.repeat(2), '', right.repeat(2), right.repeat(4)];
  await player.moves(drops.map((moves) => `${moves}Space`).join(' '));
}

test('the options of versus set the rules and the pace, which last and win no medal', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit();
  await player.chooseFor('versus');
  await player.text('Sets, pace and rules').click();
  await field(page, 'Bot’s pace').selectOption({ label: '2.5 pieces/s' });
  await field(page, 'Attack table').selectOption({ label: 'Multiplying' });
  await expect(field(page, 'Attack table')).toHaveAccessibleDescription(/stores a charge/);
  await field(page, 'Messy garbage').selectOption({ label: '30%' });
  await field(page, 'Attacks grow after').selectOption({ label: '3:00' });
  await expect(player.text('A match under changed rules wins no medal.')).toBeVisible();

  await player.visit();
  await expect(await player.tile('versus')).toContainText('Custom rules');
  await player.enter('versus');
  await player.playing();
  const rules = { attack: 'multiplying', messiness: 30, marginTime: 180_000, botPace: 400 };
  expect((await lastOptions(player)).rules).toMatchObject(rules);
  await player.topOut();
  await page.locator('.result summary').click();
  await expect(page.getByRole('row', { name: /Attack\/piece/ })).toContainText('0.00');
  await expect(page.locator('.next-step')).toHaveText(/^(?!Step up|Try an easier)/);
  const [{ replay }] = await player.heard('end');
  expect((await engine()).verify(replay)).toMatchObject({ ranked: false, options: { rules } });

  await player.visit();
  await player.chooseFor('versus');
  await player.text('Sets, pace and rules').click();
  for (const name of ['Bot’s pace', 'Attack table', 'Messy garbage', 'Attacks grow after'])
    await field(page, name).selectOption({ index: 0 });
  await player.button('Back').click();
  await expect(page.locator('.mode [name=versus]')).not.toContainText('Custom rules');
});

for (const [name, opponent, botPace] of [
  ['a slow level plays five pieces a second', 7, 200],
  ['a fast level plays a piece in two seconds', 4, 2000],
]) {
  test(`${name}, once it is asked to`, async ({ player, page }) => {
    await player.calm();
    await player.fakeClock();
    await player.start({ mode: 'versus', level: opponent, seed: 1, rules: { botPace, gravity: 'none' } });
    // From here the clock moves only in steps, so that a busy machine can't slow the bot down.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
    const share = async () => (Number(await page.locator('.rates strong').last().textContent()) * botPace) / 1000;
    const step = Math.min(botPace / 8, 100);
    for (let time = 0; time < 3 * botPace; time += step) await player.pass(step);
    await expect.poll(() => player.pass(step).then(share), { intervals: [10], timeout: 40_000 }).toBeGreaterThan(0.96);
    expect(await share()).toBeLessThanOrEqual(1);
  });
}

test('Champion opens with an all clear', async ({ player, page }) => {
  await player.calm();
  await player.start({ mode: 'versus', level: 11, seed: 1, rules: { gravity: 'none' } });
  await expect(page.locator('.opponent > .label')).toHaveText('Champion');
  // Its ten rows are half of the meter.
  await expect(page.locator('.board > .well .meter i[style*="height: 50%"]').first()).toBeAttached({ timeout: 30_000 });
});

test('Custom offers each rule only where it acts', async ({ player, page }) => {
  const offered = () => page.locator('[name=attack], [name=messiness], [name=marginTime], [name=botPace]');
  await player.visit();
  await player.enter('custom');
  await player.unfold('rules');
  for (const [mode, count] of Object.entries({ Sprint: 0, Dig: 1, Versus: 4 })) {
    await player.button(mode).click();
    await expect(offered()).toHaveCount(count);
  }
  await player.button('Back to the mode’s own rules').click();
  await field(page, 'Bot’s pace').selectOption({ label: '0.75 pieces/s' });
  await field(page, 'Attack table').selectOption({ label: 'Classic' });
  await page.locator('.launch button').click();
  await player.playing();
  expect((await lastOptions(player)).rules).toMatchObject({ attack: 'classic', botPace: 1333 });
});

test('two on one device choose a table, and a race drops it', async ({ player, page }) => {
  await player.visit();
  await player.enter('duo');
  await player.text('More rules').click();
  await expect(page.locator('.match-rules label')).toHaveText(['Attack table', 'Messy garbage', 'Attacks grow after']);
  await field(page, 'Attack table').selectOption({ label: 'Classic' });
  await player.button('Dig').click();
  await expect(page.locator('.match-rules option:checked')).toHaveText(['100%']);
  await player.button('Versus').click();
  await expect(page.locator('.match-rules option:checked')).toHaveText(['Standard', '0%', 'Never']);
});

test('a back-to-back stands until a plain clear ends it, and not where it adds nothing', async ({ player, page }) => {
  const streak = page.locator('.board > .well .streak');
  const start = (attack) =>
    player.start({ mode: 'versus', board: `XXXX..XXXX/${WELL}`, queue: 'IIIOOOO', rules: { attack, botPace: 2000 } });
  await start('standard');
  await player.moves('x Space');
  await expect(streak).toBeHidden();
  await player.moves('x Space');
  await expect(streak).toHaveText('Back-to-back×1');
  await player.moves('x Space');
  await expect(streak).toHaveText('Back-to-back×2');
  await expect(page.locator('.figures .app dd')).toHaveText('5.00');
  await player.moves('Space');
  await expect(streak).toBeHidden();

  await start('classic');
  await player.moves('x Space x Space');
  await expect(page.locator('.figures .app dd')).toHaveText('4.00');
  await expect(streak).toBeHidden();
});

for (const [device, settings] of Object.entries({
  'a desk': { viewport: { width: 1440, height: 900 } },
  'a phone': PHONE,
})) {
  test.describe(device, () => {
    test.use(settings);

    test('a charge is shown clear of the well and the previews', async ({ player, page }) => {
      const rules = { attack: 'multiplying', garbageDelay: 60_000 };
      await player.start({ mode: 'versus', queue: 'O'.repeat(30), rules });
      for (let clears = 0; clears < 5; clears++) await clearAll(player);
      const streak = page.locator('.board > .well .streak');
      await expect(streak).toHaveText('Back-to-back×4Charge 4');
      await expect(page.locator('.figures .app')).toBeVisible();
      expect(await page.locator('.app dt').evaluate((label) => label.scrollWidth <= label.clientWidth)).toBe(true);
      const box = await streak.boundingBox();
      for (const part of await page.locator('.tray, .figures').all())
        expect(overlap(box, await part.boundingBox())).toBe(false);
      const well = await page.locator('.board > .well').boundingBox();
      expect(box.y + box.height).toBeLessThanOrEqual(well.y + (well.height * 3) / 23 + 1);
      expect(box.width).toBeLessThanOrEqual(well.width * 0.3);
    });
  });
}

test('an endless dig shows the rows dug, in play and on its result', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit();
  await player.chooseFor('dig');
  await player.button('Endless').click();
  await player.button('Play').click();
  await player.playing();
  expect(await lastOptions(player)).toMatchObject({ mode: 'dig', lines: 'endless' });

  await player.start({ mode: 'dig', lines: 'endless', queue: 'I' });
  const shift = (await player.picture())[13].indexOf('.') - 5;
  await player.moves(`x ${(shift < 0 ? 'ArrowLeft ' : 'ArrowRight ').repeat(Math.abs(shift))}Space`);
  await expect(page.locator('.figures .dug dd')).toHaveText('1');
  await player.topOut();
  await expect(page.locator('.result .details')).toContainText(/Rows dug\s*1|1\s*Rows dug/);
});
