// Loaded into the server under the benchmark. It answers each message with what the process has used.

import { subscribe } from 'node:diagnostics_channel';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
/** @type {Set<import('node:net').Socket>} */
const sockets = new Set();
subscribe('net.server.socket', ({ socket }) => sockets.add(socket.on('close', () => sockets.delete(socket))));

process.on('message', (isResting) => {
  if (isResting) collect();
  const { user, system } = process.cpuUsage();
  const sent = [...sockets].reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
  process.send?.({ at: performance.now(), cpuMs: (user + system) / 1000, sent, ...process.memoryUsage() });
});
