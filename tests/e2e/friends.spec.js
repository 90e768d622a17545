// Playing a friend with no server: ghosts, two on one device, and the club table.

import { Game, packGhost, verify } from '#engine';
import { keysFor, tap } from '../server/scripted.js';
import { codeOf, expect, test } from './kit.js';
import { plannedKeys } from './rooms.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const SPRINT = { mode: 'sprint', lines: 20, seed: 2 };

/** A whole game, with a piece every so many ms. */
function played(options, pieceMs) {
  const game = new Game(options);
  while (game.status === 'playing') {
    game.tick(game.time + pieceMs);
    for (const action of keysFor(game)) tap(game, action);
  }
  return game.replay();
}
const linkOf = (replay) => `https://example.com/play/#replay=${codeOf(replay)}`;

/** The engine then draws this seed itself, so a game on it is still ranked. */
const drawSeed2 = (page) =>
  page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => (bytes.byteLength === 4 ? bytes.set([2, 0, 0, 0]) : draw(bytes));
  });

async function race(player) {
  await player.button('Race').click();
  await player.playing();
  for (const keys of plannedKeys(SPRINT, 99)) await player.moves(keys);
  await player.until({ status: 'won' });
}

test('a ghost is raced, beaten, and answered with one that wins', async ({ player, friend, page }) => {
  await player.calm();
  await player.fakeClock();
  await player.visit(`#ghost=${codeOf(packGhost(played(SPRINT, 900), '<b>Ann</b>'))}`);
  await expect(player.text('<b>Ann</b> challenges you')).toBeVisible();
  await player.button('Race').click();
  await player.playing();
  await player.hurry(() => page.locator('.lead').textContent()).toMatch(/\d lines? behind/);
  expect((await player.picture('.opponent canvas')).join('')).toContain('###');
  await player.keys('Escape');
  await player.button('Race').click();
  await race(player);
  await expect(page.locator('.lead')).toContainText(/\d lines? ahead/);
  await expect(player.text('You win')).toBeVisible();
  const [{ time, seed }] = await player.heard('end');
  expect(seed).toBe(SPRINT.seed);
  await expect(page.locator('.headline')).toHaveText(
    `by ${((verify(played(SPRINT, 900)).time - time) / 1000).toFixed(2)} s`,
  );

  await player.pass(700);
  await player.button('Send yours back').click();
  await page.getByLabel('Your name (optional)').fill('Bob');
  await player.keys('Enter');
  await expect.poll(() => clipboard(page)).toContain('#ghost=');
  const link = await clipboard(page);
  expect(link.length).toBeLessThan(1000);
  await friend.page.goto(link);
  await friend.button('Race').click();
  await friend.until({ status: 'playing' });
  await friend.topOut();
  await expect(friend.text('Bob wins')).toBeVisible();
});

test('a best is raced from its result and from Records', async ({ player, page }) => {
  await player.calm();
  await drawSeed2(page);
  await player.start({ mode: 'sprint', lines: 20 });
  const [{ options }] = await player.heard('start');
  for (const keys of plannedKeys(options, 150)) await player.moves(keys);
  await player.until({ status: 'won' });
  await player.text('Details and replay').click();
  await player.button('Race your best').click();
  await expect(player.text('Race yourself')).toBeVisible();
  await player.visit();
  await player.button('Records').click();
  await player.tab('Personal bests').click();
  await player.button('Race').click();
  await page.locator('.card .primary').click();
  await expect(page.locator('.opponent > .label')).toHaveText('Your ghost');
  expect((await player.heard('start'))[0].seed).toBe(options.seed);
});

test('a ghost that a chat has cut short says so', async ({ player }) => {
  await player.visit(`#ghost=${codeOf(packGhost(played(SPRINT, 900), 'Ann')).slice(0, -30)}`);
  await expect(player.text('That replay is cut short: its end is missing.')).toBeVisible();
});

test.describe('two on one device', () => {
  const stackOf = async (player, side) =>
    (await player.picture(`${side ? '.half' : '.root'} > .stage .board > .well canvas`)).slice(-4).join('/');
  const begin = async (player) => {
    await player.button('Play').click();
    await expect(player.page.locator('.half .count').first()).not.toBeEmpty();
    await expect(player.page.locator('.half .count').first()).toBeEmpty();
  };
  const open = async (player) => {
    await player.visit();
    await player.enter('duo');
  };

  test('each has their own keys and handling, which are kept, and a set is played out', async ({ player, page }) => {
    await player.fakeClock();
    await open(player);
    await page.getByLabel('Name').first().fill('Ann');
    for (const side of [0, 1]) await player.unfold(`keys ${side}`);
    await page.getByLabel('Repeat delay').first().fill('30');
    await page.getByLabel('Repeat gap').first().fill('0');
    await page.getByLabel('Repeat delay').last().fill('5000');
    await page.locator('[name="0 hardDrop"]').click();
    await player.keys('ArrowUp');
    await open(player);
    await expect(page.locator('[name$=hardDrop] kbd')).toHaveText(['↑', 'W']);
    await expect(page.getByLabel('Repeat delay').last()).toHaveValue('1000');
    await page.locator('[name="firstTo 2"]').click();
    await begin(player);

    for (const key of ['a', 'ArrowLeft']) await page.keyboard.down(key);
    await player.pass(250);
    for (const key of ['a', 'ArrowLeft']) await page.keyboard.up(key);
    await player.keys('ArrowUp w');
    expect(await stackOf(player, 0)).toMatch(/(^|\/)#/);
    expect(await stackOf(player, 1)).toMatch(/^(\.\.[.#]{8}\/?)+$/);
    expect(await stackOf(player, 1)).toContain('#');

    await player.keys('Escape');
    await expect(player.text('Paused')).toBeVisible();
    await player.keys('Enter');
    await player.pass(1200);
    const lose = async (words) => {
      while (!(await page.locator('.standings').count())) await player.keys('w');
      await expect(page.locator('.card h2')).toHaveText(words);
    };
    await lose('Ann wins');
    await player.pass(1000);
    await player.keys('Enter');
    await lose('Ann wins the set');
    await player.button('Watch replay').click();
    await expect(page.locator('.opponent > .label:visible')).toHaveText(['Player 2']);
    await player.button('Back').click();
    await expect(page.locator('.headline')).toHaveText('2 – 0');
    expect((await player.stored('replays')).map((bytes) => verify(Uint8Array.from(bytes)).round.over)).toEqual([
      true,
      true,
    ]);
  });

  test('a finger moves neither side, and a look chosen in a pause is both sides’', async ({ player, page }) => {
    await open(player);
    await begin(player);
    await player.swipe([320, 200], [0, 300], 8);
    await player.keys('Escape');
    await player.button('Settings').click();
    await player.tab('Look').click();
    await page.locator('[name="blocks neon"]').click();
    await player.button('Back').click();
    await player.button('Resume').click();
    await player.frame();
    const trays = await page.locator('.next canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    expect(trays).toEqual([trays[1], trays[0]]);
    expect(`${await stackOf(player, 0)}${await stackOf(player, 1)}`).not.toContain('#');
  });

  test('an attack crosses to the other side', async ({ player, page }) => {
    await player.fakeClock();
    await drawSeed2(page);
    await open(player);
    await begin(player);
    const names = { left: 'a', right: 'd', hardDrop: 'w', rotateCw: 'v', rotateCcw: 'c', rotate180: 'f' };
    for (const keys of plannedKeys({ mode: 'versus', seed: 2 }, 8, names)) await player.keys(keys);
    await player.pass(500);
    await player.keys('ArrowUp');
    expect((await stackOf(player, 1)).split('/').at(-1).replaceAll('#', '')).toBe('.');
  });

  test('two pads take a side each', async ({ player, page }) => {
    await page.addInitScript(() => {
      window.down = [[], []];
      navigator.getGamepads = () =>
        window.down.map((down, index) => ({
          index,
          axes: [0, 0],
          mapping: 'standard',
          buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
        }));
    });
    const press = async (...down) => {
      for (const state of [down, [[], []]]) {
        await page.evaluate((buttons) => Object.assign(window, { down: buttons }) && null, state);
        await player.frame();
      }
    };
    await open(player);
    await begin(player);
    await press([], [12]);
    expect([await stackOf(player, 0), await stackOf(player, 1)].map((stack) => stack.includes('#'))).toEqual([
      false,
      true,
    ]);
    // B turns a piece here, and doesn't go back.
    await press([1], []);
    await press([12], []);
    expect(await stackOf(player, 0)).toContain('#');
    await press([9], []);
    await expect(player.text('Paused')).toBeVisible();
  });
});

test('a chat log becomes a checked table, with what doesn’t belong set apart, and a CSV of text', async ({
  player,
  page,
}) => {
  const [fast, slow, slower] = [300, 500, 700].map((ms) => played(SPRINT, ms));
  const log = [
    ['Ann', `my first try ${linkOf(slower)}`],
    ['=1+1', `<${linkOf(slow)}>`],
    ['Ann', `better: ${linkOf(fast)}!`],
    ['<img src=x>', linkOf(played({ ...SPRINT, seed: 3 }, 200))],
    ['Dan', linkOf(played({ mode: 'ultra', seed: 2 }, 900))],
    ['Eve', linkOf(fast).slice(0, -40)],
    ['Fay', `https://example.com/#ghost=${codeOf(packGhost(fast, ''))}`],
  ];
  await player.visit();
  await player.enter('club');
  await player.button('Make the table').click();
  await expect(page.getByRole('alert')).toContainText('There is no replay in that.');
  await page.locator('#links').fill(log.map(([name, text]) => `${name} — Today at 9:41 PM\n${text}`).join('\n'));
  await player.button('Make the table').click();
  const names = (list) =>
    expect.poll(() => page.locator(`${list}.ranking input`).evaluateAll((all) => all.map(({ value }) => value)));
  await names('ol').toEqual(['Ann', '=1+1', 'Ann']);
  await page.getByLabel('Name for link 1', { exact: true }).fill('Anna');
  await page.keyboard.press('Enter');
  expect(`${await player.download('Download CSV')}`).toContain('3,"Anna"');
  await page.getByLabel('Name for link 1', { exact: true }).fill('Ann');
  await page.keyboard.press('Enter');
  await player.button('The names are right: keep each one’s best').click();
  await names('ol').toEqual(['Ann', '=1+1']);
  await names('ul').toEqual(['Ann', '<img src=x>', 'Dan', 'Eve', 'Fay']);
  await expect(page.locator('ul.ranking .about')).toHaveText([
    'They posted a better one',
    'The same mode, but other pieces',
    'Another game: Ultra',
    'That replay is cut short: its end is missing.',
    'The very game that Ann posted earlier',
  ]);
  const csv = `${await player.download('Download CSV')}`.split('\r\n');
  expect(csv[2]).toContain(`2,"'=1+1","Sprint · 20 lines",2,"won",${verify(slow).time / 1000},`);
  await page.getByLabel('Same pieces only').click();
  await names('ol').toEqual(['<img src=x>', 'Ann', '=1+1']);
  await player.button('Watch =1+1').click();
  await player.until({ mode: 'sprint', status: 'playing' });
  await player.button('Back').click();
  await expect(page.locator('ol.ranking li')).toHaveCount(3);
});

test('a long list stays out of the box and comes a page at a time, and too long a one names the limit', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.enter('club');
  const list = `Ann: ${linkOf(played(SPRINT, 300))}\n`.repeat(250);
  await page.evaluate((text) => navigator.clipboard.writeText(text), list);
  await page.locator('#links').press('Control+v');
  await expect(page.locator('#links')).toHaveValue(`[${list.length.toLocaleString('en')} characters of pasted text]\n`);
  await player.button('Make the table').click();
  await expect(page.locator('ul.ranking li')).toHaveCount(100);
  await player.button('More').click();
  await expect(page.locator('ul.ranking li')).toHaveCount(249);
  await player.choose('Choose a file', 'chat.txt', Buffer.alloc(17e6, 'a'));
  await expect(page.getByRole('alert')).toHaveText('That is too much to read: the limit is 12 MiB.');
});
