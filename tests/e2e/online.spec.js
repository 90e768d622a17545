import { checksum, Game, journalFrom, verify } from '#engine';
import { SEED, startRooms } from '../server/kit.js';
import { play, Scripted, tap } from '../server/scripted.js';
import { expect, PHONE } from './kit.js';
import { fieldsOf, joinRoom, makeRoom, optionsOf, plannedKeys, startRound, test, verdictOf } from './rooms.js';

const NARROW = { mode: 'versus', seed: SEED, rules: { width: 4 } };
const replaysOf = async (player) => (await player.stored('replays')).map((bytes) => Uint8Array.from(bytes));
const waiting = (player) => player.element.locator('.board > .well .meter i');

async function narrow(host) {
  await host.text('More rules').click();
  await host.page.getByRole('group', { name: 'Width' }).getByText('4').click();
}

test('over a bad line that is cut, two players and a late spectator end alike, and the replay verifies', async ({
  player,
  friend,
  stranger,
  far,
}) => {
  const [near, remote] = [await far(), await far()];
  const room = await makeRoom(player, near.url, 'Ann');
  await joinRoom(friend, remote.url + room, '<i>Bob</i>');
  await expect(player.page.locator('.members strong')).toHaveText(['Ann', '<i>Bob</i>']);
  await startRound(player, friend);
  const plans = plannedKeys({ mode: 'versus', seed: SEED }, 12);
  for (const keys of plans.slice(0, 4)) await friend.keys(keys);

  const cut = remote.cut(2000);
  await expect(friend.text('The connection dropped. Reconnecting…')).toBeVisible();
  // Their own pieces don't wait for the line.
  for (const keys of plans.slice(4)) await friend.keys(keys);
  expect(await friend.state()).toMatchObject({ status: 'playing', pieces: 12 });
  await cut;
  await expect(waiting(player)).toHaveCount(1);

  await joinRoom(stranger, near.url + room);
  await expect(verdictOf(stranger)).toHaveText('A round is on');
  await player.topOut();
  await expect(verdictOf(friend)).toHaveText('You win');
  for (const other of [player, stranger]) await expect(verdictOf(other)).toHaveText('<i>Bob</i> wins');
  const fields = await fieldsOf(player);
  expect(fields.every((field) => field.includes('###'))).toBe(true);
  for (const other of [friend, stranger]) await expect.poll(() => fieldsOf(other)).toEqual(fields);
  expect(await friend.heard('end')).toMatchObject([{ status: 'won', pieces: 12 }]);

  await expect.poll(async () => (await player.stored('records'))[0]?.round.over).toBe(true);
  const [[ours], [theirs]] = [await replaysOf(player), await replaysOf(friend)];
  expect(verify(ours).round).toEqual({ ...verify(theirs).round, seat: 0 });
  expect(verify(ours).round.seats).toMatchObject([
    { name: 'Ann', place: 2 },
    { place: 1, pieces: 12, sent: 1 },
  ]);
  expect(await replaysOf(stranger)).toEqual([]);

  await friend.button('Leave').click();
  await friend.button('Records').click();
  await expect(friend.text(/Place 1 of 2 · With Ann/)).toBeVisible();
  await friend.button('Watch replay').click();
  await expect(friend.page.locator('.caption')).toHaveText('<i>Bob</i> Versus · <i>Bob</i> wins');
  await expect(friend.page.locator('.opponent > .label')).toHaveText('Ann');
  await friend.button('Review').click();
  await expect(friend.page.locator('.study')).toBeVisible({ timeout: 30_000 });
});

test('attacks that cross on the line cancel, and one that doesn’t arrives', async ({ player, friend, far }) => {
  const { url } = await far();
  await joinRoom(friend, url + (await makeRoom(player, url)));
  await narrow(player);
  await expect(friend.text('Versus · Width: 4')).toHaveCount(2);
  await startRound(player, friend);
  const plans = plannedKeys(NARROW, 5);
  const both = (act) => Promise.all([player, friend].map(act));
  await both((each) =>
    each.keys(
      plans
        .slice(0, 4)
        .join(' ')
        .replace(/ ?Space$/, ''),
    ),
  );
  await both((each) => each.page.keyboard.press('Space'));
  // The line is real, so no fake clock can bring the attacks sooner.
  await player.frames(50);
  await both(async (each) => {
    expect((await each.heard('clear')).at(-1).sent).toBe(1);
    await expect(waiting(each)).toHaveCount(0);
  });
  await player.keys(plans[4]);
  await expect(waiting(friend)).toHaveCount(1);
});

test('a reload returns to the same seat and game', async ({ player, friend, rooms }) => {
  await joinRoom(friend, rooms.url + (await makeRoom(player, rooms.url)));
  await friend.page.reload();
  await expect(friend.page.locator('.members li')).toHaveText([/^Player 1Host$/, /^Player 2You$/]);
  await startRound(player, friend);
  await friend.keys('ArrowLeft ArrowLeft Space c ArrowRight ArrowRight ArrowRight Space');
  const stack = (await friend.picture()).slice(-3);
  await expect.poll(async () => (await player.picture('.opponent canvas')).slice(-3)).toEqual(stack);
  await friend.page.reload();
  await expect.poll(() => friend.state().catch(() => {})).toMatchObject({ status: 'playing', pieces: 2 });
  expect((await friend.picture()).slice(-3)).toEqual(stack);
  // Back can't pause it, and never runs out of steps and leaves the site.
  for (let press = 0; press < 4; press++) await friend.back();
  await expect(friend.text('An online round can’t be paused.')).toBeVisible();
  await friend.topOut();
  await expect(verdictOf(player)).toHaveText('You win');
  expect(verify((await replaysOf(player))[0]).round.seats[1].forfeit).toBeUndefined();
});

test('a second tab is a second player, and a closed tab’s seat is taken up again by the link', async ({
  player,
  tab,
  rooms,
}) => {
  const link = rooms.url + (await makeRoom(player, rooms.url));
  await joinRoom(tab, link);
  await expect(tab.page.locator('.members .who')).toHaveText(['Player 1Host', 'Player 2You']);
  await tab.page.close();
  await player.text('Disconnected').waitFor();
  const again = await player.another();
  await joinRoom(again, link);
  await expect(again.page.locator('.members .who')).toHaveText(['Player 1Host', 'Player 2You']);
});

test('a hidden tab plays on and pauses nobody', async ({ player, friend, far }) => {
  // As a browser treats one: no frames, and timers once a second.
  await friend.page.addInitScript(() => {
    const [frame, every, held] = [requestAnimationFrame, setInterval, []];
    window.requestAnimationFrame = (callback) =>
      frame((time) => (document.hidden ? held.push(callback) : callback(time)));
    window.setInterval = (callback, ms, last = 0) =>
      every(() => {
        if (document.hidden && Date.now() - last < 950) return;
        last = Date.now();
        callback();
      }, ms);
    window.hide = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      for (const callback of held.splice(0)) frame(callback);
    };
  });
  const { url } = await far();
  await joinRoom(friend, url + (await makeRoom(player, url)));
  await startRound(player, friend);
  await friend.page.evaluate(() => window.hide(true));
  for (const keys of plannedKeys({ mode: 'versus', seed: SEED }, 8)) await player.keys(keys);
  // Longer than a clock may stop for.
  await expect.poll(async () => (await player.state()).time, { timeout: 20_000 }).toBeGreaterThan(12_000);
  expect((await player.state()).status).toBe('playing');
  await friend.page.evaluate(() => window.hide(false));
  await expect(waiting(friend)).toHaveCount(1);
  expect((await friend.state()).time).toBeGreaterThan(11_000);
  await friend.keys('Escape Tab');
  await expect(friend.button('Give up')).toBeFocused();
  await friend.keys('Enter');
  await expect(verdictOf(player)).toHaveText('You win');
});

const LIES = {
  attack: [
    'Out of step with the server',
    // It reports a drop, and the state of a game in which that drop made a quad.
    ([round, offset]) => {
      const game = new Game({ mode: 'versus', seed: SEED, queue: 'I1', board: Array(4).fill('XXXXX.XXXX').join('/') });
      const start = journalFrom(game, 0).length;
      tap(game, 'hardDrop');
      expect(game.stats().attack).toBeGreaterThan(3);
      return [round, offset, journalFrom(game, start), 1, checksum(game)];
    },
  ],
  clock: [
    'Its clock ran ahead',
    ([round, offset, records, clock, sum]) => [round, offset, records, clock + 60_000, sum],
  ],
};
for (const [lie, [words, tamper]] of Object.entries(LIES)) {
  test(`a client that lies about its ${lie} loses, and sends nothing`, async ({ player, far }) => {
    const { url } = await far();
    const room = await makeRoom(player, url);
    const liar = await Scripted.enter(url, { id: room.split('=')[1] }, { tamper });
    liar.send('attack', 20);
    await player.button('Start').click();
    await expect(verdictOf(player)).toHaveText('You win');
    await expect(player.page.locator('.standings')).toContainText(words);
    expect(liar.refusals).toEqual(['invalid']);
    expect(liar.seat.sent).toBe(0);
    liar.leave();
  });
}

test('when the server is killed, players are told and keep their game', async ({ player, friend, rooms, far }) => {
  for (const each of [player, friend]) await each.fakeClock();
  const { url } = await far();
  await joinRoom(friend, url + (await makeRoom(player, url)));
  await startRound(player, friend);
  await player.keys('ArrowLeft Space');
  rooms.stop();
  await player.keys('ArrowRight Space Space');
  for (const each of [player, friend]) {
    await each.text('The connection dropped. Reconnecting…').waitFor();
    await each.pass(12_000);
    await expect(each.page.getByRole('alert')).toHaveText('The connection to the server is lost.');
    await expect(each.text('The round was cut short')).toBeVisible();
  }
  await expect.poll(async () => (await replaysOf(player)).length).toBe(1);
  expect(verify((await replaysOf(player))[0])).toMatchObject({ pieces: 3, round: { over: false } });
});

test('the host adds a bot, sets teams and a handicap, and removes someone; then another takes over', async ({
  player,
  friend,
  stranger,
  rooms,
}) => {
  const link = rooms.url + (await makeRoom(player, rooms.url, 'Ann'));
  await joinRoom(friend, link, 'Bob');
  await joinRoom(stranger, link, 'Cat');
  await player.button('Add a bot').click();
  await optionsOf(player, 'Ann');
  await player.page.getByLabel('Handicap: Ann').selectOption('30');
  await optionsOf(friend, 'Bob');
  await friend.page.getByLabel('Team: Bob').selectOption('Blue team');
  await expect(stranger.page.locator('.side')).toContainText(/^Blue team.*Bob$/);
  await expect(stranger.page.locator('.members .who')).toHaveText([
    'Bob',
    'AnnHost · Held back 30%',
    'CatYou',
    'Beginner bot',
  ]);
  await optionsOf(player, 'Cat');
  await player.button('Remove').click();
  await player.button('Press again to confirm').click();
  await expect(stranger.page.getByRole('alert')).toHaveText('The host has removed you from the room.');
  // The link no longer lets them in, from this tab or another.
  const back = await stranger.another();
  await back.page.goto(link);
  await expect(back.page.getByRole('alert')).toHaveText('The host has removed you from the room.');
  await startRound(player, friend);
  await expect(friend.page.locator('.round-line')).toHaveText('Blue team3 of 3 players left');
  await expect(friend.page.locator('.gallery .name')).toHaveText(['Ann', 'Beginner bot']);
  await player.keys('Escape');
  await player.button('Leave').click();
  await friend.topOut();
  await expect(verdictOf(friend)).toHaveText('Beginner bot wins');
  await expect(friend.page.locator('.members .who').first()).toHaveText('BobYou · Host');
  await friend.button('Rematch').click();
  await friend.until({ status: 'playing', pieces: 0 });
});

test('a player is told when new rules cancel their Ready, and when they become the host', async ({
  player,
  friend,
  rooms,
}) => {
  await joinRoom(friend, rooms.url + (await makeRoom(player, rooms.url)));
  await friend.button('I’m ready').click();
  await player.text('Everyone is ready.').waitFor();
  await narrow(player);
  await expect(friend.text('The host has changed the rules. Say again when you’re ready.')).toBeVisible();
  await expect(friend.button('I’m ready')).toBeVisible();
  await expect(player.text('You are now the host.')).toHaveCount(0);
  await player.button('Leave').click();
  await expect(friend.text('You are now the host.')).toBeVisible();
});

test('among bots, a rematch is laid out as the first round was, and the host can end it once out', async ({
  player,
  page,
  rooms,
}) => {
  await makeRoom(player, rooms.url);
  for (const count of [2, 3]) {
    await player.button('Add a bot').click();
    await expect(page.locator('.members .player')).toHaveCount(count);
  }
  for (const button of ['Start', 'Rematch']) {
    await player.button(button).click();
    await player.until({ status: 'playing' });
    await expect(page.locator('.stage')).toHaveAttribute('data-legend', 'false');
    await player.topOut();
    await player.button('End the round').click();
    await expect(page.locator('.standings')).toContainText('Out of time');
  }
});

test('a link to no room, and a server of another version, say so', async ({ player, page, rooms }) => {
  await page.goto(`${rooms.url}#room=${'a'.repeat(24)}`);
  await expect(page.getByRole('alert')).toHaveText('That room has closed, or its link is incomplete.');
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      send.call(this, data.replace?.(/"version":"[^"]+"/, '"version":"0.1"') ?? data);
    };
  });
  await player.button('Make a new room').click();
  await expect(page.getByRole('alert')).toContainText('different versions');
});

test('a static copy offers the rest and asks no server, and a room’s link says why it can’t open', async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await player.visit();
  await player.door('versus').click();
  await expect(page.locator('.mode [name=duo], .mode [name=club], .mode [name=online]')).toHaveCount(2);
  await player.enter('duo');
  await expect(page.locator('.terms')).toBeVisible();
  expect(asked.filter((url) => /online|rooms/.test(url))).toEqual([]);
  await player.element.evaluate((game) => game.open('#room=abc'));
  await expect(player.text(/^This copy of the game has no server\./)).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(site.game))).toEqual([]);
});

test('a page on another site uses the rooms only if it is allowed, and under the stated policy', async ({
  player,
  site,
  rooms,
}) => {
  await player.host(`<fourfall-game server="${rooms.url}"></fourfall-game>`);
  expect(site.requests.filter((path) => /online/.test(path))).toEqual([]);
  await player.enter('online');
  await expect(player.page.getByRole('alert')).toHaveText('The room server doesn’t accept this site.');

  const open = await startRooms(['--origin', site.url]);
  try {
    const connect = `connect-src 'self' ${open.url} ${open.url.replace('http', 'ws')}`;
    const policy = `default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; ${connect}`;
    await player.host(`<fourfall-game server="${open.url}"></fourfall-game>`, { 'content-security-policy': policy });
    await player.enter('online');
    await expect(player.page.locator('#invitation')).toHaveValue(/^#room=[\da-f]{24}$/);
    await player.button('Add a bot').click();
    await startRound(player);
  } finally {
    open.stop();
  }
});

test('a bot is chosen and added by keyboard, and a rule that it can’t play is named', async ({
  player,
  page,
  rooms,
}) => {
  await makeRoom(player, rooms.url);
  await page.getByLabel('Bot’s level').focus();
  await player.keys('Space ArrowDown ArrowDown Enter Tab Enter');
  await expect(page.locator('.members strong')).toHaveText(['Player 1', 'Novice bot']);
  await narrow(player);
  await expect(page.locator('.starter')).toHaveText('The bot can’t play these rules · Width');
  await player.button('Options: Novice bot').press('Enter');
  await player.keys('Tab Tab Enter');
  await expect(page.locator('.members')).toBeFocused();
});

test('a set’s score and everyone’s number outlast a change of rules and a leaver', async ({ player, page, rooms }) => {
  const first = await Scripted.enter(rooms.url);
  await joinRoom(player, `${rooms.url}#room=${first.room.id}`);
  await play(first, { firstTo: 2 });
  for (const wins of ['1', '2']) {
    await player.until({ status: 'playing' });
    first.send('giveUp');
    await expect(page.locator('.tallies dd')).toHaveText(['0', wins]);
  }
  first.leave();
  await narrow(player);
  await expect(page.locator('.members .who')).toHaveText(['Player 2You · Host']);
  await expect(page.locator('.members .figure')).toHaveCount(0);
  await expect(page.locator('.tallies div')).toHaveText(['Player 10', 'Player 22']);
  await expect(verdictOf(player)).toHaveText('You win the set');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a room is two taps away, and its round is played by touch', async ({ player, page, context, rooms }) => {
    await player.fakeClock();
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(rooms.url);
    await (await player.tile('online')).tap();
    await player.pass(400);
    await player.button('Copy').tap();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await Scripted.enter(rooms.url, { id: link.split('#room=')[1] });
    await player.button('Start').tap();
    await player.until({ status: 'playing' });
    await player.swipe([180, 300], [0, 260], 8);
    await expect.poll(() => other.standings.seats[0].pieces).toBe(1);
    other.leave();
    await expect(verdictOf(player)).toHaveText('You win');
  });
});

test('the screen is kept awake again when a hidden tab comes back to its round', async ({
  player,
  page,
  friend,
  rooms,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push({ release() {} }) - 1];
  });
  await joinRoom(friend, rooms.url + (await makeRoom(player, rooms.url)));
  await startRound(player, friend);
  await expect.poll(() => page.evaluate(() => window.locks.length)).toBe(1);
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }
  });
  expect(await page.evaluate(() => window.locks.length)).toBe(2);
});

test('a round is in Records as far as it went, though its tab died and never came back', async ({
  player,
  friend,
  rooms,
}) => {
  await joinRoom(friend, rooms.url + (await makeRoom(player, rooms.url)));
  await startRound(player, friend);
  await friend.keys('ArrowLeft Space ArrowRight Space');
  await expect.poll(() => friend.stored('records')).toMatchObject([{ pieces: 2, round: { over: false } }]);
  await friend.crash();
  const next = await friend.another();
  await next.page.goto(rooms.url);
  await next.button('Records').click();
  await expect(next.page.locator('.list li')).toContainText(['Player 1']);
  expect((await next.stored('standings')).map(({ played, totals }) => [played, totals.pieces])).toEqual([[1, 2]]);
});
