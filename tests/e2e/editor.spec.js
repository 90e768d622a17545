// The editor, and the diagrams that it makes.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { readPages, writePages } from '../../www/app/share/fumen.js';
import { DIST, expect, html, PHONE, test } from './kit.js';

const BLANK = { caption: '', hold: '', queue: '', goal: '' };
const SLOT = '####....../###...####/####.#####';
const THREE_PAGES = writePages([
  { ...BLANK, board: SLOT, caption: 'A <b>slot</b>', queue: 'T', goal: 'spin:2' },
  { ...BLANK, board: SLOT, caption: 'In it goes', piece: { type: 'T', rotation: 'reverse', x: 4, y: 1 } },
  { ...BLANK, board: '####......', caption: 'What is left' },
]);

const draft = async (page) => readPages(await page.evaluate(() => localStorage['fourfall:draft']));

async function openEditor(player) {
  await player.visit();
  await player.page.locator('[name=editor]').click();
  await player.page.locator('.easel rect').first().waitFor();
  const { x, y, width, height } = await player.page.locator('.easel svg').boundingBox();
  // Else a first stroke would be taken for a double click's second half.
  await player.page.waitForTimeout(400);
  return (column, row) => [x + ((column + 0.5) * width) / 10, y + height - ((row + 0.5) * width) / 10];
}

async function copied(player, label) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.button(label).click();
  await player.frame();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

async function diagrams(player, markup, headers) {
  player.site.routes['/host'] = html(
    `<script type="module" src="/game/diagram.js"></script><main><h1>Host</h1>${markup}</main>`,
    headers,
  );
  await player.page.goto(`${player.site.url}host`);
  return player.page.locator('fourfall-diagram').first();
}

test('a puzzle is painted by mouse and keyboard, checked, played, and sent to a friend', async ({
  player,
  page,
  friend,
}) => {
  const cell = await openEditor(player);
  await page.mouse.move(...cell(0, 0));
  await page.mouse.down();
  await page.mouse.move(...cell(9, 0));
  await page.mouse.move(...cell(9, 1));
  await page.mouse.move(...cell(6, 1));
  await page.mouse.up();
  await page.mouse.click(...cell(4, 0));
  await player.keys(`ArrowUp ${'ArrowLeft '.repeat(4)}Shift+ArrowRight Shift+ArrowRight ArrowUp s Control+z`);
  expect((await draft(page))[0].board).toBe('###...####/####.#####');

  await page.getByLabel('Queue').fill('lx');
  await expect(player.text(/“X” is no piece/)).toBeVisible();
  await page.getByLabel('Queue').fill('l o');
  await page.getByLabel('Goal').selectOption('spin');
  await player.button('Can it be solved?').click();
  await expect(player.text(/there is no T/)).toBeVisible();
  await page.getByLabel('Hold').selectOption('T');
  await player.button('Can it be solved?').click();
  await player.button('Add the solution as pages').click();
  expect((await draft(page)).map(({ piece }) => piece?.type)).toEqual([undefined, 'L', 'T']);
  await player.button('Previous page').click();
  await player.button('Mirror every page').click();
  expect((await draft(page))[0]).toMatchObject({
    board: '####...###/#####.####',
    queue: 'JO',
    hold: 'T',
    goal: 'spin:2',
  });

  await friend.page.goto(await copied(player, 'Copy link to play this page'));
  await expect(friend.text('Make a T-spin double')).toBeVisible();
  await friend.page.goto(await copied(player, 'Copy link to these pages'));
  await expect(friend.text('Page 1/3')).toBeVisible();
  // Their own draft stays until they change this one.
  expect(await friend.page.evaluate(() => localStorage['fourfall:draft'])).toBeUndefined();

  await player.button('Play from here').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
  await player.topOut();
  await player.button('Editor').click();
  await player.button('Undo').click();
  expect((await draft(page))[0].queue).toBe('LO');
});

test('a pasted fumen opens whole, a bad one is named and loses nothing, and the embed code works', async ({
  player,
  page,
}) => {
  await openEditor(player);
  const paste = async (text) => {
    await page.getByLabel('Paste a fumen').fill(text);
    await player.button('Open it').click();
  };
  await paste(`look: https://example.com/?${THREE_PAGES} !`);
  await player.button('Next page').click();
  await expect(page.getByLabel('Caption')).toHaveValue('In it goes');
  await paste(THREE_PAGES.slice(0, 20));
  await expect(page.getByRole('alert')).toContainText('cut short or damaged');
  expect(readPages(await copied(player, 'Copy fumen'))).toEqual(readPages(THREE_PAGES));
  player.site.routes['/host'] = html(await copied(player, 'Copy embed code'));
  await page.goto(`${player.site.url}host`);
  await expect(page.locator('fourfall-diagram')).toHaveJSProperty('pages', 3);
});

test('a diagram is cropped, steps by key, keeps text as text, and loads the game only to try it', async ({
  player,
  page,
  site,
}) => {
  const policy = {
    'content-security-policy':
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'",
  };
  const diagram = await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`, policy);
  const caption = page.locator('figcaption');
  await expect(caption).toHaveText('A <b>slot</b>');
  await expect(page.locator('.board svg')).toHaveAttribute('viewBox', '0 0 10 4');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    'A board, from the floor up. Row 1: open at 5. Row 2: open at 4–6. Row 3: filled at 1–4.',
  );
  await player.keys('Tab ArrowRight');
  await expect(caption).toHaveText('In it goes');
  await expect(page.getByRole('img')).toHaveAccessibleName(/The T goes in columns 4–6, rows 1–2/);
  await player.keys('End ArrowRight');
  await expect(diagram).toHaveJSProperty('page', 2);
  await expect(player.button('Try it')).toBeHidden();
  await diagram.evaluate((element) => Object.assign(element, { page: 0 }));
  expect(site.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual(['/game/diagram.js']);

  await player.button('Try it').dblclick();
  await player.until({ mode: 'puzzle', status: 'playing' });
  await player.keys(`x ${'ArrowDown '.repeat(14)}x Space`);
  expect(await player.heard('end')).toMatchObject([{ status: 'won' }]);
  await player.button('Back to the diagram').click();
  await expect(player.button('Try it')).toBeFocused();
});

test('a diagram names its fault, follows its attributes and language, and passes axe', async ({ player, page }) => {
  const diagram = await diagrams(
    player,
    `<fourfall-diagram fumen="v115@!"></fourfall-diagram><p lang="zh-TW"><fourfall-diagram fumen="${THREE_PAGES}" page="9"></fourfall-diagram>`,
  );
  await expect(page.getByRole('alert')).toContainText('it has "!"');
  expect([await player.heard('error'), await diagram.evaluate(({ pages }) => pages)]).toMatchObject([
    [{ code: 'fumen' }],
    0,
  ]);
  await expect(page.locator('fourfall-diagram').last()).toHaveJSProperty('page', 2);
  await expect(player.button('下一頁')).toBeVisible();
  await diagram.evaluate((element) => Object.assign(element, { fumen: null, board: 'XXXXXXXXXX', caption: 'Full' }));
  await expect(player.text('Full')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('the diagram is 20 kB or less, and a hundred take few nodes and no frames', async ({ player, page }) => {
  expect(gzipSync(readFileSync(join(DIST, 'diagram.js'))).length).toBeLessThanOrEqual(20_000);
  await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`.repeat(100));
  await expect(page.locator('figure')).toHaveCount(100);
  expect(await page.locator('fourfall-diagram *').count()).toBeLessThan(3000);
  expect(await player.framesIn(500)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints without scrolling the page', async ({ player, page }) => {
    const cell = await openEditor(player);
    await player.button('I').tap();
    await player.swipe(cell(0, 0), [0, cell(0, 3)[1] - cell(0, 0)[1]]);
    expect((await draft(page))[0].board).toBe(Array(4).fill('I.........').join('/'));
    expect(await page.locator('.page').evaluate((node) => node.scrollTop)).toBe(0);
  });

  test('a swipe or a tap turns a diagram', async ({ player, page }) => {
    const diagram = await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`);
    const { x, y } = await page.locator('.board').boundingBox();
    await player.swipe([x + 200, y + 40], [-120, 0]);
    await expect(diagram).toHaveJSProperty('page', 1);
    await player.touch([['touchStart', [x + 20, y + 40]], ['touchEnd']]);
    await expect(diagram).toHaveJSProperty('page', 0);
  });
});
