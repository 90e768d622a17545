import { Scripted } from '../server/scripted.js';
import { audit } from './audit.js';
import { expect, PHONE } from './kit.js';
import { makeRoom, optionsOf, startRound, test } from './rooms.js';
import { tour } from './tour.js';

/** In these the keys play, and Tab leaves the game. */
const GAMES = ['play', 'attempt', 'hint', 'first minute', 'lesson', 'opener', 'race', 'duel'];

for (const [theme, device] of [
  ['dark', {}],
  ['light', PHONE],
  ['contrast', {}],
]) {
  test.describe(`${theme} theme`, () => {
    test.use(device);
    // The tour is long, so one of them tries Tab as well.
    const tabs = theme === 'dark';
    test(`axe finds nothing on any screen${tabs ? ', and Tab reaches and rings every control' : ''}`, async ({
      player,
      page,
    }) => {
      test.slow();
      await player.settings({ theme });
      await tour(player, async (screen) => {
        await audit(page, screen);
        if (tabs && !GAMES.includes(screen)) expect.soft(await beyondTab(player), screen).toEqual([]);
      });
    });

    test('axe finds nothing in a room', async ({ player, page, rooms }) => {
      await player.settings({ theme });
      const id = (await makeRoom(player, rooms.url)).split('=')[1];
      const others = [await Scripted.enter(rooms.url, { id }), await Scripted.enter(rooms.url, { id })];
      await optionsOf(player, 'Player 2');
      await page.getByLabel('Team: Player 2').selectOption('Red team');
      await player.text('More rules').click();
      await player.button('Show a code').click();
      await page.locator('.projector').waitFor();
      await audit(page, 'room');
      await startRound(player);
      await player.keys('Escape');
      await audit(page, 'round');
      await player.topOut();
      await player.text('The others are still playing').waitFor();
      await audit(page, 'watching');
      others[0].leave();
      await page.locator('.standings').waitFor();
      await audit(page, 'standings');
      others[1].leave();
    });

    test('axe finds nothing on the touch buttons, a new best or under one switch', async ({ player, page }) => {
      await player.settings({ theme, touch: 'buttons' });
      await player.start({ mode: 'marathon', rules: { width: 4 } });
      await player.button('Hard drop').waitFor();
      await audit(page, 'buttons');
      await player.topOut();
      await player.text('New best').waitFor();
      await page.locator('.confetti').waitFor({ state: 'detached' });
      await audit(page, 'best');
      await player.visit();
      await player.button('Settings').click();
      await player.button('Move and size the buttons').click();
      await audit(page, 'arrange');
      await player.button('Done').click();
      await player.tab('Access').click();
      await page.getByLabel('One switch').check();
      await page.locator('.scanned').waitFor();
      await audit(page, 'one switch');
    });
  });
}

/** The controls that Tab misses, or reaches with no ring on them or on their label. */
async function beyondTab({ page, element }) {
  const walk = await element.evaluateHandle(({ shadowRoot }) => {
    // The buttons round a well stand in for keys, and a screen's own click for its first button.
    // Arrows lead from the chosen tab to the others.
    const passed = '[inert] *, .pause *, .tools *, .cluster *, [part=screen], [role=tab][aria-selected=false]';
    const isOffered = (node) => node.checkVisibility() && !node.disabled && !node.matches(passed);
    const controls = [...shadowRoot.querySelectorAll('*')]
      .filter((node) => node.matches('button, a, input, select, textarea, summary') || node.onclick)
      .filter(isOffered);
    const from = shadowRoot.activeElement;
    shadowRoot.querySelector('.root').focus();
    return { shadowRoot, from, left: new Set(controls) };
  });
  const step = ({ shadowRoot: { activeElement: node }, left }) => {
    const isRinged = (each) => each && getComputedStyle(each).outlineStyle !== 'none';
    if (isRinged(node) || isRinged(node?.closest('label'))) left.delete(node);
    return Boolean(node && left.size);
  };
  for (let presses = 0; presses < 300; presses++) {
    await page.keyboard.press('Tab');
    if (!(await walk.evaluate(step))) break;
  }
  return walk.evaluate(({ from, left }) => {
    from?.focus();
    return [...left].map((node) => node.outerHTML.slice(0, 120));
  });
}

test('Tab reaches every control of a room, and shows where it is', async ({ player, rooms }) => {
  await makeRoom(player, rooms.url);
  await player.button('Add a bot').click();
  await optionsOf(player, 'Beginner bot');
  await player.button('Remove').waitFor();
  await player.text('More rules').click();
  expect(await beyondTab(player)).toEqual([]);
});

test('the theme follows the system', async ({ player, page }) => {
  await player.visit();
  for (const [media, theme] of [
    [{ colorScheme: 'light' }, 'light'],
    [{ colorScheme: 'dark' }, 'dark'],
    [{ contrast: 'more' }, 'contrast'],
  ]) {
    await page.emulateMedia(media);
    await expect(page.locator('.root')).toHaveAttribute('data-theme', theme);
  }
});

test('with patterns on, the seven pieces differ in greyscale by shape alone', async ({ player, page }) => {
  await player.settings({ patterns: true });
  await player.start({ mode: 'zen', board: 'ILOZTJS...' });
  const masks = await page
    .locator('.well canvas')
    .first()
    .evaluate((canvas) => {
      const size = canvas.width / 10;
      return Array.from({ length: 7 }, (_, x) => {
        const { data } = canvas.getContext('2d').getImageData((x + 0.15) * size, 22.15 * size, size * 0.7, size * 0.7);
        const greys = Array.from(
          { length: data.length / 4 },
          (_, i) => 0.3 * data[4 * i] + 0.59 * data[4 * i + 1] + 0.11 * data[4 * i + 2],
        );
        const middle = (Math.min(...greys) + Math.max(...greys)) / 2;
        return greys.map((grey) => grey < middle);
      });
    });
  for (const [index, mask] of masks.entries()) {
    for (const other of masks.slice(index + 1)) {
      expect(mask.filter((dark, pixel) => dark !== other[pixel]).length / mask.length).toBeGreaterThan(0.08);
    }
  }
});

test('zen speaks the piece, each clear and the stack', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'X........./.X......../XXXXXX....', queue: 'ITOLJSZ' });
  const voice = page.locator('[aria-live]');
  await expect(voice).toHaveText('I, column 4 to 7');
  await player.keys('ArrowRight ArrowRight ArrowRight');
  await expect(voice).toHaveText('I, column 7 to 10');
  await player.keys('Space');
  await expect(voice).toHaveText('Lines cleared: 1. T, column 4 to 6. From the top: 5; 4 to 6');
  await player.keys('d');
  await expect(voice).toHaveText(
    'Heights from the left: 2, 1, 0, 0, 0, 0, 0, 0, 0, 0. Holes in column 1. Next O, L, J, S, Z',
  );
});

test('the menu is worked by arrows and Tab, with visible focus', async ({ player }) => {
  await player.visit();
  await player.keys('Shift+Tab Shift+Tab');
  await expect(player.button('Settings')).toHaveCSS('outline-style', 'solid');
  await player.keys('ArrowDown ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft ArrowRight');
  await expect(player.door('versus')).toBeFocused();
});
