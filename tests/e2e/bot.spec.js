import { autoplay } from './autoplay.js';
import { engine, expect, startSite, test } from './kit.js';

const opponentBlocks = async (player) =>
  (await player.picture('.opponent canvas')).slice(6).join('').replaceAll('.', '').length;
const waitForOpponent = (player) => expect.poll(() => opponentBlocks(player)).toBeGreaterThan(11);

test('the bot is fetched only when wanted, and runs in a worker @quick', async ({ player, page, site }) => {
  await player.start({ mode: 'zen' });
  await player.keys('Space');
  expect(site.requests.filter((path) => /bot-\w+\.wasm|worker-/.test(path))).toEqual([]);
  await player.keys('h');
  await expect(page.locator('.advice kbd').last()).toHaveText('Space');
  expect(page.workers()).toHaveLength(1);
});

test('a hint says why, and shows keys that make the clear', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'XXXXXXXX../XXXXXXXX..', queue: 'OSZSZSZ' });
  await player.keys('h');
  await expect(page.locator('.why')).toHaveText('Makes an all clear');
  await expect(page.locator('.advice kbd')).toHaveText(['→ all the way', 'Space']);
  await expect(page.locator('[aria-live]')).toHaveText('Hint: Makes an all clear. Right all the way, Hard drop');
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

test('a hint follows the style that the player has chosen', async ({ player, page }) => {
  const reasons = [];
  for (const style of ['T-spins', 'Quads']) {
    await player.start({ mode: 'zen', board: 'XXX......./XXX...XXXX/XXXX.XXXXX/XXXXXXXXX.', queue: 'STOSZOS' });
    await player.keys('Escape');
    await player.button('Settings').click();
    await player.tab('Game').click();
    await player.button(style).click();
    await player.keys('Escape Escape h');
    reasons.push(await page.locator('.why').innerText());
  }
  expect(reasons[0]).toBe('Sets up a T-spin double');
  expect(reasons[1]).not.toContain('T-spin');
});

test('zen shows whether an all clear is on, and how, once it is asked to', async ({ player, page }) => {
  await player.start({ mode: 'zen', board: 'XXXXXX..../XXXXXX....', queue: 'OOSZSZS' });
  await player.keys('Escape');
  await expect(page.locator('.why')).toHaveCount(0);
  await player.button('Settings').click();
  await player.tab('Game').click();
  await page.getByRole('switch', { name: 'Show all clears in zen' }).click();
  await player.keys('Escape Escape');
  await expect(page.locator('.why')).toHaveText('All clear in 2');
  await expect(page.locator('.why rect.c3')).toHaveCount(8);
  await player.keys('ArrowRight ArrowRight Space');
  await expect(page.locator('.why')).toHaveText('All clear in 1');
  await player.keys('Space');
  await expect(page.locator('.why')).toHaveText('No all clear in sight');
  await player.keys('u');
  await expect(page.locator('.why')).toHaveText('All clear in 1');
});

test('the ladder has eleven steps in order, and a rout points to an equal', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit();
  await player.chooseFor('versus');
  const names = 'Beginner Learner Novice Amateur Casual Regular Skilled Veteran Expert Master Champion';
  for (const [at, name] of names.split(' ').entries())
    await expect(page.locator('[name^=opponent]').nth(at)).toHaveAttribute('title', name);
  await player.button('Expert').click();
  await player.button('Play').click();
  await player.playing();
  await player.topOut();
  await player.button('Try an easier one: Beginner').click();
  await player.playing();
  expect((await player.heard('start')).map(({ options }) => options.opponent)).toEqual([4, 1]);
});

test('a match is paused, resumed after a reload, lost to garbage and replayed', async ({ player, page }) => {
  await player.settings({ opponent: 5 });
  await player.visit();
  await player.enter('versus');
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

test("the page rests between an opponent's keys, and wakes for each", async ({ player }) => {
  await player.calm();
  await player.start({ mode: 'versus', seed: 1 });
  // Beginner takes two seconds over a piece, and five seconds have 300 frames.
  expect(await player.framesIn(5000)).toBeLessThan(200);
  await waitForOpponent(player);
});

test('the first level is beaten by sound play', async ({ player }) => {
  await player.calm();
  await player.settings({ das: 1000, sdf: 1 });
  await player.start({ mode: 'versus', seed: 1 });
  await autoplay(player);
  await expect(player.text('You win')).toBeVisible();
  await expect(player.element.locator('.result .face')).toHaveAttribute('data-mood', 'beaten');
});

test('from another origin, where no worker can start, the bot plays in slices', async ({ player, page }) => {
  const elsewhere = await startSite();
  elsewhere.tamper = (_, answer) => ({ ...answer, headers: { ...answer.headers, 'access-control-allow-origin': '*' } });
  await player.host('<fourfall-game mode="versus" level="5"></fourfall-game>', {}, `${elsewhere.game}fourfall.js`);
  await player.button('Play').click();
  await waitForOpponent(player);
  expect(page.workers()).toEqual([]);
  expect(elsewhere.requests.some((path) => path.includes('/bot-'))).toBe(true);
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
  await player.text('Details and replay').click();
  await player.button('Review').click();
  await expect(page.locator('.study')).toBeVisible();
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
  site.tamper = (path, answer) => (/bot-\w+\.wasm/.test(path) ? { status: 404 } : answer);
  await player.visit();
  await player.enter('versus');
  await player.button('Menu').click();
  await player.enter('zen');
  await player.keys('h');
  await expect(page.getByRole('status')).toContainText('wasn’t found');
  site.tamper = (_, answer) => answer;
  await player.keys('h');
  await expect(page.locator('.advice kbd').last()).toHaveText('Space');
});
