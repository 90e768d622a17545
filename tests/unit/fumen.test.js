// Whole fumens, as the editor and the diagram read and write them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decoder, encoder, Field } from 'tetris-fumen';
import { Game, resolve } from '#engine';
import { pagesOf, readBoard, trialOf } from '../../www/diagram/pages.js';
import { Draft } from '../../www/features/editor/draft.js';
import { pack, unpack } from '../../www/features/editor/packing.js';
import { BLANK, gridOf, mirroredPage, painted, solutionPages } from '../../www/features/editor/pages.js';
import { cellsOf, positionOf, readPages, settled, writePages } from '../../www/lib/fumen/index.js';
import { solveFromStart } from '../../www/lib/puzzle/solving.js';
import { challengeFragment } from '../../www/lib/share/code.js';
import { bot } from './coaching.js';
import { libraryOf, rowsOf, tablesOf } from './kit.js';
import { readPasted } from './reading.js';
import { seeded } from './seeded.js';

const at = (type, rotation, x, y) => ({ type, rotation, x, y });
const flags = { lock: true };

/** Another program's: a quiz that goes on over pages, a garbage row, flags, and words in several scripts. */
const FOREIGN = encoder.encode([
  {
    field: Field.create('XXX___XXXXXXXX_XXXXX', 'X_XXXXXXXX'),
    comment: '#Q=[](L)TO',
    operation: at('L', 'spawn', 6, 2),
    flags,
  },
  { operation: at('T', 'reverse', 4, 1), flags },
  { comment: 'Tスピン 🎉 <b>50%</b> & "more"', flags: { lock: true, rise: true } },
  { operation: at('I', 'left', 0, 5), flags: { lock: false, mirror: true } },
  { comment: '', flags },
]);

const seenByOthers = (fumen) =>
  decoder.decode(fumen).map(({ field, operation, comment, flags }) => [field.str(), { ...operation }, comment, flags]);

test("another program's fumen is read whole, and written back as it was", () => {
  const pages = readPages(`https://example.com/?${encodeURIComponent(FOREIGN)}#english.js`);
  assert.deepEqual(
    pages.map(({ queue }) => queue),
    ['LTO', 'TO', '', '', ''],
  );
  assert.equal(pages[3].caption, 'Tスピン 🎉 <b>50%</b> & "more"');
  assert.deepEqual(seenByOthers(writePages(pages)), seenByOthers(FOREIGN));
});

test('any pages come back as they were written', () => {
  const random = seeded(4);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const captions = [
    '',
    'Two words',
    'TSD; then more',
    '#Q=not a quiz',
    'see #Goal=win',
    'Slide it\nunder',
    '全消し',
    'T I O',
  ];
  const row = () => `#${Array.from({ length: 9 }, () => pick('...#IT')).join('')}`;
  const page = () => ({
    board: Array.from({ length: pick([0, 1, 4, 23]) }, row).join('/'),
    piece: pick([undefined, at('T', 'left', 4, 9), at('I', 'spawn', 1, 0)]),
    caption: pick(captions),
    hold: pick(['', '', 'I']),
    queue: pick(['', 'T', 'TISZ']),
    goal: pick(['', 'spin:2', 'allClear']),
  });
  for (let round = 0; round < 300; round++) {
    const pages = Array.from({ length: pick([1, 2, 5]) }, page);
    assert.deepEqual(
      readPages(writePages(pages)).map(({ kept, ...rest }) => rest),
      pages,
    );
  }
});

test('a fumen that makes no sense is refused by its fault', () => {
  for (const [text, why] of [
    ['hello', 'it has no v115@ at its start'],
    ['v115@', 'it has no pages'],
    ['v115@vh!AAgH', 'it has "!", which no fumen has'],
    [FOREIGN.slice(0, 30), 'it is cut short or damaged'],
    [
      encoder.encode([{}, { operation: at('I', 'spawn', 9, 0), flags: { lock: false } }]),
      'page 2 has a piece outside the field',
    ],
  ])
    assert.throws(() => readPages(text), { code: 'fumen', message: `the fumen can't be read: ${why}` });
  assert.throws(() => writePages([{ ...BLANK, caption: '字'.repeat(700) }]), /caption of page 1 is too long/);
});

test("a puzzle's link and its fumen both open as that puzzle, even when wrapped", async () => {
  const page = { ...BLANK, board: '###...####/####.#####', hold: 'T', queue: 'L', goal: 'spin:2' };
  const link = `https://example.com/${challengeFragment({ options: { mode: 'puzzle', ...positionOf(page) } })}`;
  for (const text of [
    `Try ${link}.`,
    link.replace('spin:', 'spin:\n'),
    link.replace('spin', 'sp\nin'),
    writePages([page]),
  ]) {
    const { mode, goal, hold, queue, board } = resolve((await readPasted(text)).options).options;
    assert.deepEqual([mode, goal, hold, queue, board.join('/')], ['puzzle', 'spin:2', 'T', 'L', page.board], text);
  }
  assert.equal((await readPasted(`#mode=zen&board=${writePages([page])}`)).options.goal, undefined);
});

test('mirroring turns the board, the piece and the queue round, and twice changes nothing', () => {
  for (const type of 'IOTSZLJ') {
    for (const rotation of ['spawn', 'right', 'reverse', 'left']) {
      const page = { ...BLANK, board: 'LS#.......', piece: at(type, rotation, 3, 5), hold: 'J', queue: 'SZT' };
      const turned = mirroredPage(page);
      assert.deepEqual([turned.board, turned.hold, turned.queue], ['.......#ZJ', 'L', 'ZST']);
      assert.deepEqual(
        cellsOf(turned.piece).sort(),
        cellsOf(page.piece)
          .map(([x, y]) => [9 - x, y])
          .sort(),
      );
      assert.deepEqual(gridOf(mirroredPage(turned)), gridOf(page));
    }
  }
});

test('a solution becomes pages, with its holds and its clears', async () => {
  const page = { ...BLANK, board: 'LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT', queue: 'JTI', goal: 'allClear' };
  const { tiles } = await solveFromStart(bot, { mode: 'puzzle', ...positionOf(page) });
  const pages = solutionPages(page, tiles, 22);
  assert.deepEqual(pages.map(({ piece }) => piece.type).sort(), ['I', 'J', 'T']);
  assert.ok(pages.every(({ piece, hold, queue }) => (hold + queue).includes(piece.type)));
  assert.equal(settled(pages[2], true), '');
  assert.deepEqual(new Set(pages.map(({ goal }) => goal)), new Set(['allClear']));
});

test('a page with an empty field is read, painted on and written', () => {
  const [page] = readPages('v115@vhAVQJ');
  assert.equal(writePages([page]), 'v115@vhAVQJ');
  assert.equal(readPages(writePages([painted(page, [0, 0], '#')]))[0].board, '#.........');
});

test('a fumen with a cell too many opens, and one with too many pages is refused by its limit', async () => {
  const long = 'v115@zgB8zhAtRpC8i0BtRpE8g0AtilD8ywglG8wwF8JeAg?H';
  assert.equal((await readPasted(long)).options.board, positionOf(readPages(long)[0]).board);
  await assert.rejects(readPasted(`v115@${'vhAAgH'.repeat(20_001)}`), { code: 'tooManyPages', message: /20000 pages/ });
  await assert.rejects(readPasted(new Uint8Array(17e6)), { code: 'tooMuchText', message: /12 MiB/ });
});

test("a position's caption comes with its link, and with its fumen", async () => {
  const page = {
    ...BLANK,
    board: '###...####',
    queue: 'T',
    caption: 'Turn it, twice.\nThen: 50% & <b>done</b>! 全消し',
  };
  const link = challengeFragment({ options: positionOf(page), caption: page.caption });
  for (const text of [`See https://example.com/${link}.`, writePages([page])])
    assert.equal((await readPasted(text)).caption, page.caption);
});

test('a change to a long document writes only the pages near it again', ({ mock }) => {
  const pages = Array.from({ length: 1000 }, (_, page) => ({ ...BLANK, caption: `Page ${page}` }));
  pack(pages);
  const encode = mock.method(encoder, 'encode');
  const painted = pages.with(500, { ...BLANK });
  const longer = painted.toSpliced(3, 0, { ...BLANK });
  for (const changed of [painted, longer, longer.toSpliced(64, 1)]) {
    encode.mock.resetCalls();
    const text = pack(changed);
    assert.ok(encode.mock.calls.flatMap((call) => call.arguments[0]).length <= 2 * 32);
    assert.deepEqual(
      unpack(text).map(({ kept, piece, ...page }) => page),
      changed,
    );
  }
});

const paint = (draft, x, letter, source) => draft.changePage(painted(draft.page, [x, 0], letter), source);
const boardsIn = (tables) =>
  Object.fromEntries(
    Object.entries(tables.table('documents')).map(([name, { value }]) => [name, unpack(value)[0].board]),
  );

/** The same document, open in two tabs. */
async function twoDrafts() {
  const library = libraryOf();
  const tabs = [await tablesOf(library), await tablesOf(libraryOf(library.key))];
  const [one, other] = tabs.map((tables) => new Draft(tables));
  const settle = async () => {
    for (const tables of tabs) await tables.flush();
    await rowsOf(library, 'entries');
    for (const draft of [one, other]) draft.refresh();
  };
  one.begin('Mine');
  paint(one, 0, '#');
  await settle();
  other.open('Mine');
  return { one, other, settle, tables: tabs[0] };
}

test('a stroke is one step of undo, and a draft follows what another tab does to its document', async () => {
  const { one, other, settle, tables } = await twoDrafts();
  const stroke = {};
  for (const x of [1, 2]) paint(one, x, '#', stroke);
  await settle();
  paint(other, 3, 'I');
  other.rename('Ours');
  await settle();
  assert.deepEqual(boardsIn(tables), { Ours: '###I......' });
  other.undo();
  await settle();
  assert.deepEqual([one.name, one.page.board], ['Ours', '###.......']);
  one.undo();
  assert.deepEqual(boardsIn(tables), { Ours: '#.........' });
});

test('two tabs that change a document at once each keep their work', async () => {
  const { one, other, settle, tables } = await twoDrafts();
  paint(one, 1, 'T');
  for (const x of [1, 2]) paint(other, x, 'I');
  await settle();
  paint(other, 3, 'I');
  await settle();
  assert.deepEqual(boardsIn(tables), { Mine: '#T........', 'Mine (2)': '#III......' });
});

test('a draft that another tab deletes does not become its twin', async () => {
  const { one, other, settle, tables } = await twoDrafts();
  other.begin('Twin', other.pages);
  other.keep();
  await settle();
  other.open('Mine');
  other.remove();
  await settle();
  paint(one, 1, 'T');
  assert.deepEqual(boardsIn(tables), { Twin: '#.........', Mine: '#T........' });
});

test('a new document, or a new name, replaces none', async () => {
  const { one, tables } = await twoDrafts();
  one.begin('Mine');
  paint(one, 0, 'S');
  one.begin('Other');
  paint(one, 0, 'Z');
  one.rename('Mine');
  assert.deepEqual(boardsIn(tables), { Mine: '#.........', 'Mine (2)': 'S.........', 'Mine (3)': 'Z.........' });
});

test('the diagram reads a drawn board as the engine does, and refuses what it refuses', () => {
  const byEngine = (board) => new Game({ mode: 'zen', board }).options.board.join('/');
  for (const board of [
    'XXXX__XXXX xxx...ttt_',
    '\n  |GG   0011-|\n  |LLL    JJJ|\n  +----------+\n',
    '🟥🟧🟨🟩🟦🟪🟫⬛⬜️⬛/⬛⬛⬜⬜⬜⬜⬜⬜⬜⬜',
    '⬜⬜🟫🟫·□■█..',
    'XXXX-----X,#########.',
    'ＸＸＸＸ＿＿ｔｔ＃．\r----------\rＸＸ--------',
    '┃XX      XX┃\n┗━━━━━━━━━━┛',
    '║XX......XX║\n============',
    '|XX      XX|\n----------',
    'X---------\n----------\nXX------XX\n----------',
  ])
    assert.equal(readBoard(board), byEngine(board));
  for (const board of ['XXXX__XXX', 'XXXX__XXXX/XXXQ__XXXX']) {
    const refusal = (read) =>
      assert.throws(
        () => read(board),
        ({ message }) => messages.push(message) > 0,
      );
    const messages = [];
    [readBoard, byEngine].forEach(refusal);
    assert.equal(messages[0], messages[1]);
  }
  for (const [attributes, message] of [
    [{}, /needs a fumen or a board/],
    [{ board: '#.........', goal: 'spin:4' }, /goal must be .* not "spin:4"/],
    [{ board: '#.........', goal: 'quad' }, /goal needs a queue/],
    [{ board: '#.........', queue: 'TX' }, /queue has "X"/],
    [{ board: '#.........', hold: 'TT' }, /hold must be one piece/],
  ])
    assert.throws(() => pagesOf(attributes), message);
});

test("a diagram's Try it has the page's pieces, or else those that are placed from it on", () => {
  const moving = [9, 5].map((y) => ({ operation: at('T', 'spawn', 4, y), flags: { lock: false } }));
  const placed = [{ operation: at('T', 'spawn', 4, 0) }, { operation: at('O', 'spawn', 0, 0) }];
  const elsewhere = { field: Field.create('X_________'), operation: at('I', 'spawn', 5, 0) };
  const pages = readPages(encoder.encode([...moving, ...placed, elsewhere, {}, { comment: '#Q=[](S)Z' }]));
  assert.deepEqual(
    pages.map((_, page) => trialOf(pages, page)?.queue),
    ['TO', 'TO', 'TO', 'O', 'I', undefined, 'SZ'],
  );
  assert.deepEqual(trialOf(pagesOf({ board: '####.#####', queue: 't', goal: 'lines:1' }), 0), {
    board: 'XXXX_XXXXX',
    queue: 'T',
    goal: 'lines:1',
    rules: '{"rows":14}',
  });
});
