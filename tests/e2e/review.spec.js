import { audit } from './audit.js';
import { codeOf, engine, expect, PHONE, test } from './kit.js';
import { decoded } from './pictures.js';

/** Each O after the first hangs over a gap, with level ground in reach. The third is a long think. */
async function pressReview(player, press = (button) => button.click()) {
  const { Game } = await engine();
  const game = new Game({ mode: 'zen', seed: 1, board: 'XXXXX.....', queue: 'O'.repeat(16) });
  const pieces = ['left left left left', '', 'right right right right', 'right', 'left left left left'];
  let time = 0;
  for (const [index, keys] of [...pieces, ...Array(3).fill('left left left left')].entries()) {
    time += index === 2 ? 4000 : 0;
    for (const key of `${keys} hardDrop`.trim().split(' ')) {
      time += 200;
      game.keyDown(key, time);
      game.keyUp(key, time + 20);
    }
  }
  await player.fakeClock();
  await player.visit();
  await player.element.evaluate((element, code) => element.open(code), codeOf(game.replay()));
  await player.button('Review').waitFor();
  await player.pass(400);
  await press(player.button('Review'));
  await expect(player.page.locator('.study')).toBeVisible();
}

async function openReview(player, press) {
  await pressReview(player, press);
  await expect(player.page.locator('.dial:not(.pending)')).toBeVisible();
}

/**
 * Runs in the page. A review stands still after its first bulletin, until `coach.finish()`. While `coach.fails`, it
 * ends there in an error.
 */
function holdCoach() {
  const held = [];
  let isHeld = true;
  window.coach = {
    fails: false,
    finish() {
      isHeld = false;
      for (const deliver of held.splice(0)) deliver();
    },
  };
  window.Worker = class extends Worker {
    #pulse;
    set onmessage(hear) {
      super.onmessage = (event) => {
        if (this.#pulse && isHeld) return held.push(() => hear(event));
        hear(event);
        if (!event.data.bulletin || !isHeld) return;
        // The page takes a silent worker for dead.
        const { progress } = event.data;
        const beat = () => isHeld && hear({ data: window.coach.fails ? { error: 'out of memory' } : { progress } });
        this.#pulse = setInterval(beat, 100);
      };
    }
    terminate() {
      clearInterval(this.#pulse);
      super.onmessage = null;
      held.length = 0;
      super.terminate();
    }
  };
}

const place = (page) => page.locator('.transport .figure');
const title = (page) => page.locator('.note h3');
const rows = async (player) => (await player.picture('.study .well canvas')).filter((row) => row.includes('#'));

test('it opens on the first mistake, and steps by keys, buttons and the chart @quick', async ({ player, page }) => {
  await openReview(player);
  await expect(page.locator('.words')).toContainText(/Piece 2.*Covers a gap.*never mended/);
  expect(await rows(player)).toEqual(['##..##....', '##..##....', '#####.....']);
  await expect(page.locator('.marks .covered')).toHaveAttribute('d', /^M5 22m[^M]*$/);
  for (const [keys, piece] of [
    ['ArrowRight', 3],
    ['ArrowDown', 4],
    ['ArrowUp', 2],
    ['ArrowLeft ArrowLeft', 1],
  ]) {
    await player.keys(keys);
    await expect(place(page)).toHaveText(`${piece} / 8`);
  }
  await expect(page.locator('.transport').getByRole('button', { name: 'Previous piece' })).toBeDisabled();
  const { width } = await page.locator('.timeline .plot').boundingBox();
  await page.locator('.timeline .plot').click({ position: { x: width - 2, y: 10 } });
  await expect(place(page)).toHaveText('8 / 8');
  await player.button('Previous mistake').click();
  await expect(place(page)).toHaveText('4 / 8');
  expect(await player.framesIn(400)).toBe(0);
});

test.describe('while the coach is at work', () => {
  test.beforeEach(({ page }) => page.addInitScript(holdCoach));
  const finish = (page) => page.evaluate(() => window.coach.finish());
  const signs = (page) => page.locator('.timeline .sign');
  const boxesOf = (parts) => parts.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

  for (const [name, viewport] of Object.entries({ desktop: { width: 1440, height: 900 }, phone: PHONE.viewport })) {
    test(`the first mistake is on show, and the rest move nothing on a ${name}`, async ({ player, page }) => {
      await page.setViewportSize(viewport);
      await pressReview(player);
      await expect(page.locator('.words')).toContainText(/Piece 2.*Covers a gap/);
      await expect(signs(page)).toHaveCount(1);
      await expect(page.locator('.overview [role=status]')).toHaveText('Going through your game…');
      await audit(page, 'a review under way');
      const parts = page.locator('.review :is(.study, .overview, .note, .seeker, .onward)');
      const before = [await boxesOf(parts), await boxesOf(signs(page).first())];

      await finish(page);
      await expect(page.locator('.overview [role=status]')).toHaveText(/^The review is finished. Accuracy: \d+%/);
      expect(await signs(page).count()).toBeGreaterThan(1);
      expect([await boxesOf(parts), await boxesOf(signs(page).first())]).toEqual(before);
    });
  }

  test('a piece that is not judged yet says so, and gets its mark where the player is', async ({ player, page }) => {
    await pressReview(player);
    await player.button('Next piece').click();
    await player.button('Next piece').click();
    await expect(title(page)).toHaveText('Not judged yet');
    await expect(page.locator('.marks .better')).toHaveAttribute('d', '');
    await finish(page);
    await expect(title(page)).toHaveText('Covers a gap');
    await expect(page.locator('.marks .better')).toHaveAttribute('d', /^M/);
    await expect(place(page)).toHaveText('4 / 8');
    await expect(player.button('Next piece')).toBeFocused();
  });

  test('a game with no mistake goes to its first idea, once that is found', async ({ player, page }) => {
    const { Game } = await engine();
    // The first O is sound. The second would have cleared the field.
    const game = new Game({ mode: 'marathon', seed: 1, board: '..XXXXXX../..XXXXXX..', queue: 'OOSZSZSZ' });
    for (const [at, key] of 'left left left left hardDrop hardDrop'.split(' ').entries()) {
      game.keyDown(key, 200 * at + 200);
      game.keyUp(key, 200 * at + 220);
    }
    await player.visit();
    await player.element.evaluate((element, code) => element.open(code), codeOf(game.replay()));
    await player.button('Review').click();
    await expect(title(page)).toHaveText('No fault found');
    await finish(page);
    await expect(title(page)).toHaveText('An all clear was possible');
  });

  test('a try goes on through the end of the review', async ({ player, page }) => {
    await pressReview(player);
    await player.keys('Enter ArrowRight ArrowRight');
    await finish(page);
    await expect(page.locator('.dial:not(.pending)')).toBeVisible();
    await expect(title(page)).toHaveText('Find a better place');
    await player.keys('ArrowRight ArrowRight Space');
    await expect(page.locator('.words')).toContainText('It covers no gap.');
  });

  test('leaving stops the worker', async ({ player, page }) => {
    await pressReview(player);
    expect(page.workers()).toHaveLength(1);
    await player.button('Back').click();
    await expect.poll(() => page.workers()).toEqual([]);
  });

  test('a failure keeps the marks, says its cause, and can be tried again', async ({ player, page }) => {
    await pressReview(player);
    await page.evaluate(() => Object.assign(window.coach, { fails: true }));
    await expect(page.locator('.review').getByRole('alert')).toBeVisible();
    expect(await player.heard('error')).toMatchObject([
      { code: 'bot', message: expect.stringContaining('out of memory') },
    ]);
    await expect(signs(page)).toHaveCount(1);
    await finish(page);
    await player.button('Try again').click();
    await expect(page.locator('.dial:not(.pending)')).toBeVisible();
    await expect(page.locator('.review').getByRole('alert')).toHaveCount(0);
    await expect(place(page)).toHaveText('2 / 8');
  });
});

test('the better line plays itself out, and can be stepped', async ({ player, page }) => {
  await openReview(player);
  const mine = await rows(player);
  await player.button('Show better').click();
  await expect(page.locator('.marks .covered')).toHaveAttribute('d', '');
  await player.hurry(() => page.locator('.words').textContent()).toContain('Better line · 3 of 5');
  await player.keys('ArrowLeft');
  const words = await page.locator('.words').innerText();
  await player.pass(1500);
  expect(await page.locator('.words').innerText()).toBe(words);
  await player.button('Show mine').click();
  expect(await rows(player)).toEqual(mine);
});

test('a game that is played on from a piece leads back to that piece', async ({ player, page }) => {
  await openReview(player);
  await player.keys('ArrowDown');
  await player.button('Play on from here').click();
  await player.until({ mode: 'zen', status: 'playing' });
  await player.keys('Space Escape');
  await player.button('Back to review').click();
  await expect(place(page)).toHaveText('4 / 8');
  await expect.poll(() => player.stored('saves')).toMatchObject([{ mode: 'zen' }]);
});

test("Share has the piece on show, and the coach's line from it", async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openReview(player);
  await player.button('Share').click();
  await player.button('Copy link').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/#replay=[\w-]+&at=1$/);
  await player.keys('Escape');
  await player.button('Show better').click();
  await player.button('Share').click();
  await expect(player.button('Better line')).toHaveAttribute('aria-pressed', 'true');
  // Each of the line's five pieces is aimed, and then lands.
  expect((await decoded(page, await player.download('Save GIF'), 'image/gif')).frames).toHaveLength(10);
  await player.button('As played').click();
  expect((await decoded(page, await player.download('Save GIF'), 'image/gif')).frames.length).toBeGreaterThan(10);
});

test('a try gets a verdict, leads on to the next mistake, and stores no game', async ({ player, page }) => {
  await openReview(player);
  await player.keys('Enter Space');
  await expect(page.locator('.words')).toContainText(/Not quite.*Covers a gap/);
  await player.keys('Enter ArrowRight ArrowRight ArrowRight ArrowRight Space');
  await expect(title(page)).toHaveText(/That works|That’s the best move/);
  await player.keys('Enter');
  await expect(place(page)).toHaveText('4 / 8');
  await player.keys('Enter Escape');
  await expect(title(page)).toHaveText('Covers a gap');
  expect([await player.stored('saves'), await player.stored('reviews'), await player.heard('error')]).toEqual([
    [],
    [],
    [],
  ]);
});

test('garbage that was waiting is drawn and named, and stays through a try', async ({ player, page }) => {
  const { Game } = await engine();
  const game = new Game({ mode: 'versus', seed: 1, queue: 'OOOOOOII', rules: { garbageDelay: 60_000 } });
  game.receiveGarbage(3, 0);
  for (const [index, key] of ['hardDrop', 'left', ...Array(5).fill('hardDrop')].entries()) {
    game.keyDown(key, 100 + index * 100);
    game.keyUp(key, 150 + index * 100);
  }
  await player.visit();
  await player.element.evaluate((element, code) => element.open(code), codeOf(game.replay()));
  await player.button('Review').click();
  await expect(page.locator('.words')).toContainText(/Piece 2.*Garbage rows waiting: 3\./);
  for (const [keys, words] of [
    ['Enter', 'Find a better place'],
    ['ArrowLeft Space', 'Not quite'],
  ]) {
    await player.keys(keys);
    await expect(title(page)).toHaveText(words);
    await expect(page.locator('.marks .waiting')).toHaveAttribute('d', 'M0 23v-3');
  }
});

test('a try survives a double click, and a click on the words', async ({ player, page }) => {
  await openReview(player);
  await player.button('Try it again').dblclick();
  await title(page).click();
  await player.keys('ArrowRight ArrowRight ArrowRight ArrowRight Space');
  await expect(page.locator('.words')).toContainText('It covers no gap.');
  await title(page).click();
  await player.keys('ArrowRight');
  await expect(place(page)).toHaveText('3 / 8');
});

test('time and keys are reviewed, and lead to their pieces', async ({ player, page }) => {
  await openReview(player);
  await expect(page.getByRole('button', { name: /^O ← all the way Space ×5/ })).toBeVisible();
  await player.button('Piece 3 +4.0 s').click();
  await expect(place(page)).toHaveText('3 / 8');
  await expect(page.locator('.study')).toBeInViewport();
});

test('a change of style judges again, and keeps the place', async ({ player, page }) => {
  await openReview(player);
  await player.keys('ArrowDown');
  await player.button('T-spins').click();
  await expect(player.text('Judged as a game for T-spins.')).toBeInViewport();
  await expect(player.button('T-spins')).toBeFocused();
  await expect(place(page)).toHaveText('4 / 8');
});

test('a first game gets one thing to try, and the rest is a press away', async ({ player, page }) => {
  // Puzzles that came before it don't make the player an old hand.
  for (const count of [1, 2, 3]) {
    await player.start({ goal: 'lines:1', board: 'XXX....XXX', queue: 'I' });
    await player.keys('Space');
    await expect.poll(() => player.stored('records')).toHaveLength(count);
  }
  await player.start({ mode: 'marathon', seed: 5 });
  await player.topOut();
  await player.button('Review').click();
  await expect(page.locator('.words')).toContainText(/One thing to try.*Avoid covering gaps.*look where it will land/);
  await expect(page.locator('.review :is(.dial, .score, .seeker, .findings):visible')).toHaveCount(0);
  await audit(page, 'a first review');
  await player.button('Show the whole review').click();
  await expect(page.locator('.words')).toContainText(/Piece \d+.*Covers a gap/);
  await expect(page.locator('.dial')).toBeVisible();
  await expect(player.button('Show better')).toBeFocused();
});

test('an idea says what it gains, and can be tried', async ({ player, page }) => {
  const { Game } = await engine();
  const game = new Game({ mode: 'marathon', seed: 1, board: 'XXXXXXXX../XXXXXXXX..', queue: 'OSZSZSZ' });
  game.keyDown('hardDrop', 200);
  await player.visit();
  await player.element.evaluate((element, code) => element.open(code), codeOf(game.replay()));
  await player.button('Review').click();
  await expect(page.locator('.words')).toContainText('The better move sends 10 rows. You sent 0.');
  await expect(page.locator('.entries')).toContainText(['10 more rows of attack']);
  await player.keys('Enter ArrowRight ArrowRight ArrowRight ArrowRight Space');
  await expect(title(page)).toHaveText('That’s the best move');
});

test('a review is kept with its game, and three games show a habit', async ({ player, page }) => {
  const review = async () => {
    await player.topOut();
    await player.button('Review').click();
  };
  await player.start({ mode: 'marathon', seed: 5 });
  await review();
  await player.button('Show the whole review').click();
  await expect(player.text('It shows once you have played 3 games.')).toBeVisible();
  for (const seed of [6, 7]) {
    await player.start({ mode: 'marathon', seed });
    await (seed === 7
      ? review()
      : player.topOut().then(() => expect(page.locator('.medals, .storing p').first()).toBeVisible()));
  }
  await expect(page.locator('.habit')).toHaveText('covering gaps');
  await expect(player.text('Seen in 3 of your last 3 games.')).toBeVisible();
  expect(await player.stored('reviews')).toHaveLength(3);

  // A figure that the coach would never give shows that the kept one is read.
  await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const store = (await result(indexedDB.open('fourfall.2')))
      .transaction('reviews', 'readwrite')
      .objectStore('reviews');
    for (const id of await result(store.getAllKeys())) {
      const kept = await result(store.get(id));
      await result(store.put({ ...kept, review: { ...kept.review, accuracy: 99 } }, id));
    }
  });
  await player.visit();
  await player.button('Records').click();
  await player.button('Watch replay').first().click();
  await player.button('Review').click();
  await expect(page.locator('.dial strong')).toHaveText('99%');
});

test('its styles leave the next game as it was', async ({ player, page }) => {
  const looks = () =>
    page.locator('.figures *, .board .tray, .board .tray *').evaluateAll((nodes) =>
      nodes.map((node) => {
        const { display, flexGrow, fontSize, textAlign } = getComputedStyle(node);
        return [node.className, display, flexGrow, fontSize, textAlign].join();
      }),
    );
  await player.start({ mode: 'marathon', seed: 5 });
  const before = await looks();
  expect(before.join()).toContain('score,');
  await player.topOut();
  await player.button('Review').click();
  await expect(page.locator('.study')).toBeVisible();
  await player.element.evaluate((element) => element.start());
  await player.until({ status: 'playing' });
  expect(await looks()).toEqual(before);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const tap = (button) => button.tap();

  test('the field, the note and the steps are in view, and a try is played by gestures', async ({ player, page }) => {
    await openReview(player, tap);
    for (const part of ['.study .floor', '.note', '.transport'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await player.pass(400);
    await player.button('Try it again').tap();
    await player.swipe([150, 300], [130, 0]);
    await player.swipe([200, 200], [0, 160], 10);
    await expect(title(page)).toHaveText(/That works|That’s the best move/);
  });

  test('a player who drags is not told to save keys', async ({ player, page }) => {
    await player.fakeClock();
    await player.settings({ allFigures: true });
    await player.start({ mode: 'marathon', seed: 1 });
    await player.topOut(async () => {
      await player.swipe([300, 300], [-280, 0]);
      await player.swipe([200, 200], [0, 160], 10);
    });
    await expect(player.text('Attack/min')).toBeVisible();
    await expect(player.text(/Finesse faults|Keys\/piece/)).toHaveCount(0);
    await player.stopFling();
    await player.pass(800);
    await player.button('Review').tap();
    await expect(player.button('Show the whole review')).toBeVisible();
    await player.pass(400);
    await player.button('Show the whole review').tap();
    await expect(page.locator('.findings h3')).toContainText(['Key moments']);
    await expect(page.locator('.findings')).not.toContainText(/key presses/);
  });

  test('a try is played by buttons, for a player who has those', async ({ player, page }) => {
    await player.settings({ touch: 'buttons' });
    await openReview(player, tap);
    await player.pass(400);
    await player.button('Try it again').tap();
    await page.locator('.thumbs .hardDrop').tap();
    await expect(title(page)).toHaveText('Not quite');
  });
});
