// The review's large field, with hold and queue. It shows a move, or a game that is being tried. In a match,
// the rival's field is beside it.

import { buffer } from '#catalog';
import { h } from '../../core/dom.js';
import { Tray } from '../../core/paint/tray.js';
import { Well } from '../../core/paint/well.js';
import { bufferOf, codeOf, contour, previewsOf } from '../../lib/board/index.js';

/** @import { Beat, Frame as MoveFrame } from '#bot' */
/** @import { Game, Piece, Preview } from '#engine' */
/** @import { Services } from '../../lib/contract/index.js' */

/** The only field that the coach knows. */
const SIZE = buffer;
const PREVIEWS = 5;
const SLOT_ROWS = 2.8;
/** A tray's cell beside the well's, and the cells that the three take across. */
const [TRAY, ACROSS] = [0.55, 16];
/** The same for the rival's field, which takes the place under the hold. */
const [RIVAL, ACROSS_WITH_RIVAL] = [0.48, 18.7];

/** @type {(cells: number[][], path: string) => string} The same path in each. */
const stamped = (cells, path) => cells.map(([x, y]) => `M${x} ${y}${path}`).join('');

/** @param {number} rows The rows of garbage that are waiting, which are drawn up the left wall. */
const meter = (rows) =>
  h('path.waiting.blunder', { d: rows ? `M0 ${SIZE.height}v-${Math.min(rows, SIZE.height)}` : '' });

const overlay = () => h('svg.marks', { viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, 'aria-hidden': 'true' });

/** @type {(frame: MoveFrame) => Pick<MoveFrame, 'queue' | 'hold'>} As they stood with the move's piece in play. */
export function afterHold({ queue, hold, piece }) {
  if (queue[0] === piece) return { queue, hold };
  return { queue: (hold ?? '') + queue.slice(1), hold: /** @type {Piece} */ (queue[0]) };
}

export class Field {
  #well = new Well();
  #hold = new Tray('hold');
  #next = new Tray('next');
  #marks = overlay();
  #rival = { well: new Well(), marks: overlay(), cells: bufferOf('') };
  #repaint = () => {};
  /** A cell's side in CSS pixels. */
  cell = 0;

  /**
   * @param {Pick<Services, 't' | 'skin'>} services
   * @param {AbortSignal} signal
   * @param {string} [rivalName] With this, it has room for the rival's field.
   */
  constructor({ t, skin }, signal, rivalName) {
    this.#hold.title.textContent = t('figure.hold');
    this.#next.title.textContent = t('figure.next');
    this.#well.node.append(this.#marks);
    const attributes = { role: 'application', tabindex: 0, name: 'field', 'aria-label': t('review.field') };
    const rival = this.#rival;
    rival.well.node.append(rival.marks);
    const left = rivalName
      ? h('div.beside', {}, this.#hold.node, h('div.rival', {}, h('span.label', {}, rivalName), rival.well.node))
      : this.#hold.node;
    this.node = h('div.study', attributes, left, this.#well.node, this.#next.node);
    const sizes = new ResizeObserver(() => {
      const fits = Math.min(
        this.node.clientWidth / (rivalName ? ACROSS_WITH_RIVAL : ACROSS),
        (this.node.clientHeight - 6) / SIZE.height,
      );
      const pixels = Math.max(4, Math.floor(fits * devicePixelRatio));
      this.cell = pixels / devicePixelRatio;
      this.node.style.setProperty('--cell', `${this.cell}px`);
      this.#well.fit(SIZE, pixels, skin());
      this.#hold.fit(1, SLOT_ROWS, Math.floor(pixels * TRAY), skin());
      this.#next.fit(PREVIEWS, SLOT_ROWS, Math.floor(pixels * TRAY), skin());
      if (rivalName) rival.well.fit(SIZE, Math.floor(pixels * RIVAL), skin());
      rival.well.paint(rival.cells);
      this.#repaint();
    });
    sizes.observe(this.node);
    signal.addEventListener('abort', () => sizes.disconnect());
  }

  /**
   * @param {ArrayLike<number>} cells
   * @param {{ hold?: Preview, next: Preview[], canHold?: boolean }} pieces
   */
  #paint(cells, { hold, next, canHold = true }) {
    this.#repaint = () => this.#paint(cells, { hold, next, canHold });
    if (!this.cell) return;
    this.#well.paint(cells);
    this.#hold.paint(hold ? [hold] : [], !canHold);
    this.#next.paint(next);
  }

  /**
   * @param {MoveFrame} frame
   * @param {{ tone: string, better?: MoveFrame }} look `tone` is the class that colours the move.
   */
  showMove(frame, { tone, better }) {
    const { board, piece, cells, covers } = frame;
    const codes = bufferOf(board);
    for (const [x, y] of cells) codes[y * SIZE.width + x] = codeOf(piece);
    const { hold = '', queue } = afterHold(frame);
    this.#paint(codes, { hold: previewsOf(hold)[0], next: previewsOf(queue.slice(1)) });
    const filled = codes.flatMap((code, at) => (code ? [[at % SIZE.width, Math.floor(at / SIZE.width)]] : []));
    const others = filled.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
    this.#marks.replaceChildren(
      h('path.dimmed', { d: stamped(others, 'h1v1h-1z') }),
      h(`path.${tone === 'praise' ? tone : 'plain'}`, { d: contour(cells) }),
      h('path.backing', { d: contour(better?.cells ?? []) }),
      h('path.better', { d: contour(better?.cells ?? []) }),
      h(`path.covered.${tone}`, { d: stamped(covers, 'm.3 .3l.4 .4m0 -.4l-.4 .4') }),
      meter(frame.waiting),
    );
  }

  /** @param {Beat} [beat] */
  showRival(beat) {
    if (!beat) return;
    const rival = this.#rival;
    rival.cells = bufferOf(beat.rivalBoard);
    rival.well.paint(rival.cells);
    rival.marks.replaceChildren(meter(beat.rivalWaiting));
  }

  /**
   * @param {Game} game
   * @param {number} waiting Rows of garbage.
   */
  showGame(game, waiting) {
    this.#paint([...game.cells()], game.previews());
    this.#marks.replaceChildren(meter(waiting));
  }
}
