// A static file server on loopback, for `npm start`, the tests and the benchmarks.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** @typedef {{ status?: number, headers?: Record<string, string>, body?: string | Uint8Array }} Answer */

/**
 * @param {string} folder
 * @param {string} path A URL's path.
 * @returns {Promise<Answer>}
 */
export async function fileAnswer(folder, path) {
  try {
    // Normalised from the root, so that `..` can't leave the folder.
    const file = join(folder, normalize(`/${decodeURIComponent(path).replace(/\/$/, '/index.html')}`));
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    return { body: await readFile(file), headers: { 'content-type': type, 'cache-control': 'no-cache' } };
  } catch {
    return { status: 404, body: 'Not found' };
  }
}

/**
 * @param {(path: string) => Answer | Promise<Answer>} answer
 * @param {number} [port] Any free one if 0.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(answer, port = 0) {
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body } = await answer(`${request.url}`.split('?')[0]);
    response.writeHead(status, headers).end(body);
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on('error', reject);
    server.listen(port, '127.0.0.1', () =>
      resolve({ url: `http://localhost:${Object(server.address()).port}/`, close }),
    );
  });
}
