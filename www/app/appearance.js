// The theme, the language and the blocks' colours. The player's choice comes first, then the host's, then the system's.

import { h, listener } from '../core/dom.js';
import { createText, loadLanguage } from './locales/index.js';

/** @import { Look } from '../core/paint/looks.js' */
/** @import { Skin } from '../core/paint/sprites.js' */
/** @import { Settings } from './storage/settings.js' */

const THEMES = ['dark', 'light', 'contrast'];

export class Appearance {
  t = createText();
  #media = ['color-scheme: light', 'contrast: more', 'reduced-motion: reduce'].map((query) =>
    matchMedia(`(prefers-${query})`),
  );
  /** A hidden node in each colour that the canvas needs, so that CSS stays the one source of them. */
  #probes = h('div.unseen.probes', {}, ...Array.from({ length: 10 }, (_, code) => h(`i.c${code}`)));
  /** @type {Skin | undefined} */
  #skin;
  /** @type {Look | undefined} */
  #look;

  /**
   * @param {object} parts
   * @param {HTMLElement} parts.root
   * @param {HTMLElement} parts.host
   * @param {() => Settings} parts.settings
   * @param {(words: boolean) => void} parts.changed Whether the language has, too.
   * @param {AbortSignal} signal
   */
  constructor(parts, signal) {
    this.parts = parts;
    parts.root.append(this.#probes);
    for (const query of this.#media) listener(signal)(query, 'change', () => this.update());
    // A host that changes a custom property starts a transition on a probe.
    this.#probes.ontransitionend = () => {
      if (`${this.#colors()}` !== `${this.#skin?.colors}`) this.update();
    };
  }

  /** The player has asked for less motion. */
  get calm() {
    return this.#media[2].matches;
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
    const { grid, ghost, patterns } = this.parts.settings();
    this.#skin ??= { colors: this.#colors(), grout: this.#look?.grout, grid, ghost, patterns };
    return this.#skin;
  }

  async update() {
    const { root, host, settings, changed } = this.parts;
    const [light, contrast] = this.#media;
    const chosen = [settings().theme, host.getAttribute('theme')].find((name) => THEMES.includes(`${name}`));
    root.dataset.theme = chosen ?? (contrast.matches ? 'contrast' : light.matches ? 'light' : 'dark');
    root.dataset.palette = settings().palette;
    this.#skin = undefined;
    changed(false);
    const wishes = () => [settings().language, host.lang, ...navigator.languages];
    const asked = wishes();
    const language = await loadLanguage(asked);
    if (`${asked}` !== `${wishes()}`) return;
    root.lang = language;
    if (language === this.t.language) return;
    this.t.language = language;
    changed(true);
  }
}
