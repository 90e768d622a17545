// Posting to a board, and reading one.

import { audit } from './audit.js';
import {
  apiCalls,
  call,
  control,
  giveName,
  namesOn,
  openBoards,
  playOut,
  postDrops,
  postFirst,
  postingOf,
  rowsOf,
  signUp,
} from './competition.js';
import { expect, PHONE } from './kit.js';
import { test } from './rooms.js';

const WAITS = 'It can’t be posted yet. It is kept, and will be sent later.';
const MARKUP = '<img src=x> & "co"';

async function crowd(server, count) {
  const names = Array.from({ length: count }, (_, at) => (at ? `Rival ${at}` : MARKUP));
  await Promise.all(names.map(async (name) => postDrops(server, await signUp(server, name), 'ultra', 4)));
}

test('nothing is asked until a board is opened, and nothing of the player’s is sent until Post', async ({
  player,
  page,
  rooms,
}) => {
  await crowd(rooms, 13);
  const calls = apiCalls(player);
  await page.goto(rooms.url);
  await playOut(player, await player.tile('ultra'));
  await expect(player.button('See the leaderboard')).toBeVisible();
  expect(calls).toEqual([]);

  await Promise.all([page.waitForResponse(/deals/), player.button('See the leaderboard').click()]);
  await expect(rowsOf(player)).toHaveCount(13);
  await expect(rowsOf(player).filter({ hasText: MARKUP })).toHaveCount(1);
  await playOut(player, player.button('Play'));
  await audit(page, 'offer to post');
  await control(player, 'post').click();
  expect(new Set(calls)).toEqual(new Set(['deals', 'boards/ultra']));

  await giveName(player, 'sh1thead');
  await expect(player.text('That name can’t be used here. Try another.')).toBeVisible();
  await audit(page, 'name');
  await giveName(player, 'Ann');
  await expect(postingOf(player)).toHaveText('14th of 14');
  await audit(page, 'posted');
  const { entries } = await call(rooms, 'GET', 'boards/ultra');
  expect(entries.at(-1)).toMatchObject({ player: { name: 'Ann' }, score: (await player.state()).score });

  // A later game needs no press, also after a reload, and is the player's own best too.
  await page.reload();
  await playOut(player, await player.tile('marathon'));
  await expect(postingOf(player)).toHaveText('1st of 1');
  expect((await player.stored('records')).map(({ ranked }) => ranked)).toEqual([true, true, true]);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a board has pages and the player’s surroundings, and an entry can be watched, raced and reported', async ({
    player,
    page,
    rooms,
  }) => {
    await crowd(rooms, 40);
    await postFirst(player, rooms.url, 'Ann');
    await player.button('See the leaderboard').click();
    await expect(rowsOf(player)).toHaveCount(26);
    await expect(page.locator('.entries .own')).toHaveText(/^41 Ann You/);
    await player.button('More').click();
    await expect(rowsOf(player)).toHaveCount(41);
    await player.button('Around you').click();
    await expect(rowsOf(player)).toHaveCount(6);
    await player.button('This week').click();
    await expect(rowsOf(player)).toHaveCount(26);

    const [best] = (await call(rooms, 'GET', 'boards/ultra')).entries;
    await rowsOf(player).first().tap();
    await audit(page, 'board');
    await player.button('Watch').click();
    await player.until({ status: 'over', score: best.score });
    await player.back();
    await player.button('Race').click();
    await expect(player.text(`${best.player.name} challenges you`)).toBeVisible();
    await player.back();
    await player.button('Report').click();
    await player.button('Cheating').click();
    await expect(player.text('Reported. Thank you.')).toBeVisible();
  });
});

test('a game starts while the server hangs, and its result is sent after a reload', async ({ player, page, rooms }) => {
  await postFirst(player, rooms.url, 'Ann');
  await page.route('**/api/**', () => {});
  await player.button('Menu').click();
  await playOut(player, await player.tile('marathon'));
  await expect(postingOf(player)).toHaveText(WAITS, { timeout: 20_000 });
  await audit(page, 'waiting');
  const { score } = await player.state();
  // No run is played twice, and a game says when they have run out.
  for (let game = 0; game < 6; game++) {
    await player.keys('r');
    await player.playing();
  }
  await expect(player.text('Offline: this game can’t be posted.')).toBeVisible();
  const seeds = (await player.heard('start')).map(({ seed }) => seed);
  expect(new Set(seeds).size).toBe(8);
  await page.goto('about:blank');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  expect(await namesOn(rooms, 'marathon')).toEqual([]);
  await page.goto(rooms.url);
  await expect.poll(() => call(rooms, 'GET', 'boards/marathon')).toMatchObject({ of: 1, entries: [{ score }] });
});

test('a first post waits through a full disk and a proxy’s error page, and is stored once', async ({
  player,
  page,
  rooms,
}) => {
  await openBoards(player, rooms.url);
  await playOut(player, player.button('Play'));
  const answers = [
    { status: 503, json: { error: 'unavailable', message: "the server's disk is full" } },
    { status: 404, body: '<h1>Not found</h1>' },
  ];
  await page.route('**/api/players', (route) => (answers.length ? route.fulfill(answers.shift()) : route.continue()));
  // The server stores it, and the page never hears so.
  await page.route('**/api/runs/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await control(player, 'post').click();
  await giveName(player, 'Ann');
  await expect(postingOf(player)).toHaveText(WAITS);
  await expect(postingOf(player)).toHaveText('1st of 1', { timeout: 30_000 });
  expect(await page.evaluate(() => Object.keys(localStorage).filter((item) => item.includes(' result ')))).toEqual([]);
});

test('a first daily can be posted with no run in stock, once it could have been played', async ({
  player,
  page,
  rooms,
}) => {
  await page.goto(rooms.url);
  await playOut(player, await player.tile('daily'));
  await control(player, 'post').click();
  await giveName(player, 'Ann');
  await expect(postingOf(player)).toHaveText('1st of 1', { timeout: 30_000 });
  expect(await namesOn(rooms, 'daily')).toEqual(['Ann']);
});

test('a saved game is posted when it is finished, and a game on known pieces never is', async ({
  player,
  page,
  rooms,
}) => {
  await postFirst(player, rooms.url, 'Ann');
  await player.button('Menu').click();
  await player.enter('marathon');
  await player.playing();
  await player.keys('Space Space Escape');
  const { seed } = (await player.heard('start')).at(-1);
  await page.goto(`${rooms.url}#mode=marathon&seed=${seed}`);
  await playOut(player, player.button('Play'));
  await expect(player.button('Play again')).toBeVisible();
  await expect(page.locator('.posting')).toHaveCount(0);
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await playOut(player, player.button('Resume'));
  await expect(postingOf(player)).toHaveText('1st of 1');
});

test('a code links another device, and a player can be renamed, downloaded and deleted', async ({
  player,
  page,
  friend,
  rooms,
}) => {
  await postFirst(player, rooms.url, 'Ann');
  await player.button('See the leaderboard').click();
  await control(player, 'profile').click();
  await control(player, 'link').click();
  const code = await page.locator('.access-code').textContent();
  await audit(page, 'profile');

  await openBoards(friend, rooms.url);
  await control(friend, 'profile').click();
  await audit(friend.page, 'no profile');
  await control(friend, 'code').fill(` ${code.toLowerCase().replaceAll('-', ' ')} `);
  await friend.keys('Enter');
  await control(friend, 'name').fill('Annie');
  await friend.button('Rename').click();
  await expect(friend.page.locator('.player-name')).toHaveText('Annie');
  expect(await namesOn(rooms, 'ultra')).toEqual(['Annie']);
  expect(JSON.parse(await friend.download('Download')).results).toMatchObject([{ board: 'ultra' }]);
  await control(friend, 'delete').click();
  await control(friend, 'delete').press('Enter');
  await expect(friend.text('New here?')).toBeVisible();
  expect(await namesOn(rooms, 'ultra')).toEqual([]);

  // The first device doesn't bring the player back by itself.
  await page.goto(rooms.url);
  await playOut(player, await player.tile('ultra'));
  await expect(control(player, 'playerName')).toBeVisible();
  expect(await namesOn(rooms, 'ultra')).toEqual([]);
});

test('the key is in no export, and goes to no other server or storage key', async ({
  player,
  page,
  rooms,
  ownRooms,
}) => {
  await postFirst(player, rooms.url, 'Ann');
  const { key } = await page.evaluate(() =>
    JSON.parse(Object.entries(localStorage).find(([item]) => item.endsWith(' account'))[1]),
  );
  await player.button('Menu').click();
  await player.button('Records').click();
  expect(`${await player.download('Export everything')}`).not.toContain(key);
  const other = await ownRooms('--origin', rooms.url);
  for (const changes of [{ server: other.url }, { server: './', storageKey: 'other' }]) {
    await player.element.evaluate((element, values) => Object.assign(element, values), changes);
    await player.enter('boards');
    await expect(control(player, 'profile')).toHaveText('Your profile');
  }
});
