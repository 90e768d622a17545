// Seeded nonsense for a room's table, among honest play, on a clock of the test's own. FUZZ_SECONDS=600 makes it long.

import '../../scripts/engine.mjs';
import './same-seed.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Referee } from '#engine';
import { LIMITS } from '../../server/limits.js';
import { Table } from '../../server/table.js';
import { Reporter } from '../../www/lib/round/reporter.js';
import { seeded } from '../unit/seeded.js';
import { keysFor, tap } from './scripted.js';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const [ROOMS, STEPS] = [12, 600];
const IDS = ['ann', 'bo', 'cy', 'di'];
const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  1.5,
  2 ** 32,
  NaN,
  Infinity,
  '',
  '1',
  '__proto__',
  '\ud800',
  'x'.repeat(900),
];
const SOUND = {
  name: ['Ann', ' <b>\n', '🙂'.repeat(40)],
  self: [{ ready: true }, { seated: true, ready: true }, { seated: false }, { team: 2 }],
  member: IDS.map((id) => ({ id, team: 1, handicap: 30 })),
  terms: [
    { mode: 'versus', rules: { width: 4 }, firstTo: 2 },
    { mode: 'sprint', rules: { gravity: 'instant', hold: false }, rotation: 'srs+' },
    { mode: 'dig', rules: { rows: 8, previews: 0 } },
    { mode: 'ultra', rules: { garbageEvery: 900, version: 1 } },
    { mode: 'versus', rules: {} },
  ],
  start: [undefined],
  end: [undefined],
  giveUp: [undefined],
  bot: [1, 6],
  lock: [true, false, false],
  remove: [...IDS, 'bot 1'],
  constructor: [{}],
};

function dice(seed) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const spoil = (value) => {
    if (value instanceof Uint8Array && below(4)) {
      const bytes = Uint8Array.from({ length: value.length + below(3) }, (_, at) => value[at] ?? below(256));
      bytes[below(bytes.length)] = below(256);
      return bytes;
    }
    if (value instanceof Object && !ArrayBuffer.isView(value) && below(4)) {
      const [copy, key] = [structuredClone(value), pick([...Object.keys(value), 'width'])];
      return Object.assign(copy, { [key]: spoil(copy[key]) });
    }
    if (typeof value === 'number' && below(2)) return value + pick([-300, -1, 1, 300]);
    return pick([...ODD, [], {}, [value], { toString: 1 }, new Date(0), new Uint8Array(3)]);
  };
  return { below, pick, spoil };
}

/** Follows what the table tells, as a page does, and plays every person's seat. */
class Audience {
  reporters = new Map();

  tell = (type, message) => {
    if (type === 'report') assert.equal(this.referee.play(...message), undefined, 'a refused report was passed on');
    if (type === 'forfeit') this.referee.forfeit(...message);
    if (type !== 'round') return;
    this.close();
    this.referee = Referee.open(message.replay);
    for (const [seat, id] of message.seats.entries()) {
      if (IDS.includes(id)) this.reporters.set(id, new Reporter(this.referee.game(seat), seat, this.referee));
    }
  };

  report(id, clock) {
    const reporter = this.reporters.get(id);
    if (!reporter || clock < 0) return undefined;
    reporter.takeGarbage(Math.floor(clock));
    for (const action of keysFor(reporter.game)) tap(reporter.game, action);
    return reporter.next();
  }

  close() {
    for (const { game } of this.reporters.values()) game.free();
    this.reporters.clear();
    this.referee?.free();
  }
}

function fuzzRoom(seed, clock, count) {
  const [{ below, pick, spoil }, audience] = [dice(seed), new Audience()];
  const table = new Table(LIMITS, { tell: audience.tell, expel() {} });
  /** Only a fault with a code of ours may come of anything. */
  const attempt = (what, act) => {
    try {
      act();
      return true;
    } catch (error) {
      assert.match(`${error.code}`, /^(?!undefined)[a-z]/, `room ${seed}, ${what}: ${error.stack}`);
      count(error.code);
      return false;
    }
  };
  const send = (id, type, message) => {
    const before = structuredClone(table.news);
    count('messages');
    const isTaken = attempt(type, () => table.hear(id, type, message));
    if (!isTaken) assert.deepEqual(table.news, before, `room ${seed}: a refused ${type} changed the room`);
    assert.deepEqual(JSON.parse(JSON.stringify(table.news)), table.news, `room ${seed}: ${type} left an odd value`);
  };
  for (let step = 0; step < STEPS; step++) {
    clock.now += below(400);
    const [id, type] = [pick(IDS), pick(Object.keys(SOUND))];
    if (below(8) === 0) attempt('arriving', () => table.arrive(id, spoil('Bo')));
    else if (below(60) === 0 && table.lobby.find(id)) table.setAway(id, true);
    else if (below(table.isPlaying ? 8 : 1) === 0) {
      send(below(2) ? table.lobby.host : id, type, below(2) ? spoil(pick(SOUND[type])) : pick(SOUND[type]));
    }
    for (const player of table.isPlaying ? IDS : []) {
      const report = audience.report(player, table.round.clock);
      if (report) send(player, 'report', (below(30) ? Object : spoil)([table.round.id, ...report]));
    }
    attempt('a tick', () => table.tick());
    if (table.round) assert.deepEqual(audience.referee.standings(), table.round.referee.standings(), `room ${seed}`);
    if (table.isPlaying) count('steps in play');
  }
  table.round?.close();
  audience.close();
}

test('any message is taken or refused by name, and the pages still agree with the server', (t) => {
  const [clock, counts, end] = [{ now: 0 }, {}, Date.now() + SECONDS * 1000];
  // A mock would keep every call.
  performance.now = () => clock.now;
  t.after(() => delete performance.now);
  const count = (what) => Object.assign(counts, { [what]: (counts[what] ?? 0) + 1 });
  for (let seed = 1; seed <= ROOMS || Date.now() < end; seed++) fuzzRoom(seed, clock, count);
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts['steps in play'] > 500 && counts.invalid > 50 && counts.notHost > 50);
});
