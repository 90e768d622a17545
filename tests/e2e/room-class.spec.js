// A room with many people in it: codes, seats, teams, races, watchers and streams.

import jsQR from 'jsqr';
import { play } from '../server/scripted.js';
import { audit } from './audit.js';
import { expect, PHONE } from './kit.js';
import { idOf, joinRoom, makeRoom, optionsOf, startRound, test, verdictOf } from './rooms.js';

test('a projector’s code and its QR code lead to the room, until they are hidden', async ({
  player,
  page,
  friend,
  stranger,
  rooms,
}) => {
  await makeRoom(player, rooms.url);
  await player.button('Show a code').click();
  const code = await page.locator('.projector .code').textContent();
  const pixels = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(200, 200).getContext('2d');
      pen.drawImage(image, 0, 0, 200, 200);
      return [...pen.getImageData(0, 0, 200, 200).data];
    },
    [...(await page.locator('.qr').screenshot())],
  );
  const link = jsQR(Uint8ClampedArray.from(pixels), 200, 200).data;
  expect(link).toBe(`${rooms.url}#room=${code}`);
  await joinRoom(friend, link);

  await stranger.page.goto(rooms.url);
  await stranger.enter('join');
  const field = stranger.page.getByLabel('The code on the host’s screen');
  await expect(field).toBeFocused();
  expect((await rooms.health()).rooms).toBe(1);
  await field.fill('abcdefgh');
  await field.press('Enter');
  await expect(stranger.page.getByRole('alert')).toHaveText('A code has eight letters, and no vowel or digit.');
  await audit(stranger.page, 'joining');
  await field.fill('BBBB-BBBB');
  await field.press('Enter');
  await expect(stranger.page.getByRole('alert')).toHaveText('No room has that code. It may have expired.');
  await expect(field).toHaveValue('bbbb-bbbb');
  // As an input method for Japanese types it.
  await field.fill(
    code
      .toLowerCase()
      .replace('-', '　')
      .replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  );
  await stranger.button('Join').click();
  await expect(page.locator('.members .player')).toHaveCount(3);

  await startRound(player, friend, stranger);
  await expect(page.locator('.projector')).toBeHidden();
  for (const each of [friend, stranger]) await each.topOut();
  await expect(verdictOf(player)).toBeInViewport();
  expect((await verdictOf(player).boundingBox()).y).toBeLessThan((await page.locator('.projector').boundingBox()).y);

  await player.button('Hide the code').click();
  await friend.page.reload();
  await expect(friend.page.locator('.members .who').nth(1)).toHaveText('Player 2You');
  await stranger.button('Leave').click();
  await stranger.element.evaluate((game, text) => game.open(text), code);
  await expect(stranger.page.getByRole('alert')).toContainText('No room has that code');
});

test('the host benches someone, who can’t sit down again until given a seat', async ({ player, friend, rooms }) => {
  await joinRoom(friend, rooms.url + (await makeRoom(player, rooms.url)), 'Bob');
  await optionsOf(player, 'Bob');
  await player.button('Move to the bench').click();
  await expect(friend.text('The host has moved you to the bench.')).toBeVisible();
  await expect(friend.page.locator('.watchers .who')).toHaveText(['BobYou · On the bench']);
  await expect(friend.button('Take a seat')).toHaveCount(0);
  await player.button('Give a seat').click();
  await expect(friend.button('I’m ready')).toBeVisible();
});

for (const [device, use] of Object.entries({ 'a desktop': {}, 'a phone': PHONE })) {
  test.describe(`on ${device}`, () => {
    test.use(use);
    test('among 32, the nearest rivals are large and none is out of sight', async ({
      player,
      page,
      rooms,
      scripted,
    }) => {
      const room = idOf(await makeRoom(player, rooms.url));
      const others = [];
      while (others.length < 32) others.push(await scripted(rooms.url, room, { pieceMs: 0 }));
      await expect(page.locator('.watchers .who')).toHaveText(['Player 33']);
      await startRound(player);
      const large = async () => (await page.locator('.near .name').allTextContents()).sort();
      await expect.poll(large).toEqual(['Player 2', 'Player 3', 'Player 4']);
      others[1].send('giveUp');
      await expect.poll(large).toEqual(['Player 2', 'Player 4', 'Player 5']);
      await expect(page.locator('.round-line')).toHaveText('31 of 32 players left');
      const boxes = await page
        .locator('.gallery .well')
        .evaluateAll((wells) => wells.map((well) => well.getBoundingClientRect().toJSON()));
      const frame = await page.locator('.gallery').boundingBox();
      const isInside = ({ left, right, top, bottom }) =>
        left >= frame.x && right <= frame.x + frame.width && top >= frame.y && bottom <= frame.y + frame.height;
      expect([boxes.filter(isInside).length, boxes[0].width > 2 * boxes[3].width]).toEqual([31, true]);
      for (const other of others) other.send('giveUp');
      await expect(verdictOf(player)).toHaveText('You win');
      await expect(page.locator('.standings tbody tr')).toHaveCount(32);
    });
  });
}

test('a race says who has finished and how long is left, and its table shows the time that counted', async ({
  player,
  page,
  rooms,
  scripted,
}) => {
  const host = await scripted(rooms.url, {}, { name: 'Ann', pieceMs: 40 });
  await joinRoom(player, `${rooms.url}#room=${host.room.id}`);
  host.send('member', { handicap: 50 });
  await play(host, { mode: 'sprint' });
  await expect(page.locator('.round-line')).toHaveText(/^Ann has finished · (1:00|0:5\d) left$/, { timeout: 20_000 });
  await player.topOut();
  const seconds = (ms) => `0:${(ms / 1000).toFixed(3).padStart(6, '0')}`;
  const { time } = host.seat;
  await expect(page.locator('.standings tbody tr').first()).toContainText(
    `Held back 50% · ${seconds(time)} as played${seconds(Math.floor(time * 1.5))}`,
  );
});

test('a team’s set is scored by teams, for its players and for a stream, which shows whole fields and no controls', async ({
  player,
  page,
  friend,
  rooms,
  scripted,
}) => {
  const host = await scripted(rooms.url, {}, { name: 'Ann' });
  await friend.page.goto(`${rooms.url}#stream=${host.room.id}`);
  await expect(friend.page.locator('.members .who')).toHaveText(['AnnHost']);
  const rival = await scripted(rooms.url, host.room, { name: 'Bob' });
  await joinRoom(player, `${rooms.url}#room=${host.room.id}`);
  host.send('member', { team: 1 });
  rival.send('member', { team: 2 });
  await page.locator('[name="join 1"]').click();
  await expect(page.locator('.side1 .player')).toHaveCount(2);
  await play(host, { firstTo: 2 });
  rival.send('giveUp');
  await expect(verdictOf(friend)).toHaveText('Red team wins the round');
  await expect(friend.page.locator('.winners .avatar')).toHaveCount(2);
  await expect(friend.page.locator('.room :is(button, input)')).toHaveCount(0);

  await player.until({ status: 'playing' });
  await expect(page.locator('.figures .set dd')).toHaveText('1–0');
  await expect(page.locator('.round-line')).toContainText('Red team');
  await friend.page.reload();
  await expect(friend.page.locator('.tallies div')).toHaveText(['Red team1', 'Blue team0']);
  await player.keys('c');
  const field = friend.page.locator('.gallery li').nth(2);
  await expect(field.getByRole('img', { name: /^Hold \w$/ })).toBeVisible();
  await expect(field.getByRole('img', { name: /^Next( \w){5}$/ })).toBeVisible();
  await expect(friend.page.locator('.rates').first()).toHaveText(/^[12]\.\d\d pieces\/s\d+ attack\/min$/);
});

test('unnamed players and twin bots are called the same in the room, the replay and Records', async ({
  player,
  page,
  rooms,
  scripted,
}) => {
  const host = await scripted(rooms.url);
  await joinRoom(player, `${rooms.url}#room=${host.room.id}`);
  host.send('member', { seated: false });
  for (const _ of [1, 2]) host.send('bot', 1);
  await play(host);
  await player.until({ status: 'playing' });
  await player.topOut();
  await expect.poll(() => host.standings.seats[0].status).toBe('over');
  host.send('end');
  await player.button('Watch replay').click();
  await expect(page.locator('.caption')).toHaveText('Player 2 Versus · A tie for first place');
  await expect(page.locator('.gallery .name').filter({ visible: true })).toHaveText(['Beginner bot', 'Beginner bot 2']);
  await player.back();
  await player.button('Leave').click();
  await player.button('Records').click();
  await expect(player.text(/Place 3 of 3 · With Beginner bot, Beginner bot 2/)).toBeVisible();
});
