// Real server processes on loopback, and a bad line to reach them by.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/tools.mjs';

export { sleep };

export async function until(holds, what = `${holds}`, patience = 20_000) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(10)) {
    const value = await holds();
    if (value) return value;
  }
  throw new Error(`it never came about that ${what}`);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The seed of every round, by `same-seed.js`. In a well four wide, `keysFor` attacks with its fourth piece. */
export const SEED = 2;

/** `preload` runs in the server's process, which can be sent messages. */
export async function startRooms(flags = [], preload = new URL('same-seed.js', import.meta.url)) {
  const args = ['--import', `${preload}`, join(ROOT, 'server/main.js'), '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const rooms = { child, output: '', exited: once(child, 'exit'), stop: () => child.kill('SIGKILL') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (rooms.output += text));
  const [, port] = await until(() => {
    if (child.exitCode !== null) throw new Error(rooms.output);
    return /localhost:(\d+)/.exec(rooms.output);
  });
  const url = `http://127.0.0.1:${port}/`;
  return Object.assign(rooms, { port: Number(port), url, health: async () => (await fetch(`${url}health`)).json() });
}

/** A proxy to `port` that adds `delay` ms to a round trip, give or take a third, and keeps bytes in order. */
export async function badLine(port, delay = 150) {
  const sockets = new Set();
  let seed = 1;
  const jitter = () => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647 - 0.5) / 1.5;
  };
  /** `answers` counts the pieces of data that have left the server. */
  const line = { isDown: false, answers: 0 };
  const carry = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const due = Date.now() + (delay / 2) * (1 + jitter());
      queue = queue.then(() => sleep(Math.max(due - Date.now(), 0))).then(() => from.isDead || act());
    };
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => {});
    from.on('close', () => later(() => to.end()));
  };
  const server = createServer((near) => {
    if (line.isDown) return near.destroy();
    const far = connect(port, '127.0.0.1');
    carry(near, far);
    carry(far, near);
    far.on('data', () => line.answers++);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const reset = () => {
    for (const socket of sockets) socket.destroy();
  };
  return Object.assign(line, {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** Both ends hear of it, and what was on its way is lost. It lasts so many ms, or until a condition holds. */
    async cut(length) {
      line.isDown = true;
      reset();
      await (typeof length === 'function' ? until(length) : sleep(length));
      line.isDown = false;
    },
    /** Neither end hears of it, as when a phone changes network: the open connections just carry nothing more. */
    stall() {
      for (const socket of sockets) socket.isDead = true;
    },
    close() {
      server.close();
      reset();
    },
  });
}
