// Keeping one's place in a room: through sleeps, reloads, other tabs and Back.

import { expect } from './kit.js';
import { idOf, joinRoom, makeRoom, startRound, test, verdictOf } from './rooms.js';

const people = ({ page }) => page.locator('.members .who');

test('two sleeps don’t add up to a forfeit, and a clock that is set back doesn’t cost the seat', async ({
  player,
  rooms,
  far,
  scripted,
}) => {
  await player.fakeClock();
  const line = await far(0);
  const other = await scripted(rooms.url, idOf(await makeRoom(player, line.url)), { pieceMs: 0 });
  await startRound(player);
  const until = (time) =>
    expect.poll(() => other.game.time, { intervals: [50], timeout: 10_000 }).toBeGreaterThan(time);
  for (const _ of [1, 2]) {
    await player.clock.pauseAt((await player.page.evaluate(() => Date.now())) + 200);
    await until(other.game.time + 4500);
    await player.clock.resume();
    await until(other.game.time + 500);
  }
  await player.clock.setSystemTime(Date.now() - 3_600_000);
  await line.cut(200);
  await player.keys('Space');
  await expect.poll(() => other.standings.seats[0]).toMatchObject({ status: 'playing', pieces: 1 });
});

test('a host who is away for a while gets the room back, even after the page has given up', async ({
  player,
  rooms,
  far,
  scripted,
}) => {
  await player.fakeClock();
  const line = await far(0);
  const other = await scripted(rooms.url, idOf(await makeRoom(player, line.url)));
  const cut = line.cut(() => other.client.isHost);
  await player.hurry(() => player.text('The connection to the server is lost.').isVisible(), 2000).toBe(true);
  await cut;
  await expect(people(player)).toHaveText(['Player 1You · Host', 'Player 2']);
});

test('a duplicated tab and a second element leave the seat alone', async ({ player, page, rooms }) => {
  await makeRoom(player, rooms.url);
  await page.evaluate(() => {
    const second = document.createElement('fourfall-game');
    second.setAttribute('server', './');
    document.body.append(second);
    return second.ready;
  });
  await expect(page.locator('fourfall-game').nth(1).locator('.doors')).toBeAttached();
  // A window that a page opens gets a copy of its session storage, as a duplicated tab does.
  const [copy] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await expect(copy.locator('.members .who')).toHaveText(['Player 1Host', 'Player 2You']);
  await expect(people(player)).toHaveText(['Player 1You · Host', 'Player 2']);
});

test('a ticket is for one storage key and one server, and nothing else of the site’s is sent', async ({
  player,
  page,
  site,
  ownRooms,
}) => {
  const [one, other] = [await ownRooms('--origin', site.url), await ownRooms('--origin', site.url)];
  await page.addInitScript(() => Object.assign(localStorage, { 'colyseus-auth-token': 'private', token: 'private' }));
  const sent = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(`${socket.url()} ${payload}`)));
  await player.host(`<fourfall-game server="${one.url}"></fourfall-game>`);
  await player.enter('online');
  await people(player).waitFor();
  for (const attributes of [`server="${other.url}"`, `server="${one.url}" storage-key="other"`]) {
    await player.host(`<fourfall-game ${attributes}></fourfall-game>`);
    await expect(player.door('versus')).toBeVisible();
  }
  await player.host(`<fourfall-game server="${one.url}"></fourfall-game>`);
  await expect(people(player)).toHaveText(['Player 1You · Host']);
  expect([sent.length > 1, sent.filter((text) => text.includes('private'))]).toEqual([true, []]);
});

test('with storage blocked, a reload leaves no seat behind', async ({ player, page, rooms, scripted }) => {
  await page.addInitScript(() => {
    const blocked = {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    };
    Object.defineProperties(window, { localStorage: blocked, sessionStorage: blocked });
  });
  const host = await scripted(rooms.url);
  await joinRoom(player, `${rooms.url}#room=${host.room.id}`);
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(people(player)).toHaveText(['Player 1Host', 'Player 2You']);
  }
});

test('a proxy’s error is no closed room', async ({ player, page, site }) => {
  site.routes['/rooms'] = { status: 522 };
  await player.host(`<fourfall-game server="${site.url}"></fourfall-game>`);
  await player.element.evaluate((game) => game.open(`#room=${'a'.repeat(24)}`));
  await expect(page.getByRole('alert')).toHaveText('The room server can’t be reached. Check the connection.');
});

test('Back asks before it leaves a room', async ({ player, page, rooms }) => {
  await makeRoom(player, rooms.url);
  for (const isAsked of [true, false, true]) {
    await player.back();
    await expect(page.getByRole('alertdialog')).toHaveCount(Number(isAsked));
  }
  await expect(player.button('Stay')).toBeFocused();
  await player.button('Leave').click();
  await expect(player.door('versus')).toBeVisible();
});

test('the last round outlasts a reload, and anyone can watch or review it and still be in the room', async ({
  player,
  friend,
  rooms,
  scripted,
}) => {
  const room = await makeRoom(player, rooms.url, 'Ann');
  const other = await scripted(rooms.url, idOf(room), { name: 'Bob' });
  await startRound(player);
  await expect.poll(() => other.seat.pieces).toBeGreaterThan(1);
  await player.topOut();
  await player.page.reload();
  await joinRoom(friend, rooms.url + room, 'Cat');
  for (const each of [player, friend]) await expect(verdictOf(each)).toHaveText('Bob wins');

  await friend.button('Replay: Ann').click();
  await expect(friend.page.locator('.caption')).toHaveText('Ann Versus · Bob wins');
  await player.button('Review').click();
  await expect(player.page.locator('.study')).toBeVisible({ timeout: 30_000 });
  await player.back();
  await expect(people(player)).toHaveText(['AnnYou · Host', 'Bob', 'Cat']);
  // The next round takes a player out of the replay.
  await player.button('Rematch').click();
  await friend.until({ status: 'playing', pieces: 0 });
  await friend.keys('Space');
  await expect.poll(() => other.standings.seats[2]?.pieces).toBe(1);
});

test('a set waits for a player who drops between its rounds', async ({ player, page, rooms, far, scripted }) => {
  const line = await far(0);
  const other = await scripted(line.url, idOf(await makeRoom(player, rooms.url)), { name: 'Bob' });
  await page.locator('[name="firstTo 2"]').click();
  await startRound(player);
  other.send('giveUp');
  await expect(verdictOf(player)).toHaveText('You win the round');
  const began = Date.now();
  await line.cut(async () => Date.now() - began > 5000 && player.text('Waiting for Bob to come back…').isVisible());
  await player.until({ status: 'playing' });
  await expect(page.locator('.figures .set dd')).toHaveText('1–0');
});
