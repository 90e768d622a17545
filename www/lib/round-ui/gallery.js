// Other players' fields, as large as the room for them allows. Of many, a few are large and the rest are small.

import { h } from '../../core/dom.js';
import { Field, TRAY_WIDTH } from './field.js';

/** @import { Services } from '../contract/index.js' */
/** @import { Rival } from './field.js' */

/** Up to this many fields are all of one size. */
const MOST_EQUAL = 6;
/** An element that is narrower than this, in CSS pixels, has room for only two whole fields side by side. */
const NARROW = 900;
/** The large fields are changed at most this often, so that the eye can follow. */
const STEADY_MS = 2000;

/** The room round a field, with its words under it, in CSS pixels. It must agree with `gallery.css`. */
const MARGINS = { whole: [20, 52], named: [14, 26], bare: [6, 5] };
/** A well that is narrower than this has no room for a name. */
const NAMED_WIDTH = 36;

export class Gallery {
  #near = h('ul.near');
  #far = h('ul.far');
  node = h('div.gallery', {}, this.#near);
  #fields;
  /** The fields as they are laid out. The first `#large` of them are the large ones. */
  #order;
  #large;
  #changedAt = -Infinity;
  #isWhole;
  #skin;

  /**
   * @param {Rival[]} rivals
   * @param {Pick<Services, 'skin' | 'surface' | 't'>} services
   * @param {AbortSignal} signal The games are left alone once it has ended.
   * @param {boolean} [isWhole] The large fields have their hold, queue and rates.
   */
  constructor(rivals, { skin, surface, t }, signal, isWhole = false) {
    this.#skin = skin;
    this.#isWhole = isWhole;
    this.#fields = rivals.map((rival) => new Field(rival, t));
    this.#order = [...this.#fields];
    const few = isWhole && surface.root.clientWidth < NARROW ? 2 : 3;
    this.#large = rivals.length <= MOST_EQUAL ? rivals.length : few;
    if (this.#large < rivals.length) this.node.append(this.#far);
    this.#place();
    const sizes = new ResizeObserver(() => this.#fit());
    sizes.observe(this.node);
    signal.addEventListener('abort', () => sizes.disconnect());
  }

  #place() {
    const nodes = this.#order.map(({ node }) => node);
    this.#near.replaceChildren(...nodes.slice(0, this.#large));
    this.#far.replaceChildren(...nodes.slice(this.#large));
  }

  #fit() {
    this.#fitList(this.#near, this.#order.slice(0, this.#large), this.#isWhole);
    if (this.#far.firstChild) this.#fitList(this.#far, this.#order.slice(this.#large), false);
    this.paint();
  }

  /** @type {(list: HTMLElement, fields: Field[], isWhole: boolean) => void} */
  #fitList(list, fields, isWhole) {
    const { clientWidth, clientHeight } = list;
    const { width, height } = fields[0].game;
    /** @param {keyof typeof MARGINS} kind */
    const cellOf = (kind) => {
      const [across, down] = MARGINS[kind];
      const cells = width + (kind === 'whole' ? 2 * TRAY_WIDTH : 0);
      /** @param {number} columns */
      const cellWith = (columns) =>
        Math.min(
          (clientWidth / columns - across) / cells,
          (clientHeight / Math.ceil(fields.length / columns) - down) / height,
        );
      return Math.max(...fields.map((_, at) => cellWith(at + 1)));
    };
    const kind = isWhole ? 'whole' : list === this.#near || cellOf('named') * width >= NAMED_WIDTH ? 'named' : 'bare';
    const pixels = Math.max(1, Math.floor(cellOf(kind) * devicePixelRatio));
    const skin = { ...this.#skin(), ghost: isWhole };
    list.dataset.kind = kind;
    list.style.setProperty('--cell', `${pixels / devicePixelRatio}px`);
    list.style.setProperty('--well-width', `${(pixels * width) / devicePixelRatio}px`);
    for (const field of fields) field.fit(pixels, skin, isWhole);
  }

  paint() {
    for (const field of this.#fields) field.paint();
  }

  /** @param {() => Iterable<number>} nearest Gives the indices of the fields, with those to be shown large first. */
  feature(nearest) {
    if (this.#large === this.#fields.length || performance.now() - this.#changedAt < STEADY_MS) return;
    this.#changedAt = performance.now();
    const wanted = [...nearest()].slice(0, this.#large).map((at) => this.#fields[at]);
    const order = this.#order;
    const coming = wanted.filter((field) => order.indexOf(field) >= this.#large);
    // Each takes the place of one that goes, so that no other field moves.
    for (const field of coming) {
      const [from, to] = [order.indexOf(field), order.findIndex((other) => !wanted.includes(other))];
      [order[from], order[to]] = [order[to], field];
    }
    if (!coming.length) return;
    this.#place();
    this.#fit();
  }

  /** @param {string[]} marks Written over each well, such as its place. */
  mark(marks) {
    for (const [at, field] of this.#fields.entries()) field.mark(marks[at]);
  }
}

/**
 * Shows rivals with the game that is on: one in the stage's own place for that, and more in a gallery.
 * @param {Pick<Services, 'beside' | 'slots' | 'skin' | 'surface' | 't'>} services
 * @param {Rival[]} rivals
 * @param {AbortSignal} signal
 * @returns {Gallery | undefined} The caller's to paint. The stage paints a single rival with its own game.
 */
export function showRivals(services, rivals, signal) {
  if (rivals.length === 1) return void services.beside({ opponent: rivals[0].game, opponentName: rivals[0].name });
  const gallery = new Gallery(rivals, services, signal);
  services.slots.banner.replaceChildren(gallery.node);
  return gallery;
}
