// The board that is painted on, by mouse, finger or keyboard, and its colours.

import { useMemo, useState } from 'preact/hooks';
import { pieces } from '#catalog';
import { codeOf, contour } from '../../lib/board/index.js';
import { cellsOf, FUMEN_ROWS } from '../../lib/fumen/index.js';
import { Button, useRerender, useServices } from '../../lib/ui/index.js';
import { COLUMNS, gridOf, painted } from './pages.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { FumenPage } from '../../lib/fumen/index.js' */
/** @import { Draft } from './draft.js' */
/** @import { Edit } from './editor.jsx' */

const COLOURS = ['#', ...pieces, '.'];
/** The rows on show, unless a page is higher. A finger needs room under the board to scroll by. */
const USUAL_ROWS = { mouse: 20, finger: 14 };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, string>} The keys that paint, besides the pieces' letters. */
const LETTERS = { X: '#', G: '#', '#': '#', '.': '.', DELETE: '.', BACKSPACE: '.' };

/** @type {(from: number[], to: number[]) => number[][]} A quick stroke would otherwise skip cells. */
function cellsAlong([x, y], [toX, toY]) {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) =>
    [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps].map(Math.round),
  );
}

/** @type {(letter: string, t: Translate) => string} */
const colourName = (letter, t) => (letter === '.' ? t('editor.empty') : letter === '#' ? t('editor.garbage') : letter);

/** @param {{ page: FumenPage, rows: number, cursor: number[] }} props */
function PagePicture({ page, rows, cursor }) {
  const down = (/** @type {number[]} */ [x, y]) => [x, rows - 1 - y];
  return (
    <svg class="blocks" viewBox={`0 0 ${COLUMNS} ${rows}`} aria-hidden="true">
      {gridOf(page)
        .slice(0, rows)
        .flatMap((row, y) =>
          row.map((letter, x) => (
            <rect class={`c${codeOf(letter)}`} x={x + 0.04} y={rows - 0.96 - y} width={0.92} height={0.92} rx={0.16} />
          )),
        )}
      <path class="placed" d={contour(page.piece ? cellsOf(page.piece).map(down) : [])} />
      <path class="cursor" d={contour([down(cursor)])} />
    </svg>
  );
}

/** @param {{ draft: Draft, edit: Edit }} props */
export function BoardEditor({ draft, edit }) {
  const { t, isTouch } = useServices();
  const rerender = useRerender();
  const [colour, setColour] = useState('#');
  const [said, setSaid] = useState('');
  const [leastRows] = useState(USUAL_ROWS[isTouch() ? 'finger' : 'mouse']);
  /**
   * Events can come faster than renders.
   * @type {{ cursor: number[], rows: number, stroke?: { letter: string, pointer: number } }}
   */
  const hand = useMemo(() => ({ cursor: [0, 0], rows: 0 }), []);
  const height = gridOf(draft.page).findLastIndex((row) => row.some((letter) => letter !== '.')) + 1;
  // The board grows only between strokes, so that no cell moves under the pointer.
  if (!hand.stroke) hand.rows = Math.min(Math.max(height + 1, leastRows), FUMEN_ROWS);

  /** @param {number[]} cell Gives the nearest cell that is on the board. */
  const within = ([x, y]) => [Math.min(Math.max(x, 0), COLUMNS - 1), Math.min(Math.max(y, 0), hand.rows - 1)];
  hand.cursor = within(hand.cursor);
  /** @param {number[]} cell A cell that has the colour already is rubbed out. */
  const letterFor = ([x, y]) => (gridOf(draft.page)[y][x] === colour ? '.' : colour);

  /** @type {(cells: number[][], letter: string) => void} */
  function paint(cells, letter) {
    const grid = gridOf(draft.page);
    const changes = cells.filter(([x, y]) => grid[y][x] !== letter);
    if (!changes.length) return rerender();
    edit(() =>
      draft.changePage(
        changes.reduce((page, cell) => painted(page, cell, letter), draft.page),
        hand.stroke,
      ),
    );
  }

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function cellAt({ clientX, clientY, currentTarget }) {
    const { left, bottom, width } = currentTarget.children[0].getBoundingClientRect();
    return within([clientX - left, bottom - clientY].map((length) => Math.floor((length / width) * COLUMNS)));
  }

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function drag(event) {
    if (hand.stroke?.pointer !== event.pointerId) return;
    const from = hand.cursor;
    hand.cursor = cellAt(event);
    paint(cellsAlong(from, hand.cursor), hand.stroke.letter);
  }

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function begin(event) {
    if (hand.stroke) return;
    hand.cursor = cellAt(event);
    hand.stroke = { letter: event.button === 2 ? '.' : letterFor(hand.cursor), pointer: event.pointerId };
    event.currentTarget.setPointerCapture(event.pointerId);
    drag(event);
  }

  function end() {
    hand.stroke = undefined;
    rerender();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [key, way, from] = [event.key.toUpperCase(), ARROWS[event.key], hand.cursor];
    const letter = LETTERS[key] ?? COLOURS.find((each) => each === key);
    if (way) {
      hand.cursor = within([from[0] + way[0], from[1] + way[1]]);
      paint(event.shiftKey ? [from, hand.cursor] : [], colour);
    } else if (letter) {
      if (letter !== '.') setColour(letter);
      paint([from], letter);
    } else if (key === ' ' || key === 'ENTER') paint([from], letterFor(from));
    else return;
    event.preventDefault();
    event.stopPropagation();
    const [x, y] = hand.cursor;
    setSaid(t('editor.cell', { column: x + 1, row: y + 1, what: colourName(gridOf(draft.page)[y][x], t) }));
  }

  /** @param {Event} event Otherwise Chrome takes a quick stroke for a fling, and swallows the next tap. */
  const keep = (event) => event.preventDefault();
  return (
    <>
      <div
        class="painted-board"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        aria-label={t('editor.board')}
        aria-description={t('editor.keys')}
        onPointerDown={begin}
        onPointerMove={drag}
        onLostPointerCapture={end}
        onTouchMove={keep}
        onContextMenu={keep}
        onKeyDown={press}
      >
        <PagePicture page={draft.page} rows={hand.rows} cursor={hand.cursor} />
        <span class="unseen" role="status">
          {said}
        </span>
      </div>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset would bring its own layout */}
      <div class="swatches" role="group" aria-label={t('editor.colours')}>
        {COLOURS.map((letter) => (
          <Button
            class={`c${codeOf(letter)}`}
            aria-label={colourName(letter, t)}
            aria-pressed={letter === colour}
            onClick={() => setColour(letter)}
          >
            {{ '.': '×', '#': '' }[letter] ?? letter}
          </Button>
        ))}
      </div>
    </>
  );
}
