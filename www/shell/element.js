// The element's public face. `types/fourfall.d.ts` is its contract. It imports next to nothing, so that it is
// defined at once and can ask for the shell and the engine together.

import { placeholder } from './placeholder.js';

/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Mounting } from './app.js' */
/** @import { Parked } from './flow.js' */
/** @import { HostCalls } from './host-calls.js' */

/** @typedef {{ mount: (mounting: Mounting) => HostCalls, init: () => Promise<void> }} Loaded */

const GAME_ATTRIBUTES = [
  'mode',
  'seed',
  'level',
  'lines',
  'rules',
  'queue',
  'board',
  'hold',
  'goal',
  'replay',
  'storage-key',
  'server',
  'contest',
];
/** Property names, by attribute. `lang` is mirrored by every element already. */
const PROPERTIES = [...GAME_ATTRIBUTES, 'theme', 'share-url'].map((attribute) => [
  attribute,
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
]);

/** A load that stalls holds the next call up for this long. */
const PATIENCE_MS = 3000;

/**
 * @param {string} attribute
 * @param {string} text
 */
function propertyValue(attribute, text) {
  if (attribute === 'seed' || attribute === 'level') return Number(text);
  try {
    return attribute === 'rules' || attribute === 'lines' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** @param {() => Promise<Loaded>} load Fetches once, and again only after a failure. */
export function elementClass(load) {
  class FourfallGame extends HTMLElement {
    static observedAttributes = [...GAME_ATTRIBUTES, 'theme', 'lang'];

    #shadow = this.attachShadow({ mode: 'open' });
    /** @type {Promise<void> | undefined} This is set from the element's insertion to its removal. */
    #ready;
    /** @type {HostCalls | undefined} */
    #app;
    /** @type {Parked | undefined} The game as plain bytes, while the element is out of the document. */
    #parked;
    /** @type {((app: HostCalls) => Promise<unknown> | void)[]} The host's calls, which take effect in order. */
    #calls = [];
    /** @type {Promise<unknown> | undefined} What the next call has to wait for. */
    #work;
    /** The attributes have changed since they were read. */
    #stale = false;
    #started = false;
    #removed = false;

    connectedCallback() {
      // A property set before the element was defined hides its accessor.
      for (const [, property] of PROPERTIES) {
        if (!Object.hasOwn(this, property)) continue;
        const value = Reflect.get(this, property);
        Reflect.deleteProperty(this, property);
        Reflect.set(this, property, value);
      }
      this.#removed = false;
      if (this.#ready) return;
      const waiting = placeholder(this, this.#shadow, () => this.#remount());
      /** @type {Promise<void>} */
      const ready = load()
        .finally(waiting.end)
        .then(
          (loaded) => (ready === this.#ready ? this.#mount(loaded) : undefined),
          (error) => {
            waiting.fail(error.cause?.scripts);
            const detail = { code: error.code, message: error.message };
            this.dispatchEvent(new CustomEvent('fourfall-error', { detail, bubbles: true, composed: true }));
            throw error;
          },
        );
      this.#ready = ready;
      ready.catch(() => {});
    }

    /** Loads again after a failure. The host's calls are still waiting. */
    #remount() {
      const focused = this.#shadow.activeElement;
      this.#app?.close();
      this.#ready = this.#app = undefined;
      this.connectedCallback();
      if (focused) this.focus();
    }

    /** @param {Loaded} loaded */
    async #mount({ mount, init }) {
      const app = mount({ host: this, shadow: this.#shadow, init, remount: () => this.#remount() });
      this.#app = app;
      await app.loaded;
      if (app !== this.#app) return;
      const parked = this.#parked;
      this.#parked = undefined;
      this.#stale = false;
      this.#started = true;
      await this.#waitFor(app.configure(parked));
    }

    disconnectedCallback() {
      // A move is a removal and an insertion in one task.
      queueMicrotask(() => {
        if (this.isConnected || !this.#ready) return;
        const app = this.#app;
        this.#ready = this.#app = this.#work = undefined;
        this.#started = false;
        this.#removed = true;
        this.#calls = [];
        this.#parked = app?.close() ?? this.#parked;
      });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (!GAME_ATTRIBUTES.includes(name)) return void this.#app?.restyle();
      // Several attributes often change together, so they are read once, afterwards.
      this.#stale = true;
      this.#parked = this.#work = undefined;
      queueMicrotask(() => this.#runCalls());
    }

    /**
     * @param {(app: HostCalls) => Promise<unknown> | void} call Runs at once if it can, so that the host sees its
     *   result.
     */
    #call(call) {
      if (!this.#removed) this.#calls.push(call);
      this.#runCalls();
    }

    #runCalls() {
      while (this.#app && this.#started && !this.#work && (this.#stale || this.#calls.length)) {
        const call = this.#stale ? (/** @type {HostCalls} */ app) => app.configure() : this.#calls.shift();
        this.#stale = false;
        const work = call?.(this.#app);
        if (work) this.#waitFor(work);
      }
    }

    /** @param {Promise<unknown> | void} work */
    async #waitFor(work) {
      if (!work) return this.#runCalls();
      const goOn = () => {
        if (this.#work === work) this.#work = undefined;
        this.#runCalls();
      };
      this.#work = work;
      const patience = setTimeout(goOn, PATIENCE_MS);
      await work;
      clearTimeout(patience);
      goOn();
    }

    /** @returns {Promise<void>} */
    get ready() {
      return this.#ready ?? load().then(({ init }) => init());
    }

    /** @returns {FourfallState} */
    get state() {
      const mode = /** @type {FourfallState['mode']} */ (this.getAttribute('mode'));
      const idle = { mode, score: 0, lines: 0, level: 1, pieces: 0, time: 0 };
      return this.#app?.state() ?? this.#parked?.state ?? { status: 'idle', ...idle };
    }

    start() {
      this.#call((app) => app.start());
    }

    /** @param {string | Uint8Array} what */
    open(what) {
      this.#call((app) => app.open(what));
    }

    pause() {
      // A game that is running mustn't wait for a load.
      if (this.#work) this.#app?.pause();
      this.#call((app) => app.pause());
    }

    resume() {
      this.#call((app) => app.resume());
    }

    focus() {
      if (this.#app) return this.#app.focus();
      // Until the app is there, its place holds the focus for it.
      const place = this.#shadow.querySelector('slot');
      if (!place) return;
      place.tabIndex = -1;
      Object.assign(place.style, { display: 'block', outline: 'none' });
      place.focus({ preventScroll: true });
    }
  }

  for (const [attribute, property] of PROPERTIES) {
    Object.defineProperty(FourfallGame.prototype, property, {
      /** @this {HTMLElement} */
      get() {
        const text = this.getAttribute(attribute);
        return text === null ? null : propertyValue(attribute, text);
      },
      /** @this {HTMLElement} */
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(attribute);
        else
          this.setAttribute(
            attribute,
            attribute === 'rules' && typeof value === 'object' ? JSON.stringify(value) : value,
          );
      },
    });
  }
  return FourfallGame;
}
