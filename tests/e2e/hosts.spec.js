// The element and the frame in other people's pages.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { encoder, Field } from 'tetris-fumen';
import { ROOT } from '../../scripts/tools.mjs';
import { codeOf, expect, html, PHONE, replayOf, test } from './kit.js';

const TALL = '<p style="height:4000px"></p>';
const MARATHON = '<fourfall-game mode="marathon"></fourfall-game>';
const GUIDE = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8');
const scrolled = (page) => page.evaluate(() => scrollY);

/** The keys, of those given, that the host's page gets to use. */
async function hostGets(player, keys) {
  await player.page.evaluate(() => {
    window.got = [];
    window.onkeydown = (event) => {
      if (!event.defaultPrevented) window.got.push(event.code);
      event.preventDefault();
    };
  });
  await player.keys(keys);
  return player.page.evaluate(() => window.got.join(' '));
}

test('out of sight, and after its game, the keys are the host’s', async ({ player, page }) => {
  await player.fakeClock();
  await player.host(MARATHON + TALL);
  expect(await scrolled(page)).toBe(0);
  await player.button('Play').click();
  expect(await hostGets(player, 'Space ArrowDown h')).toBe('KeyH');
  await page.evaluate(() => scrollTo(0, 2000));
  await player.until({ status: 'paused' });
  expect(await hostGets(player, 'Space ArrowDown r Enter Escape')).toBe('Space ArrowDown KeyR Enter Escape');
  expect(await player.state()).toMatchObject({ status: 'paused', pieces: 1 });

  await page.evaluate(() => scrollTo(0, 0));
  await player.frame();
  await player.keys('Enter');
  await player.until({ status: 'playing' });
  await player.topOut();
  await player.pass(1000);
  expect(await hostGets(player, 'Space ArrowDown ArrowUp c')).toBe('Space ArrowDown ArrowUp KeyC');
});

test("Escape on the start card closes the host's dialog", async ({ player, page }) => {
  await player.host(`<dialog style="width:500px">${MARATHON}</dialog>`);
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await player.element.evaluate((element) => element.focus());
  await player.keys('Escape');
  await expect(page.locator('dialog')).toBeHidden();
});

test("a mode is its standard game, whatever the player's last choice", async ({ player }) => {
  await player.settings({ sprintLines: 20 });
  for (const [more, lines] of [
    ['', 40],
    ['lines="100"', 100],
  ]) {
    await player.host(`<fourfall-game mode="sprint" ${more}></fourfall-game>`);
    await player.button('Play').click();
    expect(await player.heard('start')).toMatchObject([{ options: { lines } }]);
  }
});

test('a fumen with no queue deals the pieces that it shows, again and again', async ({ player, page }) => {
  await player.host(
    `<fourfall-game board="${encoder.encode([{ field: Field.create('XXXX__XXXX') }])}"></fourfall-game>`,
  );
  const next = () => page.locator('.next canvas').getAttribute('aria-label');
  await expect.poll(next).toMatch(/^Next( \w){5}$/);
  const shown = await next();
  await player.button('Play').click();
  expect(await next()).toBe(shown);
  await player.keys('Space r');
  expect(await next()).toBe(shown);
});

test('a page that runs right to left changes nothing', async ({ player, page }) => {
  await player.settings({ touch: 'buttons' });
  await player.host('<fourfall-game mode="zen" seed="1"></fourfall-game>');
  await player.button('Play').click();
  await expect(player.button('Hard drop')).toBeVisible();
  const places = () =>
    page
      .locator('.stage :is(button, dt, canvas)')
      .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().x));
  const before = await places();
  await page.evaluate(() => (document.dir = 'rtl'));
  expect(await places()).toEqual(before);
  await expect(page.locator('.time dd')).toHaveCSS('direction', 'ltr');
});

const COLOURS = {
  'a whole light set': 'background:#f6efe0;surface:#fffaf0;text:#33291a;accent:#a8431b;on-accent:#fff',
  'a background alone': 'background:#f6efe0',
  'a dark surface and accent': 'surface:oklch(25% 0.05 260);accent:#202a70',
};
for (const [name, colours] of Object.entries(COLOURS)) {
  test(`every theme can be read under ${name}`, async ({ player, page }) => {
    const style = colours.replace(/(^|;)/g, '$1--fourfall-');
    for (const theme of ['auto', 'dark', 'light']) {
      await page.addInitScript((text) => (localStorage['fourfall:settings'] = text), JSON.stringify({ theme }));
      await player.host(`<fourfall-game style="${style}"></fourfall-game>`);
      const faults = async () =>
        (await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze()).violations;
      await expect.poll(faults, { message: theme }).toEqual([]);
      if (theme !== 'auto') await expect(page.locator('.root')).toHaveAttribute('data-theme', theme);
    }
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the default height and the documented frame fit, either way up', async ({ player, page }) => {
    const frame = /<iframe.*?<\/iframe>/s.exec(GUIDE)[0].replace('https://example.com/fourfall/', '/game/');
    expect(frame).toContain('clipboard-write');
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const markup of [MARATHON, frame]) {
        await player.host(markup);
        const box = await page.locator('fourfall-game, iframe').boundingBox();
        expect([box.x + box.width <= width, box.height <= height, box.height >= 360]).toEqual([true, true, true]);
      }
    }
  });

  test('no field is small enough to zoom in on', async ({ player, page }) => {
    const sizes = () =>
      page
        .locator('select, input, textarea')
        .evaluateAll((all) => all.map((node) => parseFloat(getComputedStyle(node).fontSize)));
    await player.visit();
    await player.button('Settings').click();
    await page.locator('.bindings').waitFor();
    expect(Math.min(...(await sizes()))).toBe(16);
    await player.visit(`#replay=${codeOf(replayOf('dig'))}`);
    await player.until({ mode: 'dig' });
    expect(Math.min(...(await sizes()))).toBe(16);
  });
});

/** What on the stage is cut off by the box, or prints over its neighbour. */
function misfits(root) {
  const inkOf = (node) => {
    if (node.matches('[data-layout=top] .well')) {
      // This layout's trays share the highest of its 23 rows, behind any block that gets there.
      const { x, y, width, height } = node.getBoundingClientRect();
      return new DOMRect(x, y + height / 23, width, (height * 22) / 23);
    }
    const range = new Range();
    range.selectNodeContents(node);
    return node.matches('dt, span') ? range.getBoundingClientRect() : node.getBoundingClientRect();
  };
  const parts = [...root.querySelectorAll('.board :is(.figures dt, .tray, .tool, .well, .opponent .label)')]
    .filter((node) => node.checkVisibility())
    .map((node) => ({ name: node.textContent || node.title || node.className, box: inkOf(node) }));
  const frame = root.getBoundingClientRect();
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  return parts.flatMap(({ name, box }, index) => [
    ...(overlap(box, frame, 'left', 'right') < box.width - 1 || overlap(box, frame, 'top', 'bottom') < box.height - 1
      ? [`${name} is cut`]
      : []),
    ...parts
      .slice(index + 1)
      .filter((other) => overlap(box, other.box, 'left', 'right') > 0.5 && overlap(box, other.box, 'top', 'bottom') > 1)
      .map((other) => `${name} is over ${other.name}`),
  ]);
}

for (const mode of ['zen', 'marathon', 'sprint', 'ultra', 'versus']) {
  test(`all of ${mode} fits any box from 240 by 360`, async ({ player, page }) => {
    await player.host(`<fourfall-game mode="${mode}" level="1"></fourfall-game>`);
    await player.button('Play').click();
    await player.until({ status: 'playing' });
    const found = [];
    for (const height of [360, 459, 560]) {
      for (const width of [240, 280, 320, 360, 400, 459, 520, 600]) {
        await player.element.evaluate(
          ({ style }, size) => (style.cssText = size),
          `width:${width}px;height:${height}px`,
        );
        await player.frame();
        found.push(...(await page.locator('.root').evaluate(misfits)).map((fault) => `${width}×${height}: ${fault}`));
      }
    }
    expect(found).toEqual([]);
  });
}

test('::part(button) reaches every button', async ({ player, page }) => {
  await player.settings({ touch: 'buttons' });
  await player.host('<style>fourfall-game::part(button){outline-offset:7px}</style><fourfall-game></fourfall-game>');
  const missed = () =>
    page
      .locator('button')
      .evaluateAll((all) =>
        all.filter((node) => getComputedStyle(node).outlineOffset !== '7px').map((node) => node.outerHTML),
      );
  expect(await missed()).toEqual([]);
  await player.enter('zen');
  await player.keys('Escape');
  await player.button('Settings').click();
  await expect(player.text('Handling')).toBeVisible();
  expect(await missed()).toEqual([]);
});

test('calls are obeyed from a listener, and straight after an attribute', async ({ player }) => {
  await player.host(MARATHON);
  await player.element.evaluate((element) => {
    element.addEventListener('fourfall-end', ({ detail }) => [element.open(detail.replay), element.pause()]);
  });
  await player.button('Play').click();
  await player.topOut();
  await expect(player.button('Next piece')).toBeVisible();
  await player.until({ status: 'paused', pieces: 0 });
  await player.element.evaluate(
    (element, replay) => Object.assign(element, { replay }).resume(),
    codeOf(replayOf('dig')),
  );
  await player.until({ mode: 'dig', status: 'playing' });
});

for (const [attributes, english, japanese] of [
  ['mode="constructor"', /^mode must be one of .*, not "constructor"$/, '「mode」'],
  [`mode="${'x'.repeat(100_000)}"`, /^mode must be one of .*, not "x{39}…$/, '「mode」'],
  [`board="${encoder.encode([{ field: Field.create('XXXXXXXXX_'.repeat(22)) }])}"`, /too high/, '高すぎ'],
  ['share-url="http://"', /^share-url must be a web address$/, '「share-url」'],
]) {
  test(`${attributes.slice(0, 20)} gets a short message in the player's language`, async ({ player, page }) => {
    for (const [lang, words] of Object.entries({ en: english, ja: japanese })) {
      await player.host(`<fourfall-game lang="${lang}" ${attributes}></fourfall-game>`);
      await expect(page.locator('.fault, .notice').filter({ hasText: words })).toBeVisible();
    }
  });
}

test('ARIA and copying work in a browser that has neither the properties nor any patience', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of Object.keys(Element.prototype)) if (name.startsWith('aria')) delete Element.prototype[name];
    let pressing = false;
    addEventListener(
      'click',
      () => {
        pressing = true;
        setTimeout(() => (pressing = false));
      },
      true,
    );
    const within = (copy) => async (what) => {
      if (!pressing) throw new DOMException('too late', 'NotAllowedError');
      window.heard.push({ type: 'copied', detail: await copy(what) });
    };
    navigator.clipboard.writeText = within((text) => text);
    navigator.clipboard.write = within(async ([item]) => (await item.getType('text/plain')).text());
  });
  await player.start({ mode: 'zen', queue: 'TI' });
  await expect(page.getByRole('application', { name: 'Fourfall: Zen' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Next I/ })).toBeVisible();
  await player.keys('Space Escape');
  await player.button('Share').click();
  await page.getByRole('tab', { name: 'Fumen' }).click();
  for (const name of ['Copy fumen', 'Back', 'Finish', 'Share', 'Copy link']) await player.button(name).click();
  await expect
    .poll(() => player.heard('copied'))
    .toEqual([expect.stringMatching(/^v115@/), expect.stringContaining('#replay=')]);
  await player.button('Watch replay').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toHaveAttribute('aria-valuetext', /:/);
});

test('a frame from another site reads a mangled address, plays, and claims only what it could store', async ({
  player,
  page,
  site,
}) => {
  const fumen = encoder.encode([{ field: Field.create('_T________TTT_________X_________________') }]);
  expect(fumen).toContain('+');
  site.routes['/host'] = html(
    `<iframe width="500" height="560" src="${site.game}embed.html?mode=marathon&board=${fumen}&amp;amp;queue=OI"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await page.goto(`${site.url.replace('localhost', '127.0.0.1')}host`);
  await frame.getByRole('button', { name: 'Play' }).click();
  await expect(frame.locator('.next canvas')).toHaveAccessibleName(/^Next I/);
  for (let piece = 0; piece < 20; piece++) await player.keys('Space');
  // Whether another site's frame has storage is the browser's policy.
  const hasStorage = await frame.locator('body').evaluate(
    () =>
      new Promise((done) => {
        Object.assign(indexedDB.open('probe'), { onsuccess: () => done(true), onerror: () => done(false) });
      }),
  );
  await expect(frame.locator('.storing')).toHaveText(hasStorage ? /^Practice/ : /^Not saved.*Download this game$/);
});

test('a host that redirects to bare paths works, with the documented line and a fragment', async ({
  player,
  page,
  site,
}) => {
  const [base] = /<base [^>]*>/.exec(GUIDE);
  const pageOf = async (name) => (await fetch(`${site.game}${name}.html`)).text();
  const headers = { 'content-type': 'text/html' };
  const [index, embed] = [await pageOf('index'), await pageOf('embed')];
  Object.assign(site.routes, {
    '/game/index.html': { status: 301, headers: { location: '/game' } },
    '/game/embed.html': { status: 301, headers: { location: '/game/embed' } },
    '/game': { headers, body: index.replace('<head>', `<head>${base}`) },
    '/game/embed': { headers, body: embed },
  });
  await player.visit('index.html');
  await player.button('Records').click();
  await expect(player.button('Import')).toBeVisible();
  await page.goto(`${site.game}embed.html#mode=dig`);
  await player.until({ mode: 'dig' });
});
