import { soundFigures } from '../../benches/sound.mjs';
import { expect, PHONE, test } from './kit.js';

test('every sound suits a small speaker, none clips, and the music lies under the cues', async ({ browser }) => {
  const figures = await soundFigures(browser);
  expect(Object.keys(figures)).toEqual(expect.arrayContaining(['drop', 'backToBack', 'fault', 'best', 'music 15']));
  for (const [name, { peak, high }] of Object.entries(figures)) {
    expect(high, name).toBeGreaterThan(name.startsWith('music') ? 0.5 : 0.7);
    expect(peak, name).toBeLessThan(0);
    expect(peak, name).toBeGreaterThan(-24);
  }
  const loudness = (...names) => names.map((name) => figures[name].loudness);
  const rising = loudness('move', 'drop', 'single', 'quad');
  expect(rising).toEqual(rising.toSorted((a, b) => a - b));
  expect(Math.max(...loudness('music 1', 'music 8', 'music 15'))).toBeLessThan(figures.single.loudness);
});

/** Keeps how far ahead each note is started, with its instrument's length. */
function listen() {
  window.notes = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.notes.push({ ahead: when - this.context.currentTime, length: this.buffer.length });
    return start.call(this, when);
  };
}

const notes = (page) => page.evaluate(() => window.notes.splice(0));
/** Only music is scheduled this far ahead while nothing is cleared. */
const hasMusic = async (page) => (await notes(page)).some(({ ahead }) => ahead > 1);

test('music plays on the page, and stops at a pause', async ({ player, page }) => {
  await player.fakeClock();
  await page.addInitScript(listen);
  await player.visit();
  await player.keys('Enter');
  await expect.poll(() => hasMusic(page)).toBe(true);
  await player.keys('Escape');
  await notes(page);
  await player.pass(3000);
  expect(await notes(page)).toEqual([]);
});

test('an embedded game has no music until the player asks', async ({ player, page }) => {
  await page.addInitScript(listen);
  await player.host('<fourfall-game mode="zen"></fourfall-game>');
  await player.button('Play').click();
  await page.locator('.effects').waitFor({ state: 'attached' });
  // Two drops in one frame would make one sound.
  await player.keys('Space');
  await player.keys('Space');
  expect((await notes(page)).map(({ ahead }) => ahead < 0.1)).toEqual([true, true]);
  await player.keys('Escape');
  await player.button('Settings').click();
  await player.tab('Sound').click();
  await expect(page.getByLabel('Music')).toHaveValue('0');
  await page.getByLabel('Music').fill('40');
  await player.keys('Escape');
  await notes(page);
  await player.button('Resume').click();
  await expect.poll(() => hasMusic(page)).toBe(true);
});

for (const [figures, count] of [
  [[], 1],
  [['faults'], 2],
]) {
  test(`a fault is ${figures.length ? 'heard by one who counts them' : 'silent otherwise'}`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(listen);
    await player.settings({ figures, music: 0 });
    await player.start({ mode: 'zen', queue: 'OO' });
    await player.keys('ArrowLeft ArrowRight');
    await notes(page);
    await player.keys('Space');
    expect(await notes(page)).toHaveLength(count);
  });
}

test.describe('a phone', () => {
  test.use(PHONE);
  for (const vibration of [true, false]) {
    test(`buzzes at a drop ${vibration ? 'as a rule' : 'only if that is on'}`, async ({ player, page }) => {
      await page.addInitScript(() => {
        window.buzzes = [];
        navigator.vibrate = (pattern) => window.buzzes.push(pattern);
      });
      await player.settings({ vibration });
      await player.start({ mode: 'zen' });
      await player.swipe([200, 400], [0, 200]);
      await player.until({ pieces: 1 });
      expect(await page.evaluate(() => window.buzzes.length)).toBe(Number(vibration));
    });
  }
});
