// Making a contest, playing in it from a link or a tag, and running it.

import { audit } from './audit.js';
import { call, control, giveName, namesOn, playOut, postDrops, postingOf, rowsOf, signUp } from './competition.js';
import { expect, PHONE } from './kit.js';
import { test } from './rooms.js';

const WEEK_MS = 604_800_000;

async function openForm(player, url, name) {
  await player.page.goto(url);
  await player.enter('contests');
  await control(player, 'new').click();
  await giveName(player, 'Ms Lee');
  await control(player, 'name').fill(name);
}

async function make(player) {
  await control(player, 'make').click();
  return control(player, 'link').inputValue();
}

async function contestOn(server, plan) {
  const { key } = await signUp(server, 'Club');
  const usual = { name: 'Cup', options: { mode: 'ultra' }, ends: Date.now() + WEEK_MS };
  return (await call(server, 'POST', 'contests', { ...usual, ...plan }, key)).id;
}

test('one link joins a contest, results post themselves, and the organiser runs it', async ({
  player,
  page,
  friend,
  rooms,
}) => {
  await openForm(player, rooms.url, 'Friday <b>cup</b>');
  await control(player, 'mode').selectOption({ label: 'Ultra' });
  await player.text('More rules').click();
  await page.getByRole('group', { name: 'Width' }).getByText('8').click();
  await control(player, 'tries 3').click();
  await audit(page, 'form');
  const link = await make(player);
  const id = link.split('=')[1];

  await friend.page.goto(link);
  await expect(friend.text('Friday <b>cup</b>')).toBeVisible();
  await audit(friend.page, 'joining');
  await giveName(friend, '=Bob', true);
  // A try that is given up is used, and one that is restarted before its first piece isn't.
  await control(friend, 'play').click();
  await friend.playing();
  await friend.keys('r');
  await friend.playing();
  await expect(friend.text('Try 1 of 3')).toBeVisible();
  await friend.keys('Space r');
  await friend.playing();
  await expect(friend.text('Try 2 of 3')).toBeVisible();
  // A host that takes the element out and puts it back costs no try.
  await friend.keys('Space');
  await friend.element.evaluate(async (element) => {
    element.remove();
    await new Promise((done) => setTimeout(done));
    document.body.append(element);
  });
  await playOut(friend, friend.button('Resume'));
  await expect(postingOf(friend)).toHaveText('1st of 1 · 1 try left');
  await audit(friend.page, 'contest result');
  await friend.page.goto(link);
  await expect(friend.text('1 try left')).toBeVisible();
  await playOut(friend, control(friend, 'play'));
  await expect(postingOf(friend)).toHaveText('1st of 1 · 0 tries left');
  await playOut(friend, friend.button('Play again'));
  await expect(postingOf(friend)).toHaveText('Practice: you have no tries left.');
  const starts = await friend.heard('start');
  expect(new Set(starts.map(({ seed, options }) => `${seed} ${options.rules.width}`))).toEqual(
    new Set([`${starts[0].seed} 8`]),
  );
  // Joining a contest is no choice to post in public.
  await friend.button('Menu').click();
  await playOut(friend, await friend.tile('ultra'));
  await expect(friend.button('See the leaderboard')).toBeVisible();
  expect(await namesOn(rooms, 'ultra')).toEqual([]);

  await postDrops(rooms, await signUp(rooms, 'Cy'), `contest:${id}`, 3);
  await page.goto(rooms.url);
  await player.enter('contests');
  await audit(page, 'contests');
  await rowsOf(player).click();
  await expect(rowsOf(player)).toHaveText(['Cy', '=Bob']);
  await rowsOf(player).first().click();
  await player.unfold('organising');
  await audit(page, 'organiser');
  expect(`${await player.download('Download CSV')}`).toMatch(
    /^\ufeff"rank".*\r\n"1","Cy",.*\r\n"2","'=Bob","[^"]+","3",/,
  );
  await control(player, 'remove').click();
  await control(player, 'remove').press('Enter');
  await expect(rowsOf(player)).toHaveText(['=Bob']);
  await control(player, 'end').click();
  await control(player, 'end').press('Enter');
  await expect(player.text(/^Ended /)).toBeVisible();
  await control(player, 'delete').click();
  await control(player, 'delete').press('Enter');
  await expect(control(player, 'new')).toBeVisible();
  await friend.page.goto(link);
  await expect(friend.text('That contest has been deleted, or its link is incomplete.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('homework is set, handed in by solving it, and seen by the teacher', async ({ player, page, friend, rooms }) => {
    await openForm(player, rooms.url, 'Class 5B');
    await control(player, 'kind homework').click();
    await control(player, 'make').click();
    await expect(player.text('Add a lesson or a puzzle first.')).toBeVisible();
    await control(player, 'chapter').selectOption({ label: 'All clears' });
    await control(player, 'addLessons').click();
    await control(player, 'addPuzzle').click();
    await expect(page.locator('.picked li')).toHaveCount(3);
    await expect(player.text('Add a lesson or a puzzle first.')).toHaveCount(0);
    await audit(page, 'homework form');
    await page.locator('.picked button').nth(1).click();
    const link = await make(player);

    await friend.page.goto(link);
    await giveName(friend, 'Bob', true);
    await expect(friend.text('0 of 2 done')).toBeVisible();
    await audit(friend.page, 'homework');
    await control(friend, 'play').click();
    await friend.button('Your turn').click();
    await friend.playing();
    await friend.moves('ArrowRight ArrowRight ArrowRight ArrowRight Space a ArrowRight ArrowRight ArrowRight Space');
    await expect(postingOf(friend)).toHaveText('Handed in');
    await expect(friend.page.getByRole('dialog')).toHaveCSS('opacity', '1');
    await audit(friend.page, 'handed in');
    await friend.page.getByRole('button', { name: /^Next: Puzzle/ }).click();
    await friend.playing();
    await friend.topOut(() => friend.moves('ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space'));
    await friend.button('Contest').click();
    await expect(friend.page.locator('.pictured-list .done')).not.toHaveCount(0);

    await page.goto(link);
    await page.reload();
    await expect(page.locator('.marks :is(.solved, .tried)')).toHaveCount(2);
    await rowsOf(player).click();
    await audit(page, 'teacher');
    await expect(player.button('Change player')).toHaveCount(0);
    await player.button('Watch').first().click();
    await player.until({ status: 'won', pieces: 2 });

    // The next pupil at the same computer starts afresh, and can't watch how the last one did it.
    await friend.button('Change player').click();
    await expect(control(friend, 'playerName')).toHaveValue('');
    await audit(friend.page, 'next pupil');
    await giveName(friend, 'Cy');
    await expect(friend.text('Playing as Cy')).toBeVisible();
    await expect(friend.text('0 of 2 done')).toBeVisible();
    await rowsOf(friend).click();
    await expect(friend.text('Other players’ games can be watched after the closing time.')).toBeVisible();
    await expect(friend.button('Watch')).toHaveCount(0);
    await friend.button('Change player').click();
    await expect(friend.page.locator('.returning button')).toHaveText(['Bob', 'Cy']);
    await giveName(friend, 'cy');
    await expect(friend.text('Playing as Cy')).toBeVisible();
    await friend.button('Change player').click();
    await friend.button('Bob').click();
    await expect(friend.page.locator('.pictured-list .done')).not.toHaveCount(0);
    await friend.button('Watch').first().click();
    await friend.until({ status: 'won', pieces: 2 });
  });
});

test('a weekly contest turns to its next week while it is on show, and keeps a season’s table', async ({
  player,
  page,
  rooms,
}) => {
  const [ann, bob] = [await signUp(rooms, 'Ann'), await signUp(rooms, 'Bob')];
  await page.goto(rooms.url);
  const starts = Date.now() - WEEK_MS + 8000;
  const id = await contestOn(rooms, { weekly: true, starts, ends: starts + 4 * WEEK_MS });
  await Promise.all([postDrops(rooms, ann, `contest:${id}`, 4), postDrops(rooms, bob, `contest:${id}`)]);
  await page.goto(`${rooms.url}#contest=${id}`);
  await expect(rowsOf(player)).toHaveText(['Ann', 'Bob']);
  await expect(player.text('Week 2 of 4 · Closes in 7 days')).toBeVisible({ timeout: 20_000 });
  await expect(rowsOf(player)).toHaveCount(0);
  await postDrops(rooms, bob, `contest:${id}`);
  await player.button('Season').click();
  await expect(page.locator('.entries .entry')).toHaveText(['1 Bob 18 points', '2 Ann 10 points']);
  await audit(page, 'season');
});

test('a game is practice from its start if another tab has used the try, or the contest has ended', async ({
  player,
  page,
  tab,
  rooms,
}) => {
  await player.fakeClock();
  const [once, open] = [await contestOn(rooms, { tries: 1 }), await contestOn(rooms, {})];
  await page.goto(`${rooms.url}#contest=${once}`);
  await giveName(player, 'Ann', true);
  await expect(player.text('1 try left')).toBeVisible();
  await tab.page.goto(`${rooms.url}#contest=${once}`);
  await playOut(tab, control(tab, 'play'));
  await control(player, 'play').click();
  await expect(player.text('Practice: you have no tries left.')).toBeVisible();

  await page.goto(`${rooms.url}#contest=${open}`);
  await playOut(player, control(player, 'play'));
  await expect(postingOf(player)).toHaveText('1st of 1');
  await player.clock.setSystemTime(Date.now() + WEEK_MS);
  await playOut(player, player.button('Play again'));
  await expect(postingOf(player)).toHaveText('Practice: this round of the contest has ended.');
  expect((await call(rooms, 'GET', `contests/${open}/table`)).rows).toMatchObject([{ parts: [{ tries: 1 }] }]);
});

test('on another site it is one tag, and the result has the host’s own content', async ({
  player,
  page,
  site,
  ownRooms,
}) => {
  const server = await ownRooms('--origin', site.url);
  const id = await contestOn(server, {});
  const form =
    '<form slot="result" onsubmit="return !(window.sent = this.mail.value)"><input name="mail" aria-label="Mail"> <a href="#prize" style="color:inherit">Prize</a></form>';
  await player.host(
    `<fourfall-game style="display:block;width:360px;height:560px" server="${server.url}" contest="${id}">${form}</fourfall-game>`,
  );
  await expect(player.text('Cup')).toBeVisible();
  await expect(player.text('Prize')).toHaveCount(0);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await giveName(player, 'Ann', true);
  await playOut(player, control(player, 'play'));
  await expect(postingOf(player)).toHaveText('1st of 1');
  await audit(page, 'slot');

  // R restarts a game, and Enter plays again, but not in the host's content.
  await control(player, 'mail').click();
  await page.keyboard.type('r z@x');
  await player.keys('Enter Tab Enter');
  expect(await page.evaluate(() => [window.sent, location.hash])).toEqual(['r z@x', '#prize']);
  expect(await player.heard('start')).toHaveLength(1);
  await player.button('Standings').click();
  await expect(rowsOf(player)).toHaveText(['Ann']);
  for (const name of ['Back', 'Change player']) await expect(player.button(name)).toHaveCount(0);
});

test('a site that the server doesn’t allow is told so', async ({ player, ownRooms }) => {
  const server = await ownRooms();
  await player.host(
    `<fourfall-game style="display:block;height:560px" server="${server.url}" contest="${await contestOn(server, {})}"></fourfall-game>`,
  );
  await expect(player.text('The server doesn’t accept this site.')).toBeVisible();
});
