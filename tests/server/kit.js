// Real server processes on loopback, and a bad line to reach them by.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serverPath } from '../../scripts/server.mjs';

export { sleep };

const PACKET = 1400;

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

/** The seed of every round. In a well four wide, `keysFor` attacks with its fourth piece. */
export const SEED = 2;

/** A flag can be a limit alone, as `rooms=2`. With no `--database`, it has an empty one of its own. */
export async function startRooms(flags = [], [program, ...before] = [serverPath()], options = {}) {
  const whole = (flag) => (/^\w+=\d+$/.test(flag) ? ['--limit', flag] : flag);
  const args = [...before, '--port', '0', '--seed', `${SEED}`, ...flags.flatMap(whole)];
  const folder = mkdtempSync(join(tmpdir(), 'fourfall-'));
  const own = flags.includes('--redis') ? undefined : `sqlite://${join(folder, 'test.sqlite')}`;
  const env = { ...(options.env ?? process.env), FOURFALL_DATABASE: own };
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, env });
  child.on('close', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const rooms = { child, output: '', exited: once(child, 'close'), stop: () => child.kill('SIGKILL') };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (rooms.output += text));
  const [, port] = await until(() => {
    if (child.exitCode !== null && child.stderr.closed) throw new Error(rooms.output);
    return /localhost:(\d+)/.exec(rooms.output);
  });
  const url = `http://127.0.0.1:${port}/`;
  return Object.assign(rooms, { port: Number(port), url, health: async () => (await fetch(`${url}health`)).json() });
}

/** A server that is stopped when the test ends. */
export async function serverFor(t, ...flags) {
  const rooms = await startRooms(flags);
  t.after(rooms.stop);
  return rooms;
}

export function folderFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'fourfall-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function startRedis(t, flags) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--save', '', ...flags], { cwd: folderFor(t) });
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  t.after(() => redis.kill('SIGKILL'));
  await until(() => log.includes('Ready to accept'));
  return redis;
}

/** Gives whole numbers below a bound, the same ones for the same seed. */
export function seeded(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return Math.floor((seed / 2147483647) * bound);
  };
}

/** Makes a certificate for `localhost`, which signs itself. */
export function certificateIn(folder) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(folder, name));
  const kind = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost'.split(' ');
  const uses = ['subjectAltName=DNS:localhost', 'basicConstraints=critical,CA:FALSE'].flatMap((use) => [
    '-addext',
    use,
  ]);
  execFileSync('openssl', [...kind, ...uses, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { cert, key };
}

/**
 * A proxy to `port` that adds `delay` ms to a round trip, give or take a third, and keeps bytes in order. It carries at
 * most `rate` bytes a second each way.
 */
export async function badLine(port, delay = 150, rate = Infinity) {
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
    const write = async (bytes) => {
      for (let at = 0; at < bytes.length; at += PACKET) {
        const packet = bytes.subarray(at, at + PACKET);
        if (rate < Infinity) await sleep((1000 * packet.length) / rate);
        to.write(packet);
      }
    };
    from.on('data', (bytes) => later(() => write(bytes)));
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
