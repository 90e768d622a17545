import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from '#engine';
import { gate, harness, rowsOf, SERVICES, settle } from './kit.js';

const SPRINT = { options: { mode: 'sprint' } };
const MARATHON = { options: { mode: 'marathon' } };
const MATCH = { options: { mode: 'versus', opponent: 1 } };
const isFreed = (game) => game.__wbg_ptr === 0;
const opponent = (ready, addOn = {}) => ({
  addOn: { wanted: ({ options }) => Boolean(options.opponent), opposes: true },
  module: { addOn: () => ({ ready, ...addOn }) },
});
const action = (name, run, loading) => ({
  actions: { [name]: {} },
  module: Promise.resolve(loading).then(() => ({ actions: { [name]: run } })),
});

test('a sprint counts down for three beats, and the host hears each status once', (context) => {
  const { flow, machine, seen, pass } = harness(context);
  flow.start(SPRINT);
  pass(1490);
  assert.equal(machine.phase.kind, 'countdown');
  pass(510);
  assert.deepEqual(seen.phases, ['countdown', 'playing']);
  assert.deepEqual(seen.events, ['countdown', 'start', 'playing']);
  assert.equal(machine.state.time, 500);
});

test('instant gravity gets a countdown in a mode that has none', (context) => {
  const { flow, seen } = harness(context);
  flow.start(MARATHON);
  flow.start({ options: { mode: 'marathon', rules: { gravity: 'instant' } } });
  assert.deepEqual(seen.phases, ['playing', 'countdown']);
});

test('a pause stops the clock and every frame, and play goes on from there', (context) => {
  const { flow, machine, pass, requests } = harness(context);
  flow.start(MARATHON);
  pass(800);
  flow.pause();
  const before = requests();
  pass(60_000);
  assert.deepEqual([machine.state.status, machine.state.time, requests()], ['paused', 800, before]);
  flow.resume(true);
  pass(400);
  assert.deepEqual([machine.state.status, machine.state.time], ['playing', 1200]);
});

test('a machine that slept pauses where it was', (context) => {
  const { flow, machine, pass, jump } = harness(context);
  flow.start(MARATHON);
  pass(100);
  jump(70_000);
  assert.deepEqual([machine.phase.kind, machine.state.pieces], ['paused', 0]);
});

test('a last clear, the status and the end are told in that order, with a replay that agrees', (context) => {
  const { flow, seen, pass, tap } = harness(context);
  let ending;
  seen.listener = (_, detail) => {
    ending = detail;
  };
  flow.start({ options: { mode: 'sprint', lines: 20, queue: 'I'.repeat(20), rules: { width: 4 } } });
  pass(1600);
  for (let piece = 0; piece < 20; piece++) tap('hardDrop');
  assert.deepEqual(seen.events.slice(-3), ['clear', 'won', 'end']);
  const { replay, level, ...result } = ending;
  assert.deepEqual(result, verify(replay));
});

test('a listener may start the next game, and hears the old one out first', (context) => {
  const { flow, machine, seen, topOut } = harness(context);
  flow.start(MARATHON);
  const { game } = flow.play;
  seen.listener = (type, { status }) => type === 'status' && status === 'over' && flow.start(MARATHON);
  topOut();
  assert.deepEqual(seen.events.slice(-4), ['over', 'end', 'playing', 'start']);
  assert.deepEqual([machine.phase.kind, isFreed(game)], ['playing', true]);
});

test('options that are refused leave a fault, and the last game saved', async (context) => {
  const { flow, machine, seen, tap, library } = harness(context);
  flow.start(MARATHON);
  tap('hardDrop');
  flow.start({ options: { rules: { width: 3 } } });
  assert.match(machine.phase.fault.message, /width must be from 4 to 16/);
  assert.deepEqual([seen.events.slice(-2), (await rowsOf(library, 'saves')).length], [['idle', 'error'], 1]);
});

test('the result ignores a flurry of presses, but not steady taps, and not for ever', (context) => {
  const { flow, topOut } = harness(context);
  const firstHeard = (gap) => {
    flow.start(MARATHON);
    topOut();
    let after = gap;
    while (flow.isMashing(performance.now() + after)) after += gap;
    return after;
  };
  assert.deepEqual([700, 400, 100].map(firstHeard), [700, 800, 3000]);
});

test('a key that comes before the first frame after a sleep plays none of the gap', (context) => {
  const { flow, machine, pass, tap } = harness(context);
  flow.start({ options: { mode: 'marathon', level: 15 } });
  pass(100);
  const woken = performance.now() + 70_000;
  context.mock.method(performance, 'now', () => woken);
  tap('left');
  assert.deepEqual([machine.phase.kind, machine.state.pieces], ['paused', 0]);
  assert.ok(machine.state.time < 1000);
});

test('a resumed ranked game is shown for a moment with its clock stopped, unless a key cuts that short', (context) => {
  const { flow, machine, pass, tap } = harness(context);
  const resumed = (choice) => {
    flow.start(choice);
    pass(2000);
    flow.pause();
    flow.resume();
    return machine.state;
  };
  const { time } = resumed(MARATHON);
  pass(900);
  assert.deepEqual([machine.phase.kind, machine.state.status, machine.state.time], ['countdown', 'playing', time]);
  pass(300);
  assert.deepEqual([machine.state.status, machine.state.time], ['playing', time + 200]);

  resumed(MARATHON);
  pass(300);
  tap('hardDrop');
  assert.deepEqual([machine.state.status, machine.state.pieces, machine.state.time], ['playing', 1, time + 16]);
  assert.equal(resumed({ options: { mode: 'zen' } }).status, 'playing');
});

test('a position deals the pieces that it showed, at every try', (context) => {
  const { flow, machine } = harness(context, {
    asked: () => ({ offer: { options: { mode: 'zen', board: 'X.........' } } }),
  });
  flow.router.home();
  const seeds = [machine.phase.preview.game.options.seed];
  for (const start of [() => flow.router.startAsked(), () => flow.restart()]) {
    start();
    seeds.push(flow.play.game.options.seed);
  }
  assert.equal(new Set(seeds).size, 1);
});

test('a position with no room for a piece is refused, and not wiped', (context) => {
  const { flow, machine } = harness(context);
  for (const mode of ['zen', 'marathon']) {
    flow.start({ options: { mode, board: 'XXXXXXXXX./'.repeat(22) } });
    assert.equal(machine.phase.fault.code, 'tooHigh');
  }
});

test('a screen keeps the game behind it, Back returns to it, and leaving frees it', async (context) => {
  const { flow, machine, seen } = harness(context, { features: [action('settings', () => ({ screen() {} }))] });
  flow.start(MARATHON);
  flow.pause();
  const { game } = flow.play;
  await flow.router.run(['settings'], machine.phase);
  assert.deepEqual([machine.phase.kind, machine.state.status, isFreed(game)], ['screen', 'paused', false]);
  flow.router.back();
  await flow.router.run(['settings']);
  assert.deepEqual([seen.phases.slice(-2), isFreed(game)], [['paused', 'screen'], true]);
  flow.router.back();
  assert.equal(machine.phase.kind, 'menu');
});

test('a transition ends the work of the phase that it leaves', async (context) => {
  const loading = gate();
  const run = context.mock.fn(() => ({ screen() {} }));
  const { flow, machine } = harness(context, { features: [action('records', run, loading.promise)] });
  flow.router.home();
  const { signal } = machine;
  const waiting = flow.router.run(['records']);
  flow.start(MARATHON);
  // It settles though the load never has.
  await waiting;
  loading.resolve();
  await settle();
  assert.deepEqual([signal.aborted, machine.phase.kind, run.mock.callCount()], [true, 'playing', 0]);
});

test('what is to replace a game outlasts its countdown and a pause', async (context) => {
  const loading = gate();
  const { flow, seen, pass } = harness(context, {
    features: [action('read', () => ({ offer: MARATHON }), loading.promise)],
  });
  flow.start(SPRINT);
  const opening = flow.router.run(['read']);
  pass(2000);
  flow.pause();
  loading.resolve();
  await opening;
  assert.deepEqual(seen.phases, ['countdown', 'playing', 'paused', 'ready']);
});

test('a viewer that comes too late is closed unseen', async (context) => {
  const reading = gate();
  const viewer = { close: context.mock.fn() };
  const { flow, seen } = harness(context, { features: [action('watch', () => reading.promise)] });
  flow.router.run(['watch']);
  await settle();
  flow.router.home();
  reading.resolve({ viewer });
  await settle();
  assert.deepEqual([seen.phases, viewer.close.mock.callCount()], [['menu'], 1]);
});

test('an action that fails, or that no feature has, changes nothing', async (context) => {
  const failing = action('read', () => ({ offer: { options: { mode: 'chess' } } }));
  const { flow, machine } = harness(context, { features: [failing] });
  flow.start(MARATHON);
  await assert.rejects(flow.router.run(['read']), { code: 'invalid' });
  await assert.rejects(flow.router.run(['fly']), { code: 'absent' });
  assert.equal(machine.phase.kind, 'playing');
});

test('a feature is handed the services and its subject', async (context) => {
  const look = context.mock.fn(() => undefined);
  const feature = { actions: { look: {} }, module: { actions: { look } } };
  await harness(context, { features: [feature] }).flow.router.run(['look', 7]);
  assert.deepEqual(look.mock.calls[0].arguments.slice(0, 2), [SERVICES, 7]);
});

test('a match never runs without its opponent, and a pause counts while that loads', async (context) => {
  const bot = gate();
  const { flow, machine, seen, pass } = harness(context, { features: [opponent(bot.promise)] });
  flow.start(MATCH);
  flow.pause();
  flow.resume();
  pass(5000);
  flow.pause();
  bot.resolve();
  await settle();
  assert.deepEqual([seen.phases, machine.state.time], [['preparing', 'paused', 'preparing', 'paused'], 0]);
  flow.resume();
  assert.equal(machine.phase.kind, 'countdown');
});

test("an opponent that can't be loaded is a fault, and another add-on only a warning", async (context) => {
  const bot = gate();
  const broken = { addOn: { wanted: ({ rules }) => rules.undo }, module: { addOn: () => assert.fail() } };
  const { flow, machine, seen } = harness(context, { features: [opponent(bot.promise), broken] });
  flow.start(MATCH);
  await settle();
  bot.reject(Object.assign(new Error(), { code: 'missing' }));
  await settle();
  assert.equal(machine.phase.fault.code, 'missing');
  flow.start({ options: { mode: 'zen' } });
  await settle();
  assert.deepEqual([machine.phase.kind, seen.warnings.length], ['playing', 1]);
});

test("a match is refused with no opponent to hand, or under rules that the bot can't play", (context) => {
  const { flow, machine } = harness(context, { features: [opponent()] });
  flow.start({ options: { ...MATCH.options, rules: { hold: false } } });
  assert.deepEqual(machine.phase.fault, { code: 'botRules', message: "the bot can't play a game with this hold" });
  context.mock.timers.reset();
  const bare = harness(context);
  bare.flow.start(MATCH);
  assert.equal(bare.machine.phase.fault.code, 'absent');
});

test("an add-on's command waits for it to load, and it is closed with its game", async (context) => {
  const loading = gate();
  const heard = [];
  const addOn = () => ({ command: (command) => heard.push(command), close: (fate) => heard.push(fate) });
  const feature = { addOn: { wanted: () => true }, module: loading.promise.then(() => ({ addOn })) };
  const { flow, tap } = harness(context, { features: [feature] });
  flow.start(MARATHON);
  tap('hint');
  loading.resolve();
  await settle();
  flow.restart();
  assert.deepEqual(heard, ['hint', 'abandon']);
});

test('what the host asks for is offered at once, or loaded first', async (context) => {
  let request = { offer: SPRINT };
  const { flow, seen } = harness(context, { asked: () => request });
  flow.router.home();
  request = Promise.resolve({ offer: MARATHON });
  await flow.router.startAsked();
  assert.deepEqual(seen.phases, ['ready', 'loading', 'playing']);
});
