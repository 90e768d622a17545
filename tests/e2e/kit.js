// Servers, and the game as a player meets it: through keys, fingers and pixels.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { fileAnswer, serve } from '../../scripts/serve.mjs';
import { ROOT } from '../../scripts/tools.mjs';

export { expect };
export const DIST = join(ROOT, 'dist');
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const TASK = { signal: new AbortController().signal, progress() {} };
export const sample = (path) => readFileSync(join(ROOT, 'tests/samples', path));
export const replayOf = (name) => sample(`replays/v1/${name}.fourfall`);
export const codeOf = (bytes) => Buffer.from(bytes).toString('base64url');

export async function engine() {
  const module = await import(join(DIST, 'engine.js'));
  await module.init();
  return module;
}

/** dist/ under /game/, with `routes` for more pages and `tamper` to change any answer. */
export async function startSite() {
  const site = { routes: {}, tamper: (_path, answer) => answer, requests: [] };
  const server = await serve(async (path) => {
    site.requests.push(path);
    return site.tamper(path, site.routes[path] ?? (await fileAnswer(DIST, path.replace(/^\/game/, ''))));
  });
  return Object.assign(site, server, { game: `${server.url}game/` });
}

/** The page gives up on a file after this long. */
export const STALL_MS = 8000;
export const NEVER = () => new Promise(() => {});
export const UNAVAILABLE = () => ({ status: 503 });

/** Spoils the files that match, until the function that it returns is called. */
export function spoil(site, files, how) {
  site.tamper = (path, answer) => (files.test(path) ? how() : answer);
  return () => {
    site.tamper = (_, answer) => answer;
  };
}

/** Whether two boxes share more than an edge. */
export const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 1;

export const html = (body, headers) => ({
  body: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title><link rel="icon" href="/game/icon.svg">${body}`,
  headers: { 'content-type': 'text/html', ...headers },
});

/** Keeps the element's events in `window.heard`, and what a fake clock replaces in `window.real`. */
function listen() {
  window.heard = [];
  for (const type of ['start', 'clear', 'end', 'error', 'status']) {
    addEventListener(`fourfall-${type}`, ({ detail }) => window.heard.push({ type, detail }));
  }
  window.real = { performance, timeStamp: Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get };
}

/** Counts frame callbacks in `window.frames_`. */
function countFrames() {
  window.frames_ = 0;
  window.plainFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    window.plainFrame((time) => {
      window.frames_++;
      callback(time);
    });
}

/** The fake clock stamps an event when it is first read, which would lose the speed of a swipe. */
function keepStamps() {
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return window.real.timeStamp.call(this) + performance.now() - window.real.performance.now();
    },
  });
}

async function instrument(context) {
  for (const script of [listen, countFrames]) await context.addInitScript(script);
}

/** The tiles that aren't behind the door to Play. */
const TILES = {
  versus: ['versus', 'duo', 'quickMatch', 'online', 'join', 'boards', 'contests', 'arena', 'club'],
  learn: ['course', 'puzzles', 'drills'],
  analyse: ['open', 'trends', 'editor'],
};

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.element = page.locator('fourfall-game').first();
  }

  /** Another tab of the same browser. */
  another = async () => new Player(await this.page.context().newPage(), this.site);

  /** Before the first page: a clock that runs as usual, and that `pass` and `hurry` can move on. */
  async fakeClock(options) {
    await this.page.clock.install(options);
    // It brings its own frames, so those are the ones to count and to wait for.
    for (const script of [keepStamps, countFrames]) await this.page.context().addInitScript(script);
    this.clock = this.page.clock;
  }

  /** For a long game that is not about its effects, since drawing them without a graphics card takes most of its time. */
  calm = () => this.page.emulateMedia({ reducedMotion: 'reduce' });

  /** Lets this much time go by at once, with all its timers and frames. */
  pass = (ms) => this.clock.runFor(ms);

  /** As `expect.poll`, but `step` ms go by before each look. */
  hurry = (look, step = 250) => expect.poll(() => this.pass(step).then(look), { intervals: [10] });

  async visit(suffix = '') {
    await this.page.goto(this.site.game + suffix);
    await this.element.evaluate((element) => element.ready);
  }

  tab = (name) => this.page.getByRole('tab', { name, exact: true });

  /** Opens a fold by its name, if it is closed. */
  async unfold(name) {
    const summary = this.element.locator(`summary[data-name="${name}"]`);
    if (!(await summary.evaluate(({ parentNode }) => parentNode.open))) await summary.click();
  }

  /** Gives a button of the result, which is either its next step or in the fold with its figures. */
  async onResult(name) {
    await this.element.locator('.next-step').waitFor();
    if (!(await this.button(name).isVisible())) await this.element.locator('.result summary').press('Enter');
    return this.button(name);
  }

  fromResult = async (name) => (await this.onResult(name)).click();

  door = (name) => this.element.locator(`[name="door ${name}"]`);

  /** Gives the tile of a mode or a screen, from the front page or from behind its own door. */
  async tile(name) {
    const tile = this.element.locator(`.mode [name=${name}]`);
    const door = this.door(Object.keys(TILES).find((each) => TILES[each].includes(name)) ?? 'play');
    await tile.or(door).waitFor();
    if (await door.isVisible()) await door.press('Enter');
    return tile;
  }

  enter = async (name) => (await this.tile(name)).click();
  chooseFor = async (mode) => (await this.tile(mode)).locator('+ button').click();

  async host(markup, headers, script = '/game/fourfall.js') {
    this.site.routes['/host'] = html(`<script type="module" src="${script}"></script>${markup}`, headers);
    await this.page.goto(`${this.site.url}host`);
    await this.page.evaluate(() =>
      Promise.allSettled([...document.querySelectorAll('fourfall-game')].map((e) => e.ready)),
    );
  }

  settings(values) {
    return this.page.addInitScript((text) => (localStorage['fourfall:settings'] ??= text), JSON.stringify(values));
  }

  /** Opens the stand-alone page and starts a game with these attributes. */
  async start(attributes) {
    await this.visit();
    await this.element.evaluate((element, values) => {
      Object.assign(element, values);
      element.focus();
      element.start();
    }, attributes);
    await this.playing();
    // Effects and sounds are fetched after the first piece appears, and a script is quicker than a player.
    await this.element.locator('.effects').waitFor({ state: 'attached' });
    await this.frame();
  }

  /** Waits for a game to be under way. A fake clock cuts its countdown short. */
  async playing() {
    const isCounting = async () => (await this.state())?.status === 'countdown';
    await expect
      .poll(
        async () => {
          if (this.clock && (await isCounting())) await this.pass(250);
          return this.state();
        },
        { intervals: [20] },
      )
      .toMatchObject({ status: 'playing' });
  }

  // This takes one trip to the browser where `evaluate` takes three, and it is asked very often.
  state = () => this.element.evaluateAll(([element]) => element?.state);
  until = (state) => expect.poll(this.state, { intervals: [20] }).toMatchObject(state);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  text = (text) => this.page.getByText(text, { exact: typeof text === 'string' }).filter({ visible: true });
  /** After two frames, the page has shown all that it had heard. */
  frame = () => this.frames(2);

  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(window.plainFrame);
    }, count);
  }

  heard(type) {
    return this.page.evaluate(
      (wanted) => window.heard.filter(({ type }) => type === wanted).map(({ detail }) => detail),
      type,
    );
  }

  /** How many frames the page asks for while the screen shows `ms` worth of them. */
  async framesIn(ms) {
    const before = await this.page.evaluate(() => window.frames_);
    await this.frames(Math.ceil((ms * 60) / 1000));
    return (await this.page.evaluate(() => window.frames_)) - before;
  }

  async keys(names) {
    const { keyboard } = this.page;
    for (const name of names.split(' ')) {
      // A release that waited for a busy page to answer the press would come so late that the key repeats.
      await (/Arrow/.test(name) && !name.includes('+')
        ? Promise.all([keyboard.down(name), keyboard.up(name)])
        : keyboard.press(name));
    }
    await this.frame();
  }

  /** Real presses of arrows, letters and Space, sent together, since Chrome takes up to a frame to answer each. */
  async send(names) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const events = names.split(' ').flatMap((name) => {
      const [code, key] = [name.length > 1 ? name : `Key${name.toUpperCase()}`, name.replace('Space', ' ')];
      return ['rawKeyDown', 'keyUp'].map((type) => ({ type, code, key }));
    });
    await Promise.all(events.map((event) => this.cdp.send('Input.dispatchKeyEvent', event)));
  }

  async moves(names) {
    await this.send(names);
    await this.frame();
  }

  /** Presses the browser's Back, where that stays within the page. */
  async back() {
    await this.page.evaluate(
      () =>
        new Promise((done) => {
          addEventListener('popstate', () => done(), { once: true });
          history.back();
        }),
    );
    await this.frame();
  }

  async topOut(drop = () => this.keys('Space')) {
    while ((await this.state()).status === 'playing') await drop();
  }

  /** The rows of a modern well as painted, top first: `#` for a block, `.` for empty or ghost. */
  async picture(selector = '.board > .well canvas') {
    await this.frame();
    return this.element
      .locator(selector)
      .first()
      .evaluate((canvas) => {
        const size = canvas.width / 10;
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const alpha = (x, y) =>
          data[(Math.floor((y + 0.5) * size) * canvas.width + Math.floor((x + 0.5) * size)) * 4 + 3];
        return Array.from({ length: 23 }, (_, y) =>
          Array.from({ length: 10 }, (_, x) => (alpha(x, y) > 200 ? '#' : '.')).join(''),
        );
      });
  }

  /** The picture's rows that hold anything. */
  async blocks() {
    return (await this.picture()).filter((row) => row.includes('#'));
  }

  /** Real touch input. Each step is `[type, [x, y]…]`, `gap` ms apart on the events' own clock. */
  async touch(steps, gap = 16) {
    this.cdp ??= await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [index, [type, ...points]] of steps.entries()) {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + (index * gap) / 1000 });
    }
    await this.frame();
  }

  swipe([x, y], [dx, dy], gap = 16, count = 8) {
    const moves = Array.from({ length: count }, (_, i) => [
      'touchMove',
      [x + (dx * (i + 1)) / count, y + (dy * (i + 1)) / count],
    ]);
    return this.touch([['touchStart', [x, y]], ...moves, ['touchEnd']], gap);
  }

  /** Chrome takes a tap soon after a flick as meant to stop its momentum, by the real clock, so this stops it first. */
  stopFling = () => this.touch([['touchStart', [5, 400]], ['touchCancel']]);

  /** Every row of one of the page's IndexedDB stores. */
  stored(name, key = 'fourfall.2') {
    return this.page.evaluate(
      async ([store, database]) => {
        const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
        if (!(await indexedDB.databases()).some(({ name }) => name === database)) return [];
        const connection = await result(indexedDB.open(database));
        const rows = await result(connection.transaction(store).objectStore(store).getAll());
        connection.close();
        return rows;
      },
      [name, key],
    );
  }

  /** The entries of the page's tables, by table and then by id. */
  async tables() {
    const tables = {};
    for (const { table, id, entry } of await this.stored('entries')) tables[table] = { ...tables[table], [id]: entry };
    return tables;
  }

  /** A table of named things, as `[name, value]`, newest first. */
  async named(table) {
    const entries = Object.entries((await this.tables())[table] ?? {});
    return entries.sort(([, a], [, b]) => b.at - a.at).map(([name, { value }]) => [name, value]);
  }

  /** From now on, the database refuses every write. */
  fillDisk() {
    return this.page.evaluate(() => {
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
  }

  /** The page's reads and writes all wait, as on a slow disk, until the function that this gives is called. */
  async stallDisk() {
    await this.page.evaluate(async () => {
      const request = indexedDB.open('fourfall.2');
      await new Promise((done) => (request.onsuccess = done));
      const store = request.result.transaction('records', 'readwrite').objectStore('records');
      const spin = () => window.isStalled && store.count().addEventListener('success', spin);
      window.isStalled = true;
      spin();
    });
    return () => this.page.evaluate(() => (window.isStalled = false));
  }

  async crash() {
    const cdp = await this.page.context().newCDPSession(this.page);
    const crashed = this.page.waitForEvent('crash');
    cdp.send('Page.crash').catch(() => {});
    await crashed;
  }

  /** Writes rows into release 1's database, before the game has loaded. Bytes are given as `{ base64 }`. */
  async storeAsRelease1(tables) {
    this.site.routes['/blank'] = html('');
    await this.page.goto(`${this.site.url}blank`);
    await this.page.evaluate(async (text) => {
      const bytes = (_, value) =>
        typeof value?.base64 === 'string' ? Uint8Array.from(atob(value.base64), (c) => c.charCodeAt(0)) : value;
      const request = indexedDB.open('fourfall', 1);
      request.onupgradeneeded = () => {
        for (const name of ['saves', 'chunks', 'records', 'replays', 'aside']) {
          const store = request.result.createObjectStore(name, { autoIncrement: name === 'aside' });
          if (name === 'records') store.createIndex('variant', 'variant');
        }
      };
      await new Promise((done) => (request.onsuccess = done));
      const transaction = request.result.transaction([...request.result.objectStoreNames], 'readwrite');
      for (const [store, rows] of Object.entries(JSON.parse(text, bytes))) {
        for (const [key, row] of rows) transaction.objectStore(store).put(row, key);
      }
      await new Promise((done) => (transaction.oncomplete = done));
    }, JSON.stringify(tables));
  }

  async choose(label, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button(label).click()]);
    await chooser.setFiles({ name, buffer: Buffer.from(buffer), mimeType: 'application/octet-stream' });
  }

  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(label).click()]);
    return readFileSync(await download.path());
  }
}

/** With storage of their own. */
async function someoneElse({ browser, site }, use) {
  const [context, errors] = [await browser.newContext(), []];
  context.on('weberror', (error) => errors.push(error.error().stack));
  await instrument(context);
  await use(new Player(await context.newPage(), site));
  await context.close();
  expect(errors).toEqual([]);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  player: async ({ page, site, context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await instrument(context);
    await use(new Player(page, site));
    expect(errors).toEqual([]);
  },
  tab: async ({ player }, use) => use(await player.another()),
  friend: someoneElse,
  stranger: someoneElse,
});
