// The phase machine with the real engine, on a fake clock and with no DOM.

import { readFileSync } from 'node:fs';
import { initSync } from '#engine';
import { Features } from '../../www/app/features.js';
import { Flow } from '../../www/app/flow.js';
import { Machine } from '../../www/app/machine.js';
import { DEFAULT_HANDLING, DEFAULTS } from '../../www/app/storage/settings.js';

initSync({ module: readFileSync(new URL('../../build/engine/fourfall_bg.wasm', import.meta.url)) });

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

/** Notes what is written, as `saves.put`. */
function fakeLibrary(writes) {
  const store = (name) => ({
    put: () => writes.push(`${name}.put`),
    delete: () => writes.push(`${name}.delete`),
    getKey: () => ({}),
  });
  const stores = Object.fromEntries(['saves', 'chunks', 'records', 'replays'].map((name) => [name, store(name)]));
  globalThis.IDBKeyRange = { bound: () => {} };
  return { records: async () => [], transact: async (_, work) => work(stores) };
}

/** A promise that the test settles. */
export function gate() {
  const settle = {};
  const promise = new Promise((resolve, reject) => Object.assign(settle, { resolve, reject }));
  return { promise, ...settle };
}

/** Lets every promise that can settle do so. */
export const settle = () => new Promise(setImmediate);

/** `features` are `{ actions, addOn, module }`; `asked` stands for the attributes, and without it there is a menu. */
export function harness(context, { features: list = [], asked } = {}) {
  const seen = { phases: [], events: [], warnings: [], writes: [], listener: () => {} };
  const machine = new Machine({
    render: (phase) => seen.phases.push(phase.kind),
    emit(type, detail) {
      seen.events.push(type === 'status' ? detail.status : type);
      seen.listener(type, detail);
    },
    idleState: () => ({ status: 'idle' }),
  });
  const known = list.map(({ module, ...feature }) => ({
    ...feature,
    load: async () => ({ needs: [], ...(await module) }),
  }));
  const features = new Features(known, {
    services: () => ({ t: 'text', library: 'library' }),
    loadShared: async () => ({}),
    adopt() {},
  });
  const flow = new Flow({
    machine,
    library: fakeLibrary(seen.writes),
    settings: { values: DEFAULTS, handling: DEFAULT_HANDLING },
    features,
    hasMenu: () => !asked,
    asked,
    present() {},
    warn: (error) => seen.warnings.push(error.code),
  });
  const clock = fakeClock(context);
  const tap = (command) => {
    const { play } = flow;
    play.press('key', command, performance.now());
    play.session.release('key', performance.now());
    clock.pass(FRAME_MS);
  };
  const topOut = () => {
    for (const { play } = flow; play === flow.play && !play.record; ) tap('hardDrop');
  };
  return { ...clock, machine, flow, seen, tap, topOut };
}
