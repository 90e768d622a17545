// <fourfall-diagram>. `types/diagram.d.ts` is its contract.

import { adopt, h, iconButton, setAttributes } from '../core/dom.js';
import { PICTURES } from '../core/input/pictures.js';
import { describeFault } from '../lib/faults/index.js';
import { retryAfter } from '../lib/loading/index.js';
import css from './diagram.css';
import { pagesOf, trialOf } from './pages.js';
import { described, heightOf, picture } from './picture.js';
import { wordsFor } from './words.js';

/** @import { FumenPage } from '../lib/fumen/index.js' */
/** @import { Words } from './words.js' */

const SOURCES = ['fumen', 'board', 'hold', 'queue', 'goal', 'caption'];
/** A finger that goes this many pixels sideways turns the page that way. */
const SWIPE = 30;
/** A wait for the game that is shorter is never mentioned. */
const PATIENCE_MS = 1000;
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @type {(page: FumenPage, t: Words) => (HTMLElement | string)[]} */
const piecesOf = (page, t) =>
  /** @type {const} */ (['hold', 'queue']).map(
    (name) =>
      page[name] && h('span', {}, `${t(name)} `, ...[...page[name]].map((letter) => h(`b.${letter}`, {}, letter))),
  );

/** @type {(address: string, attributes: Record<string, string | undefined>, t: Words) => HTMLElement} */
function frameOf(address, attributes, t) {
  const given = /** @type {string[][]} */ (Object.entries(attributes).filter(([, value]) => value));
  const allow = 'clipboard-write; gamepad; screen-wake-lock';
  return h('iframe', { part: 'game', title: t('try'), allow, src: `${address}#${new URLSearchParams(given)}` });
}

/**
 * @param {() => Promise<unknown>} loadGame
 * @param {string} [frame] The address of the game's frame, if that is to be used in place of its element.
 */
export function diagramClass(loadGame, frame) {
  class FourfallDiagram extends HTMLElement {
    static observedAttributes = [...SOURCES, 'page', 'lang'];

    #shadow = this.attachShadow({ mode: 'open' });
    /** @type {FumenPage[] | Error | undefined} The pages are read when they are first wanted. */
    #read;
    #at = 0;
    #isDue = false;
    /** Shows the present page in what has been built. */
    #turned = () => {};
    /** @type {unknown} Why the game couldn't be fetched the last time. */
    #failure;

    connectedCallback() {
      // A property set before the element was defined hides its accessor.
      for (const property of [...SOURCES, 'page'].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
      adopt(this.#shadow, css);
      this.#build();
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (SOURCES.includes(name)) this.#read = undefined;
      if (name !== 'lang') this.#at = Math.trunc(Number(this.getAttribute('page'))) || 0;
      // Several attributes often change together, so they are shown once, afterwards.
      this.#isDue = true;
      queueMicrotask(() => this.#isDue && this.isConnected && this.#build());
    }

    /** @returns {FumenPage[]} */
    get #pages() {
      try {
        const given = SOURCES.map((name) => [name, this.getAttribute(name)?.trim()]).filter(([, text]) => text);
        this.#read ??= pagesOf(Object.fromEntries(given));
      } catch (error) {
        this.#read = /** @type {Error} */ (error);
      }
      return Array.isArray(this.#read) ? this.#read : [];
    }

    get pages() {
      return this.#pages.length;
    }

    get page() {
      return Math.max(Math.min(this.#at, this.pages - 1), 0);
    }

    set page(page) {
      const before = this.page;
      this.#at = Math.trunc(page) || 0;
      this.#at = this.page;
      if (this.page === before) return;
      if (!this.#isDue) this.#turned();
      this.#tell('page', { page: this.page });
    }

    /** @type {(type: string, detail: unknown) => void} */
    #tell(type, detail) {
      this.dispatchEvent(new CustomEvent(`fourfall-${type}`, { detail, bubbles: true, composed: true }));
    }

    #build() {
      const [t, pages] = [wordsFor(this), this.#pages];
      this.#isDue = false;
      this.#turned = () => {};
      if (pages.length) return this.#showPages(pages, t);
      const fault = describeFault(this.#read);
      this.#shadow.replaceChildren(
        h('p.fault', { role: 'alert' }, `${t('fault')} `, h('span', { lang: 'en' }, fault.message)),
      );
      this.#tell('error', fault);
    }

    /** @type {(pages: FumenPage[], t: Words) => void} */
    #showPages(pages, t) {
      const [height, isPaged] = [heightOf(pages), pages.length > 1];
      const [board, pieces, place] = [h('div.board', { role: 'img', part: 'board' }), h('p.pieces'), h('span')];
      const caption = h('figcaption', { part: 'caption', 'aria-live': isPaged && 'polite' });
      const [back, on] = [-1, 1].map((step) =>
        iconButton(step < 0 ? PICTURES.left : PICTURES.right, t(step < 0 ? 'previous' : 'next'), () =>
          this.#step(step),
        ),
      );
      const attempt = h(
        'button.primary',
        { onclick: () => retryAfter(this.#failure, () => this.#try(t, caption)) },
        t('try'),
      );
      const bar = h('div.bar', {}, ...(isPaged ? [back, place, on] : []), attempt);
      const figure = h('figure', { tabindex: isPaged && 0, 'aria-label': t('diagram') }, board, pieces, bar, caption);
      const hasPieces = pages.some(({ hold, queue }) => hold || queue);
      this.#turned = () => {
        const page = pages[this.page];
        board.replaceChildren(picture(page, height));
        setAttributes(board, { 'aria-label': described(page, t) });
        pieces.replaceChildren(...piecesOf(page, t));
        pieces.hidden = !hasPieces;
        place.textContent = `${this.page + 1}/${pages.length}`;
        caption.textContent = page.caption;
        // The buttons are never `disabled`, which would drop the focus.
        back.ariaDisabled = `${this.page === 0}`;
        on.ariaDisabled = `${this.page === pages.length - 1}`;
        attempt.hidden = !trialOf(pages, this.page);
      };
      this.#turned();
      if (isPaged) this.#listen(figure, board);
      this.#shadow.replaceChildren(figure);
    }

    /** @param {number} pages */
    #step(pages) {
      this.page = Math.min(Math.max(this.page + pages, 0), this.pages - 1);
    }

    /** @type {(figure: HTMLElement, board: HTMLElement) => void} */
    #listen(figure, board) {
      figure.onkeydown = (event) => {
        if (!Object.hasOwn(STEPS, event.key) || event.altKey || event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        this.#step(STEPS[event.key]);
      };
      board.classList.add('paged');
      board.onpointerdown = ({ clientX: from, button, pointerId }) => {
        if (button) return;
        board.setPointerCapture(pointerId);
        board.onpointerup = ({ clientX: to }) => {
          const { left, width } = board.getBoundingClientRect();
          const isBack = Math.abs(to - from) > SWIPE ? to > from : to < left + width / 3;
          board.onpointerup = null;
          this.#step(isBack ? -1 : 1);
        };
      };
    }

    /** @type {(t: Words, caption: HTMLElement) => Promise<void>} */
    async #try(t, caption) {
      const attributes = {
        ...trialOf(this.#pages, this.page),
        lang: t.language,
        theme: this.getAttribute('theme') ?? undefined,
      };
      const patience = setTimeout(() => caption.replaceChildren(t('loading')), PATIENCE_MS);
      this.#failure = frame
        ? undefined
        : await loadGame().then(
            () => undefined,
            (error) => error,
          );
      clearTimeout(patience);
      if (this.#failure) return caption.replaceChildren(t('network'));
      // A double press, or a change meanwhile.
      if (!caption.isConnected) return;
      const game = frame ? frameOf(frame, attributes, t) : h('fourfall-game', { part: 'game', ...attributes });
      const close = () => {
        this.#build();
        /** @type {HTMLElement | null} */ (this.#shadow.querySelector('.primary'))?.focus();
      };
      this.#turned = () => this.#build();
      this.#shadow.replaceChildren(h('div.trial', {}, game, h('button', { onclick: close }, t('close'))));
      // At once, whatever the page's own scrolling is like: a game that starts out of sight is paused.
      for (const node of [game.parentElement, game]) node?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      game.focus();
      if (!frame) /** @type {HTMLElementTagNameMap['fourfall-game']} */ (game).start();
    }
  }

  for (const name of SOURCES) {
    Object.defineProperty(FourfallDiagram.prototype, name, {
      /** @this {HTMLElement} */
      get() {
        return this.getAttribute(name);
      },
      /** @this {HTMLElement} */
      set(value) {
        setAttributes(this, { [name]: value ?? undefined });
      },
    });
  }
  return FourfallDiagram;
}
