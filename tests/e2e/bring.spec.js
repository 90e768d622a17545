import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit.js';
import { expect, PHONE, sample, test } from './kit.js';

const MATCH = sample('imports/match.ttrm').toString();
const SPRINT = sample('imports/sprint.ttr').toString();

const round = (page, n) => page.getByRole('button', { name: new RegExp(`^Round ${n}`) });
const place = (page) => page.locator('.transport .figure');

/** As the system drops them, so that a folder has its entries. */
async function drop(player, ...files) {
  const cdp = await player.page.context().newCDPSession(player.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await cdp.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

/** Writes files, and gives their folder. */
function folderOf(files) {
  const folder = test.info().outputPath('replays');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function open(player, name, text) {
  await player.visit();
  await player.enter('open');
  await player.choose('Choose a file', name, text);
}

async function paste(player, text) {
  await player.page.getByRole('textbox').fill(text);
  await player.keys('Enter');
}

test('a dropped match leads by player and round to a review of both fields, which is kept once', async ({
  player,
  page,
  site,
}) => {
  const file = join(folderOf({ 'match.ttrm': MATCH }), 'match.ttrm');
  await player.visit();
  expect(site.requests.filter((path) => /importer.*wasm/.test(path))).toEqual([]);
  await drop(player, file);
  await expect(player.text('Against bo')).toBeVisible();
  await audit(page, 'brought games');
  await player.button('bo').click();
  await expect(player.text('Against ada')).toBeVisible();
  await round(page, 2).click();
  await expect(page.locator('.rival .label')).toHaveText('ada');
  await audit(page, 'a match’s review');

  const turning = page.locator('[name="turning point"]');
  const [, piece] = /piece (\d+)/.exec(await turning.innerText());
  await turning.click();
  await expect(place(page)).toHaveText(new RegExp(`^${piece} /`));
  expect((await player.picture('.rival canvas')).join('')).toContain('#');
  await expect(page.locator('.bars .incoming')).toHaveAttribute('d', /^M/);

  await player.button('Back').click();
  await round(page, 2).click();
  await expect(place(page)).toBeVisible();
  expect(await player.stored('records')).toMatchObject([
    { ranked: false, match: { round: 2, rival: 'ada' }, series: 'imported:tetrio:bo:versus' },
  ]);

  await player.visit();
  await player.button('Records').click();
  await expect(page.locator('.list li')).toHaveText([/bo · TETR\.IO · Versus.*Against ada · Round 2.*Imported/]);
  await player.button('Review').click();
  await expect(page.locator('.rival .label')).toHaveText('ada');
});

test('an imported game can be watched, shared and played on from a piece', async ({
  player,
  page,
  friend,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(player, 'sprint.ttr', SPRINT);
  await page.getByRole('slider').fill('7');
  await expect(place(page)).toHaveText(/^8 \//);
  const shown = await player.picture('.study .well canvas');

  await player.button('Share').click();
  await player.button('Copy link').click();
  await player.button('Back').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('#replay=');
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.page.locator('.caption')).toContainText('TETR.IO');

  await player.button('Watch from here').click();
  await player.until({ mode: 'sprint', status: 'playing' });
  expect((await player.state()).pieces).toBeGreaterThanOrEqual(7);
  await player.button('Back').click();

  await player.button('Play on from here').click();
  await player.until({ mode: 'zen' });
  const [{ options }] = await player.heard('start');
  const blocks = (rows) => rows.join('').replaceAll('.', '').length;
  expect(blocks(options.board)).toBe(blocks(shown) - 4);
});

test('a dropped folder keeps its owner’s games, names what it can’t read, and shows trends with a drill', async ({
  player,
  page,
}) => {
  const against = (name) => MATCH.replaceAll('"bo"', `"${name}"`);
  const folder = folderOf({
    'one.ttrm': MATCH,
    'one (1).ttrm': MATCH,
    'older/two.ttrm': against('<i>cy</i>'),
    'cut.ttrm': MATCH.slice(0, 5000),
    'notes.txt': 'Practise digging.',
    'config.ttc': sample('imports/settings.ttc'),
    '._one.ttrm': '\0\x05\x16\x07 Mac OS X',
    'photo.png': 'not looked at',
  });
  await player.visit();
  await drop(player, folder);
  await expect(player.text('All 6 games are kept in Records. Choose one to review.')).toBeVisible();
  await expect(player.text('Against <i>cy</i>')).toBeVisible();
  await player.text('1 file couldn’t be read').click();
  await expect(page.locator('.unread')).toHaveText(/cut\.ttrm.*cut short/);
  expect(await player.stored('records')).toHaveLength(6);
  await expect(player.button('Use the keys and handling of the settings file')).toBeVisible();

  await player.button('Trends').click();
  await expect(player.text('ada · Versus · The last 6 games')).toBeVisible({ timeout: 60_000 });
  await expect(page.locator('.trend')).toHaveCount(3);
  await audit(page, 'trends');
  await page.getByRole('button', { name: /^Drill it/ }).click();
  await expect.poll(() => player.heard('start')).toHaveLength(1);

  // The games may be anyone's, so their mistakes aren't set as the player's own.
  await player.visit();
  await player.enter('puzzles');
  await expect(player.text('None yet. Play a game, and come back.')).toBeVisible();
  expect((await player.tables()).gathered).toBeUndefined();
});

test('a player who has kept their games is known next time, and the Analyse door leads to them', async ({
  player,
  page,
}) => {
  await open(player, 'match.ttrm', MATCH);
  await player.button('bo').click();
  await player.button('Keep all 3, and see trends').click();
  const heading = player.text('bo · Versus · The last 3 games');
  await expect(heading).toBeVisible({ timeout: 60_000 });

  await open(player, 'next.ttrm', MATCH.replaceAll('"ada"', '"cy"'));
  await expect(player.text('Against cy')).toBeVisible();

  await player.visit();
  const trends = await player.tile('trends');
  await expect(page.locator('[name="recent game"]')).toHaveText(
    [3, 2, 1].map((n) => new RegExp(`Against ada.*Round ${n}`)),
  );
  await trends.click();
  await expect(heading).toBeVisible();

  await player.start({ mode: 'marathon', seed: 5 });
  await player.topOut();
  await expect.poll(() => player.stored('records')).toHaveLength(4);
  await player.visit();
  await player.enter('trends');
  await expect(page.locator('.trend')).toHaveCount(3);
  await page.getByRole('combobox', { name: 'Whose games' }).selectOption({ label: 'Games played here' });
  await expect(player.text('It shows once you have played 3 games.')).toBeVisible();
  await audit(page, 'a choice of trends');
});

test('imported games come back whole from an export', async ({ player, friend }) => {
  await open(player, 'match.ttrm', MATCH);
  await player.button('Keep all 3, and see trends').click();
  await expect.poll(() => player.stored('records')).toHaveLength(3);
  await player.visit();
  await player.button('Records').click();
  const file = await player.download('Export everything');
  await friend.visit();
  await friend.button('Records').click();
  await friend.choose('Import', 'export.json', file);
  await expect.poll(() => friend.stored('records')).toEqual(await player.stored('records'));
});

test('a game that doesn’t end on its file’s figures says so, and is neither reviewed nor kept', async ({
  player,
  page,
}) => {
  await open(player, 'sprint.ttr', SPRINT.replaceAll(/"piecesplaced":\s*\d+/g, '"piecesplaced":7'));
  const game = page.getByRole('button', { name: /doesn’t end on the figures/ });
  await expect(game).toBeDisabled();
  await game.click({ force: true });
  await expect(game).toBeVisible();
  expect(await player.stored('records')).toEqual([]);
});

test('what can’t be imported is told by its cause', async ({ player, page }) => {
  await open(player, 'match.ttrm', MATCH.replaceAll(/"version":\s*19/g, '"version":25'));
  await expect(page.locator('.problem')).toHaveText(/version, 25, is newer/);
  const huge = join(folderOf({ 'huge.ttrm': Buffer.alloc((32 << 20) + 1) }), 'huge.ttrm');
  await page.locator('[type=file][multiple]').setInputFiles(huge);
  await expect(page.locator('.problem')).toHaveText('That file is too large: the limit is 32 MiB.');
  await paste(player, 'https://tetr.io/#R:0123456789ab');
  await expect(page.locator('.problem')).toHaveText(/only a link, and the game is on TETR\.IO/);
  await paste(player, 'https://jstris.jezevec10.com/replay/1234567');
  await expect(page.locator('.problem')).toHaveText(/only a link, and the game is on Jstris/);
});

test('a renamed file opens too, and on a full disk its review does', async ({ player, page }) => {
  await player.visit();
  await player.enter('open');
  await player.fillDisk();
  await player.choose('Choose a file', 'sprint.txt', `\ufeff${JSON.stringify(JSON.parse(SPRINT), null, 2)}`);
  await expect(place(page)).toBeVisible();
  expect(await player.heard('error')).toContainEqual(expect.objectContaining({ code: 'storage' }));
});

test('a settings file sets the keys and the handling, and they can be put back', async ({ player, page }) => {
  const stored = () => page.evaluate(() => JSON.parse(localStorage['fourfall:settings']));
  await player.settings({ das: 150, keys: { hint: ['KeyN', 'KeyJ'] } });
  await open(player, 'config.ttc', sample('imports/settings.ttc'));
  await expect(player.text('Your new controls')).toBeVisible();
  await audit(page, 'brought settings');
  const { das, keys } = await stored();
  expect(das).toBe(Math.round((JSON.parse(sample('imports/settings.ttc')).handling.das * 1000) / 60));
  expect(keys).toMatchObject({ left: ['KeyJ', 'ArrowLeft'], hint: ['KeyN'] });
  const bound = Object.values(keys).flat();
  expect(bound).toHaveLength(new Set(bound).size);
  await player.button('Put mine back').click();
  expect(await stored()).toMatchObject({ das: 150, keys: { left: ['ArrowLeft'], hint: ['KeyN', 'KeyJ'] } });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [file, mode] of [
    ['jstris-sprint.txt', 'sprint'],
    ['jstris-cheese.txt', 'dig'],
  ]) {
    test(`a pasted Jstris ${mode} opens in the review`, async ({ player, page }) => {
      await player.visit();
      await (await player.tile('open')).tap();
      await paste(player, `my run: ${sample(`imports/${file}`)}`);
      await expect(place(page)).toBeVisible();
      expect(await player.stored('records')).toMatchObject([{ mode, status: 'won', ranked: false }]);
    });
  }
});
