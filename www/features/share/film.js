// A clip's frames: the field with its hold and queue, under a title. They are drawn for the preview and for the GIF.

import start, { Gif } from '#encoder';
import { GHOST, INK } from '../../core/paint/sprites.js';
import { compile, once, rest } from '../../lib/loading/index.js';
import { Painter } from './painter.js';

/** @import { Preview } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Task } from '../../lib/contract/index.js' */
/** @import { Art } from './art.jsx' */
/** @import { FieldSize } from './painter.js' */
/** @import { Clip, Shot } from './shots.js' */

const FRAME = { width: 480, height: 540 };
const FIELD = { width: 256, bottom: 522, height: 462 };
const TRAY = { width: 90, gap: 14, cell: 16, slot: 48 };
const MOST_PREVIEWS = 5;

const encoder = once(async () => start({ module_or_path: await compile(new URL(ENCODER_WASM, import.meta.url)) }));

export class Film {
  #painter;
  #backdrop;
  #place;
  #t;

  /** @param {{ title: string, size: FieldSize, art: Art, t: Translate }} film */
  constructor({ title, size, art, t }) {
    const { width, height, skyRows } = size;
    // A piece comes in over the well.
    const from = Math.max(skyRows - 2, 0);
    const cell = Math.floor(Math.min(FIELD.width / width, FIELD.height / (height - from)));
    const [x, y] = [Math.round((FRAME.width - cell * width) / 2), FIELD.bottom - cell * (height - from)];
    this.#place = { ...size, x, y, cell, from, wordsRow: skyRows + 4 };
    this.#t = t;
    this.#painter = new Painter(art, FRAME);
    this.canvas = this.#painter.canvas;
    const backdrop = new Painter(art, FRAME);
    backdrop.sky(20);
    backdrop.text(title, FRAME.width / 2, 40, { size: 26, room: FRAME.width - 40, align: 'center' });
    backdrop.wordMark(x - TRAY.gap - TRAY.width, FIELD.bottom - 70, 5, 4);
    this.#backdrop = backdrop.canvas;
  }

  /** @type {(label: string, previews: Preview[], x: number) => void} */
  #tray(label, previews, x) {
    if (!previews.length) return;
    const [painter, { y: top, cell: row, skyRows, from }] = [this.#painter, this.#place];
    const [{ width, cell, slot }, y] = [TRAY, top + (skyRows - from) * row];
    const { well, muted } = painter.art.inWell;
    painter.panel(well, [x, y, width, 34 + previews.length * slot], 10);
    painter.text(this.#t(label), x + width / 2, y + 21, {
      size: 14,
      room: width - 8,
      font: 'body',
      color: muted,
      align: 'center',
    });
    for (const [at, { code, cells }] of previews.entries()) {
      const [columns, rows] = [0, 1].map((axis) => Math.max(...cells.map((place) => place[axis])) + 1);
      const [left, above] = [x + (width - columns * cell) / 2, y + 28 + at * slot + (slot - rows * cell) / 2];
      for (const [column, line] of cells) painter.block(code, left + column * cell, above + line * cell, cell);
    }
  }

  /** @param {Shot} shot */
  draw(shot) {
    const { x, width, cell } = this.#place;
    this.#painter.pen.drawImage(this.#backdrop, 0, 0);
    this.#painter.field(shot, this.#place);
    this.#tray('figure.hold', shot.hold ? [shot.hold] : [], x - TRAY.gap - TRAY.width);
    this.#tray('figure.next', shot.next.slice(0, MOST_PREVIEWS), x + width * cell + TRAY.gap);
  }

  /** @type {(shot: Shot, signal: AbortSignal) => Promise<Uint8Array>} It gives way to the page before and after. */
  async #pixelsOf(shot, signal) {
    await rest(signal);
    this.draw(shot);
    const { data } = this.#painter.pen.getImageData(0, 0, FRAME.width, FRAME.height);
    await rest(signal);
    return new Uint8Array(data.buffer);
  }

  /** @type {(clip: Clip) => Shot} A field with every block as it is, as a ghost and in a full row, for the palette. */
  #swatch(clip) {
    const { shot } = clip.find(({ shot }) => shot.words?.length) ?? clip[0];
    const { width } = this.#place;
    const cells = shot.cells.map((_, at) => {
      const [code, row] = [1 + (at % (INK - 1)), Math.floor(at / width)];
      return [code, at % width && code, code | GHOST][row % 3];
    });
    return { ...shot, cells };
  }

  /** @type {(clip: Clip, task: Task) => Promise<Uint8Array>} */
  async encode(clip, { signal, progress }) {
    await encoder();
    const sample = await this.#pixelsOf(this.#swatch(clip), signal);
    const gif = new Gif(FRAME.width, FRAME.height, sample);
    try {
      for (const [at, { shot, millis }] of clip.entries()) {
        const pixels = await this.#pixelsOf(shot, signal);
        gif.add(pixels, millis);
        progress((at + 1) / clip.length);
      }
    } catch (error) {
      gif.free();
      throw error;
    }
    return gif.finish();
  }
}
