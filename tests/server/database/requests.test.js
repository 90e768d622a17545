// What holds for every call: which sites may make it, how it is refused, and how it is described.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { freePort, serverFor } from '../kit.js';
import { Client } from './client.js';
import { apiFor, countOf } from './setup.js';

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );

describe('requests', { concurrency: 3 }, () => {
  test('only the server’s own pages and the named sites may use it, and none with credentials', async (t) => {
    const api = await apiFor(t, '--origin', 'https://club.example');
    const making = (origin) => ['POST players', undefined, { name: 'Ann' }, { origin }];
    for (const origin of ['https://other.example', 'null', 'https://club.example.other.example'])
      await api.refuses('403 origin', ...making(origin));
    assert.equal(await countOf(api.database, 'players'), 0);
    for (const origin of ['https://club.example', api.url.slice(0, -1)]) {
      const { status, headers } = await api.send(...making(origin));
      const shown = ['access-control-allow-origin', 'access-control-allow-credentials', 'cache-control'];
      assert.deepEqual([status, ...shown.map((name) => headers.get(name))], [200, '*', null, 'no-store']);
    }
    const { status, headers } = await api.send('OPTIONS runs/x', undefined, undefined, {
      origin: 'https://club.example',
    });
    assert.equal(status, 204);
    assert.match(headers.get('access-control-allow-headers'), /authorization/);
    for (const { method } of operationsOf(await api.get('openapi.json')))
      assert.ok(headers.get('access-control-allow-methods').includes(method), method);
  });

  test('a request that cannot be read is refused as any other is', async (t) => {
    const api = await apiFor(t);
    for (const body of ['', '{', '{"name":"\\ud800"}', Uint8Array.of(255)])
      await api.refuses('400 invalid', 'POST players', undefined, body);
    for (const body of [{}, { name: 1 }]) await api.refuses('422 invalid', 'POST players', undefined, body);
    await api.refuses('404 notFound', 'GET nothing');
    await api.refuses('405 invalid', 'DELETE boards/ultra');
    await api.refuses('400 invalid', 'GET players/%ff');
  });

  test('with Redis and no shared database, every call says that there are no boards', async (t) => {
    const redis = `redis://127.0.0.1:${await freePort()}`;
    const { url } = await serverFor(t, '--redis', redis, '--public-address', 'localhost');
    await new Client(url).refuses('404 noDatabase', 'GET boards/ultra');
  });

  test('the description is whole', async (t) => {
    const description = await (await apiFor(t)).get('openapi.json');
    const operations = operationsOf(description);
    assert.match(
      `${description.openapi} ${description.info.title} ${description.info.version}`,
      /^3\.1\.\d Fourfall \d/,
    );
    const calls = operations.map(({ method, path }) => `${method} ${path.replace(/\{\w+\}/g, '*')}`);
    for (const call of ['POST players', 'POST runs', 'PUT runs/*', 'GET boards/*', 'GET replays/*'])
      assert.ok(calls.includes(call.replace(' ', ' /api/')), call);
    assert.equal(new Set(operations.map(({ operationId }) => operationId)).size, operations.length);
    for (const { path, summary, parameters = [], responses, security = [] } of operations) {
      const inPath = parameters.filter((each) => each.in === 'path' && each.required).map(({ name }) => `{${name}}`);
      assert.deepEqual(inPath, path.match(/\{\w+\}/g) ?? [], path);
      for (const { name, schema, required, in: place } of parameters)
        assert.ok(schema?.type && (place === 'path' || !required), `${path} ${name}`);
      assert.ok(summary && responses.default && (responses[200] ?? responses[204]), path);
      for (const response of Object.values(responses)) assert.equal(typeof response.description, 'string', path);
      for (const scheme of security.flatMap(Object.keys)) assert.ok(description.components.securitySchemes[scheme]);
    }
    const references = [...JSON.stringify(description).matchAll(/"\$ref":"([^"]+)"/g)];
    assert.ok(references.length > operations.length);
    for (const [, reference] of references)
      assert.ok(description.components.schemas[reference.replace('#/components/schemas/', '')], reference);
  });

  test('a call needs a key just if it is described so, and no odd value in its path makes it fail', async (t) => {
    const api = await apiFor(t);
    for (const { path, method, security, requestBody } of operationsOf(await api.get('openapi.json'))) {
      const [ann] = await api.players('Ann');
      const call = (value) => `${method} ${path.slice('/api/'.length).replace(/\{\w+\}/g, value)}`;
      const body = requestBody && {};
      const needsKey = Boolean(security?.every((way) => way.key));
      assert.equal((await api.send(call('x'), undefined, body)).status === 401, needsKey, call('x'));
      for (const value of ['%00', "'%20or%201=1--", '%F0%9F%98%80', '0'.repeat(24), 'x'.repeat(3000)])
        assert.ok((await api.send(call(value), ann, body)).status < 500, call(value));
    }
    assert.equal((await api.server.health()).status, 'ok');
  });
});
