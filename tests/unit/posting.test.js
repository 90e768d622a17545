// The runs in stock and the results that wait, against a server that answers as it is told to.

import '../../scripts/engine.mjs';
import './reading.js';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as turn } from 'node:timers/promises';
import { resolve } from '#engine';
import { competitionOf } from '../../www/lib/competition/index.js';
import { dealSeed } from '../../www/lib/server-items/index.js';

const SAMPLE = JSON.parse(readFileSync(new URL('../samples/server-items-v1.json', import.meta.url)));
const ANN = 'c259df5f979dd86c0674edce';
const ULTRA = resolve({ mode: 'ultra' });
const refusal = (status, error) => Response.json({ error, message: error }, { status });

/** A browser that holds the sample. `answer` is given each call's method and path. */
function browser(t, answer = () => undefined, server = 'https://play.example.com') {
  const items = Object.entries(SAMPLE).map(([item, value]) => [item, JSON.stringify(value)]);
  const storage = Object.assign(
    Object.create({
      setItem: (item, text) => Object.assign(storage, { [item]: text }),
      removeItem: (item) => delete storage[item],
    }),
    Object.fromEntries(items),
  );
  Object.assign(globalThis, {
    localStorage: storage,
    document: { baseURI: 'https://host.example/' },
    addEventListener() {},
  });
  t.mock.timers.enable({ apis: ['setTimeout', 'Date'], now: 1_798_000_000_100 });
  const [calls, notices] = [[], []];
  t.mock.method(globalThis, 'fetch', async (url, { method, body, headers }) => {
    const call = `${method} ${url.split('/api/')[1]}`;
    calls.push({ call, body, key: headers.authorization });
    return answer(call) ?? Response.json({ rank: 1, of: 1 });
  });
  const services = {
    server: () => server,
    library: { key: 'fourfall' },
    surface: { root: { isConnected: true } },
    t: Object.assign((_, { why }) => why, { fault: ({ code }) => code }),
    notify: (text) => notices.push(text),
  };
  return { storage, calls, notices, services, competition: competitionOf(services) };
}

test('version 1 of a server’s items opens: its results are sent in order, and each run is dealt once', async (t) => {
  const { calls, services, competition } = browser(t, undefined, 'wss://play.example.com/');
  await competition.outbox.send();
  assert.deepEqual(calls, [
    { call: 'POST runs/first/start', body: undefined, key: 'Bearer sample-key' },
    { call: 'PUT runs/second', body: Uint8Array.of(1, 2, 3), key: 'Bearer sample-key' },
  ]);
  assert.deepEqual(competition.items.resultNames, []);
  assert.deepEqual([dealSeed(ULTRA, services), dealSeed(ULTRA, services)], [13, undefined]);
  assert.deepEqual([competition.claim('ultra', 11), competition.claim('ultra', 11)], ['played', undefined]);
  assert.equal(competition.items.get('contests')[0].name, 'Cup');
});

test('a result is dropped only when the server refuses it for good', async (t) => {
  const answers = [
    refusal(503, 'unavailable'),
    refusal(507, 'full'),
    refusal(429, 'tooManyRequests'),
    refusal(403, 'origin'),
  ];
  answers.push(
    new Response('<h1>Log in</h1>'),
    refusal(404, 'Not Found'),
    refusal(502, 'gateway'),
    refusal(409, 'closed'),
  );
  const { competition, notices } = browser(t, (call) => (call.startsWith('PUT') ? answers.shift() : undefined));
  while (answers.length > 1) {
    await competition.outbox.send();
    assert.equal(competition.outbox.size, 1);
  }
  t.mock.timers.tick(60_001);
  while (!notices.length) await turn();
  assert.deepEqual([competition.outbox.size, notices], [0, ['api.closed']]);
});

test('an empty answer from something else than the server is not taken for a stored result', async (t) => {
  const { competition } = browser(t, () => new Response(''));
  await competition.outbox.send();
  assert.equal(competition.outbox.size, 1);
});

test('one call that always fails holds no other up', async (t) => {
  const { competition } = browser(t, (call) =>
    call.includes('first') ? new Response('', { status: 413 }) : undefined,
  );
  for (const _ of [1, 2]) await competition.outbox.send();
  assert.deepEqual(competition.items.resultNames, ['result 9.4']);
});

test('a player’s results are sent by no other player, and no player is made unasked', async (t) => {
  const players = {
    players: { id: 'new', name: 'Bea', key: 'new-key' },
    keys: { id: ANN, name: 'Ann', key: 'next-key' },
  };
  const answer = (call) =>
    calls.length === 1 ? refusal(401, 'noKey') : Response.json(players[call.split(' ')[1]] ?? {});
  const { competition, calls } = browser(t, answer);
  for (const _ of [1, 2]) await competition.outbox.send();
  assert.deepEqual(
    [calls.length, competition.isNamed, competition.items.get('postsAutomatically')],
    [1, false, undefined],
  );
  await competition.join('Bea');
  await competition.outbox.send();
  assert.deepEqual([calls.at(-1).call, competition.outbox.size], ['POST players', 0]);
  await competition.redeem('code');
  while (competition.outbox.size) await turn();
  assert.equal(calls.find(({ call }) => call === 'PUT runs/second').key, 'Bearer next-key');
});

test('a result follows a start that was refused, even one that was on its way', async (t) => {
  const post = { item: 'result 1', result: { board: 'contest:a:1', at: 0, run: 'late' } };
  const { competition, notices } = browser(t, (call) => {
    if (call !== 'POST runs/late/start') return undefined;
    competition.outbox.add(Object.assign(post, { result: { ...post.result, replay: 'AQID' } }));
    return refusal(409, 'closed');
  });
  competition.outbox.add(post);
  while (competition.items.resultNames.length) await turn();
  assert.deepEqual([post.place, post.refusal, notices], [{ rank: 1, of: 1 }, undefined, []]);
});

test('two tabs that each fetch a run for one result send the same one', async (t) => {
  const { competition, services, calls } = browser(t, (call) =>
    call === 'POST runs' ? Response.json({ run: `dealt${calls.length}` }) : undefined,
  );
  competition.items.set('result 1', { board: 'daily:20261223', at: 0, replay: 'AQID' });
  await Promise.all([competition, competitionOf({ ...services })].map(({ outbox }) => outbox.send()));
  const puts = calls.map(({ call }) => call).filter((call) => call.includes('dealt'));
  assert.deepEqual(puts, ['PUT runs/dealt1', 'PUT runs/dealt1']);
});

test('a damaged item counts as missing, and keeps no game from starting', (t) => {
  const { services, competition, storage } = browser(t);
  for (const damage of ['{}', '5', '[null]', '[{', 'null']) {
    for (const item of Object.keys(storage)) storage[item] = damage;
    const read = [dealSeed(ULTRA, services), competition.account, competition.items.get('contests')];
    assert.deepEqual([...read, competition.outbox.size], [undefined, undefined, undefined, 0]);
  }
});

test('where storage is full, a run is still dealt only once', (t) => {
  const { services, storage } = browser(t);
  t.mock.method(Object.getPrototypeOf(storage), 'setItem', () => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  assert.deepEqual([dealSeed(ULTRA, services), dealSeed(ULTRA, services)], [13, undefined]);
});
