import { encoder, Field } from 'tetris-fumen';
import { codeOf, engine, expect, Player, replayOf, test } from './kit.js';

const ZEN = '<fourfall-game mode="zen" queue="OOOO"></fourfall-game>';
const set = (player, values) => player.element.evaluate((element, given) => void Object.assign(element, given), values);

test('attributes are mirrored and take effect, and events tell the game', async ({ player, page }) => {
  await player.host('<fourfall-game></fourfall-game>');
  expect(await player.state()).toEqual({
    status: 'idle',
    mode: null,
    score: 0,
    lines: 0,
    level: 1,
    pieces: 0,
    time: 0,
  });
  await set(player, {
    mode: 'marathon',
    level: 3,
    seed: 7,
    board: ['XXX....XXX'],
    queue: 'I',
    theme: 'light',
    lang: 'ja',
  });
  await expect(player.element).toHaveAttribute('seed', '7');
  expect(await player.element.evaluate(({ seed, mode }) => [seed, mode])).toEqual([7, 'marathon']);
  await expect(page.locator('.root')).toHaveAttribute('data-theme', 'light');
  await player.button('プレイ').click();
  await player.topOut();
  expect(await player.heard('start')).toMatchObject([{ mode: 'marathon', seed: 7 }]);
  expect(await player.heard('clear')).toMatchObject([{ lines: 1, allClear: true, points: 2700 }]);
  const [{ replay, level, ...result }] = await player.heard('end');
  expect([(await engine()).verify(replay), level]).toEqual([result, 3]);
  expect((await player.heard('status')).map(({ status }) => status)).toEqual(['playing', 'over']);
  await set(player, { mode: null, board: null, queue: null });
  await expect(page.locator('.doors')).toBeVisible();
});

test('start, pause and resume work before it is ready, and a listener may restart it', async ({ player, page }) => {
  await player.host('');
  const seen = await page.evaluate(async () => {
    const element = Object.assign(document.createElement('fourfall-game'), {
      mode: 'marathon',
      board: 'XXX....XXX',
      queue: 'I',
    });
    document.body.append(element);
    element.start();
    element.pause();
    await element.ready;
    await new Promise(window.plainFrame);
    const paused = element.state.status;
    element.resume();
    element.focus();
    element.addEventListener('fourfall-clear', () => element.start());
    return [paused, element.state.status];
  });
  expect(seen).toEqual(['paused', 'playing']);
  await player.keys('Space');
  await player.until({ status: 'playing', pieces: 0 });
  expect(await player.heard('error')).toEqual([]);
});

test('calls take effect in order, though one of them has to load something', async ({ player, page }) => {
  await player.host('');
  await page.evaluate(
    (code) => {
      const element = document.createElement('fourfall-game');
      element.start();
      element.open(code);
      element.pause();
      document.body.append(element);
    },
    codeOf(replayOf('dig')),
  );
  await player.until({ mode: 'dig', status: 'paused' });
  expect(await player.heard('start')).toMatchObject([{ mode: 'marathon' }]);
});

test("a replay that never comes doesn't hold up the next call for ever", async ({ player, page, site }) => {
  site.tamper = (path, answer) => (path === '/stalled.fourfall' ? new Promise(() => {}) : answer);
  await player.host('');
  await page.evaluate(
    (code) => {
      const element = Object.assign(document.createElement('fourfall-game'), { replay: 'stalled.fourfall' });
      document.body.appendChild(element).open(code);
    },
    codeOf(replayOf('dig')),
  );
  await player.until({ mode: 'dig', status: 'playing' });
});

test('start() is at once with a fumen too, and ignored while the element is removed', async ({ player }) => {
  const fumen = encoder.encode([{ field: Field.create('XX________') }]);
  await player.host(`<fourfall-game board="${fumen}"></fourfall-game>`);
  const seen = await player.element.evaluate(async (element) => {
    element.start();
    const started = element.state.status;
    element.remove();
    await new Promise(setTimeout);
    element.resume();
    document.body.append(element);
    await element.ready;
    return [started, element.state.status];
  });
  expect(seen).toEqual(['playing', 'paused']);
});

test('with a menu, a length goes to the modes that have it', async ({ player }) => {
  for (const [name, lines] of [
    ['sprint', 20],
    ['dig', 18],
  ]) {
    await player.host('<fourfall-game lines="20"></fourfall-game>');
    await player.enter(name);
    expect(await player.heard('start')).toMatchObject([{ options: { lines } }]);
  }
});

test('boards and queues are read as people type them', async ({ player }) => {
  await player.host(ZEN);
  const fumen = encoder.encode([{ field: Field.create('XX________XXX_____LL') }]);
  for (const board of [
    'xx________/XXX_____ll',
    '\n  ##........\n  ###.....LL\n',
    'XX________ XXX_____LL',
    'X X _ _ _ _ _ _ _ _ / X X X _ _ _ _ _ L L',
    fumen,
  ]) {
    await set(player, { board: 'X.........' });
    await set(player, { board, queue: ' i, o t ' });
    await expect.poll(() => player.blocks()).toEqual(['...####...', '##........', '###.....##']);
  }
});

for (const [attributes, message] of [
  [{ board: 'XXXX__XXXX/XXQ_______' }, /row 2 has "Q"/],
  [{ board: 'XXXX__XXX' }, /row 1 has 9 cells/],
  [{ queue: 'TI<O' }, /queue has "<"/],
  [{ mode: 'chess' }, /mode must be one of/],
  [{ seed: 'lucky' }, /seed must be .*"lucky"/],
  [{ replay: '/nothing.fourfall' }, /answered 404/],
]) {
  test(`${JSON.stringify(attributes)} is explained, and can be put right`, async ({ player, page }) => {
    await player.host(ZEN);
    await set(player, attributes);
    await expect(page.getByRole('alert')).toContainText(message);
    expect(await player.heard('error')).toMatchObject([{ message: expect.stringMatching(message) }]);
    await set(player, { board: null, queue: null, seed: null, replay: null, mode: 'dig' });
    await expect(player.button('Play')).toBeVisible();
  });
}

test('with a replay, from a URL or a code, it is a viewer that waits', async ({ player, site }) => {
  site.routes['/dig.fourfall'] = { body: replayOf('dig') };
  await player.host('<fourfall-game replay="dig.fourfall"></fourfall-game>');
  expect(await player.state()).toMatchObject({ mode: 'dig', status: 'paused', time: 0 });
  await set(player, { replay: codeOf(replayOf('tall')) });
  await player.until({ mode: 'tall' });
  await player.button('Play').click();
  await player.until({ status: 'playing' });
});

test('custom properties and parts style it, even while it shows a game', async ({ player, page }) => {
  await player.host(
    `<style>fourfall-game::part(primary){color:rgb(1,2,3)} body{text-transform:uppercase}</style>${ZEN}`,
  );
  await expect(player.button('Play')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(page.locator('.label').first()).toHaveCSS('text-transform', 'none');
  await player.frame();
  await player.element.evaluate(({ style }) => style.setProperty('--fourfall-piece-o', 'rgb(0 0 200)'));
  const pixel = (canvas) => [
    ...canvas.getContext('2d').getImageData(canvas.width * 0.45, (canvas.height / 23) * 3.7, 1, 1).data,
  ];
  await expect
    .poll(async () => (await page.locator('.well canvas').first().evaluate(pixel)).map((part) => part > 150))
    .toEqual([false, false, true, true]);
});

test("it takes no focus, no keys of the host's, and leaves the host as it was", async ({ player, page }) => {
  await player.host('', {}, '/game/engine.js');
  const globals = () =>
    page.evaluate(() => Object.getOwnPropertyNames(window).filter((name) => !/playwright|^__/.test(name)));
  const before = await globals();
  await player.host(`<input><p style="height:2000px"></p><fourfall-game mode="wide"></fourfall-game>`);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await player.element.evaluate((element) => element.focus());
  expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(['fourfall-game', 0]);

  await player.host(`<input>${ZEN}`);
  await page.locator('input').focus();
  await player.element.evaluate((element) => element.start());
  await page.keyboard.type('a crazy xp ');
  await expect(page.locator('input')).toHaveValue('a crazy xp ');
  expect(await player.state()).toMatchObject({ status: 'playing', pieces: 0 });
  expect([await page.title(), page.url(), await globals()]).toEqual(['Host', `${player.site.url}host`, before]);
  expect(player.site.requests).not.toContain('/game/sw.js');
});

test('idle or off screen, it runs no frames', async ({ player, page }) => {
  await player.host(`${ZEN}<p style="height:3000px"></p>`);
  expect(await player.framesIn(300)).toBe(0);
  await player.button('Play').click();
  expect(await player.framesIn(1500)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 2000));
  await player.until({ status: 'paused' });
  await player.element.evaluate((element) => element.start());
  await player.until({ status: 'paused' });
  expect(await player.framesIn(300)).toBe(0);
});

test('several are independent, and the script may load twice', async ({ player, page, site }) => {
  const second = ZEN.replace('mode', 'storage-key="other" mode');
  await player.host(
    `<script type="module" src="/fourfall.js"></script><div style="display:flex">${ZEN}${second}</div>`,
  );
  const other = Object.assign(new Player(page, site), { element: page.locator('fourfall-game').last() });
  await player.button('Play').first().click();
  await player.keys('Space Space');
  await player.button('Play').click();
  await player.keys('Space');
  await player.until({ status: 'paused', pieces: 2 });
  await other.until({ status: 'playing', pieces: 1 });
  await expect.poll(async () => (await other.stored('saves', 'fourfall.2:other')).length).toBe(1);
});

test('moved, or put back later, it keeps its game; created hidden, it sizes itself', async ({ player, page }) => {
  await player.host(`<div hidden>${ZEN}</div><main></main>`);
  await page.evaluate(() => (document.querySelector('div').hidden = false));
  await player.button('Play').click();
  await player.keys('Space');
  const picture = await player.picture();
  expect((await page.locator('.well').first().boundingBox()).height).toBeGreaterThan(480);
  await player.element.evaluate((element) => document.querySelector('main').append(element));
  expect(await player.picture()).toEqual(picture);
  await player.element.evaluate(async (element) => {
    element.remove();
    for (let frame = 0; frame < 6; frame++) await new Promise(window.plainFrame);
    document.body.append(element);
    await element.ready;
  });
  expect(await player.state()).toMatchObject({ status: 'paused', pieces: 1 });
  expect(await player.picture()).toEqual(picture);
});

test('mounted and removed 200 times, it leaves nothing behind', async ({ player, page, context }) => {
  await page.addInitScript(() => {
    // The glue registers each wasm object here, and unregisters it when it is freed.
    window.objects = 0;
    window.FinalizationRegistry = class {
      register = () => window.objects++;
      unregister = () => window.objects--;
    };
  });
  await player.host('');
  const cdp = await context.newCDPSession(page);
  const cycle = async (times) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const element = Object.assign(document.createElement('fourfall-game'), {
          mode: i % 20 ? 'marathon' : 'versus',
        });
        document.body.append(element);
        await element.ready;
        await new Promise((done) => {
          element.addEventListener('fourfall-start', done);
          element.start();
        });
        element.remove();
      }
    }, times);
    await player.frames(30);
    for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
    return cdp.send('Memory.getDOMCounters');
  };
  const before = await cycle(3);
  const after = await cycle(200);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect([await page.evaluate(() => window.objects), await player.framesIn(200)]).toEqual([0, 0]);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the examples page runs all four', async ({ player, page }) => {
  await player.visit('examples/');
  await expect(page.locator('section pre')).toHaveText(Array(4).fill(/^<fourfall-game /));
  const modes = () => page.locator('section fourfall-game').evaluateAll((all) => all.map(({ state }) => state.mode));
  await expect.poll(modes).toEqual(['sprint', 'marathon', 'zen', 'sprint']);
  await page.locator('section').getByRole('button', { name: 'Play', exact: true }).nth(2).click();
  await player.keys(`x ${'ArrowDown '.repeat(20)}x Space`);
  expect(await player.heard('clear')).toMatchObject([{ spin: 'full', lines: 2 }]);
});

test("the examples page's tutorial shows every diagram, and counts each exercise that is solved", async ({
  player,
  page,
}) => {
  await player.visit('examples/');
  const down = 'ArrowDown '.repeat(16);
  const aside = `${'ArrowRight '.repeat(4)}Space`;
  const solutions = [
    `z ArrowRight ${down}z`,
    `${aside} z ArrowRight ArrowRight ${down}z`,
    `${aside} ArrowRight ${down}ArrowRight z`,
  ];
  await expect(page.locator('fourfall-diagram figure')).toHaveCount(await page.locator('fourfall-diagram').count());
  for (const [index, keys] of solutions.entries()) {
    await page.locator('.exercise').nth(index).getByRole('button', { name: 'Play', exact: true }).click();
    await player.keys(`${keys} Space`);
    await expect(page.getByText(`Solved ${index + 1} of 3`)).toBeVisible();
  }
  expect(await player.heard('error')).toEqual([]);
});
