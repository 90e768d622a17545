import { audit } from './audit.js';
import { autoplay } from './autoplay.js';
import { codeOf, engine, expect, replayOf, test } from './kit.js';
import { plannedKeys } from './rooms.js';

const buttonsOf = (page) => page.getByRole('dialog').getByRole('button');
const figure = (page, name) => page.locator(`.figures .${name} dd`);

test('a first game with no lines is no best, and a beginner gets three figures and advice @quick', async ({
  player,
  page,
}) => {
  await player.visit();
  await player.enter('marathon');
  await player.playing();
  await player.topOut();
  await expect(player.text('For Bronze, score 3,000')).toBeVisible();
  await expect(player.text(/^Fill a row from wall to wall/)).toBeVisible();
  await expect(page.locator('.result')).toHaveClass('veil result lost');
  await expect(player.text('New best')).toHaveCount(0);
  const shown = page.locator('.result dd').filter({ visible: true });
  await expect(shown).toHaveCount(3);
  await expect(buttonsOf(page)).toHaveText(['Learn the basics', 'Play again', 'Share', '']);
  await player.text('Details and replay').click();
  await expect(player.text('Finesse faults')).toBeVisible();
  await player.button('Play again').click();
  await player.topOut();
  await expect(player.text('Finesse faults')).toBeVisible();
});

test('a new best is celebrated once, and wins its medal', async ({ player, page }) => {
  await player.settings({ das: 1000, sdf: 1 });
  await player.start({ mode: 'dig', lines: 10 });
  await autoplay(player);
  await expect(page.getByRole('dialog', { name: 'Well played!' })).toContainText('New best');
  await expect(page.locator('.record .confetti')).toBeAttached();
  await expect(player.text(/^New medal: /)).toBeVisible();
  await expect(page.locator('.new-rewards')).toBeVisible();
  await audit(page, 'a new medal');
  await player.text('Details and replay').click();
  await expect(page.locator('.splits').getByRole('rowheader')).toHaveText([
    '3 lines',
    '5 lines',
    '8 lines',
    '10 lines',
  ]);
  await player.button('Watch replay').click();
  await player.button('Back').click();
  await expect(page.locator('.record')).toBeVisible();
  await expect(page.locator('.confetti')).toHaveCount(0);
});

test('a set is played round by round, through a reload, and its result compares the two', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit();
  await player.chooseFor('versus');
  await player.text('Sets, pace and rules').click();
  await player.button('2').click();
  await player.button('Play').click();
  await player.playing();
  await player.topOut();
  await expect(page.getByRole('dialog', { name: 'Round lost' })).toContainText('0 – 1');
  await expect(page.locator('.result .face')).toHaveAttribute('data-mood', 'glad');
  await player.text('Details and replay').click();
  await expect(page.getByRole('columnheader')).toHaveText(['You', 'Beginner']);
  await expect(page.getByRole('rowheader')).toHaveText(['Attack', 'Attack/min', 'Attack/piece', 'Pieces/s']);
  await player.button('Next round').click();
  await player.playing();
  await player.keys('Space Escape');
  await expect.poll(() => player.stored('saves')).toHaveLength(1);
  await player.visit();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await player.button('Resume').click();
  await player.playing();
  await expect(figure(page, 'set')).toHaveText('0–1');
  await player.topOut();
  await expect(page.getByRole('dialog', { name: 'You lose the set' })).toContainText('0 – 2');
  await player.button('Play again').click();
  await expect(figure(page, 'set')).toHaveText('0–0');
});

test('chosen figures are live, tries are counted, and a restart can skip its countdown', async ({ player, page }) => {
  await player.settings({ figures: ['faults', 'keys', 'apm', 'tries'], restartCountdown: false });
  await player.start({ mode: 'sprint', queue: 'OO' });
  await player.keys('ArrowLeft ArrowRight Space');
  await expect(page.locator('.figures :is(.faults, .keys, .apm, .tries) dd')).toHaveText(['2', '3.00', '0.0', '1']);
  await player.keys('r r');
  await expect(figure(page, 'tries')).toHaveText('3');
  expect((await player.heard('status')).map(({ status }) => status)).toEqual(['countdown', 'playing']);
});

test('a time that was refused gives way to a preset', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  const box = page.locator('[name="das typed"]');
  await box.fill('9999');
  await box.press('Enter');
  await expect(box).toHaveAttribute('aria-invalid', 'true');
  await player.button('Fast').click();
  await expect(box).toHaveValue('125');
});

test('handling is typed in ms or frames, and a bad value changes nothing', async ({ player, page }) => {
  await player.visit();
  await player.button('Settings').click();
  const type = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
    return page.evaluate(() => JSON.parse(localStorage['fourfall:settings']).das);
  };
  expect(await type('DAS in ms', '83')).toBe(83);
  await player.unfold('handling');
  await page.getByLabel(/^Times in frames/).check();
  await expect(page.getByLabel('DAS in frames')).toHaveValue('4.98');
  expect(await type('DAS in frames', '7,5')).toBe(125);
  expect(await type('DAS in frames', '61')).toBe(125);
  await expect(page.getByRole('alert')).toHaveText(/from 0 to 60 frames/);
  await expect(page.getByLabel('Delay before repeat (DAS)')).toHaveValue('125');
});

test('Records opens on totals, averages and trends that agree with the replays', async ({ player, page }) => {
  const { Game } = await engine();
  const sample = Game.fromReplay(replayOf('marathon'));
  const clumsy = new Game({ ...sample.options, seed: 1 });
  for (let time = 500; clumsy.status === 'playing'; time += 500) {
    for (const action of ['left', 'right', 'hardDrop']) {
      clumsy.keyDown(action, time);
      clumsy.keyUp(action, time);
    }
  }
  const games = [...Array(3).fill(sample), ...Array(5).fill(clumsy)];
  const records = games.map((game, at) => ({
    id: `g${at}`,
    date: at * 864e5,
    ranked: true,
    replay: codeOf(game.replay()),
  }));
  await player.visit();
  await player.element.evaluate(
    (element, text) => element.open(text),
    JSON.stringify({ fourfall: 1, records, saves: [] }),
  );
  const sum = (some, of) => some.reduce((total, game) => total + of(game), 0);
  const means = (of) => [games.slice(3), games].map((some) => sum(some, of) / some.length);
  await expect(page.locator('.tiles dd').nth(0)).toHaveText('8');
  await expect(page.locator('.tiles dd').nth(3)).toHaveText(sum(games, ({ pieces }) => pieces).toLocaleString('en'));
  await player.tab('Progress').click();
  await expect(page.locator('tbody td')).toHaveText([
    ...means(({ score }) => score).map((mean) => Math.round(mean).toLocaleString('en')),
    ...means((game) => game.stats().piecesPerSecond).map((mean) => mean.toFixed(2)),
    ...means((game) => (100 * game.stats().finesseFaults) / game.pieces).map((mean) => mean.toFixed(1)),
  ]);
  await expect(page.locator('.trends .chart')).toHaveCount(3);
});

test('a set that is left between rounds is on the front page, with its score', async ({ player, page }) => {
  await player.fakeClock();
  await player.settings({ firstTo: 2 });
  await player.visit();
  await player.enter('versus');
  await player.playing();
  await player.topOut();
  await player.button('Play on later').click();
  await expect.poll(() => player.stored('records')).toHaveLength(1);
  await player.visit();
  await player.button('Continue Versus · Set 0–1').click();
  await player.button('Resume').click();
  await player.playing();
  await expect(figure(page, 'set')).toHaveText('0–1');
});

test('a Daily that tops out gets no crown, and the result and the menu name one best', async ({ player, page }) => {
  await player.fakeClock();
  await player.visit();
  await player.enter('daily');
  await player.playing();
  for (const keys of plannedKeys((await player.heard('start'))[0].options, 16)) await player.moves(keys);
  await player.topOut();
  const { score, lines } = await player.state();
  expect(lines).toBeGreaterThan(0);
  await expect(page.getByRole('dialog', { name: 'Game over' }).locator('.badge')).toHaveText('The day’s best');
  await expect(page.locator('.result')).toHaveClass('veil result lost');
  await player.button('Menu').click();
  await expect((await player.tile('daily')).locator('.best')).toHaveText(`Best ${score.toLocaleString('en')}`);
});

test('a longer Survival run is the best on every screen, with no row cleared', async ({ player, page }) => {
  await player.fakeClock();
  const survive = async (ms) => {
    await player.start({ mode: 'marathon', lines: 'endless', rules: { garbageEvery: 4000 } });
    await player.hurry(async () => (await player.state()).time).toBeGreaterThan(ms);
    await player.topOut();
    await expect(page.locator('.storing')).not.toBeEmpty();
    return Promise.all(['.headline', '.storing'].map((part) => page.locator(part).textContent()));
  };
  await survive(1500);
  const [longest, news] = await survive(4000);
  expect(news).toContain('New best');
  expect((await survive(0))[1]).toContain(`Best ${longest}`);
  await player.visit();
  await player.button('Records').click();
  await player.tab('Personal bests').click();
  await expect(page.locator('.list .figure')).toHaveText(longest);
});

test('the next step leads a newcomer to the first minute, and the corner leads home', async ({ player, page }) => {
  await player.visit();
  await player.enter('marathon');
  await player.playing();
  await player.topOut();
  await player.button('Menu').click();
  await player.enter('marathon');
  await player.playing();
  await player.topOut();
  await player.button('Learn the basics').click();
  await player.playing();
  expect((await player.heard('start')).at(-1).options.mode).toBe('puzzle');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a host with one mode is offered no lesson, and the figures keep the other ways on', async ({ player, page }) => {
  await player.host('<fourfall-game mode="marathon"></fourfall-game>');
  await player.button('Play').click();
  await player.playing();
  await player.topOut();
  await expect(page.locator('.next-step')).toHaveText(/^(Review|Watch replay)$/);
  await expect(player.text(/^Fill a row from wall to wall/)).toBeVisible();
  await player.text('Details and replay').click();
  for (const name of ['Review', 'Watch replay']) await expect(player.button(name)).toHaveCount(1);
});

test('Ultra is compared with its best at each quarter, in play and on the result', async ({ player, page }) => {
  await player.calm();
  await player.fakeClock();
  await player.start({ mode: 'ultra' });
  await player.keys('Space');
  const best = (await player.state()).score;
  const playPast = (ms) => player.hurry(async () => (await player.state()).time, 2000).toBeGreaterThan(ms);
  await playPast(30_000);
  await player.topOut();
  await expect(page.locator('.margin')).toBeEmpty();
  await expect(page.locator('.storing')).not.toBeEmpty();

  await player.button('Play again').click();
  await player.playing();
  await player.keys('Space Space');
  const { score } = await player.state();
  await playPast(30_000);
  await player.keys('Space');
  await expect(page.locator('.margin')).toHaveText(`+${score - best}`);
  await player.topOut();
  await player.text('Details and replay').click();
  await expect(page.locator('.splits tbody :is(th, td)')).toHaveText(['0:30', `${score}`, `+${score - best}`]);
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [240, 360],
]) {
  test(`at ${width} by ${height}, Play again is in view, and late news doesn't move it`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.calm();
    await player.start({ mode: 'marathon' });
    const release = await player.stallDisk();
    await player.topOut();
    const again = player.button('Play again');
    await expect(again).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.held')).toBeEmpty();
    const before = await again.boundingBox();
    await release();
    await expect(page.locator('.next-step')).toBeVisible();
    await expect(page.locator('.held')).not.toBeEmpty();
    expect(await again.boundingBox()).toEqual(before);
    await player.text('Details and replay').click();
    await expect(again).toBeInViewport({ ratio: 1 });
  });
}
