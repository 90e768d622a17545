// The Share sheet: what it offers, how each thing leaves the page, and what is in its pictures.

import { decoder } from 'tetris-fumen';
import { audit } from './audit.js';
import { codeOf, expect, replayOf, sample, spoil, test, UNAVAILABLE } from './kit.js';
import { decoded } from './pictures.js';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const tabs = (page) => page.getByRole('tab');
const choose = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const sent = (page) => page.evaluate(() => window.sent);
const SPRINT = replayOf('sprint');

/** A device with a sheet. As in Chrome, it needs a press, and refuses a type of file only when it is sent. */
function giveSheet(page) {
  return page.addInitScript(() => {
    window.sent = [];
    let press;
    addEventListener('click', (event) => (press = event), true);
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...data }) => {
      const isAllowed = press.eventPhase !== Event.NONE && files.every(({ type }) => type.startsWith('image/'));
      const refusal = isAllowed ? window.refusal : 'NotAllowedError';
      if (refusal) throw new DOMException('not shared', refusal);
      window.sent.push(files.length ? files.map(({ name, type }) => ({ name, type }))[0] : data);
    };
  });
}

/** Keeps what is written on canvases in `window.written`. */
function readCanvases(page) {
  return page.addInitScript(() => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const right = x + this.measureText(text).actualBoundingBoxRight;
      window.written.push({ text, isInside: right <= this.canvas.width });
      fillText.call(this, text, x, y);
    };
  });
}

async function shareReplay(player, replay, more = '&at=0') {
  await player.page.goto('about:blank');
  await player.visit(`#replay=${codeOf(replay)}${more}`);
  await player.button('Share').click();
  await expect(player.page.locator('.picture canvas')).toBeVisible();
}

/** Two pieces, of which the second makes an all clear. The garbage has a colour that nothing else has. */
async function shareAllClear(player) {
  await player.settings({ blocks: 'flat' });
  await player.start({ mode: 'zen', seed: 1, board: 'XXX....XXX/XXX....XXX', queue: 'II' });
  await player.element.evaluate(({ style }) => style.setProperty('--fourfall-garbage', '#123456'));
  await player.keys('Space Space Escape');
  await player.button('Finish').click();
  await player.button('Share').click();
}

test('with no sheet on the device, a result is copied and saved @quick', async ({ player, page }) => {
  await player.start({ mode: 'marathon' });
  await player.topOut();
  const [{ replay, seed }] = await player.heard('end');
  await player.button('Share').click();
  await expect(tabs(page)).toHaveText(['Link', 'Challenge', 'Picture', 'GIF', 'Fumen', 'File']);
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${player.site.game}#replay=${codeOf(replay)}`);
  await choose(page, 'File');
  expect(await player.download('Save file')).toEqual(Buffer.from(replay));
  await choose(page, 'Picture');
  await player.button('Copy').click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0].types))
    .toEqual(['image/png']);
  await player.button('Watch replay').click();
  await player.button('Back').click();
  await choose(page, 'Challenge');
  await page.getByLabel('Pieces only').check();
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('seed=');
  await page.goto(await clipboard(page));
  await player.button('Play').click();
  expect((await player.heard('start')).at(-1)).toMatchObject({ mode: 'marathon', seed });
});

test("each goes by the device's sheet within the press, and can still be copied", async ({ player, page }) => {
  await giveSheet(page);
  await shareReplay(player, SPRINT);
  for (const name of ['Link', 'Challenge', 'Picture', 'GIF', 'Fumen']) {
    await choose(page, name);
    await player.button('Send…').click();
  }
  expect(await sent(page)).toEqual([
    { url: `${player.site.game}#replay=${codeOf(SPRINT)}` },
    { url: expect.stringContaining(`${player.site.game}#ghost=`) },
    { name: expect.stringMatching(/^fourfall-sprint-\d+\.png$/), type: 'image/png' },
    { name: expect.stringMatching(/^fourfall-sprint-\d+\.gif$/), type: 'image/gif' },
    { text: expect.stringMatching(/^v115@/) },
  ]);
  await player.button('Copy fumen').click();
  await expect.poll(() => clipboard(page)).toMatch(/^v115@/);
});

test('a sheet that is closed does nothing, and one that is refused falls to a copy or a download', async ({
  player,
  page,
}) => {
  await giveSheet(page);
  await shareReplay(player, SPRINT);
  await page.evaluate(() => navigator.clipboard.writeText(Object.assign(window, { refusal: 'AbortError' }).refusal));
  await player.button('Send…').click();
  await player.frame();
  expect(await clipboard(page)).toBe('AbortError');
  await page.evaluate(() => Object.assign(window, { refusal: 'NotAllowedError' }).refusal);
  await player.button('Send…').click();
  await expect.poll(() => clipboard(page)).toContain('#replay=');
  await expect(player.button('Send…')).toHaveCount(0);
  await page.evaluate(() => delete window.refusal);
  await choose(page, 'File');
  expect(await player.download('Send…')).toEqual(SPRINT);
  expect([await sent(page), await player.heard('error')]).toEqual([[], []]);
});

test('it offers only what can work, and each card says how its game went', async ({ player, page }) => {
  test.slow();
  await readCanvases(page);
  for (const [path, formats, words] of [
    ['v1/sprint', 'Link Challenge Picture GIF Fumen File', /Sprint · 40 lines\|\d:\d\d\.\d{3}\|/],
    ['v1/match', 'Link Challenge Picture GIF Fumen File', /Versus\|Victory\|vs \w+\|Time/],
    ['v1/tall', 'Link Challenge Picture GIF File', /Tall\|\d+\|Time/],
    ['v2/four-wide', 'Link Challenge Picture GIF File', /Custom/],
    ['v2/imported', 'Link Picture GIF Fumen File', /TETR\.IO|Jstris/],
    ['v3/teams', 'Link Picture GIF Fumen File', /Place \d of \d/],
  ]) {
    await shareReplay(player, sample(`replays/${path}.fourfall`));
    await expect(tabs(page), path).toHaveText(formats.split(' '));
    const written = await page.evaluate(() => window.written);
    expect(written.map(({ text }) => text).join('|'), path).toMatch(words);
    expect(written.filter(({ isInside }) => !isInside)).toEqual([]);
  }
});

test('without a page to link to, it has the code and no challenge', async ({ player, page }) => {
  await player.host(`<fourfall-game replay="${codeOf(SPRINT)}&at=3"></fourfall-game>`);
  await player.button('Share').click();
  await expect(tabs(page)).toHaveText(['Code', 'Picture', 'GIF', 'Fumen', 'File']);
  await player.button('Copy code').click();
  await expect.poll(() => clipboard(page)).toBe(`${codeOf(SPRINT)}&at=3`);
});

test("the viewer's link opens at its piece, unless that is turned off", async ({ player, page }) => {
  await shareReplay(player, SPRINT, '&at=12');
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${player.site.game}#replay=${codeOf(SPRINT)}&at=12`);
  await page.getByLabel('Open at piece 13').uncheck();
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${player.site.game}#replay=${codeOf(SPRINT)}`);
});

test('a paused game gives its picture and its fumen, unless it is ranked', async ({ player, page }) => {
  await player.start({ mode: 'marathon' });
  await player.keys('Escape');
  await expect(player.button('Resume')).toBeVisible();
  await expect(player.button('Share')).toHaveCount(0);
  await player.start({ mode: 'zen', queue: 'I' });
  await player.keys('Space Escape');
  await player.button('Share').click();
  await expect(tabs(page)).toHaveText(['Picture', 'Fumen']);
  await choose(page, 'Fumen');
  await player.button('Copy fumen').click();
  await expect(player.text('Copied')).toBeVisible();
  expect(decoder.decode(await clipboard(page))[0].field.str({ garbage: false })).toBe('___IIII___');
  await player.keys('Escape');
  await expect(player.button('Resume')).toBeVisible();
});

test('the card shows the best clear, and not the empty field that it left', async ({ player, page }) => {
  await readCanvases(page);
  await shareAllClear(player);
  await choose(page, 'Picture');
  const { width, height, frames } = await decoded(page, await player.download('Save picture'), 'image/png');
  expect([width, height]).toEqual([1200, 900]);
  // The garbage's colour under the glow of a full row, in most of six cells of 48 pixels.
  const [, pixels] = Object.entries(frames[0].colors).find(([color]) => /#4[56]6[01]7[ab]/.test(color));
  expect(pixels).toBeGreaterThan(5 * 48 * 48);
  const today = new Date().toLocaleDateString('en', { dateStyle: 'long' });
  const written = await page.evaluate(() => window.written.map(({ text }) => text));
  expect(written).toEqual(expect.arrayContaining(['All clear', 'Zen', '2 lines', today]));
});

test('the GIF leads up to that clear in the player’s colours, and loops after a pause', async ({ player, page }) => {
  await shareAllClear(player);
  await choose(page, 'GIF');
  const { width, height, loops, frames } = await decoded(page, await player.download('Save GIF'), 'image/gif');
  expect([width, height, loops]).toEqual([480, 540, true]);
  const garbageCells = frames.map(({ colors }) => Math.round((colors['#123456'] ?? 0) / (21 * 21)));
  expect([...new Set(garbageCells)]).toEqual([12, 6, 0]);
  expect(frames.at(-1).millis).toBe(1600);
});

test('a GIF can be cancelled while its encoder stalls, and tried again after a failure', async ({
  player,
  page,
  site,
}) => {
  await player.calm();
  await shareReplay(player, SPRINT);
  spoil(site, /encoder/, UNAVAILABLE);
  await choose(page, 'GIF');
  await expect(page.getByRole('alert')).not.toBeEmpty();
  let arrive;
  site.tamper = (path, answer) =>
    /encoder/.test(path) ? new Promise((done) => (arrive = () => done(answer))) : answer;
  await player.button('Try again').click();
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toBeVisible();
  await player.button('Cancel').click();
  await expect(player.button('Make the GIF')).toBeFocused();
  await expect.poll(() => arrive).toBeDefined();
  arrive();
  await player.button('Make the GIF').click();
  await expect(player.button('Save GIF')).toBeVisible();
  // With motion reduced, the preview waits to be asked.
  await expect(page.locator('.preview button')).toHaveAccessibleName('Play');
  expect(await player.framesIn(200)).toBe(0);
});

test('its pictures are made under a strict policy', async ({ player, page }) => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; font-src 'self'";
  await player.host(`<fourfall-game replay="${codeOf(replayOf('match'))}"></fourfall-game>`, {
    'content-security-policy': `${policy}; require-trusted-types-for 'script'`,
  });
  await player.button('Share').click();
  await choose(page, 'Picture');
  expect((await player.download('Save picture')).toString('latin1', 1, 4)).toBe('PNG');
  await choose(page, 'GIF');
  expect((await player.download('Save GIF')).toString('latin1', 0, 6)).toBe('GIF89a');
  expect(await player.heard('error')).toEqual([]);
});

test('a short link is made only when it is asked for, and a refusal leaves the long one', async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  let answer = { status: 201, json: { id: 'abc' } };
  await page.route(/\/links\?/, (route) => {
    asked.push([new URL(route.request().url()).searchParams.get('at'), route.request().postDataBuffer()]);
    return route.fulfill(answer);
  });
  await player.host(
    `<fourfall-game server="${site.url}" share-url="/game/" replay="${codeOf(SPRINT)}&at=5"></fourfall-game>`,
  );
  await player.button('Share').click();
  const short = page.getByRole('switch', { name: 'Short link' });
  await expect(short).toHaveAccessibleDescription('This stores the game on the server.');
  expect(asked).toEqual([]);
  await short.click();
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${site.url}s/abc`);
  expect(asked).toEqual([['5', SPRINT]]);

  await page.getByLabel('Open at piece 6').uncheck();
  await expect(short).not.toBeChecked();
  answer = { status: 503, json: {} };
  await short.click();
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await player.button('Copy link').click();
  await expect.poll(() => clipboard(page)).toBe(`${site.game}#replay=${codeOf(SPRINT)}`);
});

test('it is worked by keys alone, passes the audit, and fits a small embed', async ({ player, page }) => {
  await page.setViewportSize({ width: 240, height: 360 });
  await player.calm();
  await shareReplay(player, SPRINT, '&at=12');
  await player.keys('Enter');
  await expect.poll(() => clipboard(page)).toContain('#replay=');
  await tabs(page).first().focus();
  for (const name of await tabs(page).allTextContents()) {
    await expect(page.getByRole('tab', { selected: true })).toHaveText(name);
    await expect(page.locator('.ways .primary')).toBeVisible();
    expect(await page.locator('.sharing').evaluate((node) => node.scrollWidth - node.clientWidth)).toBe(0);
    await audit(page, name);
    await player.keys('ArrowRight');
  }
});
