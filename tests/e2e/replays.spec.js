import { decoder } from 'tetris-fumen';
import { codeOf, engine, expect, replayOf, sample, test } from './kit.js';

const ENDINGS = JSON.parse(sample('replays/v1/endings.json'));
const SPRINT = replayOf('sprint');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(player, text) {
  await player.visit();
  await player.enter('open');
  await player.page.getByRole('textbox').fill(text);
  await player.button('Open').click();
}

test('the built engine verifies every sample in Node', async () => {
  const { verify } = await engine();
  for (const [name, ending] of Object.entries(ENDINGS)) {
    // Release 1 gave the ending, and these two fields have been added since.
    const added = { ranked: !['zen', 'versus'].includes(name), options: { ...ending.options, rules: { version: 1 } } };
    expect(verify(replayOf(name)), name).toEqual({ ...ending, ...added });
  }
});

test("every sample's link ends the same after seeking about, whatever one's handling", async ({ player, page }) => {
  await player.settings({ das: 0, arr: 0, sdf: 'instant', rotation: 'srs+' });
  await player.visit();
  for (const [name, { mode, score, lines, pieces, time }] of Object.entries(ENDINGS)) {
    await page.goto(`${player.site.game}#replay=${codeOf(replayOf(name))}`);
    await player.until({ mode, status: 'playing' });
    const slider = page.getByRole('slider');
    for (const part of [0.7, 0.2]) {
      await slider.fill(`${Math.floor(time * part)}`);
      await slider.press('End');
      await player.until({ score, lines, pieces, time });
    }
  }
});

test('the viewer plays, pauses, steps, shows keys and plays on in zen @quick', async ({ player, page }) => {
  await player.visit(`#replay=${codeOf(SPRINT)}`);
  await player.until({ status: 'playing' });
  await player.button('Pause').click();
  expect(await player.framesIn(200)).toBe(0);
  await page.getByRole('slider').press('Home');
  for (const name of ['Next piece', 'Next piece', 'Next piece', 'Previous piece']) await player.button(name).click();
  await player.until({ status: 'paused', pieces: 2 });
  await expect(page.locator('.pressed .down')).not.toHaveCount(0);
  const picture = await player.picture();

  await player.button('Share').click();
  await page.getByRole('tab', { name: 'Fumen' }).click();
  await player.button('Copy fumen').click();
  await expect(player.text('Copied')).toBeVisible();
  const fumen = await clipboard(page);
  expect(decoder.decode(fumen)[0].field.str().match(/[A-Z]/g)).toHaveLength(8);
  await player.keys('Escape');
  await player.button('Play on from here').click();
  await player.until({ status: 'playing', mode: 'zen' });
  expect(await player.picture()).toEqual(picture);

  await paste(player, `https://example.com/fumen/?${fumen}`);
  await player.until({ status: 'idle', mode: 'zen' });
  expect(await player.picture()).toEqual(picture);

  await player.visit(`#replay=${codeOf(SPRINT)}`);
  await page.getByLabel('Playback speed').selectOption('8');
  await page.getByRole('slider').fill(`${ENDINGS.sprint.time - 8000}`);
  await player.until({ status: 'won', time: ENDINGS.sprint.time });
});

test.describe('a link with `at`', () => {
  const link = (at) => `#replay=${codeOf(SPRINT)}&at=${at}`;
  const AT_12 = { mode: 'sprint', status: 'paused', pieces: 12 };

  test('opens paused before that piece is placed: in the page, pasted, and by open()', async ({ player }) => {
    await player.visit(link(12));
    await player.until(AT_12);
    await player.button('Next piece').click();
    await player.until({ pieces: 13 });
    await paste(player, `Look at this: <https://example.com/play/${link(12).replace('&', '&amp;')}>.`);
    await player.until(AT_12);
    await player.host('<fourfall-game></fourfall-game>');
    await player.element.evaluate((element, text) => element.open(text), `${codeOf(SPRINT)}&at=12`);
    await player.until(AT_12);
  });

  test("opens there in the frame, from a code or a file's address", async ({ player, site }) => {
    site.routes['/sprint.fourfall'] = { body: SPRINT };
    for (const address of [link(12), '?at=12&replay=/sprint.fourfall']) {
      await player.visit(`embed.html${address}`);
      await player.until(AT_12);
    }
    await player.visit('#replay=/sprint.fourfall&at=12');
    await player.until(AT_12);
  });

  test('opens at the start for 0, at the end if past it, and as usual if it is no number', async ({ player }) => {
    const { pieces, time } = ENDINGS.sprint;
    for (const [at, state] of [
      [0, { status: 'paused', pieces: 0, time: 0 }],
      [pieces - 1, { status: 'paused', pieces: pieces - 1 }],
      ['99999999999999', { status: 'won', pieces, time }],
      ['-3', { status: 'playing' }],
    ]) {
      await player.page.goto('about:blank');
      await player.visit(link(at));
      await player.until(state);
    }
  });
});

test('a link opens as mail and chat leave it, and as the bare code', async ({ player }) => {
  const code = codeOf(SPRINT);
  const link = `https://example.com/play/#replay=${code}`;
  for (const text of [
    code,
    `  ${link.replace(/.{60}/g, '$&\r\n ')}`,
    `**<${link}>**.\n-- \nA player`,
    link.replace(/.{70}/g, '$&%20'),
  ]) {
    await paste(player, text);
    await player.until({ mode: 'sprint', status: 'playing' });
  }
});

test('a file opens when chosen and when dropped', async ({ player, page }) => {
  await player.visit();
  await player.enter('open');
  await player.choose('Choose a file', 'game.fourfall', SPRINT);
  await player.until({ mode: 'sprint' });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'dig.fourfall'));
      return transfer;
    },
    [...replayOf('dig')],
  );
  await page.locator('.stage').dispatchEvent('drop', { dataTransfer });
  await player.until({ mode: 'dig' });
});

test('a bad replay is told by its kind, and the pasted text stays', async ({ player, page }) => {
  const { crc32 } = await import('node:zlib');
  const altered = Buffer.from(SPRINT);
  altered[50] ^= 1;
  const newer = Buffer.from(SPRINT);
  newer[12] = 200;
  newer.writeUInt32LE(crc32(newer.subarray(12)), 8);
  const cases = [
    [codeOf(SPRINT).slice(0, 101), /cut short/],
    [codeOf(altered), /altered/],
    [codeOf(newer), /newer version/],
    ['<b>hello</b>', /isn’t a Fourfall replay/],
    ['v115@9g', /fumen can’t be read/],
    ['#mode=<img>&seed=1', /mode must be one of .*"<img>"/],
  ];
  for (const [text, message] of cases) {
    await paste(player, text);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(page.getByRole('textbox')).toHaveValue(text);
  }
  await player.choose('Choose a file', 'big.fourfall', Buffer.concat([SPRINT, Buffer.alloc(4 << 20)]));
  await expect(page.getByRole('alert')).toHaveText(/too large/);
});

test('the viewer names the game and how it ends', async ({ player, page }) => {
  for (const [name, caption] of [
    ['sprint', /^Sprint · 40 lines Finished · \d:\d\d\.\d{3}$/],
    ['match', /^Versus · \w+ (The player|\w+) wins · /],
    ['tall', /^Tall Game over · \d+$/],
  ]) {
    await paste(player, codeOf(replayOf(name)));
    await expect(page.locator('.caption')).toHaveText(caption);
  }
});

test("Play on from a lost game's end keeps its stack", async ({ player, page }) => {
  await player.start({ mode: 'marathon' });
  await player.topOut();
  await player.fromResult('Watch replay');
  await page.getByRole('slider').press('End');
  await player.until({ status: 'over' });
  await player.button('Play on from here').click();
  await player.until({ mode: 'zen', status: 'playing' });
  expect((await player.blocks()).length).toBeGreaterThan(17);
});

test('a pasted position opens as people write it, and has a way back', async ({ player }) => {
  for (const [text, row] of [
    ['https://fumen.example/?D115@HhhlHeC8CeH8AeE8JeAgH#english.js', '####.#####'],
    ['What now?\n🟥🟥🟩🟩⬛⬛🟦🟦🟪🟪', '####..####'],
  ]) {
    await paste(player, text);
    await player.until({ mode: 'zen', status: 'idle' });
    expect((await player.picture()).at(-1)).toBe(row);
    await player.button('Menu').click();
    await expect(player.button('Play Marathon')).toBeVisible();
  }
});
