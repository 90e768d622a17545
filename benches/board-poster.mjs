// A thread of `boards.mjs`. It plays whole sprints beforehand, and then posts them at a steady rate. Being a thread of its
// own, it doesn't hold up the players whose delays are timed.

import { Agent, request } from 'node:http';
import { parentPort, workerData } from 'node:worker_threads';
import { HOUR, playWell, signedRun } from '../tests/server/database/client.js';
import { sleep } from '../tests/server/kit.js';
import { BOARD, SIGNING_KEY } from './board-filling.mjs';

/** @typedef {{ url: string, keys: string[], from: number, perSecond: number }} Order Each key posts one of the sprints. */

const agent = new Agent({ keepAlive: true, maxSockets: 256 });

/** @type {(url: string, method: string, body: string | Uint8Array, key?: string) => Promise<boolean>} Whether it succeeded. */
const send = (url, method, body, key) =>
  new Promise((done) => {
    const headers = key ? { authorization: `Bearer ${key}` } : {};
    request(url, { method, agent, headers }, (answer) =>
      answer.resume().on('end', () => done(answer.statusCode === 200)),
    )
      .on('error', () => done(false))
      .end(body);
  });

/** @type {{ run: string, bytes: Uint8Array }[]} */
const sprints = [];
while (sprints.length < workerData) {
  const { run, seed } = signedRun(SIGNING_KEY, BOARD, Date.now() - HOUR);
  const pace = { pieces: 150, pieceMs: 400 + 200 * Math.random() };
  const { bytes, isWon } = playWell({ mode: 'sprint', lines: 40, seed }, pace);
  if (isWon) sprints.push({ run, bytes });
}
parentPort?.postMessage(sprints.reduce((sum, { bytes }) => sum + bytes.length, 0) / sprints.length);

parentPort?.on('message', async (/** @type {Order} */ { url, keys, from, perSecond }) => {
  const [start, posts] = [performance.now(), []];
  /** @type {(key: string, at: number) => Promise<number>} The ms until its answer. A page asks for its next run too. */
  const post = async (key, at) => {
    const [{ run, bytes }, sent] = [sprints[from + at], performance.now()];
    const dealing = send(`${url}api/runs`, 'POST', JSON.stringify({ board: BOARD }));
    const isStored = await send(`${url}api/runs/${run}`, 'PUT', bytes, key);
    const time = performance.now() - sent;
    return isStored && (await dealing) ? time : Number.NaN;
  };
  for (const [at, key] of keys.entries()) {
    const wait = start + (1000 * at) / perSecond - performance.now();
    if (wait > 0) await sleep(wait);
    posts.push(post(key, at));
  }
  parentPort?.postMessage(await Promise.all(posts));
});
