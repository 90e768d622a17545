// The phase machine with the real engine, on a fake clock and with no DOM.

import 'fake-indexeddb/auto';
import '../../scripts/engine.mjs';
import { ask } from '../../www/lib/storage/database.js';
import { Library } from '../../www/lib/storage/library.js';
import { DEFAULT_HANDLING, DEFAULTS } from '../../www/lib/storage/settings.js';
import { Features } from '../../www/shell/features.js';
import { Flow } from '../../www/shell/flow.js';
import { Machine } from '../../www/shell/machine.js';

/** Delivers within the process and at the next turn, and doesn't keep Node running. */
globalThis.BroadcastChannel = class {
  static open = [];
  constructor(name) {
    this.name = name;
    BroadcastChannel.open.push(this);
  }
  postMessage(data) {
    const others = BroadcastChannel.open.filter((other) => other !== this && other.name === this.name);
    for (const other of others) setImmediate(() => other.onmessage?.({ data }));
  }
};

export const SERVICES = { t: 'text', library: 'library' };
export const TASK = { signal: new AbortController().signal, progress() {} };

export function fakeStorage(items = {}) {
  const methods = {
    getItem: (name) => items[name] ?? null,
    setItem: (name, text) => Object.assign(items, { [name]: text }),
    removeItem: (name) => delete items[name],
  };
  globalThis.localStorage = new Proxy(items, { get: (_, name) => methods[name] ?? items[name] });
  return items;
}

const FRAME_MS = 16;

/** Time passes only in `pass`, with a frame every 16 ms. */
function fakeClock({ mock }) {
  let now = 1000;
  let frames = new Map();
  let requests = 0;
  mock.timers.enable({ apis: ['setTimeout'] });
  mock.method(performance, 'now', () => now);
  globalThis.requestAnimationFrame = (callback) => frames.set(++requests, callback) && requests;
  globalThis.cancelAnimationFrame = (request) => frames.delete(request);
  const jump = (ms) => {
    now += ms;
    mock.timers.tick(ms);
    const due = frames;
    frames = new Map();
    for (const callback of due.values()) callback(now);
  };
  const pass = (ms) => {
    for (let left = ms; left > 0; left -= FRAME_MS) jump(Math.min(left, FRAME_MS));
  };
  return { pass, jump, requests: () => requests };
}

let keys = 0;

/** A library of its own, or another tab's view of one that there is. */
export const libraryOf = (key = `fourfall:${++keys}`) => Object.assign(new Library(key), { isCaughtUp: true });

/** Every row of a store, once the writes and messages that are under way have landed. */
export async function rowsOf({ database }, store) {
  let rows;
  for (let round = 0; round < 3; round++)
    rows = await database.transact('readonly', (stores) => ask(stores[store].getAll()));
  return rows;
}

/** A library's tables, read and with whatever release 2 left in localStorage. */
export async function tablesOf(library = libraryOf()) {
  await library.catchUp();
  await library.tables.load();
  return library.tables;
}

/** Fills the disk, and returns what makes room again. */
export function breakStorage(context) {
  const fail = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  const mocks = ['put', 'add'].map((name) => context.mock.method(IDBObjectStore.prototype, name, fail));
  return () => mocks.map(({ mock }) => mock.restore());
}

/** A promise that the test settles. */
export function gate() {
  const settle = {};
  const promise = new Promise((resolve, reject) => Object.assign(settle, { resolve, reject }));
  return { promise, ...settle };
}

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/**
 * `features` are `{ actions, addOn, module }`; `asked` stands for the attributes, and without it there is a menu.
 * A second tab shares the first one's `clock`.
 */
export function harness(
  context,
  { features: list = [], asked, library = libraryOf(), clock = fakeClock(context) } = {},
) {
  const seen = { phases: [], events: [], warnings: [], listener: () => {} };
  const machine = new Machine({
    render: (phase) => seen.phases.push(phase.kind),
    emit(type, detail) {
      seen.events.push(type === 'status' ? detail.status : type);
      seen.listener(type, detail);
    },
    idleState: () => ({ status: 'idle' }),
  });
  const known = list.map(({ module, ...feature }) => ({ ...feature, load: async () => module }));
  const features = new Features(
    known,
    () => SERVICES,
    async () => {},
  );
  const flow = new Flow({
    machine,
    library: () => library,
    busy: () => () => {},
    settings: { values: DEFAULTS, handling: DEFAULT_HANDLING },
    features,
    doorScreen: (door) => door,
    hasMenu: () => !asked,
    asked,
    present() {},
    kept: () => seen.warnings.push('kept'),
    warn: (error) => seen.warnings.push(error.code),
  });
  const tap = (command) => {
    const { play } = flow;
    play.press('key', command, performance.now());
    play.session.release('key', performance.now());
    clock.pass(FRAME_MS);
  };
  const topOut = () => {
    for (const { play } = flow; play === flow.play && !play.ending; ) tap('hardDrop');
  };
  return { ...clock, clock, library, machine, flow, seen, tap, topOut };
}
