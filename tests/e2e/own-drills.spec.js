// Drills that a player makes from a fumen.

import { Game } from '#engine';
import { writePages } from '../../www/lib/fumen/index.js';
import { HELD } from '../../www/lib/keys/index.js';
import { Plan, perform } from '../../www/lib/puzzle/index.js';
import { KEYS } from './autoplay.js';
import { expect, test } from './kit.js';

const SLOT = '...ZZ....I/S...ZZJJJI/SS.OOLLLJI/.S.OOL...I';
const FIRST_BAG = '......T.../.....TTT.I/....SSZZ.I/OO.SSLJZZI/OO.LLLJJJI';
const SETUP = '###.....##/###....###/###...####/###....###';

const fumenOf = (board, more) => writePages([{ board, caption: '', hold: '', queue: '', goal: '', ...more }]);

test.beforeEach(({ player }) => player.fakeClock());

async function open(player, screen = 'drills') {
  await player.visit();
  await player.enter(screen);
}

async function add(player, text, name = '') {
  await player.unfold('adding');
  await player.page.locator('#fumen').fill(text);
  await player.page.locator('[name=drillName]').fill(name);
  await player.button('Add the drill').click();
}

const tile = (page, name) => page.locator('.own button').filter({ hasText: name });

/** Places each piece on the outline that is marked, by the engine's own directions. */
async function followOutlines(player, pieces) {
  const { page } = player;
  await page.locator('.briefing .task').waitFor();
  const { options } = (await player.heard('start')).at(-1);
  const game = new Game(options);
  for (let placed = 0; placed < pieces; placed++) {
    const path = await page.locator('.sketch .inside.marked').getAttribute('d');
    const cells = [...path.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
    for (const { keys, at } of perform(game, new Plan([{ cells }]))) {
      if (at >= 0) await page.keyboard.press(KEYS[HELD[keys[at]] ?? keys[at].replace('down', 'softDrop')]);
    }
    await player.frame();
  }
}

test('a pasted link becomes an opener that earns stars, lasts, and can be deleted', async ({ player, page }) => {
  await open(player);
  await add(player, `try this: https://example.com/fumen/?${encodeURIComponent(fumenOf(SLOT))} !`, 'Stairs');
  await expect(tile(page, 'Stairs')).toBeFocused();
  await tile(page, 'Stairs').click();
  await expect(page.locator('.briefing .label')).toContainText('Stairs');
  await followOutlines(player, 7);
  await expect(page.locator('.judged.won .mastery')).toHaveText('★☆☆☆');
  await expect.poll(async () => Object.values((await player.tables()).openers ?? {})).toMatchObject([{ level: 1 }]);

  await open(player);
  await expect(tile(page, 'Stairs')).toContainText('★☆☆☆');
  await tile(page, 'Stairs').click();
  await expect(page.locator('.sketch .edge').first()).toHaveAttribute('opacity', '0.7');

  await open(player);
  await page.locator('.own').getByText('Delete').click();
  await player.pass(1000);
  await page.locator('.own .sure').click();
  await expect(page.locator('.own')).toHaveCount(0);
  await expect.poll(async () => Object.keys(await player.tables())).toEqual([]);
});

test('a bag that clears nothing is won by its shape, and by no other', async ({ player, page }) => {
  await open(player);
  await add(player, fumenOf(FIRST_BAG, { caption: 'Base' }));
  await tile(page, 'Base').click();
  await followOutlines(player, 7);
  await expect(page.locator('.built .mastery')).toHaveText('★☆☆☆');
  await player.pass(1000);
  await player.button('Once more').click();
  await player.until({ status: 'playing' });
  await player.topOut();
  await expect(page.locator('.judged:not(.won)')).toBeVisible();
});

test('a low board becomes an all clear, and what can be no drill says why', async ({ player, page }) => {
  await open(player);
  for (const [text, why] of [
    ['hello', 'There is no fumen here'],
    [fumenOf(SLOT).slice(0, 20), 'That fumen can’t be read'],
    [fumenOf('IIII....../..........'), 'No order of its pieces can be played'],
    [fumenOf('###.......'), 'No all clear fits'],
  ]) {
    await add(player, text);
    await expect(page.locator('.fold .problem')).toContainText(why);
  }
  await add(player, fumenOf(SETUP, { hold: 'I' }), 'Finish');
  await tile(page, 'Finish').click();
  await expect(page.locator('.briefing')).toContainText('84.6% of queues (711 of 840)');
  expect((await player.heard('start'))[0].options).toMatchObject({
    goal: 'allClear',
    board: SETUP.split('/'),
    hold: 'I',
  });
});

test('the editor offers its document as a drill', async ({ player, page }) => {
  await open(player, 'editor');
  await player.unfold('exchange');
  await page.locator('#fumen').fill(fumenOf(SLOT, { caption: 'From the editor' }));
  await player.button('Open it').click();
  await expect(page.locator('[name=document]')).toHaveValue('From the editor');
  await player.button('Make it a drill').click();
  await expect(page.locator('[name=drillName]')).toBeFocused();
  await player.button('Add the drill').click();
  await expect(tile(page, 'From the editor')).toBeVisible();
});
