// The element's public face. `types/fourfall.d.ts` is its contract; the work is the shell's.

import { init } from './load.js';
import { Shell } from './shell.js';

/** @import { Parked } from './play/director.js' */
/** @import { FourfallState } from './types/fourfall.js' */

const GAME_ATTRIBUTES = ['mode', 'seed', 'level', 'queue', 'board', 'replay', 'storage-key'];
/** Property names, by attribute. `lang` is mirrored by every element already. */
const PROPERTIES = [...GAME_ATTRIBUTES, 'theme', 'share-url'].map((attribute) => [
  attribute,
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
]);

const Base = globalThis.HTMLElement ?? Object;

export class FourfallGame extends Base {
  static observedAttributes = [...GAME_ATTRIBUTES, 'theme', 'lang'];

  static {
    for (const [attribute, property] of PROPERTIES) {
      Object.defineProperty(FourfallGame.prototype, property, {
        /** @this {HTMLElement} */
        get() {
          const text = this.getAttribute(attribute);
          return text !== null && (attribute === 'seed' || attribute === 'level') ? Number(text) : text;
        },
        /** @this {HTMLElement} */
        set(value) {
          if (value === null || value === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, value);
        },
      });
    }
  }

  #shadow = this.attachShadow({ mode: 'open' });
  /** @type {Shell | undefined} */
  #shell;
  /** @type {Parked | undefined} The game as plain bytes, while the element is out of the document. */
  #parked;

  connectedCallback() {
    // A property set before the element was defined hides its accessor.
    for (const [, property] of PROPERTIES) {
      if (!Object.hasOwn(this, property)) continue;
      const value = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
    this.#shell ??= new Shell(this, this.#shadow, this.#parked);
    this.#parked = undefined;
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one task.
    queueMicrotask(() => {
      if (this.isConnected || !this.#shell) return;
      this.#parked = this.#shell.close();
      this.#shell = undefined;
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (!GAME_ATTRIBUTES.includes(name)) {
      this.#shell?.restyle();
      return;
    }
    this.#parked = undefined;
    this.#shell?.reconfigure();
  }

  /** @returns {Promise<void>} */
  get ready() {
    return this.#shell?.ready ?? init();
  }

  /** @returns {FourfallState} */
  get state() {
    const idle = { status: 'idle', mode: this.getAttribute('mode'), score: 0, lines: 0, level: 1, pieces: 0, time: 0 };
    return /** @type {FourfallState} */ (this.#shell?.director.state() ?? this.#parked?.state ?? idle);
  }

  start() {
    this.#shell?.whenReady((shell) => shell.director.startConfigured());
  }

  /** @param {string | Uint8Array} what */
  open(what) {
    this.#shell?.whenReady((shell) => shell.later((more) => more.open(shell, what)));
  }

  pause() {
    this.#shell?.whenReady((shell) => shell.director.active?.pause());
  }

  resume() {
    this.#shell?.whenReady((shell) => shell.director.active?.resume());
  }

  focus() {
    this.#shell?.focus();
  }
}
