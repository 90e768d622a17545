import { codeOf, engine, expect, PHONE, sample, test } from './kit.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const rule = (page, name) => page.getByLabel(name, { exact: true });
const shelf = (player) => expect.poll(() => player.named('custom'));
/** The live field's columns and rows. */
const liveSize = (page) =>
  page.locator('.live .board > .well').evaluate((well) => {
    const { width, height } = well.querySelector('canvas').getBoundingClientRect();
    return [width, height].map((side) =>
      Math.round(side / Number.parseFloat(getComputedStyle(well).getPropertyValue('--cell'))),
    );
  });

async function openCustom(player) {
  await player.visit();
  await player.enter('custom');
  await expect(player.page.locator('.live')).toBeVisible();
}

async function playOut(player, name) {
  await player.button(`Play ${name}`).click();
  await player.until({ status: 'playing' });
  await player.topOut();
  await expect(player.page.locator('.headline')).toBeVisible();
}

test('each preset plays under its rules, and a best in one is apart from its mode', async ({ player, page }) => {
  const { Game, verify } = await engine();
  const presets = {
    Master: { gravity: 'instant', entryDelay: 200, initial: true },
    Survival: { garbageEvery: 4000, goal: 'none' },
    'Four-wide': { width: 4 },
  };
  const bests = {};
  for (const [name, rules] of Object.entries(presets)) {
    await openCustom(player);
    await card(page, name).click();
    await player.button(`Play ${name}`).click();
    await player.until({ status: 'playing' });
    await player.topOut();
    const [{ replay, ranked }] = await player.heard('end');
    expect(Game.fromReplay(replay).rules).toMatchObject(rules);
    expect([ranked, verify(replay).ranked]).toEqual([false, false]);
    await expect(page.getByRole('dialog')).toContainText(name);
    bests[name] = await page.locator('.headline').textContent();
  }
  expect(bests.Survival).toMatch(/^0:\d\d\.\d{3}$/);
  await player.button('Menu').click();
  await player.enter('custom');
  for (const name of ['Survival', 'Four-wide']) await expect(card(page, name)).toContainText(`Best ${bests[name]}`);
  // Pieces that land at once score nothing for a drop, and nothing is no best.
  expect(bests.Master).toBe('0');
  await expect(card(page, 'Master')).not.toContainText('Best');
  await player.button('Back').click();
  await expect(player.text(/^Best/)).toHaveCount(0);
  await player.visit('#/records');
  await player.tab('Personal bests').click();
  await expect(page.locator('.list').first().locator('strong')).toHaveText(['Four-wide', 'Survival']);
});

test('the live field follows the form, is played by keys, and keeps nothing @quick', async ({ player, page }) => {
  await openCustom(player);
  expect([await liveSize(page), await player.framesIn(300)]).toEqual([[10, 23], 0]);
  await rule(page, 'Width').fill('4');
  await rule(page, 'Height').fill('8');
  await page.getByRole('switch', { name: 'Hold', exact: true }).click();
  await rule(page, 'Previews').fill('2');
  expect(await liveSize(page)).toEqual([4, 11]);
  await expect(page.locator('.live .hold')).toBeHidden();
  await expect(page.locator('.live .next canvas')).toHaveAccessibleName(/^Next \w \w$/);
  await rule(page, 'Gravity').selectOption('none');
  await page.getByRole('application', { name: 'Try it here' }).click();
  await player.keys('Space');
  await expect(page.locator('.live .score dd')).not.toHaveText('0');
  expect([await player.heard('start'), await player.stored('saves')]).toEqual([[], []]);
  await player.keys('Escape');
  await expect(player.button('Play')).toBeFocused();
  await player.keys('Escape');
  await expect(page.locator('.mode [name=custom]')).toBeVisible();
});

test('rules are saved by name, changed, deleted, and outlast a reset of the settings', async ({ player, page }) => {
  await openCustom(player);
  await rule(page, 'Width').fill('6');
  await expect(rule(page, 'Name')).toHaveValue('');
  await rule(page, 'Name').fill('<i>Six</i>');
  await player.button('Save').click();
  await player.unfold('rules');
  await rule(page, 'Entry delay').fill('0');
  await player.button('Save over the old one').click();
  await rule(page, 'Name').fill('');
  await player.button('Save').click();
  const options = {
    mode: 'marathon',
    level: 1,
    lines: 150,
    rules: { width: 6, gravity: 'instant', clearDelay: 200, initial: true },
  };
  await shelf(player).toEqual([
    ['My rules 1', options],
    ['<i>Six</i>', options],
  ]);
  await player.button('Delete').dblclick();
  await shelf(player).toHaveLength(2);
  await player.button('Press again to confirm').click();

  await player.visit();
  await player.button('Settings').click();
  await player.button('Reset all settings').click();
  await player.button('Press again to confirm').click();
  await openCustom(player);
  await expect(page.locator('.sets strong')).toHaveText(['Master', 'Survival', 'Four-wide', '<i>Six</i>']);
  await card(page, '<i>Six').click();
  expect(await liveSize(page)).toEqual([6, 23]);
});

test('a link brings the rules and their name to a friend, who can play and keep them', async ({
  player,
  page,
  friend,
}) => {
  await openCustom(player);
  await card(page, 'Four-wide').click();
  await player.unfold('rules');
  await rule(page, 'Piece order').selectOption('random');
  await rule(page, 'Name').fill('Tom & Jo’s #1');
  await player.button('Copy link').click();
  await expect(player.text('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  // A best needs a line, and only some random orders bring an I before the top.
  await friend.page.addInitScript(() => {
    crypto.getRandomValues = (values) => values.fill(7);
  });
  await friend.page.goto(link);
  await expect(friend.page.getByRole('dialog', { name: 'Tom & Jo’s #1' })).toContainText(
    'Width: 4 · Gravity: 1,000 ms · Piece order: Random',
  );
  await friend.button('Rules').click();
  await friend.button('Save').click();
  await shelf(friend).toEqual([
    ['Tom & Jo’s #1', { mode: 'ultra', rules: { width: 4, gravity: 1000, dealer: 'random' } }],
  ]);
  await playOut(friend, 'Tom & Jo’s #1');
  await expect(friend.text('New best')).toBeVisible();
});

test("a preset's name stays the preset's, and its rules go back to the mode's in one press", async ({
  player,
  page,
}) => {
  await openCustom(player);
  await card(page, 'Survival').click();
  await player.button('Sprint').click();
  await player.button('Marathon').click();
  await player.button('Back to the mode’s own rules').click();
  await rule(page, 'Name').fill('Master');
  await rule(page, 'Name').press('Enter');
  await shelf(player).toEqual([['Master 2', { mode: 'marathon', level: 1, lines: 'endless', rules: {} }]]);
  await expect(rule(page, 'Name')).toHaveValue('Master 2');
});

test('a bad value is explained at its rule, stays to be mended, and is never played', async ({ player, page }) => {
  await openCustom(player);
  await player.unfold('rules');
  const play = page.locator('.launch button');
  for (const [name, value, message] of [
    ['Entry delay', '9000', 'from 0 to 5,000'],
    ['Entry delay', '1.5', 'a whole number'],
    ['Entry delay', '', 'a whole number'],
    ['Timed garbage', '50', 'Use 0, or 100 and up'],
  ]) {
    await rule(page, name).fill(value);
    await expect(page.locator('.rule', { has: rule(page, name) }).getByRole('alert')).toContainText(message);
    await expect(rule(page, name)).toHaveValue(value);
    await expect(play).toBeDisabled();
    await play.click({ force: true });
    await rule(page, name).fill('100');
    await expect(play).toBeEnabled();
  }
  // A fold opens to show a rule that is refused.
  await player.text('More rules').click();
  await player.button('Dig').click();
  await expect(page.getByRole('alert')).toContainText('Dig has garbage of its own');
  expect(await player.heard('start')).toEqual([]);
});

test("where the bot can't play, its buttons say so and it isn't fetched", async ({ player, page, site }) => {
  await openCustom(player);
  await player.button('Versus').click();
  await expect(page.locator('.launch button')).toContainText('The bot can’t play these rules: Gravity');
  await player.start({ mode: 'zen', rules: { width: 8 } });
  await player.button('Hint: The bot can’t play these rules').click();
  await expect(page.getByRole('status')).toHaveText('The bot can’t play these rules');
  await player.keys('Space Escape');
  await player.button('Finish').click();
  await page.locator('.result summary').click();
  await expect(player.button('Review The bot can’t play these rules')).toBeDisabled();
  await player.element.evaluate((element) => Object.assign(element, { mode: 'versus' }));
  await expect(page.getByRole('alert')).toContainText('The bot can’t play these rules');
  expect(site.requests.filter((path) => /bot-.*wasm/.test(path))).toEqual([]);
});

test('where it can, it plays a match and reviews it', async ({ player, page }) => {
  await player.start({ mode: 'versus', level: 5, rules: { entryDelay: 100, previews: 2 } });
  await expect
    .poll(async () => (await player.picture('.opponent canvas')).slice(6).join('').replaceAll('.', '').length)
    .toBeGreaterThan(11);
  await player.topOut();
  await player.button('Review').click();
  await expect(page.locator('.study')).toBeVisible();
});

test('a custom game is continued and exported under its name, with the saved rules', async ({
  player,
  page,
  friend,
}) => {
  await openCustom(player);
  await card(page, 'Four-wide').click();
  await rule(page, 'Name').fill('Thin');
  await player.button('Save').click();
  await player.button('Play Thin').click();
  await player.until({ status: 'playing' });
  await player.keys('Space Escape');
  await player.stored('saves');
  await player.visit();
  await card(page, 'Continue Thin').click();
  await player.until({ status: 'paused', pieces: 1 });
  await player.keys('Enter');
  await player.topOut();
  await player.button('Menu').click();
  await player.button('Records').click();
  const archive = await player.download('Export everything');

  await friend.visit();
  await friend.element.evaluate((element, text) => element.open(text), `${archive}`);
  await expect(friend.page.locator('.list strong').first()).toHaveText('Thin');
  await shelf(friend).toEqual(await player.named('custom'));
});

test('with storage full, saving says so and the form keeps its rules', async ({ player, page }) => {
  await openCustom(player);
  await rule(page, 'Width').fill('7');
  await player.fillDisk();
  await player.button('Save').click();
  await expect(page.getByRole('status')).toContainText('Storage is full or blocked');
  await expect(card(page, 'My rules 1')).toBeVisible();
  expect(await liveSize(page)).toEqual([7, 23]);
});

test('the rules attribute is JSON, mirrored as an object, and a bad one is named', async ({ player, page }) => {
  await player.settings({ sprintLines: 20 });
  await player.host(`<fourfall-game mode="sprint" rules='{"width": 6, "hold": false}'></fourfall-game>`);
  expect(await player.element.evaluate(({ rules }) => rules)).toEqual({ width: 6, hold: false });
  await player.button('Play').click();
  expect(await player.heard('start')).toMatchObject([{ options: { lines: 40, rules: { width: 6, hold: false } } }]);
  for (const [rules, message] of [
    ['{width: 6}', 'rules must be JSON'],
    ['{"width": 40}', 'width must be from 4 to 16, not 40'],
    ['[4]', 'rules must be an object'],
  ]) {
    await player.element.evaluate((element, text) => element.setAttribute('rules', text), rules);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('a replay under custom rules is watched, and played on in the same field', async ({ player, page }) => {
  await player.visit(`#replay=${codeOf(sample('replays/v2/four-wide.fourfall'))}`);
  await page.getByRole('slider').fill('2000');
  await player.button('Play on from here').click();
  await player.until({ mode: 'zen', status: 'playing' });
  expect((await player.heard('start'))[0].options.rules).toEqual({ width: 4 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the smallest and the largest fields fit with all their panels', async ({ player, page }) => {
    for (const rules of [
      { width: 4, rows: 4, previews: 7 },
      { width: 16, rows: 36, previews: 0, hold: false },
      { width: 16, rows: 4 },
    ]) {
      for (const [width, height] of [
        [390, 844],
        [844, 390],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        await player.start({ mode: 'zen', rules });
        for (const part of await page.locator('.board > :visible, .board .tool').all())
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });

  test('no control sticks out of a small screen, and a notice lies over Play', async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openCustom(player);
    await card(page, 'Survival').tap();
    await player.unfold('rules');
    const outside = (rules) => rules.filter((node) => node.lastChild.offsetWidth > node.offsetWidth).length;
    expect(await page.locator('.rule').evaluateAll(outside)).toBe(0);
    await player.button('Copy link').tap();
    const isOnTop = (notice) => {
      const { x, y, width, height } = notice.getBoundingClientRect();
      notice.style.pointerEvents = 'auto';
      return notice.getRootNode().elementFromPoint(x + width / 2, y + height / 2) === notice;
    };
    expect(await player.text('Copied').evaluate(isOnTop)).toBe(true);
  });

  test('a finger scrolls past the live field until it has been tapped, and then plays it', async ({ player, page }) => {
    await openCustom(player);
    await card(page, 'Four-wide').tap();
    await page.locator('.live').scrollIntoViewIfNeeded();
    const middle = async () => {
      const { x, y, width, height } = await page.locator('.live').boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const before = await middle();
    await player.swipe(before, [0, -80], 60);
    await expect.poll(async () => (await middle())[1]).toBeLessThan(before[1] - 30);
    await page.locator('.live').tap();
    await player.swipe(await middle(), [0, 150]);
    await expect(page.locator('.live .score dd')).not.toHaveText('0');
  });
});

test('Enter on a name that is taken asks, and replaces nothing', async ({ player, page }) => {
  await openCustom(player);
  const widths = () => expect.poll(async () => (await player.named('custom')).map(([, { rules }]) => rules.width));
  for (const width of ['6', '7']) {
    await rule(page, 'Width').fill(width);
    await rule(page, 'Name').fill('Mine');
    await rule(page, 'Name').press('Enter');
    await widths().toEqual([6]);
  }
  await expect(player.text(/“Mine” is taken/)).toBeInViewport();
  await player.button('Save over the old one').click();
  await widths().toEqual([7]);
});

test("the front page's large button plays the last custom game, and presets follow the language", async ({
  player,
  page,
}) => {
  await openCustom(player);
  await card(page, 'Survival').click();
  await player.button('Play Survival').click();
  await player.visit();
  await player.button('Play Survival').click();
  await player.until({ status: 'playing' });
  expect((await player.heard('start'))[0].options.rules).toEqual({ garbageEvery: 4000 });
  await player.keys('Escape');
  await player.button('Menu').click();
  await player.enter('custom');
  await player.element.evaluate((element) => (element.lang = 'zh-Hans'));
  await expect(page.locator('.launch .primary')).toContainText('大师');
  await player.button('返回').click();
  await player.keys('Escape');
  await expect(page.locator('.offers .primary')).toContainText('生存');
  await player.enter('zen');
  await player.visit();
  await expect(player.button('Play Zen')).toBeVisible();
});

test('Play stays whole beside an error', async ({ player, page }) => {
  await openCustom(player);
  await player.unfold('rules');
  await page.getByRole('spinbutton').first().fill('99999');
  await expect(page.locator('.launch .about')).toHaveText('Mend the marked rule first');
  const label = page.locator('.launch .primary > span').first();
  expect((await label.boundingBox()).height).toBeLessThan(30);
});
