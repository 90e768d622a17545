// The addresses of screens, with reloads, Back and Forward.

import { codeOf, expect, replayOf, test } from './kit.js';

const heading = (player, name) => player.page.getByRole('heading', { name, exact: true, level: 2 });
const hashOf = (page) => expect.poll(() => page.evaluate(() => location.hash));

const SCREENS = {
  play: 'Play',
  versus: 'Versus',
  learn: 'Learn',
  analyse: 'Analyse',
  records: 'Records',
  settings: 'Settings',
  custom: 'Custom',
  'options/sprint': 'Sprint',
  'two-players': 'Two players',
  club: 'Club table',
  lessons: 'Lessons',
  puzzles: 'Puzzles',
  drills: 'Drills',
  open: 'Open',
  trends: 'Trends',
  editor: 'Editor',
};

test('each screen opens at its address, and keeps it', async ({ player, page, site }) => {
  await player.visit();
  for (const [address, title] of Object.entries(SCREENS)) {
    await page.goto(`${site.game}#/${address}`);
    await expect(heading(player, title)).toBeVisible();
    await hashOf(page).toBe(`#/${address}`);
  }
});

test('the address follows the screen through a reload, Back and Forward', async ({ player, page }) => {
  await player.visit();
  await player.enter('drills');
  await hashOf(page).toBe('#/drills');
  await page.reload();
  await expect(heading(player, 'Drills')).toBeVisible();
  await player.back();
  await expect(heading(player, 'Learn')).toBeVisible();
  await hashOf(page).toBe('#/learn');
  await player.back();
  await expect(player.button('Play Marathon')).toBeVisible();
  await hashOf(page).toBe('');
  await page.goForward();
  await expect(heading(player, 'Learn')).toBeVisible();
  await page.goForward();
  await expect(heading(player, 'Drills')).toBeVisible();
  await player.keys('Escape');
  await hashOf(page).toBe('#/learn');
});

test('Forward never closes a game that Back has paused', async ({ player, page }) => {
  await player.visit('#/puzzles');
  await player.button('Next puzzle').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
  await player.back();
  await player.until({ status: 'paused' });
  await page.goForward();
  await player.frames(30);
  await player.until({ mode: 'puzzle', status: 'paused' });
});

test("a host's one mode has no doors", async ({ player }) => {
  await player.host('<fourfall-game mode="sprint"></fourfall-game>');
  await player.element.evaluate((game) => game.open('#/play'));
  await expect(player.text('There is nothing at that address.')).toBeVisible();
});

test('a game that was started behind a door has no address', async ({ player, page }) => {
  await player.visit('#/play');
  await player.enter('zen');
  await player.keys('Space');
  await player.until({ pieces: 1 });
  await hashOf(page).toBe('');
});

test("the review of one's own game outlasts a reload, and on another device says that it isn't there", async ({
  player,
  page,
  friend,
}) => {
  await player.start({ mode: 'marathon' });
  await player.topOut();
  await expect.poll(async () => (await player.stored('records')).length).toBe(1);
  await player.visit();
  await player.door('analyse').click();
  await page.locator('[name="recent game"]').click();
  await hashOf(page).toMatch(/^#\/review\/./);
  await page.reload();
  await expect(page.locator('.study')).toBeVisible();
  await friend.page.goto(page.url());
  await expect(friend.text(/That game is kept only on the device where it was played/)).toBeVisible();
});

test('an address is read however it was typed or pasted', async ({ player, page, site }) => {
  await player.visit('#/Lessons/');
  await expect(heading(player, 'Lessons')).toBeVisible();
  await page.goto(`${site.game}#/open`);
  await page.locator('textarea').fill(`  ${site.game}#/puzzles \n`);
  await player.keys('Enter');
  await expect(heading(player, 'Puzzles')).toBeVisible();
});

for (const address of ['nowhere', 'lesson', 'lesson/constructor', 'lesson/%E0%A4%A', 'options/ultra', 'play/more']) {
  test(`#/${address} is said to lead nowhere, on the front page`, async ({ player, page }) => {
    await player.visit(`#/${address}`);
    await expect(player.text('There is nothing at that address.')).toBeVisible();
    await expect(player.button('Play Marathon')).toBeVisible();
    await hashOf(page).toBe('');
  });
}

test("a replay's link stays in the address bar while it is watched", async ({ player, page }) => {
  const link = `#replay=${codeOf(replayOf('dig'))}`;
  await player.visit(link);
  await player.until({ mode: 'dig' });
  await hashOf(page).toBe(link);
});

test("an embedded game opens an address for its host, and leaves the host's own alone", async ({ player, page }) => {
  await player.host('<fourfall-game></fourfall-game>');
  await player.element.evaluate((game) => game.open('#/lesson/double'));
  await expect(player.button('Your turn')).toBeVisible();
  await hashOf(page).toBe('');
});
