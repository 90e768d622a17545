// The bots' faces: on the ladder where one is chosen, and beside its field.

import { audit } from './audit.js';
import { expect, overlap, replayOf, test } from './kit.js';

const NAMES = 'Beginner Learner Novice Amateur Casual Regular Skilled Veteran Expert Master Champion'.split(' ');
const SCREENS = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 240, height: 360 },
];

const steps = (page) => page.locator('.ladder button');
const labels = (page) => steps(page).evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
const boxes = async (locator) => Promise.all((await locator.all()).map((each) => each.boundingBox()));

/** Stores one match for each `[opponent, status]`. */
function withMatches(player, matches) {
  const figures = { mode: 'versus', score: 1, lines: 1, pieces: 9, time: 9, ranked: true, splits: [] };
  const records = matches.map(([opponent, status], at) => {
    const id = `match${at}.1.a`;
    return [id, { ...figures, id, date: Date.UTC(2026, 0, 1 + at), variant: `versus:${opponent}`, status }];
  });
  const replays = records.map(([id]) => [id, { base64: replayOf('versus').toString('base64') }]);
  return player.storeAsRelease1({ records, replays });
}

test('a newcomer’s ladder starts at Beginner, and Champion can be played at once', async ({ player, page }) => {
  await player.visit('#/options/versus');
  await expect.poll(() => labels(page)).toEqual(['Beginner · Next', ...NAMES.slice(1)]);
  const drawings = await page.locator('.ladder .face').evaluateAll((faces) => faces.map(({ innerHTML }) => innerHTML));
  expect(new Set(drawings).size).toBe(NAMES.length);
  await expect(page.locator('[name="firstTo 2"]')).toBeHidden();
  expect(await player.framesIn(300)).toBe(0);

  await player.button('Champion').click();
  await expect(page.locator('.chosen-opponent :is(h3, p):visible')).toHaveText(['Champion', /hunts all clears/]);
  await player.button('Play').click();
  await player.playing();
  await expect(page.locator('.opponent .face')).toHaveAttribute('data-opponent', '11');
});

test('the ladder marks who is beaten and who is next, by its own order', async ({ player, page }) => {
  await withMatches(player, [
    [1, 'won'],
    [1, 'won'],
    [7, 'won'],
    [2, 'over'],
  ]);
  await player.visit('#/options/versus');
  await expect
    .poll(async () => (await labels(page)).slice(0, 5))
    .toEqual(['Beginner · Beaten', 'Learner', 'Novice · Beaten', 'Amateur · Next', 'Casual']);
  await expect(page.locator('.options .best')).toHaveText('Wins: 2');
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await audit(page, `ladder, ${colorScheme}`);
  }
});

test('the arrows follow the path, and a closed fold says what it has changed', async ({ player, page }) => {
  await player.settings({ firstTo: 3, botPace: 500 });
  await player.visit('#/options/versus');
  await expect(page.locator('summary')).toContainText('First to 3 · Custom rules');
  await steps(page).first().focus();
  const path = 'Right Right Right Up Left Left Left Up Right Right'.split(' ');
  for (const [at, way] of path.entries()) {
    await player.keys(`Arrow${way}`);
    await expect(steps(page).nth(at + 1)).toBeFocused();
  }
  await player.keys('Enter');
  await expect(steps(page).last()).toHaveAttribute('aria-pressed', 'true');
});

test('the ladder fits every screen, and stays still as the choice changes', async ({ player, page }) => {
  await player.visit('#/options/versus');
  await page.locator('.options .medals').waitFor();
  const veil = page.locator('.veil.options');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const spare = await veil.evaluate((node) => [
      node.scrollWidth - node.clientWidth,
      node.scrollHeight - node.clientHeight,
    ]);
    expect(spare[0]).toBe(0);
    if (screen.width > 240) expect(spare[1], `${screen.width}`).toBe(0);
    await expect(player.button('Play')).toBeInViewport({ ratio: 1 });
    const tops = new Set();
    for (const step of await steps(page).all()) {
      await step.click();
      tops.add(await page.locator('.ladder').evaluate(({ offsetTop }) => offsetTop));
    }
    expect([...tops], `${screen.width}`).toHaveLength(1);
  }
});

test('the face covers nothing in a match, is glad to win, and is in the replay', async ({ player, page }) => {
  await player.calm();
  await player.start({ mode: 'versus', level: 7, seed: 1 });
  const face = page.locator('.opponent .face');
  await expect(face).toHaveAttribute('data-opponent', '7');
  await expect(face).toHaveAttribute('data-mood', 'calm');
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await player.frames(3);
    await expect(face).toBeInViewport({ ratio: 1 });
    const own = await face.boundingBox();
    const others = await boxes(page.locator('.board :is(.well, .tray, .tool, .figures, .rates, .label):visible'));
    expect(others.filter((box) => overlap(own, box))).toEqual([]);
  }
  await page.setViewportSize(SCREENS[0]);
  await player.topOut();
  await expect(face).toHaveAttribute('data-mood', 'glad');

  const [{ replay }] = await player.heard('end');
  await player.element.evaluate((element, bytes) => element.open(Uint8Array.from(bytes)), [...replay]);
  await expect(page.locator('[data-state=watching] .opponent .face')).toHaveAttribute('data-mood', 'calm');
  await expect(face).toHaveAttribute('data-mood', 'glad');
});
