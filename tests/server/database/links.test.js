// Short links: making one, its page and its picture, where it may lead, and its limits.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { packGhost, verify } from '#engine';
import { ROOT } from '../../../scripts/tools.mjs';
import { until } from '../kit.js';
import { DAY, dropAll } from './client.js';
import { apiFor, countOf } from './setup.js';

const SAMPLES = join(ROOT, 'tests/samples/replays');
const PAGE = ['--page', join(ROOT, 'dist')];
const sample = (name) => readFileSync(join(SAMPLES, `${name}.fourfall`));
const SPRINT = sample('v1/sprint');
const codeOf = (bytes) => Buffer.from(bytes).toString('base64url');

/** The figures are those of each sample's `endings.json`. */
const TITLES = {
  'v1/daily': 'Daily · 2026-12-25 · 82,444 points',
  'v1/dig': 'Dig · 18 lines · 2:10.558',
  'v1/marathon': 'Marathon · 150 lines · 164,572 points',
  'v1/match': 'Versus · Casual bot · Won',
  'v1/sprint': 'Sprint · 40 lines · 0:57.655',
  'v1/tall': 'Tall · 270 points',
  'v1/ultra': 'Ultra · 76,088 points',
  'v1/versus': 'Versus practice · Lost',
  'v1/wide': 'Wide · 180 points',
  'v1/zen': 'Zen · 16 lines',
  'v2/four-wide': 'Custom ultra · 1,426 points',
  'v2/imported': 'Imported versus · Lost',
  'v2/placed': 'Sprint practice · 20 lines · 10 of 20',
  'v2/puzzle': 'Puzzle · Solved',
  'v2/survival': 'Custom marathon · endless · 0:33.108',
  'v3/race': 'Sprint round · 20 lines · Won',
  'v3/teams': 'Versus round · Won',
  'v4/sprint': '\u2068Zoë\u2069 challenges you: Sprint · 40 lines · 0:37.116',
  'v5/class': 'Versus round · 2nd of 11',
};

const making = (replay, query = {}) => [`POST links?${new URLSearchParams(query)}`, undefined, replay];
const make = async (api, ...given) => (await api.ok(...making(...given))).id;

/** Asks as a chat does. Unlike `fetch`, this can send the `Host` that a proxy would. */
async function visit(api, name, headers = {}) {
  const [response] = await once(get(`${api.url}s/${name}`, { headers }), 'response');
  const bytes = Buffer.concat(await response.toArray());
  const html = `${bytes}`;
  const found = html.matchAll(/<meta (?:property|name)="([^"]+)" content="([^"]*)">/g);
  const tags = Object.fromEntries([...found].map(([, tag, content]) => [tag, content]));
  const target = /<a href="([^"]*)"/.exec(html)?.[1].replaceAll('&amp;', '&');
  return { status: response.statusCode, headers: response.headers, bytes, html, tags, target };
}

describe('short links', { concurrency: 2 }, () => {
  test('a link needs no player, leads to its replay and its piece, and outlasts a restart', async (t) => {
    const before = await apiFor(t, ...PAGE);
    const [whole, first, later] = await Promise.all([{}, { at: 0 }, { at: 12 }].map((at) => make(before, SPRINT, at)));
    assert.equal(new Set([whole, first, later]).size, 3);
    assert.match(whole, /^[A-Za-z\d]{12}$/);
    assert.notEqual(await make(await apiFor(t, ...PAGE), SPRINT), whole);
    const api = await before.restart(...PAGE);
    assert.equal(await make(api, SPRINT), whole);
    const targets = { [whole]: '', [first]: '&at=0', [later]: '&at=12', [`${later}).`]: '&at=12' };
    for (const [name, at] of Object.entries(targets))
      assert.equal((await visit(api, name)).target, `../#replay=${codeOf(SPRINT)}${at}`);
    assert.equal((await visit(api, `${whole}/`)).target, `../../#replay=${codeOf(SPRINT)}`);
    assert.match((await visit(api, later)).tags['og:description'], /Watch from piece 13$/);
    const twins = await Promise.all([1, 2, 3, 4].map(() => make(api, sample('v1/dig'))));
    assert.deepEqual([new Set(twins).size, await countOf(api.database, 'links')], [1, 4]);
  });

  test('every kind of game has a title from the server’s own playing, and a picture', async (t) => {
    const api = await apiFor(t, ...PAGE);
    for (const [name, title] of Object.entries(TITLES)) {
      const id = await make(api, sample(name));
      const [{ tags }, { headers, bytes }] = [await visit(api, id), await visit(api, `${id}.png`)];
      assert.deepEqual([tags['og:title'], tags['twitter:title']], [title, title]);
      assert.deepEqual([tags['og:image'], tags['twitter:card']], [`${api.url}s/${id}.png`, 'summary_large_image']);
      assert.deepEqual([headers['content-type'], headers['cache-control']], ['image/png', 'public, max-age=86400']);
      assert.deepEqual([`${bytes.subarray(1, 4)}`, bytes.readUInt32BE(16), bytes.readUInt32BE(20)], ['PNG', 1200, 630]);
    }
  });

  test('a ghost’s name is text, and is left out if the filter refuses it', async (t) => {
    const api = await apiFor(t, ...PAGE);
    for (const [name, start] of [
      ['"><b>Bo & $1', '&quot;&gt;&lt;b&gt;Bo &amp; $1 challenges you: Sprint'],
      ['محمد', '\u2068محمد\u2069 challenges you: Sprint'],
      ['sh1thead', 'A challenge: Sprint'],
      ['', 'A challenge: Sprint'],
    ]) {
      const ghost = packGhost(SPRINT, name);
      const { tags, html, target } = await visit(api, await make(api, ghost));
      assert.equal(tags['og:title'].slice(0, start.length), start);
      assert.doesNotMatch(html, /<b>|sh1thead/);
      assert.equal(target, `../#ghost=${codeOf(ghost)}`);
    }
  });

  test('only a replay that plays, within the limits, is stored', async (t) => {
    const api = await apiFor(t, ...PAGE, 'replayBytes=20000', 'gameSeconds=100');
    for (const bytes of ['', '<script>', SPRINT.subarray(0, -1), Buffer.from(SPRINT).fill(0, 40, 44)])
      await api.refuses('422 damaged', ...making(bytes));
    for (const bytes of [Buffer.alloc(20_001), sample('v1/ultra')])
      await api.refuses('413 requestTooLarge', ...making(bytes));
    const { bytes } = dropAll({ mode: 'ultra', seed: 1 });
    const { pieces } = verify(bytes);
    const { message } = await api.refuses('422 invalid', ...making(bytes, { at: pieces + 1 }));
    assert.equal(message, `at must be from 0 to ${pieces}`);
    await api.refuses('422 invalid', ...making(sample('v4/sprint'), { at: 1 }));
    for (const at of [-1, 1.5, 'x']) await api.refuses('400 invalid', ...making(bytes, { at }));
    assert.equal(await countOf(api.database, 'links'), 0);
    await make(api, bytes, { at: pieces });
  });

  test('a link opens only a page of a named site, of the server’s host, or the server’s own', async (t) => {
    const pageOf = async (api, id) => (await visit(api, id)).target.split('#')[0];
    const api = await apiFor(t, '--origin', '*', '--origin', 'https://club.example');
    const named = await make(api, SPRINT, { page: 'https://ann@CLUB.example:443/game/?next=x#y' });
    assert.equal(await pageOf(api, named), 'https://club.example/game/');
    assert.equal(await pageOf(api, await make(api, SPRINT, { page: `${api.url}game/` })), '/game/');
    const strange = [
      'https://other.example/',
      'https://club.example@other.example/',
      'http://club.example/',
      `${api.url}/other.example/`,
      `${api.url}\\other.example/`,
      'blob:https://club.example/x',
      'javascript:0',
      '',
    ];
    for (const page of strange) await api.refuses('403 origin', ...making(SPRINT, { page }));
    const unnamed = await api.restart();
    assert.match((await visit(unnamed, named)).html, /no page to open in/);
    const serving = await unnamed.restart(...PAGE, '--origin', '*');
    assert.equal(await pageOf(serving, named), '../');
    for (const page of strange) assert.equal(await pageOf(serving, await make(serving, SPRINT, { page })), '../');
  });

  test('the picture’s address is the proxy’s or the host’s, and no cache keeps a page that has it', async (t) => {
    const forwarded = { host: 'inner', 'x-forwarded-host': 'a.example:8443', 'x-forwarded-proto': 'https' };
    let api = await apiFor(t, ...PAGE);
    const id = await make(api, SPRINT);
    for (const [flags, address] of [
      [[], 'http://inner/'],
      [['--proxied'], 'https://a.example:8443/play/'],
      [['--proxied', '--public-url', 'https://b.example/fourfall'], 'https://b.example/fourfall/'],
    ]) {
      api = await api.restart(...PAGE, ...flags);
      const { tags, headers, target } = await visit(api, id, { ...forwarded, 'x-forwarded-prefix': '/play' });
      assert.deepEqual([tags['og:url'], tags['og:image']], [`${address}s/${id}`, `${address}s/${id}.png`]);
      assert.equal(headers['cache-control'], 'private, no-store');
      assert.match(target, /^\.\.\/#/);
    }
  });

  test('links have room and rates of their own, and results are still taken when those run out', async (t) => {
    const api = await apiFor(t, ...PAGE, 'linksPerHour=1', 'picturesPerMinute=0');
    const ids = [];
    for (let at = 0; at < 10; at++) ids.push(await make(api, SPRINT, { at }));
    await api.refuses('429 tooManyRequests', ...making(SPRINT));
    assert.deepEqual([(await visit(api, ids[0])).status, (await visit(api, `${ids[0]}.png`)).status], [200, 429]);
    await api.database.run('update links set size = 200000');
    const full = await api.restart(...PAGE, 'linkMegabytes=2', 'storedMegabytes=1');
    await full.refuses('507 full', ...making(SPRINT));
    assert.equal(await make(full, SPRINT, { at: 0 }), ids[0]);
    assert.equal((await full.post(...(await full.players('Ann')), 'ultra')).place.rank, 1);
    const fresh = await full.restart(...PAGE, 'linksPerHour=1');
    await fresh.refuses('422 damaged', ...making(Buffer.alloc(75_000)));
    await fresh.refuses('429 tooManyRequests', ...making(SPRINT));
  });

  test('a link expires only if the host says so, and sharing it again puts that off', async (t) => {
    const before = await apiFor(t, ...PAGE);
    const [old, renewed] = [await make(before, SPRINT), await make(before, SPRINT, { at: 1 })];
    const removed = await make(before, SPRINT, { at: 2 });
    await before.players('Expired');
    await before.database.run(`update links set shared = ${Date.now() - 4000 * DAY}; update players set expires = 1`);
    await before.database.command('remove', `link:${removed}`);
    const lasting = await before.restart(...PAGE);
    await until(async () => !(await countOf(lasting.database, 'players')));
    assert.equal((await visit(lasting, old)).status, 200);
    const lenient = await lasting.restart(...PAGE, 'linkDays=5000');
    await make(lenient, SPRINT, { at: 1 });
    const api = await lenient.restart(...PAGE, 'linkDays=30');
    await until(async () => (await visit(api, old)).status === 404);
    assert.equal((await visit(api, renewed)).status, 200);
    assert.equal((await visit(api, removed)).status, 410);
  });

  test('an unknown link and a removed one each say so, and a removed one stays removed', async (t) => {
    const api = await apiFor(t, ...PAGE);
    for (const name of ['', 'nothing', 'nothing.png', '%00', '%ff']) {
      const { status, html, target } = await visit(api, name);
      assert.deepEqual([status, target], [404, '../'], name);
      assert.match(html, /There is no game at this link/);
    }
    const ids = [await make(api, SPRINT), await make(api, SPRINT, { at: 1 })];
    await api.database.command('remove', `link:${ids[0]}`);
    await api.database.command('remove', `${api.url}s/${ids[1]}`);
    for (const name of [...ids, `${ids[0]}.png`]) assert.equal((await visit(api, name)).status, 410);
    await api.refuses('410 removed', ...making(SPRINT));
    assert.equal(await countOf(api.database, 'links where length(replay) + length(preview) > 0'), 0);
    await assert.rejects(api.database.command('remove', 'link:nothing'), /there is no such link/);
    const backup = join(ROOT, 'tests/samples/database-server-v1.sqlite');
    await assert.rejects(api.database.command('restore', backup), /--replace/);
  });
});
