import { gameOf } from '../../www/lib/storage/index.js';
import { autoplay } from './autoplay.js';
import { codeOf, engine, expect, PHONE, replayOf, TASK, test } from './kit.js';

test.use(PHONE);
const MIDDLE = [200, 400];
const tapAt = (point) => [['touchStart', point], ['touchEnd']];
const flick = (player) => player.swipe(MIDDLE, [0, 200]);
/** As fast a flick in fewer events, each of which costs a frame. */
const drop = (player) => player.swipe(MIDDLE, [0, 100], 32, 2);

/** As much of a sample's journal as leaves its game going, with a score. */
async function unfinished(name) {
  for (let journal = replayOf(name).subarray(12); journal.length; journal = journal.subarray(0, -1)) {
    const game = await gameOf({ journal, time: 0 }, TASK).catch(() => {});
    if (game?.status === 'playing' && game.score) return codeOf(journal);
  }
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a phone's first visit is playable, and two quick taps are two turns @quick", async ({ player, page }) => {
  await player.visit();
  await player.button('Play Marathon').tap();
  await expect(player.text('Flick ↓')).toBeVisible();
  await flick(player);
  await player.until({ pieces: 1 });
  await player.start({ mode: 'zen', queue: 'TI' });
  await player.touch([...tapAt(MIDDLE), ...tapAt(MIDDLE)], 40);
  expect(await player.blocks()).toEqual(['...###....', '....#.....']);
  await player.swipe(MIDDLE, [-62, 0], 40);
  expect(await player.blocks()).toEqual(['.###......', '..#.......']);
  await player.swipe(MIDDLE, [0, -150]);
  await expect(page.locator('.hold canvas')).toHaveAccessibleName('Hold T');
  expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test('a swipe down that drifts sideways lands where the ghost was', async ({ player }) => {
  await player.start({ mode: 'zen', queue: 'OI' });
  await player.swipe([150, 200], [110, 330]);
  expect((await player.picture()).slice(-2)).toEqual(['....##....', '....##....']);
});

test("a double tap on Play doesn't turn the first piece", async ({ player }) => {
  await player.host('<fourfall-game mode="zen" queue="I"></fourfall-game>');
  const play = await centreOf(player.button('Play'));
  await player.touch([...tapAt(play), ...tapAt(play)], 60);
  await player.until({ status: 'playing' });
  expect(await player.blocks()).toEqual(['...####...']);
});

test('a flick is one key', async ({ player }) => {
  await player.start({ mode: 'zen' });
  for (let piece = 0; piece < 8; piece++) await flick(player);
  await player.keys('Escape');
  await player.button('Finish').click();
  const [{ replay, pieces }] = await player.heard('end');
  expect(pieces).toBe(8);
  expect((await engine()).Game.fromReplay(replay).stats().keysPerPiece).toBe(1);
});

for (const mode of ['tall', 'wide']) {
  test(`${mode}'s card gives the score, and tells of a new best`, async ({ player, page }) => {
    // Only a game that has scored is a best, so this is a sample that has, cut off before its end.
    const save = { id: mode, date: 1, ranked: true, time: 0, again: { mode }, journal: await unfinished(mode) };
    await player.visit();
    await player.element.evaluate(
      (element, text) => element.open(text),
      JSON.stringify({ fourfall: 1, records: [], saves: [save] }),
    );
    await player.button('Continue').tap();
    await player.button('Resume').tap();
    await player.until({ status: 'playing' });
    await player.topOut(() => drop(player));
    await expect(page.getByRole('dialog')).toContainText(new RegExp(`Score(:| is) ${(await player.state()).score}`));
    await expect(player.text('New best')).toBeInViewport();
  });
}

test('a slow drag down is a soft drop, and locks nothing', async ({ player }) => {
  await player.start({ mode: 'zen', queue: 'OI' });
  await player.swipe([150, 200], [0, 200], 100, 16);
  expect(await player.state()).toMatchObject({ pieces: 0, score: 6 });
});

for (const mode of ['marathon', 'sprint', 'ultra', 'dig', 'daily', 'versus', 'tall', 'wide']) {
  test(`${mode} is played to a result by touch`, async ({ player, page }) => {
    await player.fakeClock();
    await player.start({ mode });
    await player.topOut(() => drop(player));
    await expect(page.getByRole('dialog')).toBeVisible();
    await player.stopFling();
    await player.pass(1500);
    await page.locator('.primary').tap();
    await player.playing();
    await player.until({ status: 'playing', score: 0 });
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`buttons take two fingers at once at ${viewport.width} by ${viewport.height}`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await player.settings({ touch: 'buttons' });
    await player.start({ mode: 'zen', queue: 'IO' });
    for (const button of await page.locator('.pad button').all()) await expect(button).toBeInViewport({ ratio: 1 });
    const [left, turn] = await Promise.all(['Left', 'Turn right'].map((name) => centreOf(player.button(name))));
    await player.touch([
      ['touchStart', left],
      ['touchStart', left, turn],
    ]);
    await expect.poll(() => player.blocks()).toEqual(Array(4).fill('#.........'));
    await player.touch([['touchEnd']]);
    await player.touch(tapAt(await centreOf(player.button('Hard drop'))));
    expect(await player.blocks()).toContain('....##....');
    await player.button('Undo').tap();
    await player.until({ pieces: 0 });
    await player.button('Pause').tap();
    await player.button('Finish').tap();
    await expect(player.text('Finished')).toBeVisible();
  });
}

test('a dig is won on the buttons', async ({ player, page }) => {
  await player.calm();
  await player.settings({ touch: 'buttons', das: 1000, sdf: 1 });
  await player.start({ mode: 'dig', lines: 10, seed: 1 });
  const spots = {};
  for (const button of await page.locator('.pad button').all())
    spots[await button.getAttribute('name')] = await centreOf(button);
  await autoplay(player, { tap: (action) => page.touchscreen.tap(...spots[action]) });
  await player.until({ status: 'won' });
  await expect(player.text('Practice: not counted for bests')).toBeVisible();
});

for (const markup of ['mode="sprint"', 'board="XXXX__XXXX"']) {
  test(`a finger on an idle game (${markup}) scrolls the host`, async ({ player, page }) => {
    await player.host(`<fourfall-game ${markup}></fourfall-game><p style="height:3000px"></p>`);
    await player.swipe([60, 500], [0, -300]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  });
}
