// Every lesson, puzzle and drill can be done, by keys, in the shipped engine.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game, liveFigures, readPuzzle, resolve, tapRoutes, verify } from '#engine';
import { dealAllClear, dealOpener, setupChance } from '../../www/features/drills/dealing.js';
import { OPENERS, SETUPS } from '../../www/features/drills/shapes.js';
import { allTargets, emptyField, pickTarget } from '../../www/features/drills/targets.js';
import { BUILDING_RATING } from '../../www/features/puzzles/dealing.js';
import { CHAPTERS, FIRST_MINUTE, LESSONS } from '../../www/lib/lessons/index.js';
import { Plan, perform } from '../../www/lib/puzzle/plan.js';
import { solveFromStart } from '../../www/lib/puzzle/solving.js';
import { bot } from './coaching.js';
import { collection } from './collection.js';
import { ENGLISH } from './english.js';
import { seeded } from './seeded.js';

const COLLECTION = Array.from({ length: collection.size }, (_, at) => collection.get(at + 1));
const HARD = 1200;

/** Plays a solution, and says how its replay ends. */
function played({ options, tiles }, rotation = 'srs') {
  const game = new Game({ rotation, ...options });
  const steps = [...perform(game, new Plan(tiles))];
  const { status, pieces } = verify(game.replay());
  const { faults } = liveFigures(game);
  game.free();
  // In the open, two taps stand in for a half turn.
  const needsHalfTurn = steps.some(({ keys }) => keys.includes('rotate180') && keys.includes('softDrop'));
  return { status, pieces, needsHalfTurn, faults, events: steps.flatMap(({ events }) => events) };
}

function assertSolved(puzzle, name, rotations = ['srs', 'srs+']) {
  for (const rotation of rotations) {
    const { status, pieces, needsHalfTurn } = played(puzzle, rotation);
    assert.deepEqual([status, pieces, needsHalfTurn], ['won', puzzle.tiles.length, false], `${name} under ${rotation}`);
  }
}

test("every puzzle's solution wins, with all of its pieces", () => {
  for (const { id, text } of COLLECTION) {
    const puzzle = readPuzzle(text);
    assert.equal(puzzle.tiles.length, puzzle.options.queue.length);
    assertSolved(puzzle, `puzzle ${id}`);
  }
});

test('there are over 1,000, all different, in seven themes that each run from easy to hard', () => {
  assert.ok(COLLECTION.length >= 1000);
  assert.equal(new Set(COLLECTION.map(({ text }) => readPuzzle(text).options.board)).size, COLLECTION.length);
  const themes = new Set(COLLECTION.map(({ theme }) => theme));
  assert.equal(themes.size, 7);
  for (const theme of themes) {
    const ratings = COLLECTION.filter((puzzle) => puzzle.theme === theme).map(({ rating }) => rating);
    assert.ok(ratings.length >= 100 && Math.min(...ratings) < 900 && Math.max(...ratings) >= HARD, theme);
  }
});

test('the obvious move loses each of the harder ones, and is enough for many of the easier', async () => {
  const afterObvious = async ({ text }) => {
    const game = new Game(readPuzzle(text).options);
    for (const action of tapRoutes(game)[0].taps) {
      game.keyDown(action, 0);
      game.keyUp(action, 0);
    }
    const [status, replay] = [game.status, game.replay()];
    game.free();
    return { won: 'solved', over: 'impossible' }[status] ?? (await bot.ask({ kind: 'puzzle' }, { replay })).outcome;
  };
  const harder = COLLECTION.filter(({ rating }) => rating >= HARD);
  assert.ok(harder.length >= 250);
  for (const puzzle of harder) assert.equal(await afterObvious(puzzle), 'impossible', `puzzle ${puzzle.id}`);
  const easier = [];
  for (const puzzle of COLLECTION.filter(({ rating }) => rating < 700)) easier.push(await afterObvious(puzzle));
  assert.ok(easier.filter((outcome) => outcome === 'solved').length > easier.length / 3);
});

test('every lesson can be done as it is shown, and has its words', () => {
  assert.ok(Object.keys(LESSONS).length >= 30);
  for (const [name, text] of [...Object.entries(LESSONS), ...FIRST_MINUTE.entries()])
    assertSolved(readPuzzle(text), name);
  const keys = Object.keys(LESSONS).flatMap((name) => [`lesson.${name}`, `lesson.${name}.how`]);
  for (const key of [...keys, ...Object.keys(CHAPTERS).map((name) => `chapter.${name}`)])
    assert.ok(key in ENGLISH, key);
});

test("a lesson on tucks can't be done by dropping pieces from above", () => {
  const canDrop = (game) =>
    game.status === 'won' ||
    tapRoutes(game)
      .filter(({ taps }) => !taps.includes('softDrop'))
      .some(({ taps }) => {
        const next = Game.fromReplay(game.replay());
        for (const action of taps) {
          next.keyDown(action, 0);
          next.keyUp(action, 0);
        }
        const can = canDrop(next);
        next.free();
        return can;
      });
  for (const [name, text] of Object.entries(CHAPTERS.tucks))
    assert.equal(canDrop(new Game(readPuzzle(text).options)), false, name);
  assert.equal(canDrop(new Game(readPuzzle(LESSONS.pits).options)), true);
});

test('each opener is dealt real bags that build it, both ways round, and does what it is known for', async () => {
  const [double, triple] = ['full 2', 'full 3'];
  const known = { tki: [double], albatross: [double], hachispin: ['full 1', triple], dt: [double, triple] };
  const random = seeded(1);
  for (const name of Object.keys(OPENERS)) {
    const ways = new Set();
    for (let deal = 0; deal < 24; deal++) {
      const opener = await dealOpener(bot, name, 'srs', random);
      const bags = opener.options.queue.match(/.{1,7}/g);
      assert.deepEqual(
        bags.map((bag) => new Set(bag).size),
        bags.map((bag) => bag.length),
      );
      assertSolved(opener, `${name} ${opener.options.queue}`, ['srs']);
      const clears = played(opener).events.filter(({ type }) => type === 'clear');
      if (known[name])
        assert.deepEqual(
          clears.map(({ spin, lines }) => `${spin} ${lines}`),
          known[name],
        );
      ways.add(opener.isMirrored);
    }
    // Two of them need the same order of pieces either way round.
    assert.equal(ways.size, ['mko', 'grace'].includes(name) ? 1 : 2, name);
    assert.ok(`opener.${name}` in ENGLISH && `drill.${name}` in ENGLISH, name);
  }
  assert.ok(Object.keys(OPENERS).length >= 6);
});

test('the coach names the move that lost a lesson or a rated puzzle, in its low well', async () => {
  const blamed = async (text) => {
    const game = new Game(readPuzzle(text).options);
    for (let time = 1000; game.status === 'playing'; time += 1000) {
      game.keyDown('hardDrop', time);
      game.keyUp('hardDrop', time);
    }
    const [{ status }, replay] = [game, game.replay()];
    game.free();
    return status === 'won' ? 'won' : bot.ask({ kind: 'blame' }, { replay });
  };
  assert.deepEqual(await blamed(LESSONS.flat), { index: 0, piece: 'J' });
  for (const { id, text } of COLLECTION.filter(({ id, rating }) => id % 20 === 0 && rating < HARD)) {
    assert.ok(await blamed(text), `puzzle ${id}`);
  }
});

test('a drill for a habit of building deals no puzzle whose slot is ready', () => {
  for (const theme of ['spin', 'quad']) {
    for (let random = 0; random < 1; random += 0.05) {
      const { text } = collection.near(BUILDING_RATING, new Uint32Array(), random, theme);
      assert.ok(readPuzzle(text).tiles.length > 1, text);
    }
  }
});

test('the coach names each opener that a drill teaches, since it keeps shapes of its own', async () => {
  const random = seeded(4);
  for (const [name, { pictures }] of Object.entries(OPENERS)) {
    for (let deal = 0; deal < 3 * pictures.length; deal++) {
      const { options, tiles } = await dealOpener(bot, name, 'srs', random);
      const game = new Game({ mode: 'marathon', seed: 1, queue: options.queue });
      // The coach reviews only a full well, and the drill's is lower.
      const drop = game.height - resolve(options).height;
      const lowered = tiles.map(({ cells }) => ({ cells: cells.map(([x, y]) => [x, y + drop]) }));
      Array.from(perform(game, new Plan(lowered)));
      const { opener } = await bot.ask({ kind: 'review', style: 'auto' }, { replay: game.replay() });
      game.free();
      assert.equal(opener, name, options.queue);
    }
  }
});

test('the all-clear drill deals only what can be solved, and its chances are the known ones', async () => {
  const random = seeded(2);
  const chances = {};
  for (const name of Object.keys(SETUPS)) {
    const { solved, all } = await setupChance(bot, name);
    chances[name] = `${solved}/${all}`;
    for (let deal = 0; deal < 20; deal++) {
      const options = await dealAllClear(bot, name, random);
      assert.equal(played({ options, tiles: (await solveFromStart(bot, options)).tiles }).status, 'won');
    }
  }
  assert.deepEqual(chances, { pcoHeld: '711/840', pcoPlaced: '514/840', graceHeld: '744/840' });
});

test('finesse has all 162 places, and more often asks for one that was missed', () => {
  const targets = allTargets();
  assert.equal(new Set(targets.map(({ id }) => id)).size, 162);
  // A slide is a tap for each column here, so only the others can show that the engine finds no fault.
  for (const target of targets.filter(({ keys }) => !keys.some((key) => key.endsWith('Wall')))) {
    const { pieces, faults } = played({ options: emptyField(target.piece), tiles: [target] });
    assert.deepEqual([pieces, faults], [1, 0], target.id);
  }
  const [random, { id }] = [seeded(3), targets[40]];
  const times = (missed) =>
    Array.from({ length: 2000 }, () => pickTarget(targets, missed, random)).filter((each) => each.id === id).length;
  assert.ok(times({ [id]: { misses: 1 } }) > 5 * times({}));
});

test("a puzzle that can't be solved is given its reason", async () => {
  for (const [goal, queue, board, flaw] of [
    ['spin:2', 'OOL', '###...####/####.#####', 'noT'],
    ['quad', 'OOL', '#########.', 'noI'],
    ['lines:3', 'OO', '########..', 'tooFew'],
    ['allClear', 'OOIL', '#########.', 'uneven'],
    ['lines:1', 'O', '#########.', undefined],
  ]) {
    const answer = await solveFromStart(bot, { mode: 'puzzle', goal, queue, board });
    assert.deepEqual([answer.outcome, answer.flaw], ['impossible', flaw]);
  }
});
