// A page and a server that disagree about a room's messages must refuse each other, so `PROTOCOL` has to rise with them.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const RECORDED = { protocol: 4, fingerprint: '326d4c11' };

const FILES = ['messages', 'lobby', 'terms', 'wire'];
const codeOf = (name) => readFileSync(new URL(`../../src/room/${name}.rs`, import.meta.url), 'utf8');

test('the room’s messages are as recorded; if what is sent has changed, raise PROTOCOL before recording them again', () => {
  const code = FILES.map(codeOf).join('');
  const protocol = Number(/PROTOCOL: u32 = (\d+)/.exec(code)[1]);
  const essence = code.replace(/\/\/.*|PROTOCOL: .*|\s/g, '');
  assert.deepEqual({ protocol, fingerprint: createHash('sha256').update(essence).digest('hex').slice(0, 8) }, RECORDED);
});
