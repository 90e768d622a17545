// The club table's reading of chat logs, through the real reader.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, packGhost } from '#engine';
import { checkAll, rankEntries } from '../../www/features/club/entries.js';
import { linksIn } from '../../www/features/club/speakers.js';
import { toCsv } from '../../www/lib/csv/index.js';
import { TASK } from './kit.js';
import { readAll } from './reading.js';

const file = (path) => readFileSync(new URL(path, import.meta.url));
const REPLAY = file('../samples/replays/v1/sprint.fourfall');
const LINK = `https://example.com/play/#replay=${REPLAY.toString('base64url')}`;

/** In each, Ann Lee posts two links and then 小明 one. */
const LOGS = {
  Discord: 'Ann Lee — Today at 9:41 PM\nmy run: §\nand §\nBob — 25/12/2026 21:42\nwow\n小明 — 今天21:43\n§',
  'Discord, compact': '[9:41 PM]Ann Lee: §\n[9:42 PM]Ann Lee: again: §\n[9:43 PM]小明: §',
  WhatsApp:
    '[25/12/26, 9:41:02\u202fPM] Ann Lee: §\n[25/12/26, 9:42:02 PM] Ann Lee: look\n§\n\u200e[25/12/26, 9:43:00 PM] 小明: §',
  'WhatsApp on Android': '25/12/2026, 21:41 - Ann Lee: § §\n25/12/2026, 21:43 - 小明: at 10:30 I got §',
  Telegram:
    'Ann Lee, [25.12.2026 21:41]\n§\n\nAnn Lee, [25.12.2026 21:42]\ntime: 1:02\n§\n\n小明, [12/25/26 9:43 PM]\n§',
  Slack: 'Ann Lee\n  9:41 PM\n§\n§\n\n小明  9:43 PM\n§',
  IRC: '21:41 <@Ann Lee> §\n21:42 <Ann Lee> <§>\n[21:43] <小明> gg §',
  QQ: 'Ann Lee 2026/12/25 21:41:02\n§\n§\n小明 2026/12/25 21:43:00\n§',
  'a log with lines added to it': '[10:02] Ann Lee: lol §\n§\n小明: §',
  'a spreadsheet': 'name,link\n"Ann Lee","§"\nAnn Lee;§\n小明\t§',
  WeChat: 'Ann Lee:\n§\n\nAnn Lee:\n§\n\n小明：\n§',
  'headings over messages that begin with a time':
    'Ann Lee — 9:41 PM\n1:02 pb §\n1:01 now §\n小明 — 9:43 PM\n0:59 lol §',
  'headings that begin with the time':
    '[12/25/2026 9:41 PM] Ann Lee\n§\n[12/25/2026 9:42 PM] Ann Lee\nnew pb: §\n[12/25/2026 9:43 PM] 小明\n§',
  'times with dots': '13.06.18 21.25.15: Ann Lee: §\n13.06.18 21.25.40: Ann Lee: §\n13.06.18 21.26.01: 小明: §',
  'a log with months by name': 'Dec 31 21:11:55 <Ann Lee>\t§\nDec 31 21:12:00 <Ann Lee>\t§\nDec 31 21:13:00 <小明>\t§',
  'names over messages': 'Ann Lee:\nmy run §\nand another §\n小明:\nmy run §',
  'names after links': 'link,name\n§,Ann Lee\n§ - Ann Lee\n§\t小明',
  'a list under a title': 'Week 3 results:\n\nAnn Lee §\nAnn Lee: § (1:02)\n§ (小明)',
  "a form's answers":
    'Time;Class;Your name;Link\n2026-12-25 21:41;7b;Ann Lee;§\n;;;\n21:42;7b;"Ann Lee";§\n21:43;7c;小明;§',
  'names above links': 'Scores\nAnn Lee\n§\nAnn Lee\n§\n小明\n§',
  'a typed list': '1. Ann Lee – §\r\n2) Ann Lee: §\r\n- 小明 §\r\n',
};

const read = (log) => readAll(log.replaceAll('§', LINK));

async function speakersIn(log) {
  const { replays, texts } = await read(log);
  for (const replay of replays) assert.deepEqual(Buffer.from(replay), REPLAY);
  return linksIn(texts).map(({ name }) => name);
}

for (const [chat, log] of Object.entries(LOGS))
  test(`who posted each link is read from ${chat}`, async () =>
    assert.deepEqual(await speakersIn(log), ['Ann Lee', 'Ann Lee', '小明']));

test('a name keeps its spaces, commas and joiners', async () => {
  const [persian, coder] = ['علی\u200cرضا', '👩\u200d💻'];
  assert.deepEqual(await speakersIn(`10:21\t田中 太郎\t§\n午後9:43\t${persian}\tlook §\n21:44\t${coder}\t§`), [
    '田中 太郎',
    persian,
    coder,
  ]);
  assert.deepEqual(await speakersIn('"Lee, Ann",§\nLee, Bob;§'), ['Lee, Ann', 'Lee, Bob']);
});

test('a title with a date in it is no name', async () =>
  assert.deepEqual(await speakersIn('Sprint 25/12/2026 21:00\nAnn §\nBob §\nCy §'), ['Ann', 'Bob', 'Cy']));

test('bare links have no names, even under a title or a header', async () => {
  for (const above of ['', 'Friday sprint\n', 'Results:\n', 'link,name\n'])
    assert.deepEqual(await speakersIn(`${above}§\n§ §\n\n§`), ['', '', '', ''], above);
});

/** A link to a marathon that has scored more with each drop. */
function linkAfter(drops, name, seed = 1) {
  const game = new Game({ mode: 'marathon', seed });
  for (let drop = 1; drop <= drops; drop++) {
    game.keyDown('hardDrop', 500 * drop);
    game.keyUp('hardDrop', 500 * drop);
  }
  return `#replay=${Buffer.from(name ? packGhost(game.replay(), name) : game.replay()).toString('base64url')}`;
}

function summary(entries) {
  const { ranked, excluded } = rankEntries(entries);
  return [
    ranked.map(({ index }) => entries[index].number),
    excluded.map(({ index, why }) => `${entries[index].name} ${why}`),
  ];
}

test('a guessed name removes no entry, until it has been confirmed', async () => {
  const entries = await checkAll(
    await read([1, 2, 3].map((drops) => `Ann: ${linkAfter(drops)}`).join('\n')),
    TASK.signal,
  );
  assert.deepEqual(summary(entries), [[3, 2, 1], []]);
  for (const entry of entries.slice(1)) entry.isGuess = false;
  assert.deepEqual(summary(entries), [[3, 1], ['Ann bettered']]);
});

test("one person's two tries, under two guesses, don't put out those who had other pieces", async () => {
  const links = [1, 1, 2, 3].map((seed, at) => linkAfter(at + 1, '', seed));
  const log = ['Ann:', 'again', 'Bob:', 'Cy:'].map((words, at) => `${words} ${links[at]}`).join('\n');
  const entries = await checkAll(await read(log), TASK.signal);
  assert.deepEqual(summary(entries), [[4, 3, 2, 1], []]);
  for (const entry of entries) entry.isGuess = false;
  assert.deepEqual(summary(entries)[1], ['Bob otherPieces', 'Cy otherPieces']);
});

test("a ghost's own name is no guess, and a link with pieces only is listed", async () => {
  const log = `${linkAfter(1, 'Ann')}\nBob: https://example.com/#mode=marathon&seed=1\n${linkAfter(2, 'Ann')}`;
  assert.deepEqual(summary(await checkAll(await read(log), TASK.signal)), [[3], ['Ann bettered', 'Bob piecesOnly']]);
});

test('no name in a CSV is a formula or a number, or breaks its row', () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1', '007', 'a,"b"', 'Ann'];
  assert.equal(toCsv([[1.5, ...names]]), `\ufeff1.5,"'=1+1","'+1","'-1","'@SUM(A1)","'＝1","'007","a,""b""","Ann"\r\n`);
  assert.equal(toCsv([['a;=1+1', 'a; "=1', 'a;b']]), `\ufeff"a;'=1+1","a;' ""=1","a;b"\r\n`);
});

test('a game that began with a score, a held piece or a queue of its own is set aside', async () => {
  const starts = [{ carry: { score: 9_999_999 } }, { hold: 'I' }, { queue: 'IIII' }, {}];
  const replays = starts.map((start, seed) => {
    const game = new Game({ mode: 'marathon', lines: 'endless', seed, ...start });
    game.keyDown('hardDrop', 500);
    return game.replay();
  });
  const entries = await checkAll({ replays, texts: Array(5).fill('\n') }, TASK.signal);
  assert.deepEqual(summary(entries), [[4], Array(3).fill(' unranked')]);
});
