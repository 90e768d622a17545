// The board that is painted on, by mouse, finger or keyboard, and its colours.

import { cellsOf, FUMEN_ROWS } from '../../app/share/fumen.js';
import { codeOf, contour } from '../../app/ui/board.js';
import { h, setAttributes } from '../../core/dom.js';
import { COLUMNS, gridOf, painted } from './pages.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Draft } from './draft.js' */

const COLOURS = '#IOTSZLJ.';
/** Unless a page is higher. A finger needs room under the board to scroll by. */
const USUAL_ROWS = { mouse: 20, finger: 14 };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, string>} The keys that paint, besides the pieces' letters. */
const LETTERS = { X: '#', G: '#', '#': '#', '.': '.', DELETE: '.', BACKSPACE: '.' };

/** @type {(from: number[], to: number[]) => number[][]} A quick stroke skips cells. */
function cellsAlong([x, y], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) =>
    [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps].map(Math.round),
  );
}

export class Easel {
  #colour = '#';
  #cursor = [0, 0];
  #rows = 0;
  #leastRows;
  /** @type {{ letter: string, last: number[], pointer: number } | undefined} */
  #stroke;
  #picture = h('svg.blocks', { 'aria-hidden': 'true' });
  #voice = h('span.unseen', { role: 'status' });
  #swatches;

  /**
   * @param {Text} t
   * @param {Draft} draft
   * @param {() => void} changed
   * @param {boolean} isTouch
   */
  constructor(t, draft, changed, isTouch) {
    this.#leastRows = USUAL_ROWS[isTouch ? 'finger' : 'mouse'];
    this.t = t;
    this.draft = draft;
    this.changed = changed;
    const attributes = {
      role: 'application',
      tabindex: 0,
      name: 'easel',
      'aria-label': t('editor.board'),
      'aria-description': t('editor.keys'),
    };
    this.board = h('div.easel', attributes, this.#picture, this.#voice);
    this.board.onpointerdown = (event) => this.#begin(event);
    this.board.onpointermove = (event) => this.#drag(event);
    this.board.onlostpointercapture = () => {
      this.#stroke = undefined;
      this.show();
    };
    // Else Chrome takes a quick stroke for a fling, and swallows the next tap.
    this.board.addEventListener('touchmove', (event) => event.preventDefault());
    this.board.oncontextmenu = (event) => event.preventDefault();
    this.board.onkeydown = (event) => this.#key(event);
    this.#swatches = [...COLOURS].map((letter) =>
      h(
        `button.c${codeOf(letter)}`,
        { 'aria-label': this.#nameOf(letter), onclick: () => this.#choose(letter) },
        { '.': '×', '#': '' }[letter] ?? letter,
      ),
    );
    this.palette = h('div.swatches', { role: 'group', 'aria-label': t('editor.colours') }, ...this.#swatches);
    this.#choose(this.#colour);
  }

  /** @param {string} letter */
  #nameOf(letter) {
    return letter === '.' ? this.t('editor.empty') : letter === '#' ? this.t('editor.garbage') : letter;
  }

  /** @param {string} letter */
  #choose(letter) {
    this.#colour = letter;
    for (const [at, swatch] of this.#swatches.entries())
      swatch.setAttribute('aria-pressed', `${COLOURS[at] === letter}`);
  }

  /** @param {number[]} cell The nearest on the board. */
  #within([x, y]) {
    return [Math.min(Math.max(x, 0), COLUMNS - 1), Math.min(Math.max(y, 0), this.#rows - 1)];
  }

  /** @param {PointerEvent} event */
  #cellAt({ clientX, clientY }) {
    const { left, bottom, width } = this.#picture.getBoundingClientRect();
    return this.#within([clientX - left, bottom - clientY].map((length) => Math.floor((length / width) * COLUMNS)));
  }

  /** @param {number[]} cell A cell that has the colour already is rubbed out. */
  #letterFor([x, y]) {
    return gridOf(this.draft.page)[y][x] === this.#colour ? '.' : this.#colour;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    if (this.#stroke) return;
    const cell = this.#cellAt(event);
    this.#stroke = { letter: event.button === 2 ? '.' : this.#letterFor(cell), last: cell, pointer: event.pointerId };
    this.board.setPointerCapture(event.pointerId);
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (stroke?.pointer !== event.pointerId) return;
    this.#cursor = this.#cellAt(event);
    this.#paint(cellsAlong(stroke.last, this.#cursor), stroke.letter, stroke);
    stroke.last = this.#cursor;
  }

  /** @type {(cells: number[][], letter: string, source?: unknown) => void} */
  #paint(cells, letter, source) {
    const grid = gridOf(this.draft.page);
    const changes = cells.filter(([x, y]) => grid[y][x] !== letter);
    if (!changes.length) return this.show();
    this.draft.changePage(
      changes.reduce((page, cell) => painted(page, cell, letter), this.draft.page),
      source,
    );
    this.changed();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [key, way, from] = [event.key.toUpperCase(), ARROWS[event.key], this.#cursor];
    const letter = LETTERS[key] ?? [...COLOURS].find((colour) => colour === key);
    if (way) {
      this.#cursor = this.#within([from[0] + way[0], from[1] + way[1]]);
      this.#paint(event.shiftKey ? [from, this.#cursor] : [], this.#colour);
    } else if (letter) {
      if (letter !== '.') this.#choose(letter);
      this.#paint([from], letter);
    } else if (key === ' ' || key === 'ENTER') this.#paint([from], this.#letterFor(from));
    else return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = this.#cursor;
    this.#voice.textContent = this.t('editor.cell', {
      column: x + 1,
      row: y + 1,
      what: this.#nameOf(gridOf(this.draft.page)[y][x]),
    });
  }

  show() {
    const { page } = this.draft;
    const grid = gridOf(page);
    const height = grid.findLastIndex((row) => row.some((letter) => letter !== '.')) + 1;
    // It grows between strokes, so that no cell moves under the pointer.
    if (!this.#stroke) this.#rows = Math.min(Math.max(height + 1, this.#leastRows), FUMEN_ROWS);
    this.#cursor = this.#within(this.#cursor);
    const down = (/** @type {number[]} */ [x, y]) => [x, this.#rows - 1 - y];
    const cells = grid
      .slice(0, this.#rows)
      .flatMap((row, y) =>
        row.map((letter, x) =>
          h(`rect.c${codeOf(letter)}`, { x: x + 0.04, y: this.#rows - 0.96 - y, width: 0.92, height: 0.92, rx: 0.16 }),
        ),
      );
    setAttributes(this.#picture, { viewBox: `0 0 ${COLUMNS} ${this.#rows}` });
    this.#picture.replaceChildren(
      ...cells,
      h('path.placed', { d: contour(page.piece ? cellsOf(page.piece).map(down) : []) }),
      h('path.cursor', { d: contour([down(this.#cursor)]) }),
    );
  }
}
