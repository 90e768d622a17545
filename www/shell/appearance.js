// The theme, the sky, the language and the blocks' colours. The player's choice comes first, then the host's, then the system's.

import { adopt, h, listener } from '../core/dom.js';
import { outlinesOf } from '../core/paint/sky.js';
import { languageFor, Translator } from '../lib/i18n/index.js';
import { artOf } from '../lib/stage/index.js';
import { mendColors } from './contrast.js';
import { loadDisplayFont } from './display-font.js';

/** @import { Look } from '../core/paint/looks.js' */
/** @import { Skin } from '../core/paint/sprites.js' */
/** @import { Scene } from '../core/paint/stage.js' */
/** @import { Settings } from '../lib/storage/index.js' */
/** @import { FourfallGame } from '../types/fourfall.js' */

const THEMES = ['dark', 'light', 'contrast'];
const HOSTS_COLORS = ['background', 'surface', 'text', 'muted', 'accent', 'on-accent', 'well'];

export class Appearance {
  translator = new Translator();
  t = this.translator.t;
  #media = ['color-scheme: light', 'contrast: more', 'reduced-motion: reduce'].map((query) =>
    matchMedia(`(prefers-${query})`),
  );
  /** A hidden node in each colour that the canvas needs, so that CSS stays the one source of them. */
  #probes = h('div.unseen.probes', {}, ...Array.from({ length: 10 }, (_, code) => h(`i.c${code}`)));
  /** @type {Skin | undefined} */
  #skin;
  /** @type {{ key: string, skin: Skin } | undefined} The same look stays the same object, so screens can tell a change. */
  #lastSkin;
  /** @type {Look | undefined} */
  #look;
  /** What was in force after the last update, whose own trials of themes also start transitions. */
  #settled = '';
  /** Takes the present sky's outlines off. */
  #sky = new AbortController();

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.root
   * @param {HTMLElement} parts.host
   * @param {() => Settings} parts.settings
   * @param {() => void} parts.changed
   * @param {(error: unknown, retry: () => void) => void} parts.warn
   * @param {AbortSignal} signal
   */
  constructor(parts, signal) {
    this.parts = parts;
    parts.root.append(this.#probes);
    parts.root.lang = this.t.language;
    for (const query of this.#media) listener(signal)(query, 'change', () => this.update());
    // A host that changes a custom property starts a transition on a probe.
    this.#probes.ontransitionend = () => {
      if (this.#inForce !== this.#settled) this.update();
    };
    signal.addEventListener('abort', () => this.#sky.abort());
    // The face waits for the first screen. If it never comes, text stays in the system's.
    /** @type {FourfallGame} */ (parts.host).ready.then(loadDisplayFont).catch(() => {});
  }

  /** @param {string} name */
  #showSky(name) {
    const { root, host } = this.parts;
    if (name === root.dataset.sky) return;
    root.dataset.sky = name;
    this.#sky.abort();
    this.#sky = new AbortController();
    adopt(/** @type {ShadowRoot} */ (host.shadowRoot), outlinesOf(name), this.#sky.signal);
  }

  /** @returns {Scene['effects']} */
  get motion() {
    return this.parts.settings().effects ? (this.#media[2].matches ? 'calm' : 'moving') : 'none';
  }

  #colors() {
    // The transition runs on another property, so this is already the new colour.
    return [...this.#probes.children].map((probe) => getComputedStyle(probe).color);
  }

  /** @param {Look} look */
  setLook(look) {
    if (look === this.#look) return;
    this.#look = look;
    this.#skin = undefined;
    this.parts.root.dataset.look = look.name;
  }

  /** @returns {Skin} */
  get skin() {
    const settings = this.parts.settings();
    const { grid, oneSwitch } = settings;
    // It would be taken for the place on offer.
    const ghost = settings.ghost && !oneSwitch;
    if (!this.#skin) {
      const skin = { colors: this.#colors(), grout: this.#look?.grout, grid, ghost, ...artOf(settings) };
      const key = JSON.stringify([skin, settings.patterns]);
      if (key !== this.#lastSkin?.key) this.#lastSkin = { key, skin };
      this.#skin = this.#lastSkin.skin;
    }
    return this.#skin;
  }

  /** Whether any of the host's own colours is in force. */
  get #isHosted() {
    const style = getComputedStyle(this.parts.root);
    return HOSTS_COLORS.some((name) => style.getPropertyValue(`--fourfall-${name}`));
  }

  get #inForce() {
    return `${this.#isHosted} ${this.#colors()}`;
  }

  async update() {
    const { root, host, settings, changed, warn } = this.parts;
    const [light, contrast] = this.#media;
    const [players, hosts] = [settings().theme, host.getAttribute('theme')].map((wish) =>
      THEMES.find((name) => name === wish),
    );
    const theme = players ?? hosts ?? (contrast.matches ? 'contrast' : light.matches ? 'light' : 'dark');
    Object.assign(root.dataset, { theme, palette: settings().palette });
    this.#showSky(settings().sky);
    delete root.dataset.plain;
    // A host that names the theme has seen its colours in it.
    if (theme !== hosts && this.#isHosted) mendColors(root, players ? [theme] : [theme, 'light', 'dark']);
    root.toggleAttribute('data-hosted', this.#isHosted);
    this.#settled = this.#inForce;
    this.#skin = undefined;
    changed();
    const wanted = () => languageFor([settings().language, host.lang, ...navigator.languages]);
    const language = wanted();
    try {
      await this.translator.load(language);
    } catch (error) {
      return warn(error, () => this.update());
    }
    if (language !== wanted()) return;
    root.lang = language;
    if (language === this.t.language) return;
    this.t.language = language;
    changed();
  }
}
