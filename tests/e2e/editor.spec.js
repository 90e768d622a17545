// The editor, and the diagrams that it makes.

import AxeBuilder from '@axe-core/playwright';
import { readPages, writePages } from '../../www/lib/fumen/index.js';
import { expect, html, NEVER, PHONE, STALL_MS, spoil, startSite, test } from './kit.js';

const BLANK = { caption: '', hold: '', queue: '', goal: '' };
const SLOT = '####....../###...####/####.#####';
const THREE_PAGES = writePages([
  { ...BLANK, board: SLOT, caption: 'A <b>slot</b>', queue: 'T', goal: 'spin:2' },
  { ...BLANK, board: SLOT, caption: 'In it goes', piece: { type: 'T', rotation: 'reverse', x: 4, y: 1 } },
  { ...BLANK, board: '####......', caption: 'What is left' },
]);

test.beforeEach(({ player }) => player.fakeClock());

/** The pages of the document that was changed last, once the writes that are under way have landed. */
async function draft(player) {
  await player.stored('entries');
  await player.frame();
  return readPages((await player.named('documents'))[0][1]);
}
const documents = (player) =>
  expect.poll(async () =>
    Object.fromEntries((await player.named('documents')).map(([name, text]) => [name, readPages(text)[0].board])),
  );

async function openEditor(player) {
  await player.visit();
  await player.enter('editor');
  return cellsOf(player);
}

/** Where each of the board's cells is on the screen. */
async function cellsOf(player) {
  await player.page.locator('.painted-board rect').first().waitFor();
  const { x, y, width, height } = await player.page.locator('.painted-board svg').boundingBox();
  // Else a first stroke would be taken for a double click's second half.
  await player.pass(400);
  return (column, row) => [x + ((column + 0.5) * width) / 10, y + height - ((row + 0.5) * width) / 10];
}

async function copied(player, label) {
  await player.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.unfold('exchange');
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

test('a puzzle is painted by mouse and keyboard, checked, played, and sent to a friend @quick', async ({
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
  expect((await draft(player))[0].board).toBe('###...####/####.#####');

  await page.getByLabel('Queue').fill('lx');
  await expect(player.text(/“X” is no piece/)).toBeVisible();
  await page.getByLabel('Queue').fill('l o');
  await page.getByLabel('Goal').selectOption('spin');
  await player.button('Can it be solved?').click();
  await expect(player.text(/there is no T/)).toBeVisible();
  await page.getByLabel('Hold').selectOption('T');
  await player.button('Can it be solved?').click();
  await player.button('Add the solution as pages').click();
  expect((await draft(player)).map(({ piece }) => piece?.type)).toEqual([undefined, 'L', 'T']);
  await player.button('Previous page').click();
  await player.button('Mirror every page').click();
  expect((await draft(player))[0]).toMatchObject({
    board: '####...###/#####.####',
    queue: 'JO',
    hold: 'T',
    goal: 'spin:2',
  });

  await friend.page.goto(await copied(player, 'Copy link to play this page'));
  await expect(friend.text('Make a T-spin double')).toBeVisible();
  await friend.page.goto(await copied(player, 'Copy link to these pages'));
  await expect(friend.text('Page 1/3')).toBeVisible();
  // It becomes one of their documents only when they change it.
  expect(await friend.named('documents')).toEqual([]);

  await player.button('Play from here').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
  await player.topOut();
  await player.button('Editor').click();
  await player.button('Undo').click();
  expect((await draft(player))[0].queue).toBe('LO');
});

test('a pasted fumen opens whole, a bad one is named and loses nothing, and the embed code works', async ({
  player,
  page,
}) => {
  await openEditor(player);
  await player.unfold('exchange');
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

test('a hundred diagrams take few nodes and no frames', async ({ player, page }) => {
  await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`.repeat(100));
  await expect(page.locator('figure')).toHaveCount(100);
  expect(await page.locator('fourfall-diagram *').count()).toBeLessThan(3000);
  expect(await player.framesIn(500)).toBe(0);
});

test('an empty field can be painted on: from a link, and after Start afresh and a reload', async ({ player, page }) => {
  await player.visit('#edit=v115@vhAVQJ');
  await page.mouse.click(...(await cellsOf(player))(0, 0));
  await documents(player).toEqual({ Untitled: '#.........' });
  await player.button('Start afresh').click();
  await page.getByLabel('Queue').fill('T');
  await documents(player).toEqual({ Untitled: '#.........', 'Untitled (2)': '' });
  await page.mouse.click(...(await openEditor(player))(1, 0));
  await documents(player).toEqual({ Untitled: '#.........', 'Untitled (2)': '.#........' });
});

test("a link is a document of its own, whose edits outlast a reload, and the player's own stay", async ({
  player,
  page,
}) => {
  await page.mouse.click(...(await openEditor(player))(0, 0));
  await player.unfold('documents');
  await page.getByLabel('Name').fill('Mine');
  await page.keyboard.press('Enter');
  await documents(player).toEqual({ Mine: '#.........' });
  await page.goto('about:blank');
  await player.visit(`#edit=${THREE_PAGES}`);
  await page.mouse.click(...(await cellsOf(player))(9, 2));
  await documents(player).toEqual({ Mine: '#.........', 'A <b>slot</b>': SLOT.replace('./', '#/') });
  await page.reload();
  await page.mouse.click(...(await cellsOf(player))(8, 2));
  await documents(player).toEqual({ Mine: '#.........', 'A <b>slot</b>': SLOT.replace('../', '##/') });

  await player.unfold('documents');
  await page.getByLabel('Go to').selectOption('Mine');
  await expect(player.text('Page 1/1')).toBeVisible();
  await player.button('Delete this one').click();
  await player.pass(400);
  await player.button('Press again to confirm').click();
  await expect(player.text('Page 1/3')).toBeVisible();
  await documents(player).toEqual({ 'A <b>slot</b>': SLOT.replace('../', '##/') });
});

test('a change that is made in the instant before a reload is kept', async ({ player, page }) => {
  for (const caption of ['one', 'two', 'three', 'four', 'five']) {
    await openEditor(player);
    const reloaded = page.waitForEvent('load');
    await page.getByLabel('Caption').evaluate((box, value) => {
      for (const text of [value.slice(1), value]) Object.assign(box, { value: text }).dispatchEvent(new Event('input'));
      location.reload();
    }, caption);
    await reloaded;
    await openEditor(player);
    await expect(page.getByLabel('Caption')).toHaveValue(caption);
  }
});

test('a link to play a page shows its caption, before the game and in it', async ({ player, page, friend }) => {
  await player.visit(`#edit=${THREE_PAGES}`);
  await cellsOf(player);
  await friend.page.goto(await copied(player, 'Copy link to play this page'));
  await expect(friend.text('A <b>slot</b>')).toBeVisible();
  await friend.button('Play').click();
  await expect(friend.page.locator('.briefing .about')).toHaveText('A <b>slot</b>');
  await expect(page.getByLabel('Caption')).toHaveValue('A <b>slot</b>');
});

test("the fumen of a lost game's end opens in the editor", async ({ player, page }) => {
  await player.start({ mode: 'marathon' });
  await player.topOut();
  await player.fromResult('Watch replay');
  await page.getByRole('slider').press('End');
  await player.button('Share').click();
  await page.getByRole('tab', { name: 'Fumen' }).click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.button('Copy fumen').click();
  await expect(player.text('Copied')).toBeVisible();
  const fumen = await page.evaluate(() => navigator.clipboard.readText());
  expect(readPages(fumen)[0].board.split('/').length).toBeGreaterThan(19);
  await player.visit();
  await player.enter('open');
  await page.locator('#pasted').fill(fumen);
  await page.keyboard.press('Enter');
  await expect(player.text('Page 1/1')).toBeVisible();
  expect(await player.heard('error')).toEqual([]);
});

test('the embed code works from a host without CORS, Try it and all', async ({ player, page, site }) => {
  const elsewhere = await startSite();
  await page.goto(`${elsewhere.game}#edit=${THREE_PAGES}`);
  await cellsOf(player);
  site.routes['/host'] = html(await copied(player, 'Copy embed code'));
  await page.goto(`${site.url}host`);
  await player.button('Try it').click();
  await expect(page.frameLocator('iframe').getByText('Make a T-spin double')).toBeVisible();
  elsewhere.close();
});

test('a Try it that stalls says so, and works at the next press', async ({ player, site }) => {
  const mend = spoil(site, /fourfall\.js/, NEVER);
  await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`);
  await player.button('Try it').click();
  await expect(player.text('Loading…')).toBeVisible();
  await player.pass(STALL_MS);
  await expect(player.text(/couldn’t be fetched/)).toBeVisible();
  mend();
  await player.button('Try it').click();
  await player.until({ status: 'playing' });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger paints without scrolling the page', async ({ player, page }) => {
    const cell = await openEditor(player);
    await player.button('I').tap();
    await player.swipe(cell(0, 0), [0, cell(0, 3)[1] - cell(0, 0)[1]]);
    expect((await draft(player))[0].board).toBe(Array(4).fill('I.........').join('/'));
    expect(await page.locator('.page').evaluate((node) => node.scrollTop)).toBe(0);
  });

  test('a tap just after a quick stroke is taken', async ({ player, page }) => {
    const cell = await openEditor(player);
    await page
      .locator('.painted-board')
      .evaluate((board) =>
        board.getRootNode().addEventListener('touchmove', (event) => (window.isHeld = event.defaultPrevented)),
      );
    const { x, y } = await player.button('T').boundingBox();
    await player.swipe(cell(0, 9), [0, cell(0, 0)[1] - cell(0, 9)[1]], 4);
    await player.touch([['touchStart', [x + 10, y + 10]], ['touchEnd']]);
    await expect(player.button('T')).toHaveAttribute('aria-pressed', 'true');
    // A stroke that the board doesn't hold starts a fling, and the tap that stops a fling is swallowed.
    expect(await page.evaluate(() => window.isHeld)).toBe(true);
  });

  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    test(`Try it opens in view at ${viewport.width} by ${viewport.height}`, async ({ player, page }) => {
      await page.setViewportSize(viewport);
      const gap = `<div style="height: ${viewport.height - 260}px"></div>`;
      await diagrams(
        player,
        `<style>html { scroll-behavior: smooth }</style>${gap}<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>${gap}`,
      );
      await player.button('Try it').tap();
      await player.until({ status: 'playing' });
      await expect(player.element).toBeInViewport({ ratio: 0.99 });
    });
  }

  test('a swipe or a tap turns a diagram', async ({ player, page }) => {
    const diagram = await diagrams(player, `<fourfall-diagram fumen="${THREE_PAGES}"></fourfall-diagram>`);
    const { x, y } = await page.locator('.board').boundingBox();
    await player.swipe([x + 200, y + 40], [-120, 0]);
    await expect(diagram).toHaveJSProperty('page', 1);
    await player.touch([['touchStart', [x + 20, y + 40]], ['touchEnd']]);
    await expect(diagram).toHaveJSProperty('page', 0);
  });
});
