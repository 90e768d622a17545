// The picture card: a telling field on the left, and how the game went on the right.

import { Painter } from './painter.js';
import { drawTracing } from './tracing.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Art } from './art.jsx' */
/** @import { FieldSize } from './painter.js' */
/** @import { Shot } from './shots.js' */
/** @import { Story } from './story.js' */
/** @import { Tracing } from './tracing.js' */

const CARD = { width: 1200, height: 900 };
const FIELD = { x: 70, y: 70, width: 480, height: 760 };
const [LEFT, ROOM] = [620, 510];
/** The rows that are shown over the stack, which leave room for the name of a clear. */
const HEADROOM = 5;
const LARGEST_CELL = 56;
const BADGE = 112;
const TILE_GAP = 14;

/** @type {(painter: Painter, shot: Shot, size: FieldSize) => void} A low stack is shown large, without the empty rows. */
function drawField(painter, shot, size) {
  const { width, height, skyRows } = size;
  const highest = Math.floor([...shot.cells, 1].findIndex(Boolean) / width);
  const widest = Math.min(FIELD.width / width, LARGEST_CELL);
  const rows = Math.max(height - highest + HEADROOM, Math.floor(FIELD.height / widest));
  const from = Math.max(height - rows, Math.min(highest, skyRows));
  const cell = Math.floor(Math.min(widest, FIELD.height / (height - from)));
  const [x, y] = [FIELD.x + (FIELD.width - cell * width) / 2, FIELD.y + (FIELD.height - cell * (height - from)) / 2];
  const wordsRow = Math.max((from + highest) / 2, from + 2);
  painter.field(shot, { ...size, x: Math.round(x), y: Math.round(y), cell, from, wordsRow });
}

/** @type {(painter: Painter, badge: Tracing, name: string, y: number) => void} */
function drawBadge(painter, badge, name, y) {
  drawTracing(painter.pen, badge, LEFT, y + BADGE, BADGE);
  painter.text(name, LEFT + BADGE + 24, y + BADGE / 2 + 17, { size: 48, room: ROOM - BADGE - 24 });
}

/** @type {(painter: Painter, figures: Story['words']['figures'], y: number) => void} */
function drawFigures(painter, figures, y) {
  const { well, text, muted } = painter.art.inWell;
  const width = (ROOM + TILE_GAP) / figures.length - TILE_GAP;
  for (const [at, [label, value]] of figures.entries()) {
    const x = LEFT + at * (width + TILE_GAP);
    const middle = { room: width - 20, align: /** @type {const} */ ('center') };
    painter.panel(well, [x, y, width, 124], 22);
    painter.text(label, x + width / 2, y + 42, { ...middle, size: 24, font: 'body', color: muted });
    painter.text(value, x + width / 2, y + 98, { ...middle, size: 48, color: text });
  }
}

/** @type {(story: Story, size: FieldSize, art: Art, t: Translate) => HTMLCanvasElement} */
export function drawCard(story, size, art, t) {
  const { words, still, medal, date } = story;
  const painter = new Painter(art, CARD);
  painter.sky(3);
  drawField(painter, still, size);
  painter.wordMark(LEFT, 90, 10);

  const { badge } = art;
  const badgeName = words.rival ? t('share.against', { name: words.rival.name }) : t(`medal.${medal}`);
  // The lines are centred between the word mark and the date, however many there are.
  let y = 392 - (badge ? 76 : 0) - (words.about ? 26 : 0);
  painter.text(words.title, LEFT, y, { size: 46, room: ROOM });
  y += 138;
  painter.text(words.outcome, LEFT, y, { size: 144, room: ROOM, color: art.onSky.accent });
  if (words.about) {
    y += 62;
    painter.text(words.about, LEFT, y, { size: 34, room: ROOM, font: 'body', color: art.onSky.muted });
  }
  y += 44;
  if (badge) drawBadge(painter, badge, badgeName, y);
  drawFigures(painter, words.figures, y + (badge ? BADGE + 36 : 6));
  if (date) {
    const day = new Date(date).toLocaleDateString(t.language, { dateStyle: 'long' });
    painter.text(day, LEFT + 4, 212, { size: 28, room: ROOM, font: 'body', color: art.onSky.muted });
  }
  return painter.canvas;
}
