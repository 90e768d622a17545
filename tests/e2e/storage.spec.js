import { codeOf, engine, expect, Player, replayOf, sample, test } from './kit.js';

const EXPORT = sample('export-v1.json');
const offer = (player) => player.page.getByRole('button', { name: /^Continue/ });

async function playSome(player, pieces) {
  await player.visit();
  await player.keys('Enter');
  for (let piece = 0; piece < pieces; piece++) await player.keys(`${piece % 2 ? 'ArrowLeft' : 'ArrowRight'} Space`);
  return player.state();
}

async function importFile(player, content) {
  await player.visit();
  await player.button('Records').click();
  await player.choose('Import', 'export.json', content);
}

test('a killed tab leaves its game to the next visit, paused @quick', async ({ player, context, site }) => {
  const { score } = await playSome(player, 5);
  // A read waits for the writes before it.
  expect(await player.stored('saves')).toHaveLength(1);
  await player.crash();

  const next = new Player(await context.newPage(), site);
  await next.visit();
  await offer(next).click();
  await next.until({ status: 'paused', pieces: 5, score });
  await next.keys('Enter');
  await next.topOut();
  await expect.poll(() => next.stored('records')).toMatchObject([{ ranked: true }]);
  expect([await next.stored('saves'), await next.stored('chunks')]).toEqual([[], []]);
});

test("a save's writes don't grow with the game", async ({ player }) => {
  await player.calm();
  await player.start({ mode: 'zen' });
  for (let piece = 0; piece < 60; piece++) await player.keys('Space');
  const sizes = (await player.stored('chunks')).map(({ bytes }) => bytes.length);
  expect(sizes.length).toBeGreaterThan(10);
  expect(Math.min(...sizes.slice(-10))).toBeLessThanOrEqual(8);
});

test('leaving keeps a game, and restarting drops one that had barely begun', async ({ player }) => {
  await playSome(player, 2);
  await player.keys('r Space Escape');
  await player.button('Menu').click();
  await offer(player).click();
  await player.until({ status: 'paused', pieces: 1 });
  await expect.poll(async () => (await player.stored('saves')).length).toBe(1);
});

test('chosen seeds, queues and boards never count as bests; the daily does', async ({ player }) => {
  await player.fakeClock();
  const games = [{ seed: 1 }, { queue: 'T' }, { board: 'X.........' }, { mode: 'daily' }];
  for (const [index, attributes] of games.entries()) {
    await player.start({ mode: 'marathon', ...attributes });
    await player.topOut();
    await expect(player.page.getByRole('dialog')).toBeVisible();
    // The next game's page could otherwise load before this one is written.
    await expect.poll(() => player.stored('records')).toHaveLength(index + 1);
  }
  const today = new Date().toISOString().slice(0, 10).replaceAll('-', '');
  expect((await player.stored('records')).filter(({ ranked }) => ranked)).toMatchObject([
    { variant: `daily:${today}` },
  ]);
});

test('an export of format 1 imports whole and once, and comes out the same', async ({ player, page }) => {
  const archive = JSON.parse(EXPORT);
  await importFile(player, EXPORT);
  await expect(player.text(`Imported. New games: ${archive.records.length + archive.saves.length}`)).toBeVisible();
  await player.choose('Import', 'again.json', Buffer.from(`\ufeff${EXPORT}`.replaceAll('\n', '\r\n'), 'utf16le'));
  await expect(player.text('Imported. New games: 0')).toBeVisible();
  await player.tab('Progress').click();
  await expect(page.getByRole('img', { name: /^Score/ })).toBeVisible();
  const again = JSON.parse(await player.download('Export everything'));
  expect(again).toMatchObject(archive);
  await player.button('Continue').click();
  await player.until({ status: 'paused', time: archive.saves[0].time });
  await player.stored('saves');
  await importFile(player, EXPORT);
  await expect(player.text('Imported. New games: 0')).toBeVisible();
});

test('rows of database version 1 open', async ({ player }) => {
  await player.storeAsRelease1(JSON.parse(sample('database-v1.json')));
  await player.visit();
  await expect(await player.tile('marathon')).toContainText(/Best \d/);
  await player.keys('Escape');
  await offer(player).click();
  await player.until({ status: 'paused', pieces: 3 });

  // It plays on under the rules that it began with, and the next game under the latest.
  await player.keys('Enter');
  await player.topOut();
  const [{ replay, ranked }] = await player.heard('end');
  expect([(await engine()).Game.fromReplay(replay).rules.version, ranked]).toEqual([1, true]);
  await player.button('Play again').click();
  expect((await player.heard('start'))[0].options.rules).toBeUndefined();
});

test('a failed import changes nothing, and says why', async ({ player, page }) => {
  const archive = JSON.parse(EXPORT);
  archive.records.at(-1).replay = archive.records.at(-1).replay.slice(0, 60);
  const cases = [
    [JSON.stringify(archive), /entry \d+ of records: the replay is cut short/],
    ['', /That file is empty/],
    ['a,b\n1,2', /isn’t a whole Fourfall export/],
    [EXPORT.subarray(0, 900), /isn’t a whole Fourfall export/],
    ['{"name": "something else"}', /isn’t a whole Fourfall export/],
    [JSON.stringify({ ...archive, fourfall: 2 }), /newer version/],
  ];
  for (const [content, message] of cases) {
    await importFile(player, content);
    await expect(page.getByRole('status')).toHaveText(message);
    expect([await player.stored('records'), await page.evaluate(() => localStorage.length)]).toEqual([[], 0]);
  }
});

test("a save that can't be read is set aside", async ({ player, page }) => {
  await playSome(player, 3);
  await player.keys('Escape');
  await player.visit();
  await expect(offer(player)).toBeVisible();
  await page.evaluate(async () => {
    const database = await new Promise(
      (done) => (indexedDB.open('fourfall.2').onsuccess = (event) => done(event.target.result)),
    );
    const request = database.transaction('chunks', 'readwrite').objectStore('chunks').openCursor();
    await new Promise((done) => (request.onsuccess = () => done(request.result.update({ offset: 0, bytes: 'junk' }))));
  });
  await offer(player).click();
  await expect(page.getByRole('status')).toContainText('set aside');
  expect(await player.stored('saves')).toEqual([]);
  expect((await player.stored('aside'))[0].chunks[0].bytes).toBe('junk');
});

test('full storage is said once, and play goes on', async ({ player, page }) => {
  await player.fakeClock();
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await player.start({ mode: 'zen' });
  await player.keys('Space');
  await expect(page.getByRole('status')).toContainText('Storage is full or blocked');
  await player.pass(5000);
  await expect(page.getByRole('status')).toBeEmpty();
  await player.keys('Space Space');
  await expect(page.getByRole('status')).toBeEmpty({ timeout: 1 });
  expect(await player.state()).toMatchObject({ status: 'playing', pieces: 3 });
});

test('an endless game rolls over before a replay could be refused', async ({ player }) => {
  const { Game, verify } = await engine();
  const game = new Game({ mode: 'zen', seed: 3 });
  game.keyDown('hardDrop', 10);
  const journal = codeOf(game.replay().subarray(12));
  const save = { id: 'long', date: 1, time: 23.5 * 36e5, again: { mode: 'zen' }, journal };
  await importFile(player, JSON.stringify({ fourfall: 1, records: [], saves: [save] }));
  await player.button('Continue').click();
  await player.until({ status: 'paused' });
  await player.keys('Enter Space Space');
  const state = await player.state();
  expect(state).toMatchObject({ status: 'playing', pieces: 3 });
  expect(state.time).toBeLessThan(60_000);
  expect(verify((await player.stored('replays'))[0]).time).toBeGreaterThanOrEqual(save.time);
});

test('after a panic the element says so and goes on from the save', async ({ player, page }) => {
  // A real trap, inside a call that has the game borrowed.
  await page.addInitScript(() => {
    const unreachable = [
      0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
    ];
    const { f: trap } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(unreachable))).exports;
    Uint8Array.prototype.subarray = new Proxy(Uint8Array.prototype.subarray, {
      apply(subarray, bytes, [from, to]) {
        if (window.armed && to - from === 230) {
          window.armed = false;
          trap();
        }
        return subarray.call(bytes, from, to);
      },
    });
  });
  await playSome(player, 4);
  // A read waits for the writes before it.
  expect(await player.stored('saves')).toHaveLength(1);
  await page.evaluate(() => (window.armed = true));
  await player.keys('ArrowUp');
  await expect(page.getByRole('alert')).toContainText('engine stopped');
  expect(await player.heard('error')).toMatchObject([{ code: 'panic' }]);
  await player.button('Continue').click();
  await player.until({ status: 'paused', pieces: 4 });
  await player.keys('Enter Space');
  await player.until({ status: 'playing', pieces: 5 });
});

test('a record can be watched from the list', async ({ player, page }) => {
  const records = [{ id: 'a', date: 1, ranked: true, replay: codeOf(replayOf('dig')) }];
  await importFile(player, JSON.stringify({ fourfall: 1, records, saves: [] }));
  await player.button('Watch replay').first().click();
  await player.until({ mode: 'dig', status: 'playing' });
  await page.keyboard.press('Escape');
  await expect(player.text('Personal bests')).toBeVisible();
});

test('with localStorage full, an import stores its games, its rules and its progress', async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  const [shelves, progress] = ['shelves', 'progress'].map((name) => JSON.parse(sample(`${name}-v1.json`)));
  const records = Array.from({ length: 300 }, (_, id) => ({ id: `${id}`, date: id, replay: codeOf(replayOf('dig')) }));
  await importFile(player, JSON.stringify({ fourfall: 1, shelves, progress, records, saves: [] }));
  await expect(player.text('Imported. New games: 300')).toBeVisible();
  expect([await player.named('custom'), (await player.tables()).lessons]).toEqual([shelves.custom, progress.lessons]);
});
