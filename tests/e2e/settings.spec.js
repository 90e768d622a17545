import { DEFAULTS, RANGES, sanitise } from '../../www/lib/storage/settings.js';
import { engine, expect, PHONE, sample, test } from './kit.js';

const stored = (page) => page.evaluate(() => JSON.parse(localStorage['fourfall:settings']));

async function openSettings(player) {
  await player.visit();
  await player.button('Settings').click();
}

for (const [locale, word, file] of [
  ['zh-CN', '设置', 'zh-Hans'],
  ['zh-TW', '設定', 'zh-Hant'],
  ['ja-JP', '記録', 'ja'],
  ['es-MX', 'Ajustes', 'es'],
  ['ko-KR', '설정', 'ko'],
  ['de-DE', 'Records'],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the language comes from the browser, and only its file is fetched', async ({ player, site }) => {
      await player.visit();
      await expect(player.button(word)).toBeVisible();
      expect(site.requests.flatMap((path) => /\/(zh-Han.|ja|es|ko)-/.exec(path)?.[1] ?? [])).toEqual(
        file ? [file] : [],
      );
    });
  });
}

test("the page's handling defaults and ranges are the engine's", async () => {
  const { Game } = await engine();
  expect(DEFAULTS).toMatchObject(new Game().options.handling);
  for (const name of ['das', 'arr', 'dcd', 'sdf', 'guard']) {
    const { min, max } = RANGES[name];
    const game = (value) => () => new Game({ handling: { [name]: value } });
    for (const value of [min, max]) expect(game(value)).not.toThrow();
    for (const value of [min - 1, max + 1]) expect(game(value)).toThrow(name);
  }
});

test('settings of format 1 open whole', () => {
  const { version, ...settings } = JSON.parse(sample('settings-v1.json'));
  expect(version).toBe(1);
  expect(sanitise(settings)).toMatchObject(settings);
});

test('damaged settings fall back one field at a time', async ({ player }) => {
  const keys = { left: 'KeyJ', right: ['KeyL'], hold: [7] };
  const damaged = {
    das: 5000,
    arr: 0,
    sdf: 'fast',
    ghost: 'no',
    grid: false,
    theme: ['light'],
    mode: 'constructor',
    keys,
  };
  expect(sanitise(damaged)).toEqual({ ...DEFAULTS, arr: 0, grid: false, keys: { ...DEFAULTS.keys, right: ['KeyL'] } });
  await player.settings(damaged);
  await player.start({ mode: 'zen' });
  expect((await player.heard('start'))[0].options.handling).toMatchObject({ das: 167, arr: 0, sdf: 20 });
});

test("settings that can't be read are set aside", async ({ player, page }) => {
  await page.addInitScript(() => localStorage.setItem('fourfall:settings', '{"das": 9'));
  await openSettings(player);
  await player.tab('Look').click();
  await page.getByLabel('Grid').click();
  expect(await page.evaluate(() => Object.values(localStorage).sort())).toEqual([
    '{"das": 9',
    '{"version":1,"grid":false}',
  ]);
});

test('settings apply at once, last between visits, and reset', async ({ player, page }) => {
  await openSettings(player);
  await player.button('Expert').click();
  await player.tab('Look').click();
  await player.button('Light').click();
  await player.tab('Controls').click();
  await player.unfold('handling');
  await player.button('SRS+').click();
  await page.getByRole('application', { name: 'Try it here' }).click();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(async () => (await player.picture('.try canvas')).some((row) => row.startsWith('#'))).toBe(true);
  await page.keyboard.up('ArrowLeft');
  await page.getByLabel('Language').selectOption('ja');
  await expect(player.text('操作感')).toBeVisible();

  await player.start({ mode: 'zen' });
  expect((await player.heard('start'))[0].options).toMatchObject({
    rotation: 'srs+',
    handling: { arr: 0, sdf: 'instant' },
  });
  await expect(page.locator('.root')).toHaveAttribute('data-theme', 'light');
  await player.keys('Escape');
  await player.button('設定').click();
  await player.button('設定をリセット').click();
  await player.button('もう一度押して確定').click();
  await expect(player.text('Handling')).toBeVisible();
  expect(await stored(page)).toMatchObject(DEFAULTS);
});

test('keys are rebound, several to an action, and a clash is explained', async ({ player, page }) => {
  // On a busy machine a tap can last long enough to repeat.
  await player.settings({ das: 1000 });
  await openSettings(player);
  await player.button('Add a key for Left').click();
  await player.keys('j');
  await player.button('Add a key for Left').click();
  await player.keys('z');
  await expect(page.getByRole('alert')).toContainText('Z already does “Turn left”');
  await player.button('Use it for “Left”').click();
  await player.button('Remove ← from Left').click();
  await player.button('Add a key for Hold').click();
  await player.keys('Control');
  expect((await stored(page)).keys).toMatchObject({
    left: ['KeyJ', 'KeyZ'],
    rotateCcw: [],
    hold: expect.arrayContaining(['ControlLeft']),
  });
  await player.start({ mode: 'zen', queue: 'IO' });
  await player.keys('Control+j z ArrowLeft');
  expect(await player.blocks()).toEqual(['..##......', '..##......']);

  await openSettings(player);
  await player.button('One-handed').click();
  await player.start({ mode: 'zen', queue: 'O' });
  await player.keys('d');
  expect(await player.blocks()).toEqual(['.....##...', '.....##...']);
});

test('it is silent before the first gesture, and audible after a key', async ({ player, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.context.state === 'running') window.notes++;
      start.apply(this, args);
    };
  });
  await player.start({ mode: 'sprint' });
  expect(await page.evaluate(() => window.notes)).toBe(0);
  await expect.poll(() => player.keys('ArrowUp').then(() => page.evaluate(() => window.notes))).toBeGreaterThan(0);
});

test('each tab has an address, the arrows step through them, and an unknown one is the first', async ({
  player,
  page,
}) => {
  await player.visit('#/settings/access');
  await expect(page.getByLabel('One switch')).toBeVisible();
  await player.tab('Access').press('ArrowLeft');
  await expect(page).toHaveURL(/#\/settings\/game$/);
  await page.reload();
  await expect(player.tab('Game')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByLabel('Language')).toBeInViewport();
  await player.visit('#/settings/constructor');
  await expect(player.button('Add a key for Left')).toBeInViewport();
});

test('the standard keys leave the pad’s buttons alone, and the other way round', async ({ player, page }) => {
  await player.settings({ keys: { hold: ['KeyJ'] }, pad: { hold: [10] } });
  await openSettings(player);
  await player.button('Standard keys').click();
  expect(await stored(page)).toMatchObject({ keys: DEFAULTS.keys, pad: { hold: [10] } });
  await player.button('One-handed').click();
  await player.button('Gamepad').click();
  await player.button('Standard buttons').click();
  expect(await stored(page)).toMatchObject({ keys: { left: ['KeyA'] }, pad: DEFAULTS.pad });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the touch controls come first', async ({ player }) => {
    await player.visit();
    await player.button('Settings').tap();
    await expect(player.button('Gestures')).toBeInViewport();
    await expect(player.button('Add a key for Left')).not.toBeInViewport();
  });
});
