import { autoplay, KEYS } from './autoplay.js';
import { engine, expect, startSite, test } from './kit.js';

const opponentBlocks = async (player) =>
  (await player.picture('.opponent canvas')).slice(6).join('').replaceAll('.', '').length;
const waitForOpponent = (player) => expect.poll(() => opponentBlocks(player)).toBeGreaterThan(11);

test('the bot is fetched only when wanted, and runs in a worker', async ({ player, page, site }) => {
  await player.start({ mode: 'zen' });
  await player.keys('Space');
  expect(site.requests.filter((path) => /bot-|worker-/.test(path))).toEqual([]);
  await player.keys('h');
  await expect(page.locator('.advice kbd').last()).toHaveText('Space');
  expect(page.workers()).toHaveLength(1);
});

test('a hint shows keys that make the clear', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'XXXXXXXX../XXXXXXXX..', queue: 'OSZSZSZ' });
  await player.keys('h');
  await expect(page.locator('.advice kbd')).toHaveText(['→ all the way', 'Space']);
  await expect(page.locator('[aria-live]')).toHaveText('Hint: Right all the way, Hard drop');
  await player.keys('Space');
  await expect(page.locator('.advice')).toBeEmpty();
});

test('a hint goes when the piece is held, unless it said to hold', async ({ player, page }) => {
  for (const [queue, first, left] of [
    ['OSZSZSZ', '→ all the way', 0],
    ['SOZSZSZ', 'C', 3],
  ]) {
    await player.start({ mode: 'zen', board: 'XXXXXXXX../XXXXXXXX..', queue });
    await player.keys('h');
    await expect(page.locator('.advice kbd').first()).toHaveText(first);
    await player.keys('c');
    await expect(page.locator('.advice kbd')).toHaveCount(left);
  }
});

test('a match is paused, resumed after a reload, lost to garbage and replayed', async ({ player, page }) => {
  await player.settings({ opponent: 5 });
  await player.visit();
  await page.getByRole('button', { name: /^Versus/ }).click();
  await waitForOpponent(player);
  await player.keys('Space Escape');
  const { time } = await player.state();
  await expect.poll(() => player.stored('saves')).toMatchObject([{ time }]);
  await player.visit();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await player.until({ status: 'paused', time });
  await player.keys('Enter');
  await expect
    .poll(async () => await page.locator('.board > .well .meter i').count(), { timeout: 30_000 })
    .toBeGreaterThan(0);
  await player.topOut();
  await expect(player.text('You lose')).toBeVisible();

  const { Game } = await engine();
  const [{ replay, score }] = await player.heard('end');
  const match = Game.fromReplay(replay);
  expect([match.status, match.score, match.opponent().status]).toEqual(['over', score, 'won']);
  expect(match.opponent().stats().attack).toBeGreaterThan(0);
});

test('the first level is beaten by sound play', async ({ player, page }) => {
  await player.settings({ das: 1000, sdf: 1 });
  await player.start({ mode: 'versus', seed: 1 });
  await autoplay(player, (action) => page.keyboard.press(KEYS[action]));
  await expect(player.text('You win')).toBeVisible();
});

test('a review marks the worst moves, the same each time, and offers another try', async ({ player, page }) => {
  await player.start({ mode: 'marathon', seed: 5 });
  await player.topOut();
  const read = async () => {
    await player.button('Review').click();
    await expect(page.locator('.mistakes h3').first()).toBeVisible();
    return page.locator('.mistakes').innerText();
  };
  const first = await read();
  expect(first).toContain('Covers a hole');
  expect(await page.locator('.plot .pin').count()).toBe(await page.locator('.mistakes h3').count());
  await player.button('Back').click();
  expect(await read()).toBe(first);
  const piece = Number([...first.matchAll(/Piece (\d+)/g)].at(-1)[1]);
  await player.button('Try it again from here').last().click();
  await player.until({ mode: 'zen', status: 'playing' });
  expect((await player.picture()).join('').replaceAll('.', '')).toHaveLength(4 * piece);
});

test('from another origin, where no worker can start, the bot plays in slices', async ({ player, page }) => {
  const elsewhere = await startSite();
  elsewhere.tamper = (_, answer) => ({ ...answer, headers: { ...answer.headers, 'access-control-allow-origin': '*' } });
  await player.host('<fourfall-game mode="versus" level="5"></fourfall-game>', {}, `${elsewhere.game}fourfall.js`);
  await player.button('Play').click();
  await waitForOpponent(player);
  expect(page.workers()).toEqual([]);
  expect(elsewhere.requests.some((path) => path.includes('/jobs-'))).toBe(true);
  elsewhere.close();
});

test('a strict policy is not violated, in versus either', async ({ player, page }) => {
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      window.heard.push({ type: 'violation', detail: event.violatedDirective }),
    ),
  );
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types fourfall";
  await player.host('<fourfall-game mode="versus" level="5"></fourfall-game>', { 'content-security-policy': policy });
  await player.button('Play').click();
  await waitForOpponent(player);
  expect(page.workers()).toHaveLength(1);
  await player.topOut();
  await player.button('Review').click();
  await expect(page.locator('.mistakes')).toBeVisible();
  expect([await player.heard('violation'), await player.heard('error')]).toEqual([[], []]);
});

test('a pause counts while the bot loads, and a listener may start the next match', async ({ player, page }) => {
  await player.host('<fourfall-game mode="versus"></fourfall-game>');
  await player.element.evaluate((element) => {
    element.addEventListener('fourfall-end', () => element.start());
    element.start();
    element.pause();
  });
  await player.button('Resume').click();
  await player.until({ status: 'playing' });
  await player.topOut();
  await expect.poll(async () => (await player.heard('start')).length).toBe(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await player.heard('error')).toEqual([]);
});

test("a bot that can't be fetched leaves a way out, and is tried again", async ({ player, page, site }) => {
  site.tamper = (path, answer) => (path.includes('/bot-') ? { status: 404 } : answer);
  await player.visit();
  await page.getByRole('button', { name: /^Versus/ }).click();
  await player.button('Menu').click();
  await page.getByRole('button', { name: /^Zen/ }).click();
  await player.keys('h');
  await expect(page.getByRole('status')).toContainText('wasn’t found');
  site.tamper = (_, answer) => answer;
  await player.keys('h');
  await expect(page.locator('.advice kbd').last()).toHaveText('Space');
});
