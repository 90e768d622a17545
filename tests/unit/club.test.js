// The club table's reading of chat logs, through the real reader.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '#engine';
import { findAll, initSync } from '#reader';
import { checkAll, rank, toCsv } from '../../www/features/club/ranking.js';
import { speakersOf } from '../../www/features/club/speakers.js';
import { TASK } from './kit.js';

const file = (path) => readFileSync(new URL(path, import.meta.url));
initSync({ module: file('../../build/reader/fourfall_bg.wasm') });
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
  'a typed list': '1. Ann Lee – §\r\n2) Ann Lee: §\r\n- 小明 §\r\n',
};

function speakersIn(log) {
  const found = findAll(new TextEncoder().encode(log.replaceAll('§', LINK)));
  for (const { replay } of found) assert.deepEqual(Buffer.from(replay), REPLAY);
  return speakersOf(found.map(({ before }) => before));
}

for (const [chat, log] of Object.entries(LOGS))
  test(`who posted each link is read from ${chat}`, () =>
    assert.deepEqual(speakersIn(log), ['Ann Lee', 'Ann Lee', '小明']));

test('LINE gives a name’s first word, and bare links give none', () => {
  assert.deepEqual(speakersIn('21:41\tAnn\tlook §\n午後9:43\t小明\t§'), ['Ann', '小明']);
  assert.deepEqual(speakersIn('§\n§ §\n\n§'), ['', '', '', '']);
});

test('no name in a CSV is a formula or a number, or breaks its row', () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '＝1', '007', 'a,"b"', 'Ann'];
  assert.equal(toCsv([[1.5, ...names]]), `\ufeff1.5,"'=1+1","'+1","'-1","'@SUM(A1)","'＝1","'007","a,""b""","Ann"\r\n`);
});

test('a game that began with a score, a held piece or a queue of its own is set aside', async () => {
  const starts = [{ carry: { score: 9_999_999 } }, { hold: 'I' }, { queue: 'IIII' }, {}];
  const found = starts.map((start, seed) => {
    const game = new Game({ mode: 'marathon', lines: 'endless', seed, ...start });
    game.keyDown('hardDrop', 500);
    return { before: '', replay: game.replay() };
  });
  const { ranked, aside } = rank(await checkAll(found, TASK));
  assert.deepEqual([ranked.map(({ number }) => number), aside.map(({ why }) => why)], [[4], Array(3).fill('unranked')]);
});
