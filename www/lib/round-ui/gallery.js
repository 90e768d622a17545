// Other players' wells, as large as the room for them allows.

import { inDanger, remaining, resolve } from '#engine';
import { h, setText } from '../../core/dom.js';
import { Well } from '../../core/paint/well.js';

/** @import { Game } from '#engine' */
/** @import { Services } from '../contract/index.js' */

/** @typedef {{ name: string, game: Game, team?: number }} Rival Its game stays its owner's to free. */

/** The room round each well, with its name under it, in CSS pixels. It must agree with `round.css`. */
const [ACROSS, DOWN] = [14, 26];

export class Gallery {
  node = h('ul.gallery');
  #entries;
  #skin;

  /**
   * @param {Rival[]} fields
   * @param {Services['skin']} skin
   * @param {AbortSignal} signal The games are left alone once it has ended.
   */
  constructor(fields, skin, signal) {
    this.#skin = skin;
    this.#entries = fields.map(({ name, game, team = 0 }) => {
      const [well, mark, tally] = [new Well(), h('b.mark'), h('b.tally')];
      const caption = h(`span.label.team${team}`, {}, name);
      well.node.append(mark, tally);
      return {
        game,
        well,
        mark,
        tally,
        isTimed: resolve(game.options).isTimed,
        node: this.node.appendChild(h('li', {}, well.node, caption)),
      };
    });
    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(this.node);
    signal.addEventListener('abort', () => sizes.disconnect());
  }

  #fit() {
    const { clientWidth, clientHeight } = this.node;
    const { length, 0: first } = this.#entries;
    const { width, height } = first.game;
    /** @param {number} columns */
    const cellWith = (columns) =>
      Math.min((clientWidth / columns - ACROSS) / width, (clientHeight / Math.ceil(length / columns) - DOWN) / height);
    const cell = Math.max(...this.#entries.map((_, at) => cellWith(at + 1)));
    const pixels = Math.max(2, Math.floor(cell * devicePixelRatio));
    const skin = { ...this.#skin(), ghost: false };
    this.node.style.setProperty('--well-width', `${(pixels * width) / devicePixelRatio}px`);
    for (const { game, well } of this.#entries) well.fit(game, pixels, skin);
    this.paint();
  }

  paint() {
    for (const { game, well, node, tally, isTimed } of this.#entries) {
      // A race shows the score against the clock, or else the lines that are left.
      setText(tally, `${isTimed ? game.score : (remaining(game) ?? '')}`);
      well.paint(game.cells());
      well.node.classList.toggle('danger', game.status === 'playing' && inDanger(game));
      node.classList.toggle('out', game.status === 'over');
    }
  }

  /** @param {string[]} marks Written over each well, such as its place. */
  mark(marks) {
    for (const [at, { mark }] of this.#entries.entries()) setText(mark, marks[at]);
  }
}

/**
 * Shows rivals with the game that is on: one in the stage's own place for that, and more in a gallery.
 * @param {Pick<Services, 'beside' | 'slots' | 'skin'>} services
 * @param {Rival[]} fields
 * @param {AbortSignal} signal
 * @returns {Gallery | undefined} The caller's to paint. The stage paints a single rival with its own game.
 */
export function showRivals({ beside, slots, skin }, fields, signal) {
  if (fields.length === 1) return void beside({ opponent: fields[0].game, opponentName: fields[0].name });
  const gallery = new Gallery(fields, skin, signal);
  slots.banner.replaceChildren(gallery.node);
  return gallery;
}
