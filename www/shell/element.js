// The class of <fourfall-game>, whose public members are declared in `types/fourfall.d.ts`. The *host* is the page that
// holds the element, and the *app* is the game inside it, which `app.js` builds.
//
// This file imports almost nothing, so the element is defined at once. It then downloads the app and the engine
// together, and queues the host's calls until both have come.

import { placeholder } from './placeholder.js';

/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Mounting } from './app.js' */
/** @import { Parked } from './flow.js' */
/** @import { HostCalls } from './host-calls.js' */

/** @typedef {{ mount: (mounting: Mounting) => HostCalls, init: () => Promise<void> }} Loaded */

/** A change to one of these puts the present game away, and shows what they now describe. */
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
/** Each attribute with the name of its property. Every HTML element already has a property for `lang`. */
const PROPERTIES = [...GAME_ATTRIBUTES, 'theme', 'share-url'].map((attribute) => [
  attribute,
  attribute.replace(/-(.)/, (_, letter) => letter.toUpperCase()),
]);

/** If one of the host's calls is still loading something after this long, the next call stops waiting for it. */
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

/** @param {() => Promise<Loaded>} load Downloads the app. It does so once, and again only after a failure. */
export function elementClass(load) {
  class FourfallGame extends HTMLElement {
    static observedAttributes = [...GAME_ATTRIBUTES, 'theme', 'lang'];

    #shadow = this.attachShadow({ mode: 'open' });
    /** @type {Promise<void> | undefined} This is set from the element's insertion to its removal. */
    #ready;
    /** @type {HostCalls | undefined} */
    #app;
    /** @type {Parked | undefined} While the element is out of the document, its unfinished game is kept here. */
    #parked;
    /** @type {((app: HostCalls) => Promise<unknown> | void)[]} The host's calls, which take effect in order. */
    #calls = [];
    /** @type {Promise<unknown> | undefined} The call that is under way, which the next one has to wait for. */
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
      // A host that moves the element removes it and inserts it again at once. The game should go on through that.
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
     * @param {(app: HostCalls) => Promise<unknown> | void} call It runs at once if nothing is ahead of it, so the host
     *   can read `state` straight afterwards.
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
      // A running game pauses now, even if an earlier call is still loading something.
      if (this.#work) this.#app?.pause();
      this.#call((app) => app.pause());
    }

    resume() {
      this.#call((app) => app.resume());
    }

    focus() {
      if (this.#app) return this.#app.focus();
      // The placeholder holds the focus until the app has loaded.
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
