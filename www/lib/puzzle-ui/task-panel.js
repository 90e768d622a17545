// What a task shows round its game: words above the well, and outlines and keys inside it.

import { h, setText } from '../../core/dom.js';
import { codeOf, contour } from '../board/index.js';

/** @import { Game } from '#engine' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Services } from '../contract/index.js' */
/** @import { PlannedTile } from '../puzzle/index.js' */

/** @type {(caps: string[], pressed?: number) => HTMLElement[]} */
export const keyCaps = (caps, pressed) => caps.map((cap, at) => h(at === pressed ? 'kbd.down' : 'kbd', {}, cap));

export class TaskPanel {
  #title = h('p.label');
  #line = h('p.task', { role: 'status' });
  #note = h('p.about');
  #outlines;
  #cue = h('p.cue');

  /**
   * @param {Services['slots']} slots
   * @param {Pick<Game, 'width' | 'height'>} field
   */
  constructor({ banner, sketch }, { width, height }) {
    this.node = h('div.briefing', {}, h('div', {}, this.#title, this.#line, this.#note));
    this.#outlines = h('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' });
    banner.replaceChildren(this.node);
    sketch.replaceChildren(this.#outlines, this.#cue);
  }

  /** @param {{ title?: string, line: string, note?: string }} words */
  say({ title = '', line, note = '' }) {
    setText(this.#title, title);
    setText(this.#line, line);
    setText(this.#note, note);
  }

  /**
   * @param {PlannedTile[]} marked
   * @param {PlannedTile[]} [others] Each is drawn in its piece's colour.
   * @param {number} [strength] The others' opacity.
   */
  outline(marked, others = [], strength = 1) {
    /** @type {(tile: PlannedTile, classes: string, opacity: number) => HTMLElement[]} */
    const drawn = ({ cells }, classes, opacity) => [
      h(`path.inside${classes}`, { opacity, d: cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('') }),
      h(`path.edge${classes}`, { opacity, d: contour(cells) }),
    ];
    this.#outlines.replaceChildren(
      ...others.flatMap((tile) => (strength ? drawn(tile, `.c${codeOf(tile.piece ?? '#')}`, strength) : [])),
      ...marked.flatMap((tile) => drawn(tile, '.marked', 1)),
    );
  }

  /** @param {Child[]} children These are shown in the well, under the piece. */
  cue(...children) {
    this.#cue.replaceChildren(...h('p', {}, ...children).childNodes);
  }
}
