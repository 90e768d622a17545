// The first minute, lessons, puzzles and drills, as a player meets them.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dayAt, Game, PuzzleCollection, readPuzzle } from '#engine';
import { ROOT } from '../../scripts/tools.mjs';
import { HELD } from '../../www/lib/keys/index.js';
import { LESSONS } from '../../www/lib/lessons/index.js';
import { Plan, perform } from '../../www/lib/puzzle/index.js';
import { KEYS } from './autoplay.js';
import { codeOf, engine, expect, PHONE, test } from './kit.js';

const COLLECTION = new PuzzleCollection(readFileSync(join(ROOT, 'src/progress/puzzles/collection.txt'), 'utf8'));
const CAPS = {
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  '↓': 'ArrowDown',
  '↑': 'ArrowUp',
  Space: 'Space',
  Z: 'z',
  A: 'a',
  C: 'c',
};

test.beforeEach(({ player }) => player.fakeClock());

const task = (page) => page.locator('.briefing .task');

const withStars = (page, opener, level) =>
  page.addInitScript(
    (text) => (localStorage['fourfall:progress'] ??= text),
    JSON.stringify({ openers: { [opener]: { at: 1, level } } }),
  );

async function enter(player, name) {
  await player.visit();
  await player.enter(name);
}

async function solve(player, text) {
  const { options, tiles } = readPuzzle(text);
  await player.page.locator('.briefing').waitFor();
  for (const { keys, at } of perform(new Game(options), new Plan(tiles))) {
    // `keyboard.press` waits for the page before it releases the key, so on a busy machine an arrow would repeat.
    if (at >= 0) await player.send(KEYS[HELD[keys[at]] ?? keys[at].replace('down', 'softDrop')]);
  }
  await player.until({ status: 'won' });
}

/** Starts the day's puzzle for a player who solved yesterday's. */
async function startSecondDay(player) {
  await player.page.addInitScript(
    (text) => (localStorage['fourfall:progress'] ??= text),
    JSON.stringify({ daily: { [dayAt(Date.now() - 86_400_000)]: { at: 1 } } }),
  );
  await enter(player, 'puzzles');
  await expect(player.text(/1 day in a row/)).toBeVisible();
  await player.button('Solve it').click();
  await player.until({ status: 'playing' });
}

/** Presses what the keys in the well say, holding those that go all the way. */
async function obey(player) {
  const { page } = player;
  await page.locator('.cue kbd').first().waitFor();
  for (const cap of await page.locator('.cue kbd').allTextContents()) {
    const key = CAPS[cap.split(' ')[0]];
    await page.keyboard.down(key);
    if (cap.includes('all the way')) await player.pass(key === 'ArrowDown' ? 1000 : 500);
    await page.keyboard.up(key);
  }
  await player.frame();
}

async function followHints(player) {
  while ((await player.state()).status === 'playing') {
    await player.keys('h');
    await obey(player);
  }
}

test('the first minute teaches the keys a line at a time, forgives a miss, and is offered once', async ({
  player,
  page,
}) => {
  await player.settings({ keys: { hold: ['KeyQ'] } });
  await player.visit();
  await player.button('New? Start here').click();
  await expect(task(page)).toHaveText('Slide the piece over the outline.');
  await player.keys('Space');
  await expect(task(page)).toHaveText('Not quite. Here it comes again.');
  await player.visit();
  await player.button('New? Start here').click();
  await player.keys('Space');
  for (const [line, caps, keys] of [
    [/^Slide/, ['←', '→'], 'ArrowRight ArrowRight ArrowRight'],
    [/Fill a row to clear it/, ['Space'], 'Space'],
    [/^Turn/, ['↑'], 'ArrowUp'],
    [/^Slide/, ['←', '→'], 'ArrowLeft ArrowLeft Space'],
    [/Hold it/, ['Q'], 'q ArrowRight ArrowRight ArrowRight Space'],
    [/^Turn/, ['↑'], 'x ArrowRight ArrowRight ArrowRight ArrowRight'],
    [/four rows at once/, ['Space'], 'Space'],
  ]) {
    await expect(task(page)).toHaveText(line);
    await expect(page.locator('.cue kbd')).toHaveText(caps);
    await player.keys(keys);
  }
  await expect(player.text('You’re ready')).toBeVisible();
  expect((await player.heard('clear')).map(({ lines }) => lines)).toEqual([1, 2, 2, 4]);
  expect(await player.stored('records')).toEqual([]);
  await player.keys('Enter');
  await player.until({ mode: 'marathon', status: 'playing' });
  await player.topOut();
  await expect(player.button('Lesson: Lie flat')).toBeVisible();
  await player.visit();
  await expect(player.button('Play Marathon')).toBeVisible();
  await expect(player.button('New? Start here')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a hint for a finger is one drag, where keys would go to the wall and back', async ({ player, page }) => {
    await player.start({ goal: 'lines:2', board: 'XXXXXXX..X/XXXXXXX..X', queue: 'O' });
    await player.button('Hint').tap();
    await expect(page.locator('.cue kbd')).toHaveText(['Drag →', 'Flick ↓']);
  });

  test("the day's line is sent with the right streak when Share is quicker than the disk", async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text }) => (window.sent = text);
    });
    await startSecondDay(player);
    const release = await player.stallDisk();
    await solve(player, COLLECTION.daily(dayAt(Date.now())).text);
    await player.button('Puzzles').waitFor();
    // A card ignores taps at first, and the page offers the sheet again once a finger has followed the keys.
    await player.pass(1000);
    await player.button('Puzzles').tap();
    await page.locator('.tiles').waitFor();
    await player.pass(1000);
    await player.button('Share').tap();
    await release();
    await expect.poll(() => page.evaluate(() => window.sent)).toContain(' 🟩 🔥2 ');
  });

  test('the first minute is played by gestures alone, and can be skipped', async ({ player, page }) => {
    await player.visit();
    await player.button('New? Start here').tap();
    await expect(page.locator('.cue')).toHaveText('Drag sideways');
    await player.pass(400);
    await player.button('Skip').tap();
    await expect(player.button('Play Marathon')).toBeVisible();
    await expect(player.button('New? Start here')).toHaveCount(0);
    await enter(player, 'course');
    await player.pass(400);
    await player.button('The first minute').tap();
    await player.pass(500);
    const gestures = {
      'Drag sideways': async () =>
        player.swipe([200, 500], [(await page.locator('.leftward').count()) ? -40 : 40, 0], 30, 4),
      'Tap the screen': () => player.touch([['touchStart', [250, 500]], ['touchEnd']]),
      'Flick up': () => player.swipe([200, 600], [0, -120], 10),
      'Flick down': () => player.swipe([200, 400], [0, 120], 10),
    };
    const seen = new Set();
    for (let turns = 0; !(await player.text('You’re ready').count()); turns++) {
      expect(turns).toBeLessThan(200);
      const [cue = ''] = await page.locator('.cue:visible').allTextContents();
      if (cue) seen.add(cue);
      await (gestures[cue]?.() ?? player.pass(100));
    }
    expect([...seen].sort()).toEqual(Object.keys(gestures).sort());
    expect((await player.heard('end')).map(({ status }) => status)).toEqual(Array(4).fill('won'));
  });
});

test('a lesson is shown, then tried, with a hint and a retry, and is ticked off @quick', async ({ player, page }) => {
  await enter(player, 'course');
  await player.unfold('spins');
  await page.locator('[name=roofZ]').click();
  await expect(task(page)).toHaveText('Make a T-spin double');
  await player.hurry(player.state).toMatchObject({ status: 'won', lines: 2 });
  expect(await player.tables()).toEqual({});
  await player.button('Your turn').click();
  await player.keys('ArrowLeft Space h');
  await expect(page.locator('.cue')).toContainText('no way from here');
  await player.keys('r');
  await player.until({ status: 'playing', pieces: 0 });
  await followHints(player);
  await expect(player.text('Solved')).toBeVisible();
  await player.keys('Enter');
  await expect(page.locator('.briefing .label')).toContainText('Rows first');
  await page.goBack();
  await expect(player.text('1 of 33 lessons done')).toBeVisible();
  await expect(page.locator('[name=roofZ]')).toContainText('Solved');
  // It is a record with a replay, and no try that was left is on offer to continue.
  expect((await player.stored('records')).map(({ name, status }) => [name, status])).toEqual([
    ['Wall and roof', 'won'],
  ]);
  expect(await player.stored('saves')).toEqual([]);
  await player.button('Back').click();
  await player.button('Back').press('Enter');
  await player.button('Records').click();
  await expect(page.locator('.list li')).toContainText(['Solved']);
  await player.button('Watch replay').click();
  await expect(page.locator('.caption')).toContainText('Solved');
});

test('a rated puzzle moves the rating once, and a restart is a loss', async ({ player, page }) => {
  const shown = async () => COLLECTION.get(Number(/\d+/.exec(await page.locator('.briefing .label').textContent())[0]));
  await enter(player, 'puzzles');
  await player.unfold('themes');
  await player.button('Quad').click();
  const first = await shown();
  expect(first.theme).toBe('quad');
  await solve(player, first.text);
  await expect(page.locator('.rating .up')).toBeVisible();
  await player.keys('Enter');
  await player.until({ status: 'playing', pieces: 0 });
  const second = await shown();
  expect([second.theme, second.id === first.id]).toEqual(['quad', false]);
  await player.keys('ArrowLeft ArrowLeft ArrowLeft Space r');
  await player.until({ status: 'playing', pieces: 0 });
  await solve(player, second.text);
  await expect(page.locator('.rating .down')).toBeVisible();
  await player.button('Puzzles').click();
  await expect(page.locator('.tiles')).toContainText('1 / 2');
});

test('the daily puzzle gives a line to paste, and progress goes with an export', async ({
  player,
  page,
  context,
  friend,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await startSecondDay(player);
  await player.topOut();
  await player.button('Solution').click();
  await expect(page.locator('.briefing .label')).toHaveText('Solution');
  await player.button('Your turn').click();
  await solve(player, COLLECTION.daily(dayAt(Date.now())).text);
  await player.button('Copy result').click();
  await player.text('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Fourfall puzzle ${dayAt(Date.now())} 🟥🟩💡 🔥2 ${player.site.game}`,
  );

  await player.visit();
  await player.button('Records').click();
  const file = await player.download('Export everything');
  await friend.visit();
  await friend.element.evaluate((game, text) => game.open(text), `${file}`);
  await friend.button('Export everything').waitFor();
  await enter(friend, 'puzzles');
  await expect(friend.text(/🟥🟩💡 🔥2/)).toBeVisible();
});

for (const place of ['verdict', 'list']) {
  test(`the line has the right streak when the ${place} is quicker than the disk`, async ({
    player,
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await startSecondDay(player);
    const release = await player.stallDisk();
    await solve(player, COLLECTION.daily(dayAt(Date.now())).text);
    if (place === 'list') {
      await player.button('Puzzles').click();
      await page.locator('.tiles').waitFor();
    }
    await player.button('Copy result').click();
    await release();
    await player.text('Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(' 🟩 🔥2 ');
  });
}

test("a mistake from the player's game comes back as a puzzle, and then waits", async ({ player, page }) => {
  await player.start({ mode: 'marathon', queue: 'OILJSZT', board: '####.#####/'.repeat(4) });
  await player.topOut();
  await player.button('Play again').waitFor();
  await enter(player, 'puzzles');
  await expect(player.text(/^Ready to try/)).toBeVisible({ timeout: 30_000 });
  const { mistakes } = await player.tables();
  await player.button('Try one').click();
  // One game's mistakes come due together, and in no fixed order, so each is known by its position.
  const positionOf = ({ board, queue }) => `${board} ${queue}`;
  const left = new Map(
    Object.values(mistakes).map(({ puzzle }) => [positionOf(new Game(readPuzzle(puzzle).options).options), puzzle]),
  );
  while (left.size) {
    await expect(page.locator('.briefing .about')).toContainText('your first move here');
    await player.until({ status: 'playing', pieces: 0 });
    const dealt = positionOf((await player.heard('start')).at(-1).options);
    await solve(player, left.get(dealt));
    left.delete(dealt);
    await expect(player.text('It comes back in 3 days.'), dealt).toBeVisible();
    await player.keys('Enter');
  }
  await expect(player.text(/^All done/)).toBeVisible();
});

test('with a full disk a lesson is still ticked off, and the player is told', async ({ player, page }) => {
  await enter(player, 'course');
  await player.fillDisk();
  await page.locator('[name=pits]').click();
  await player.button('Your turn').click();
  await solve(player, LESSONS.pits);
  await expect(player.text(/Storage is full/)).toBeVisible();
  await player.button('Lessons').click();
  await expect(player.text('1 of 33 lessons done')).toBeVisible();
});

test('finesse shows the fewest keys on a fault, deals that piece again, and remembers it', async ({ player, page }) => {
  const [label, outline] = [page.locator('.briefing .label'), page.locator('.sketch .edge')];
  await enter(player, 'drills');
  await player.button('Start 20 pieces').click();
  const target = await outline.getAttribute('d');
  // Asking for the stack in words is no miss.
  await player.keys('d');
  expect(await player.tables()).toEqual({});
  await player.keys('h ArrowLeft ArrowRight');
  await obey(player);
  await expect(task(page)).toHaveText('Fewer keys will do. Again:');
  await expect(outline).toHaveAttribute('d', target);
  await obey(player);
  await expect(label).toHaveText('Finesse · 2/20');
  await expect(page.locator('.cue kbd')).toHaveCount(0);
  expect(Object.values((await player.tables()).finesse).map(({ misses }) => misses)).toEqual([1]);
  expect(await player.framesIn(1000)).toBeLessThan(5);
  for (let piece = 2; piece <= 20; piece++) {
    await expect(label).toHaveText(`Finesse · ${piece}/20`);
    await player.keys('h');
    await obey(player);
  }
  await expect(page.locator('.missed li')).toHaveCount(20);
  expect([await player.stored('records'), await player.stored('saves')]).toEqual([[], []]);
});

test('an opener outlines the bag in hand, and more faintly once it is learnt', async ({ player, page }) => {
  await withStars(page, 'dt', 2);
  const outlines = page.locator('.sketch .edge');
  await enter(player, 'drills');
  await page.locator('[name=dt]').click();
  await expect(outlines).toHaveCount(7);
  await expect(outlines.first()).toHaveAttribute('opacity', '0.45');
  await player.keys('x ArrowLeft ArrowLeft Space Space Space');
  await expect(page.locator('.cue')).toContainText('off the shape');
  await player.topOut();
  await player.keys('Enter');
  await expect(outlines.first()).toHaveAttribute('opacity', '0.7');
  await followHints(player);
  expect((await player.heard('clear')).slice(-2)).toMatchObject([
    { spin: 'full', lines: 2 },
    { spin: 'full', lines: 3 },
  ]);
  await expect(page.getByRole('img', { name: 'Level 1 of 4' })).toBeVisible();
});

test('the all-clear drill gives the chance, and a queue that its hints solve', async ({ player, page }) => {
  await enter(player, 'drills');
  await player.tab('All clears').click();
  await expect(page.locator('[name=pcoHeld]')).toContainText('84.6%');
  await page.locator('[name=pcoHeld]').click();
  await expect(page.locator('.briefing .about')).toContainText('711 of 840');
  await followHints(player);
  expect((await player.heard('clear')).at(-1).allClear).toBe(true);
});

test("a host's puzzle states its goal, says solved or not, resets, and tells the host", async ({ player, page }) => {
  await player.host(
    '<fourfall-game goal="spin:2" board="XXXX______ XXX___XXXX XXXX_XXXXX" queue="O" hold="t"></fourfall-game>',
  );
  await expect(player.text('Make a T-spin double')).toBeVisible();
  await player.button('Play').click();
  await player.topOut();
  await expect(player.text('Not solved')).toBeVisible();
  await player.button('Solution').click();
  await player.hurry(player.state).toMatchObject({ status: 'won' });
  await player.button('Your turn').click();
  await player.keys('Space');
  await player.button('Restart').click();
  await player.keys(`c x ${'ArrowDown '.repeat(20)}x Space`);
  await expect(player.text('Solved')).toBeVisible();
  const ends = await player.heard('end');
  expect(ends).toMatchObject([
    { mode: 'puzzle', status: 'over' },
    { status: 'won', options: { goal: 'spin:2' } },
  ]);
  const replay = Uint8Array.from(Object.values(ends[1].replay));
  expect((await engine()).verify(replay).status).toBe('won');
  await player.element.evaluate((game) => game.start());
  await player.until({ status: 'playing', pieces: 0 });
  await player.visit(`#replay=${codeOf(replay)}`);
  await expect(page.locator('.caption')).toContainText('Solved');
});

test('a goal that makes no sense is named', async ({ player, page }) => {
  for (const [attributes, words] of [
    ['goal="spin:9" queue="T"', 'goal spin:N must be from 1 to 3, not 9'],
    ['goal="tetris" queue="T"', 'not "tetris"'],
    ['goal="quad"', 'queue must have a piece in a puzzle'],
    ['mode="puzzle" queue="T"', 'goal must be given in a puzzle'],
    ['mode="sprint" goal="quad"', 'goal is not an option of sprint'],
  ]) {
    await player.host(`<fourfall-game ${attributes}></fourfall-game>`);
    await expect(page.getByRole('alert')).toContainText(words);
    expect(await player.heard('error')).toMatchObject([{ code: 'invalid' }]);
  }
  await player.host('<fourfall-game goal="spin:2" queue="OO"></fourfall-game>');
  await player.button('Play').click();
  await expect(player.text('It can’t be solved: there is no T to spin.')).toBeVisible();
});

for (const [kind, attributes, shown] of [
  ['zen', { mode: 'zen' }, '.advice kbd'],
  ['a puzzle', { goal: 'lines:2', board: 'XXXX..XX../XXXX..XX..', queue: 'OO' }, '.cue kbd'],
]) {
  test(`in ${kind}, a hint that is asked for in the frame of a lock is given`, async ({ player, page }) => {
    await player.start(attributes);
    await player.keys('h');
    await expect(page.locator(shown).first()).toBeVisible();
    await page.locator('.stage').evaluate((stage) => {
      for (const code of ['Space', 'KeyH'])
        for (const type of ['keydown', 'keyup']) stage.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    });
    await player.frame();
    await player.until({ pieces: 1 });
    await expect(page.locator(shown).first()).toBeVisible();
  });
}

test('a lost puzzle gives its real reason, and names the move that lost it', async ({ player }) => {
  const spin = `x ${'ArrowDown '.repeat(20)}x Space`;
  for (const [attributes, keys, ...words] of [
    [
      { goal: 'spin:2', queue: 'TO', board: 'XXXX....../XXX...XX../XXXX.XXXXX' },
      `${spin} Space`,
      /^That was a real T-spin/,
    ],
    [{ goal: 'quad', queue: 'OOOOOI', board: '....XX..../'.repeat(19) }, '', /^The stack reached the top/],
    [
      { goal: 'allClear', queue: 'OOO', board: '......XXXX/......XXXX' },
      'Space ArrowLeft Space Space',
      /^The pieces ran out/,
      'It went wrong at piece 2, the O.',
    ],
  ]) {
    await player.start(attributes);
    if (keys) await player.keys(keys);
    await player.topOut();
    for (const each of words) await expect(player.text(each)).toBeVisible();
  }
});

const WRONG_PIECE = `${'ArrowLeft '.repeat(5)}x ArrowLeft Space`;

test("the day's puzzle counts a try that was left by a reload, and changes at midnight", async ({ player, page }) => {
  await page.clock.setSystemTime('2027-01-05T23:50:00Z');
  await enter(player, 'puzzles');
  await player.button('Solve it').click();
  await task(page).waitFor();
  await player.keys(WRONG_PIECE);
  await expect.poll(player.tables.bind(player)).toMatchObject({ trying: { daily: { misses: 1 } } });
  await enter(player, 'puzzles');
  await player.button('Solve it').click();
  await solve(player, COLLECTION.daily('2027-01-05').text);
  await expect(player.text(/^Solved at try 2/)).toBeVisible();
  await player.button('Puzzles').click();
  await expect(player.button('Copy result')).toBeVisible();
  await page.clock.fastForward('11:00');
  await expect(player.text(/1 day in a row/)).toBeVisible();
  await player.button('Solve it').click();
  await expect(page.locator('.briefing .label')).toHaveText('Daily puzzle 2027-01-06');
});

test('a rated puzzle that is left comes back, and playing it once more changes no rating', async ({ player, page }) => {
  await enter(player, 'puzzles');
  await player.button('Next puzzle').click();
  const title = await page.locator('.briefing .label').textContent();
  const [id] = /\d+/.exec(title);
  await expect.poll(player.tables.bind(player)).toHaveProperty('trying.rated');
  await enter(player, 'puzzles');
  await expect(player.button('Quad')).toHaveCount(0);
  await player.button(`Back to puzzle ${id}`).click();
  await expect(page.locator('.briefing .label')).toHaveText(title);
  await solve(player, COLLECTION.get(id).text);
  await expect(page.locator('.rating .up')).toBeVisible();
  await player.button('Once more').click();
  await player.until({ status: 'playing' });
  await solve(player, COLLECTION.get(id).text);
  await expect(page.locator('.rating')).toHaveText(/^Your rating \d+ $/);
});

test('an opener at four stars says when to hold and when the shape is off, and a restart costs a star', async ({
  player,
  page,
}) => {
  await withStars(page, 'mko', 4);
  await enter(player, 'drills');
  await page.locator('[name=mko]').click();
  const cue = page.locator('.cue');
  await task(page).waitFor();
  // The shape has no T in it, so the first bag's T has to be held.
  const [{ options }] = await player.heard('start');
  for (let piece = 0; (await cue.textContent()) !== 'Hold this one.'; piece++) {
    await expect(cue).toBeEmpty();
    expect(piece).toBeLessThan(options.queue.indexOf('T'));
    await player.keys('h');
    await obey(player);
  }
  await player.keys('Space Space');
  await expect(cue).toContainText('off the shape');
  await player.keys('r');
  await expect(page.locator('.sketch .edge').first()).toHaveAttribute('opacity', '0.22');
});
