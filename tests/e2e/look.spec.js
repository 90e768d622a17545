import { SCENES } from '../../www/core/paint/sky-scenes.js';
import { expect, NEVER, spoil, test, UNAVAILABLE } from './kit.js';

const FACE = /baloo/;
const STRICT = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const facesOf = (page) => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
const hasFace = (page) =>
  expect.poll(() => facesOf(page)).toEqual([expect.stringMatching(/Fourfall Display"? loaded/)]);

test('the display face comes once under a strict policy, and its digits have one width', async ({ player, page }) => {
  await player.host('<fourfall-game mode="sprint"></fourfall-game><fourfall-game></fourfall-game>', STRICT);
  await hasFace(page);
  const clock = page.locator('.time dd').first();
  await expect(clock).toHaveCSS('font-family', /^"Fourfall Display"/);
  const widths = await clock.evaluate((node) =>
    [...'0123456789'].map((digit) => {
      const range = new Range();
      range.selectNode(node.appendChild(new Text(digit.repeat(10))));
      return Math.round(range.getBoundingClientRect().width);
    }),
  );
  expect(new Set(widths).size).toBe(1);
});

for (const [name, how] of Object.entries({ fails: UNAVAILABLE, stalls: NEVER })) {
  test(`a game is played with no complaint while the display face ${name}`, async ({ player, page, site }) => {
    spoil(site, FACE, how);
    await player.start({ mode: 'zen' });
    await player.keys('Space');
    await player.until({ pieces: 1 });
    expect(site.requests.some((path) => FACE.test(path))).toBe(true);
    expect([await facesOf(page), await player.heard('error')]).toEqual([[], []]);
    await expect(page.locator('.notice')).toBeEmpty();
  });
}

test("a host's font takes the display face's place", async ({ player }) => {
  await player.host('<fourfall-game mode="zen" style="--fourfall-font: Georgia"></fourfall-game>');
  await expect(player.button('Play')).toHaveCSS('font-family', 'Georgia');
});

/**
 * What the sky alone looks like: how many colours it has, and the contrast of faint text on all but its worst
 * half percent, which leaves out the stars and other specks.
 */
async function skyOf(page) {
  const style = '.root > :not(.sky) { display: none !important }';
  const picture = (await page.locator('.root').screenshot({ style })).toString('base64');
  return page.locator('.root').evaluate(async (root, png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    pen.fillStyle = getComputedStyle(root).getPropertyValue('--muted');
    pen.fillRect(0, 0, 1, 1);
    const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const luminance = (pixel) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * linear((pixel >> (at * 8)) & 255), 0.05);
    const [ink, ...pixels] = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    const sampled = pixels.filter((_, at) => at % 7 === 0);
    const ratios = Float32Array.from(sampled, (pixel) => Math.abs(Math.log(luminance(pixel) / luminance(ink)))).sort();
    return { colors: new Set(sampled).size, contrast: Math.exp(ratios[Math.floor(ratios.length / 200)]) };
  }, picture);
}

test.describe('the skies', () => {
  test.use({ viewport: { width: 500, height: 320 } });

  for (const sky of Object.keys(SCENES)) {
    test(`text can be read on ${sky}, by night and by day, as it turns with the level`, async ({ player, page }) => {
      await player.settings({ sky });
      await player.visit();
      const root = page.locator('.root');
      await expect(root).toHaveAttribute('data-sky', sky);
      await expect(page.locator('.sky [data-layer=far]')).toHaveCSS('clip-path', /^polygon/);
      const backgrounds = new Set();
      for (const theme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme: theme });
        await expect(root).toHaveAttribute('data-theme', theme);
        for (const level of ['1', '8', '15']) {
          await root.evaluate(({ style }, value) => style.setProperty('--level', value), level);
          expect.soft((await skyOf(page)).contrast, `${theme}, level ${level}`).toBeGreaterThan(4.5);
          const paint = (all) => `${all.map((node) => getComputedStyle(node).background)}`;
          backgrounds.add(await page.locator('.sky, .sky > *').evaluateAll(paint));
        }
      }
      expect(backgrounds.size).toBe(6);
    });
  }

  test("a host's background takes the place of the whole scene", async ({ player, page }) => {
    await player.settings({ sky: 'space' });
    const style = 'position: fixed; inset: 0; height: auto; border-radius: 0; --fourfall-background: #203040';
    await player.host(`<fourfall-game theme="dark" style="${style}"></fourfall-game>`);
    expect((await skyOf(page)).colors).toBe(1);
  });
});

test('the sun keeps away from a second field', async ({ player, page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const sun = page.locator('.sky [data-layer=orb]').first();
  await player.start({ mode: 'sprint' });
  await expect(sun).toBeVisible();
  await player.start({ mode: 'versus' });
  await expect(sun).toBeHidden();
});

test('by day the well is dark, until the host gives a colour of its own', async ({ player, page }) => {
  await player.host('<fourfall-game mode="zen" theme="light"></fourfall-game>');
  const well = page.locator('.board > .well');
  await expect(well).toHaveCSS('color', 'rgb(246, 243, 255)');
  await player.element.evaluate(({ style }) => style.setProperty('--fourfall-well', '#eee'));
  await expect(well.locator('.floor')).toHaveCSS('background-color', 'rgb(238, 238, 238)');
  await expect(well).toHaveCSS('color', 'rgb(26, 31, 77)');
});

test("the look comes to rest when a host's colours are set aside", async ({ player, page }) => {
  await player.host('<fourfall-game style="--fourfall-surface: #123; --fourfall-accent: #124"></fourfall-game>');
  const root = page.locator('.root');
  await expect(root).toHaveAttribute('data-plain');
  await player.frames(10);
  const changes = await root.evaluateHandle((node) => {
    const seen = [];
    new MutationObserver((records) => seen.push(...records)).observe(node, { attributeFilter: ['data-plain'] });
    return seen;
  });
  await player.frames(20);
  expect(await changes.evaluate(({ length }) => length)).toBe(0);
});
