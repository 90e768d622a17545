// An arena: its projector, its players' pages and its stream.

import { audit } from './audit.js';
import { expect, PHONE } from './kit.js';
import { test } from './rooms.js';

/** Returns the arena's short code. */
async function makeArena(player, url) {
  const { page } = player;
  await page.goto(url);
  await player.enter('arena');
  return page.locator('.way-in .code').textContent();
}

/** Presses a button that asks before it acts. */
async function confirm({ page }, name) {
  await page.locator(`[name=${name}]`).click();
  await page.locator(`[name=${name}].sure`).click({ delay: 500 });
}

const rowsOf = ({ page }) => page.locator('.arena-standings li');

/** How many rows are wholly in sight, whether the page scrolls, and the size of the rows' type. */
const fitOf = ({ page }) =>
  page.locator('.arena-screen').evaluate((screen) => {
    const rows = [...screen.querySelectorAll('.arena-standings li')];
    const isInSight = (row) => {
      const { left, top, right, bottom } = row.getBoundingClientRect();
      return (
        left >= 0 &&
        top >= 0 &&
        right <= innerWidth &&
        bottom <= innerHeight &&
        row.scrollHeight <= row.clientHeight + 1
      );
    };
    return {
      rows: rows.filter(isInSight).length,
      scrolls: screen.scrollHeight > screen.clientHeight || screen.scrollWidth > screen.clientWidth,
      type: Number.parseFloat(getComputedStyle(rows[0]).fontSize),
    };
  });

test('a phone joins by code, is paired again, takes a break, reloads, and ends on the podium', async ({
  player: host,
  friend,
  stranger: stream,
  rooms,
  scripted,
}) => {
  const code = await makeArena(host, rooms.url);
  await friend.page.setViewportSize(PHONE.viewport);
  await friend.page.goto(`${rooms.url}#room=${code}`);
  const own = friend.page.locator('.own-standing');
  await expect(own).toContainText('What should the standings call you?');
  // The link began on a room's screen, which has given way to this one.
  await expect(friend.page.getByRole('heading', { name: 'Arena' })).toBeFocused();
  await friend.page.locator('[name=nickname]').fill('<b>Ann</b>');
  const bob = await scripted(rooms.url, { id: code }, { name: 'Bob', pieceMs: 0 });
  await expect(rowsOf(host)).toHaveText(['<b>Ann</b>', 'Bob']);
  await stream.page.goto(`${rooms.url}#stream=${bob.room.id}`);
  for (const each of [host, friend]) await audit(each.page, 'arena gathering');

  await host.page.getByLabel('Length').selectOption('10 min');
  await host.button('Start').click();
  await expect(host.page.getByRole('timer')).toHaveText(/^9:5\d$/);
  await friend.until({ status: 'playing' });
  await expect(host.text('2 playing now')).toBeVisible();
  bob.send('giveUp');
  await expect(own).toContainText('Place 1 of 21 won, 0 lostYou beat BobFinding your next opponent…');
  await friend.button('Take a break').click();
  await expect(rowsOf(host).first().getByRole('img', { name: 'On a break' })).toBeVisible();
  await friend.page.reload();
  await expect(own).toContainText('1 won, 0 lost');
  for (const each of [host, friend]) await audit(each.page, 'arena running');

  await friend.button('Play').click();
  await friend.until({ status: 'playing' });
  await confirm(host, 'end');
  await expect(host.text('Time’s up')).toBeVisible();
  bob.leave();
  await expect(own).toContainText('2 won, 0 lostYou beat BobThe arena is over.');
  for (const each of [host, stream]) {
    await expect(rowsOf(each)).toHaveText(['1<b>Ann</b>2–0', '2Bob0–2']);
    await expect(each.page.locator('.arena-podium li')).toHaveText(['1<b>Ann</b>']);
    await audit(each.page, 'arena over');
  }
  await expect(stream.page.locator('.arena-screen :is(button, input, .code)')).toHaveCount(0);
  expect(`${await host.download('Download CSV')}`).toBe(
    '\ufeff"place","name","wins","losses"\r\n1,"<b>Ann</b>",2,0\r\n2,"Bob",0,2\r\n',
  );

  await host.button('Play too').click();
  await confirm(host, 'again');
  for (const each of [host, friend]) await each.until({ status: 'playing' });
  await host.topOut();
  await expect(host.text('You lost to <b>Ann</b>')).toBeVisible();
  await expect(rowsOf(stream)).toHaveText(['1<b>Ann</b>1–0', '2Player 10–1']);
});

test('a latecomer is asked for a name before any duel, and the host can remove them', async ({
  player: host,
  friend,
  rooms,
  scripted,
}) => {
  const code = await makeArena(host, rooms.url);
  for (const name of ['Ann', 'Bob', 'Cy']) await scripted(rooms.url, { id: code }, { name, pieceMs: 0 });
  await host.button('Start').click();
  await expect(host.text('2 playing now')).toBeVisible();
  await friend.page.goto(`${rooms.url}#room=${code}`);
  await friend.page.locator('[name=nickname]').fill('Di');
  await friend.button('Play').click();
  await friend.until({ status: 'playing' });
  await expect(rowsOf(host).last()).toContainText('Divs Cy');
  await host.button('Options').click();
  await host.button('Options: Di').click();
  await audit(host.page, 'arena full');
  await host.button('Remove').click();
  await host.page.locator('.sure').click({ delay: 500 });
  await expect(friend.page.getByRole('alert')).toHaveText('The host has removed you from the room.');
  // A page that has lost its arena still has the standings so far.
  expect(`${await friend.download('Download CSV')}`).toContain('"Ann",0,0');
  await host.button('Standings').click();
  await expect(rowsOf(host).locator('strong')).toHaveText(['Cy', 'Ann', 'Bob']);
});

for (const [count, leastType] of [
  [64, 14],
  [5, 36],
]) {
  test(`${count} long names fit a projector before, during and after`, async ({ player, page, rooms, scripted }) => {
    const code = await makeArena(player, rooms.url);
    const players = [];
    while (players.length < count) {
      const name = ['Maximiliane Oberhof', 'Bartholomew Quigley', 'W'.repeat(20)][players.length % 3];
      players.push(await scripted(rooms.url, { id: code }, { name, pieceMs: 0 }));
    }
    await expect(rowsOf(player)).toHaveCount(count);
    const expectFit = async (stage) => {
      for (const height of [1080, 720]) {
        await page.setViewportSize({ width: (height * 16) / 9, height });
        await expect.poll(() => fitOf(player), stage).toMatchObject({ rows: count, scrolls: false });
        expect((await fitOf(player)).type, stage).toBeGreaterThanOrEqual((leastType * height) / 720);
      }
    };
    const loseDuels = (some) => {
      for (const each of some) if (each.client.isPlaying && each.client.round.seat === 1) each.send('giveUp');
    };
    await expectFit('before');
    await player.button('Start').click();
    const everyone = player.text(`${count - (count % 2)} playing now`);
    await expect(everyone).toBeVisible();
    loseDuels(players);
    await expect(everyone).toBeHidden();
    await expect(everyone).toBeVisible({ timeout: 30_000 });
    loseDuels(players.slice(0, 6));
    await expectFit('during');
    await confirm(player, 'end');
    await expect(page.getByRole('timer')).toBeHidden();
    for (const each of players) each.send('giveUp');
    await expect(page.locator('.arena-podium')).toBeVisible();
    await expectFit('after');
  });
}
