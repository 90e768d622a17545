// `--page`, and the archives that `npm run release` makes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { writeArchives } from '../../scripts/archives.mjs';
import { serverPath } from '../../scripts/server.mjs';
import { ROOT } from '../../scripts/tools.mjs';
import { folderFor, startRooms } from './kit.js';
import { knock } from './scripted.js';

const DIST = join(ROOT, 'dist');
const files = readdirSync(DIST).filter((name) => !/\.(br|gz)$/.test(name) && name !== 'examples');
const wasm = files.find((name) => /^engine-.*\.wasm$/.test(name));
const rooms = await startRooms(['--page', DIST, '--proxied']);
after(rooms.stop);

/** The path goes as it is written, and the body isn't decoded. */
async function ask(path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port: rooms.port, path: `/${path}`, headers }), 'response');
  return { status: response.statusCode, ...response.headers, body: Buffer.concat(await response.toArray()) };
}

test('files are compressed', async () => {
  const copy = await ask(wasm, { 'accept-encoding': 'gzip, br' });
  assert.deepEqual([copy['content-encoding'], copy['content-type']], ['br', 'application/wasm']);
  assert.deepEqual(copy.body, readFileSync(join(DIST, `${wasm}.br`)));
  for (const path of ['', 'examples/', wasm]) {
    const answer = await ask(path, { 'accept-encoding': 'gzip' });
    assert.deepEqual([answer['content-encoding'], /accept-encoding/.test(answer.vary)], ['gzip', true], path);
  }
});

test('only a file with a hash in its name is cached for good', async () => {
  const lasting = /^(index|embed)\.html$|^(fourfall|engine|coach|diagram|sw)\.js$|\.(ts|txt|svg|png|webmanifest)$/;
  for (const name of files) {
    const wanted = lasting.test(name) ? 'no-cache' : 'public, max-age=31536000, immutable';
    assert.equal((await ask(name))['cache-control'], wanted, name);
  }
  const missing = await ask('main-0000000.js');
  assert.deepEqual([missing.status, missing['cache-control']], [404, 'no-cache']);
});

test('the page names its rooms, has security headers, and gives no origin credentials', async () => {
  const page = await ask('', { origin: 'https://other.example' });
  assert.match(`${page.body}`, /<fourfall-game server="\.\/"/);
  for (const { body, 'content-security-policy': policy } of [page, await ask('embed.html')]) {
    const handlers = [...`${body}`.matchAll(/ on\w+="([^"]+)"/g)];
    const hashes = handlers.map(([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
    assert.equal(policy.split('script-src ')[1], `'self' 'wasm-unsafe-eval' 'unsafe-hashes' ${hashes.join(' ')}`);
  }
  assert.deepEqual([page['x-content-type-options'], page['referrer-policy']], ['nosniff', 'no-referrer']);
  assert.deepEqual([page['access-control-allow-origin'], page['access-control-allow-credentials']], ['*', undefined]);
});

test('odd requests get a short answer', async () => {
  const range = await ask(wasm, { range: 'bytes=99999999-' });
  assert.ok(range.status === 416 && range.body.length < 100);
  for (const path of ['', 'health', wasm])
    assert.equal((await ask(path, { 'x-forwarded-proto': 'https, http' })).status, 200);
  for (const path of ['../Cargo.toml', '%2e%2e/Cargo.toml', '%00', '%ff'])
    assert.equal((await ask(path)).status, 404, path);
  assert.equal((await ask('examples')).location, '/examples/');
});

test('the server’s archive runs from anywhere with neither Rust nor Node, and the game’s has the game', async (t) => {
  const folder = folderFor(t);
  const [server, game] = Object.values(writeArchives(serverPath(), folder)).map((archive) => {
    execFileSync('tar', ['-xzf', archive], { cwd: folder });
    return join(folder, basename(archive, '.tar.gz'));
  });
  assert.deepEqual(readdirSync(game), readdirSync(DIST));
  assert.match(readFileSync(join(server, 'licenses.txt'), 'utf8'), /\baxum\b/);
  for (const page of ['hosting', 'capacity', 'server-api', 'troubleshooting'])
    for (const [, link] of readFileSync(join(server, `docs/${page}.md`), 'utf8').matchAll(/]\(([\w./-]+)[#)]/g))
      assert.ok(existsSync(join(server, 'docs', link)), `${page}.md links to ${link}`);
  const hosted = await startRooms(['--page'], [join(server, basename(serverPath()))], { cwd: '/', env: {} });
  t.after(hosted.stop);
  assert.equal((await fetch(hosted.url + wasm)).status, 200);
  assert.ok((await knock(t, hosted.url)).room);
});
