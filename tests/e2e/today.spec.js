// The front page over a player's first days, and its four doors.

import { expect, PHONE, sample, test } from './kit.js';

const NOON = Date.UTC(2027, 2, 1, 12);
const DAY_MS = 86_400_000;
const suggested = (player, name) => player.page.locator(`.suggested[name="${name}"]`);
const buttonsOf = (player) => player.page.getByRole('button');

/** Plays until the stack tops out, and goes back to the front page. */
async function loseAndLeave(player) {
  await player.playing();
  await player.topOut();
  await expect(player.button('Play again')).toBeVisible();
  await player.pass(3000);
  await player.keys('Escape');
}

async function playDaily(player) {
  await suggested(player, 'daily').press('Enter');
  await loseAndLeave(player);
}

async function returnOn(player, day) {
  await player.clock.setSystemTime(NOON + (day - 1) * DAY_MS);
  await player.visit();
}

test('a newcomer has Play, the first lesson and four doors, and Enter starts a game', async ({ player }) => {
  await player.visit();
  await expect(buttonsOf(player)).toHaveText([
    'Records',
    'Settings',
    'Full screen',
    'Play Marathon',
    'New? Start here',
    'Play',
    'Versus',
    'Learn',
    'Analyse',
  ]);
  await player.keys('Enter');
  await player.until({ mode: 'marathon', status: 'playing' });
});

test("someone whose games came by an import isn't taken for a newcomer", async ({ player }) => {
  await player.visit();
  await player.element.evaluate((game, text) => game.open(text), `${sample('export-v1.json')}`);
  await player.button('Back').click();
  await expect(suggested(player, 'daily')).toBeVisible();
  await expect(player.button('New? Start here')).toBeHidden();
});

for (const mode of ['marathon', 'sprint', 'ultra', 'dig', 'zen', 'daily', 'tall', 'wide', 'versus']) {
  test(`${mode} is two presses away`, async ({ player, page }) => {
    await player.visit();
    await player.door(mode === 'versus' ? 'versus' : 'play').click();
    await page.locator(`.mode [name=${mode}]`).click();
    await expect.poll(async () => (await player.heard('start')).map((game) => game.mode)).toEqual([mode]);
  });
}

test("the day's game keeps a streak, which a missed day ends, and leaves the large button alone", async ({
  player,
}) => {
  await player.calm();
  await player.fakeClock({ time: NOON });
  await player.settings({ version: 1, welcomed: true, mode: 'sprint' });
  await player.visit();
  const streak = player.page.locator('.day .days');
  await expect(streak).toHaveText('Either one starts a streak');
  await playDaily(player);
  await expect(streak).toHaveText('1 day in a row');
  await expect(suggested(player, 'daily')).toContainText('Best');
  await expect(player.button('Play Sprint')).toBeVisible();

  await returnOn(player, 2);
  await expect(suggested(player, 'daily')).toContainText('Two minutes');
  await expect(streak).toHaveText('1 day in a row');
  await playDaily(player);
  await expect(streak).toHaveText('2 days in a row');

  // The page is left open over two midnights.
  await player.clock.fastForward(2 * DAY_MS);
  await expect(streak).toHaveText('Either one starts a streak');
  await expect(suggested(player, 'daily')).toContainText('Two minutes');
});

test("the day's tile goes on with today's unfinished game, and an earlier day's is dated", async ({ player, page }) => {
  await player.calm();
  await player.fakeClock({ time: NOON });
  await player.settings({ version: 1, welcomed: true });
  await player.visit();
  await suggested(player, 'daily').press('Enter');
  await player.playing();
  await player.keys('Space Escape');
  await player.button('Menu').press('Enter');
  await expect(suggested(player, 'daily')).toContainText('Continue');
  await suggested(player, 'daily').press('Enter');
  await player.until({ mode: 'daily', status: 'paused', pieces: 1 });
  await player.button('Menu').press('Enter');

  await returnOn(player, 5);
  await expect(page.locator('[name=continue]')).toContainText('Daily · 2027-03-01');
  await suggested(player, 'daily').press('Enter');
  await player.playing();
  await player.topOut();
  await expect(page.locator('.outcome')).toContainText(/Daily · 2027-03-05.*The day’s best.*1 day in a row/);
});

test("a lost game's mistakes come to the front page by themselves", async ({ player }) => {
  await player.calm();
  await player.fakeClock();
  await player.visit('#mode=marathon&seed=3');
  await player.button('Play').click();
  await loseAndLeave(player);
  await player.pass(2500);
  await suggested(player, 'due mistakes').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
});

test('a game is judged once, for its review and for its puzzles', async ({ player, page }) => {
  const asked = [];
  await page.exposeFunction('noteQuestion', (kind) => asked.push(kind));
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.noteQuestion(message.job.question?.kind);
      postMessage.call(this, message);
    };
  });
  await player.start({ mode: 'marathon', seed: 3 });
  await player.topOut();
  await player.button('Review').click();
  await expect.poll(() => player.stored('reviews')).toHaveLength(1);
  await player.visit();
  await expect(suggested(player, 'due mistakes')).toBeVisible({ timeout: 30_000 });
  expect(asked.filter((kind) => ['review', 'lapses'].includes(kind))).toEqual(['review', 'lapses']);
});

test('the next lesson opens, and its own address outlasts a reload', async ({ player, page, site }) => {
  await player.settings({ version: 1, welcomed: true });
  await player.visit();
  await expect(suggested(player, 'next lesson')).toHaveText('Lie flat Lesson 1 of 33');
  await suggested(player, 'next lesson').click();
  await player.button('Your turn').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
  expect(page.url()).toBe(`${site.game}#/lesson/flat`);
  await page.reload();
  await expect(player.button('Your turn')).toBeVisible();
});

test('Install is offered only once the browser has said that it can, and asks it once', async ({ player, page }) => {
  await player.visit();
  await expect(player.button('Settings')).toBeVisible();
  await expect(player.button('Install')).toBeHidden();
  const isLeftToBrowser = await page.evaluate(() => {
    window.prompts = 0;
    const event = new Event('beforeinstallprompt', { cancelable: true });
    return dispatchEvent(Object.assign(event, { prompt: () => window.prompts++ }));
  });
  expect(isLeftToBrowser).toBe(false);
  await player.button('Install').click();
  await expect(player.button('Install')).toBeHidden();
  expect(await page.evaluate(() => window.prompts)).toBe(1);
});

// The second is what a small phone's browser leaves of its screen.
for (const [width, height] of [
  [390, 844],
  [375, 628],
  [844, 390],
]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport: { width, height } });

    test(`all that a returning player has fits ${width} by ${height}`, async ({ player, page }) => {
      await player.calm();
      await player.fakeClock();
      await player.settings({ version: 1, welcomed: true });
      await player.visit();
      await playDaily(player);
      await player.keys('Enter Space Escape');
      await player.button('Menu').press('Enter');
      await player.pass(2500);
      await expect(suggested(player, 'due mistakes')).toBeVisible();
      await expect(page.locator('[name=continue]')).toBeVisible();
      for (const button of await buttonsOf(player).all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    });
  });
}
