// What every screen shares: the root node, settings, language, theme, focus, notices and faults.

import { describeFault } from './fault.js';
import { listen } from './input/listen.js';
import { init } from './load.js';
import { english, loadLanguage } from './locales/index.js';
import { Director } from './play/director.js';
import { Sound } from './play/sound.js';
import { Library } from './storage/library.js';
import { SettingsStore } from './storage/settings.js';
import css from './styles/first.css';
import { adopt, h } from './ui/dom.js';
import { faultScreen } from './ui/prompts.js';
import { Stage } from './ui/stage.js';

/** @import { Parked } from './play/director.js' */
/** @import { Settings } from './storage/settings.js' */
/** @typedef {typeof import('./later.js')} More */

/**
 * @typedef {object} Screen What lies over the stage.
 * @property {HTMLElement} node
 * @property {() => void} [back] For Escape.
 * @property {(command: string) => void} [command] For the keys that work outside play.
 * @property {boolean} [inGame] Players may still be pressing game keys, so those must not work the buttons.
 * @property {() => void} [close]
 */

const THEMES = ['dark', 'light', 'contrast'];
const NOTICE_MS = 5000;

export class Shell {
  #life = new AbortController();
  signal = this.#life.signal;
  t = english;
  /** @type {Screen | undefined} */
  screen;
  /** @type {(() => Screen) | undefined} */
  #makeScreen;
  /** Counts changes of screen, so that a slow load can tell that the player has moved on. */
  turn = 0;
  #booted = false;
  #stale = false;
  #storageWarned = false;
  #noticeTimer = 0;
  #notice = h('p.notice', { role: 'status' });
  #overlay = h('div.overlay');
  #media = ['color-scheme: light', 'contrast: more', 'reduced-motion: reduce'].map((query) =>
    matchMedia(`(prefers-${query})`),
  );
  /** @type {Map<string, string> | undefined} What each physical key types, where the browser tells. */
  layout;
  /** @type {((button: number) => void) | undefined} Takes the next pad button, while one is being bound. */
  padCapture;
  /** @type {Map<string, string>} The directions that keys hold down, which carry into a countdown. */
  steering = new Map();

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} shadow
   * @param {Parked} [parked]
   */
  constructor(host, shadow, parked) {
    this.host = host;
    this.shadow = shadow;
    this.store = new SettingsStore(this.#storageKey, () => this.#storageFailed());
    this.library = new Library(this.#storageKey, () => this.#storageFailed());
    this.sound = new Sound(() => this.settings.volume);
    /** @type {Stage} */
    this.stage = new Stage(this);
    /** @type {Director} */
    this.director = new Director(this);
    /** @type {HTMLElement} */
    this.root = h('div.root', { tabindex: -1, part: 'root' }, this.stage.node, this.#overlay, this.#notice);
    this.root.append(this.stage.probes);
    adopt(shadow, css);
    shadow.replaceChildren(this.root);
    listen(this);
    for (const query of this.#media) query.addEventListener('change', () => this.restyle(), { signal: this.signal });
    /** @type {Promise<void>} */
    this.ready = this.#boot(parked);
    this.ready.catch((error) => this.fail(error));
  }

  /** @param {Parked} [parked] */
  async #boot(parked) {
    const layout = Object(navigator)
      .keyboard?.getLayoutMap?.()
      .catch(() => {});
    [this.layout] = await Promise.all([layout, init(), this.restyle()]);
    if (this.signal.aborted) return;
    this.#booted = true;
    await (parked && !this.#stale ? this.director.unpark(parked) : this.#configure());
  }

  get #storageKey() {
    // Prefixed, so that no key can name a database of the host's.
    const key = this.host.getAttribute('storage-key');
    return key ? `fourfall:${key}` : 'fourfall';
  }

  /** @returns {Settings} */
  get settings() {
    return this.store.values;
  }

  get calm() {
    return this.#media[2].matches;
  }

  /** Several attributes often change together, so they are read once, afterwards. */
  reconfigure() {
    this.#stale = true;
    queueMicrotask(() => this.#booted && this.#stale && !this.signal.aborted && this.#configure());
  }

  async #configure() {
    this.#stale = false;
    if (this.library.key !== this.#storageKey) {
      this.director.clear();
      this.store.open(this.#storageKey);
      this.library = new Library(this.#storageKey, () => this.#storageFailed());
      this.restyle();
    }
    await this.director.home();
  }

  /** @param {(shell: Shell) => unknown} act Runs at once if it can, so that callers see its result. */
  whenReady(act) {
    if (this.signal.aborted) return;
    if (!this.#booted) {
      const ignore = () => {};
      this.ready.then(() => this.whenReady(act), ignore);
      return;
    }
    if (this.#stale) this.#configure();
    act(this);
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    this.store.change(changes);
    this.restyle();
  }

  /** Applies the theme and the language. The player's choice comes first, then the host's, then the system's. */
  async restyle() {
    const [light, contrast] = this.#media;
    const chosen = [this.settings.theme, this.host.getAttribute('theme')].find((name) => THEMES.includes(`${name}`));
    this.root.dataset.theme = chosen ?? (contrast.matches ? 'contrast' : light.matches ? 'light' : 'dark');
    this.root.dataset.palette = this.settings.palette;
    this.stage.restyle();
    const wishes = () => [this.settings.language, this.host.lang, ...navigator.languages];
    const asked = wishes();
    const t = await loadLanguage(asked);
    if (`${asked}` !== `${wishes()}`) return;
    this.root.lang = t.language;
    if (t === this.t) return;
    this.t = t;
    this.stage.restyle();
    this.director.viewer?.relabel();
    this.redraw();
  }

  get focused() {
    return this.shadow.activeElement !== null;
  }

  focus() {
    const first = this.#overlay.querySelector('[data-focus]') ?? (this.stage.node.hidden ? this.root : this.stage.node);
    /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
  }

  /** @param {() => Screen} [make] Nothing uncovers the stage. */
  show(make) {
    this.turn++;
    this.#makeScreen = make;
    this.#mount();
  }

  /** Builds the screen again, keeping its scroll and focus. */
  redraw() {
    const name = this.shadow.activeElement?.getAttribute('name');
    const scrolled = this.screen?.node.scrollTop ?? 0;
    this.#mount();
    /** @type {HTMLElement | null} */ (this.#overlay.querySelector(`[name="${name}"]`))?.focus({ preventScroll: true });
    this.screen?.node.scrollTo(0, scrolled);
  }

  #mount() {
    if (this.signal.aborted) return;
    const { focused } = this;
    // Removing the focused control would look like leaving the game.
    if (focused) this.root.focus({ preventScroll: true });
    this.screen?.close?.();
    this.screen = this.#makeScreen?.();
    this.#overlay.replaceChildren(this.screen?.node ?? '');
    this.stage.node.inert = Boolean(this.screen);
    if (focused) this.focus();
  }

  /** @returns {Promise<More>} Everything that the first piece doesn't need. */
  async more() {
    const more = await import('./later.js');
    adopt(this.shadow, more.css);
    return more;
  }

  /**
   * @param {(more: More) => unknown} act Skipped if the screen changes first.
   * @param {(error: unknown) => void} [failed]
   */
  async later(act, failed = (error) => this.warn(error)) {
    const { turn } = this;
    try {
      const more = await this.more();
      if (turn === this.turn) await act(more);
    } catch (error) {
      failed(error);
    }
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  emit(type, detail) {
    this.host.dispatchEvent(new CustomEvent(`fourfall-${type}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {string} text */
  notify(text) {
    this.#notice.textContent = text;
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => this.#notice.replaceChildren(), NOTICE_MS);
  }

  #storageFailed() {
    if (this.#storageWarned) return;
    this.#storageWarned = true;
    // It can be found before the language is known.
    const say = () => this.notify(this.t('fault.storage'));
    queueMicrotask(() => this.whenReady(say));
  }

  /** @param {unknown} error A fault that leaves the screen as it is. */
  warn(error) {
    const fault = describeFault(error);
    this.notify(this.t.fault(fault));
    this.emit('error', fault);
  }

  /**
   * A fault that takes the screen.
   * @param {unknown} error
   * @param {() => void} [goOn]
   */
  fail(error, goOn) {
    const fault = describeFault(error);
    this.show(() => faultScreen(this, fault, goOn));
    this.emit('error', fault);
  }

  /** @returns {Parked | undefined} The unfinished game, if there is one. */
  close() {
    const parked = this.director.park();
    this.show();
    this.#life.abort();
    this.sound.close();
    clearTimeout(this.#noticeTimer);
    this.shadow.replaceChildren();
    return parked;
  }
}
