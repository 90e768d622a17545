// Whatever loads can be waited for, can fail, and can be tried again.

import { codeOf, engine, expect, NEVER, replayOf, STALL_MS, spoil, test, UNAVAILABLE } from './kit.js';

const opponentBlocks = async (player) =>
  (await player.picture('.opponent canvas')).slice(6).join('').replaceAll('.', '').length;

for (const [name, how] of Object.entries({ fails: UNAVAILABLE, stalls: NEVER })) {
  test(`an engine that ${name} is named, and loads at another try`, async ({ player, page, site }) => {
    await player.fakeClock();
    const mend = spoil(site, /engine-.*wasm/, how);
    await page.goto(`${site.game}#mode=dig&seed=4`, { waitUntil: 'commit' });
    if (how === NEVER) {
      await expect(page.getByRole('status')).toContainText('Loading…');
      await player.pass(STALL_MS);
    }
    await expect(page.getByRole('alert')).toContainText('couldn’t be fetched');
    mend();
    await player.button('Try again').click();
    await player.until({ mode: 'dig', status: 'idle' });
  });

  test(`a screen that ${name} is named in the player's language, and opens at another try`, async ({
    player,
    page,
    site,
  }) => {
    await player.fakeClock();
    await player.settings({ language: 'ja' });
    await player.visit();
    const mend = spoil(site, /\/records-/, how);
    await player.button('記録').click();
    if (how === NEVER) {
      await expect(player.button('キャンセル')).toBeVisible();
      await player.pass(STALL_MS);
    }
    await expect(page.getByRole('status')).toContainText('ファイルを取得できません');
    mend();
    await player.button('再試行').click();
    await expect(player.button('すべて書き出す')).toBeVisible();
  });
}

test('every screen opens at its second try, whichever scripts it shares', async ({ player, page, site }) => {
  await player.visit();
  for (const [open, heading] of [
    [() => player.button('Settings').click(), 'Settings'],
    [() => player.enter('open'), 'Open'],
    [() => player.enter('custom'), 'Custom'],
  ]) {
    const mend = spoil(site, /\.js$/, UNAVAILABLE);
    await open();
    await expect(player.button('Try again')).toBeVisible();
    mend();
    await player.button('Try again').click();
    await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    await player.element.evaluate((game) => game.open('#/'));
  }
});

test('a screen whose shared scripts stall opens at another try, with no reload', async ({ player, page, site }) => {
  await player.fakeClock();
  await player.visit();
  await page.evaluate(() => (window.isSamePage = true));
  const mend = spoil(site, /^(?!.*\/records-).*\.js$/, NEVER);
  await player.button('Records').click();
  await player.button('Cancel').waitFor();
  await player.pass(STALL_MS);
  await expect(player.button('Try again')).toBeVisible();
  mend();
  await player.button('Try again').click();
  await expect(player.button('Export everything')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a script that fails at a second try offers a reload too', async ({ player, page, site }) => {
  await player.visit();
  const mend = spoil(site, /\/records-/, UNAVAILABLE);
  await player.button('Records').click();
  await player.button('Try again').waitFor();
  await expect(player.button('Reload the page')).toHaveCount(0);
  await player.button('Try again').click();
  await player.button('Reload the page').waitFor();
  mend();
  await Promise.all([page.waitForEvent('load'), player.button('Reload the page').press('Enter')]);
  await player.button('Records').click();
  await expect(player.button('Export everything')).toBeVisible();
});

test('the frame keeps its whole address when its first script stalls more than once', async ({
  player,
  page,
  site,
}) => {
  const [mend, address] = [spoil(site, /fourfall(-\w+)?\.js/, NEVER), `${site.game}embed.html?mode=dig#seed=4`];
  await page.goto(address, { waitUntil: 'commit' });
  await Promise.all([page.waitForRequest(/embed\.html/), player.button('Try again').click()]);
  await player.button('Try again').waitFor();
  mend();
  await player.button('Try again').click();
  await expect.poll(() => player.state().catch(() => {})).toMatchObject({ mode: 'dig', status: 'idle' });
  expect(page.url()).toBe(address);
});

for (const [name, files] of Object.entries({ first: /fourfall-\w+\.js/, main: /main-/ })) {
  test(`a ${name} script that stalls ends in Try again, which opens the visitor's link`, async ({
    player,
    page,
    site,
  }) => {
    await player.fakeClock();
    const mend = spoil(site, files, NEVER);
    await page.goto(`${site.game}#mode=dig&seed=4`, { waitUntil: 'commit' });
    if (name === 'main') {
      // The wait for the main script begins as the element is defined.
      await page.evaluate(() => customElements.whenDefined('fourfall-game').then(() => {}));
      await player.pass(STALL_MS);
    }
    await expect(player.button('Try again')).toBeVisible();
    mend();
    await player.button('Try again').click();
    await expect.poll(() => player.state().catch(() => {})).toMatchObject({ mode: 'dig', status: 'idle' });
    await expect(player.button('Play')).toBeVisible();
  });
}

test('a lost sprint shows no time while its result loads', async ({ player, page, site }) => {
  spoil(site, /\/result-/, NEVER);
  await player.start({ mode: 'sprint' });
  await player.topOut();
  await expect(page.getByRole('dialog', { name: 'Game over' }).locator('.headline')).toHaveText('40 to go');
});

test("the element's own scripts can be waited for, and tried again, in the host's language", async ({
  player,
  page,
  site,
}) => {
  let fail;
  const mend = spoil(site, /main-/, () => new Promise((done) => (fail = () => done(UNAVAILABLE()))));
  await player.host('');
  await page.evaluate(() => (document.body.innerHTML = '<fourfall-game lang="zh-CN" mode="dig"></fourfall-game>'));
  await expect(player.text('加载中…')).toBeVisible();
  fail();
  await expect(page.getByRole('alert')).toContainText('无法获取游戏');
  mend();
  await player.button('重试').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a replay, a language and a result are each tried again', async ({ player, page, site }) => {
  site.routes['/dig.fourfall'] = { body: replayOf('dig') };
  let mend = spoil(site, /dig\.fourfall/, UNAVAILABLE);
  await player.host('<fourfall-game replay="dig.fourfall"></fourfall-game>');
  expect(await player.heard('error')).toMatchObject([{ code: 'network', message: expect.stringContaining('503') }]);
  mend();
  await player.button('Try again').click();
  await player.until({ mode: 'dig', status: 'paused' });

  mend = spoil(site, /\/result-/, UNAVAILABLE);
  await player.start({ mode: 'marathon' });
  await player.topOut();
  await expect(page.locator('.headline')).toHaveText(`${(await player.state()).score}`);
  mend();
  await player.button('Try again').click();
  await expect(player.button('Share')).toBeVisible();

  mend = spoil(site, /\/ja-/, UNAVAILABLE);
  await player.element.evaluate((element) => (element.lang = 'ja'));
  await expect(player.button('Try again')).toBeVisible();
  mend();
  await player.button('Try again').click();
  await expect(player.button('共有')).toBeVisible();
});

test('a match whose bot stalls says so, has a way out, and never runs alone', async ({ player, page, site }) => {
  await player.fakeClock();
  await player.start({ mode: 'versus' });
  await player.keys('Space Escape');
  const { time } = await player.state();
  await expect.poll(() => player.stored('saves')).toMatchObject([{ time }]);
  const mend = spoil(site, /bot-/, NEVER);
  await player.visit();
  await player.enter('versus');
  await expect(page.getByRole('dialog', { name: 'Loading the opponent…' })).toBeVisible();
  await player.keys('Escape');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await player.button('Resume').click();
  await player.pass(1000);
  expect(await player.state()).toMatchObject({ status: 'paused', time });
  await player.pass(STALL_MS);
  mend();
  await player.button('Try again').click();
  await player.button('Resume').click();
  await expect.poll(() => opponentBlocks(player)).toBeGreaterThan(7);
});

test('a worker that dies is started again, and is told only what is new for each move', async ({ player, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.worker = this;
      window.heard.push({ type: 'told', detail: message.job.news.length });
      postMessage.call(this, message);
    };
  });
  await player.start({ mode: 'versus', level: 4, seed: 1 });
  const moves = async () => (await player.heard('told')).length;
  await expect.poll(moves).toBeGreaterThan(12);
  const before = await page.evaluate(
    () => window.worker.terminate() ?? window.heard.filter(({ type }) => type === 'told').length,
  );
  await expect.poll(moves).toBeGreaterThan(before + 4);
  const sizes = await player.heard('told');
  expect([sizes.filter((size) => size > 100).length, await player.heard('error')]).toEqual([1, []]);
});

test('after a reset of the graphics card, every canvas is painted again', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.canvases = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      window.canvases.push(this);
      return getContext.apply(this, given);
    };
  });
  await player.start({ mode: 'zen', board: 'XXXX__XXXX' });
  await player.keys('c');
  const pictures = () => page.locator('.board canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  await page.evaluate(() => {
    const lost = [...new Set(window.canvases)];
    for (const canvas of lost) canvas.getContext('2d').reset();
    for (const canvas of lost) canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await pictures()).toEqual(before);
});

test('a costly replay opens with progress while frames go on, and can be cancelled', async ({ player, page }) => {
  const game = new (await engine()).Game({ mode: 'zen', seed: 1 });
  for (let round = 0; round < 150_000; round++) {
    for (const action of ['rotateCw', 'left', 'left', 'rotateCw', 'rotateCw', 'hardDrop']) {
      game.keyDown(action, round);
      game.keyUp(action, round);
    }
    game.undo(round);
  }
  await player.visit();
  await player.element.evaluate((element, code) => element.open(code), codeOf(game.replay()));
  // Only a page that is still painting and listening can show a share, and take the press.
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await player.button('Cancel').click();
  // A job that went on would work between frames.
  await player.frames(30);
  expect([(await player.state()).mode, await player.heard('error')]).toEqual([null, []]);
});

test('verify takes lower limits', async () => {
  const { verify } = await engine();
  const replay = replayOf('sprint');
  const { time } = verify(replay);
  expect([replay].map(verify)).toEqual([verify(replay, { bytes: replay.length, time })]);
  expect(() => verify(replay, { bytes: replay.length - 1 })).toThrow(/too large: the limit is \d+ bytes/);
  expect(() => verify(replay, { time: time - 1 })).toThrow(/too long/);
  expect(() => verify(replay, { size: 1 })).toThrow(/unknown option "size" in limits/);
});

test('a link that is slow to open shows no menu meanwhile, and one that fails leads there', async ({
  player,
  page,
  site,
}) => {
  await player.fakeClock();
  // Playwright's own scripts would count as the visitor's touch.
  await page.addInitScript(() => Object.defineProperty(navigator, 'userActivation', { value: {} }));
  const mend = spoil(site, /reader-/, NEVER);
  await player.visit(`#replay=${codeOf(replayOf('sprint'))}`);
  await expect(page.getByRole('progressbar').first()).toBeVisible();
  await player.keys('Space Enter');
  await expect(player.button('Play Marathon')).toHaveCount(0);
  await player.pass(STALL_MS);
  await expect(player.button('Play Marathon')).toBeVisible();
  mend();
  await player.button('Try again').click();
  await expect(page.getByRole('slider')).toBeVisible();
  expect(await player.heard('start')).toEqual([]);
});
