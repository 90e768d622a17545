// Settings in localStorage. Each field is checked on its own, so one bad value costs only itself.

import { DEFAULT_KEYS, DEFAULT_PAD } from '../input/bindings.js';
import { LANGUAGES } from '../locales/index.js';
import { MODES, VARIANTS } from '../modes.js';

/** @import { Handling, Mode, Rotation } from '../types/engine.js' */

const VERSION = 1;

export const DEFAULTS = {
  das: 167,
  arr: 33,
  dcd: 0,
  sdf: /** @type {Handling['sdf']} */ (20),
  guard: 100,
  rotation: /** @type {Rotation} */ ('srs'),
  keys: DEFAULT_KEYS,
  pad: DEFAULT_PAD,
  touch: 'gestures',
  ghost: true,
  grid: true,
  effects: true,
  patterns: false,
  palette: 'standard',
  volume: 60,
  theme: 'auto',
  language: 'auto',
  mode: /** @type {Mode} */ ('marathon'),
  level: 1,
  marathonLines: /** @type {number | 'endless'} */ (150),
  sprintLines: 40,
  digLines: 18,
  opponent: 1,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Record<string, number[]>} */
export const RANGES = { das: [0, 1000], arr: [0, 500], dcd: [0, 500], sdf: [1, 40], guard: [0, 300], volume: [0, 100] };

/** @type {Record<string, readonly (string | number)[]>} */
export const CHOICES = {
  sdf: ['instant'],
  rotation: ['srs', 'srs+'],
  touch: ['gestures', 'buttons'],
  palette: ['standard', 'colorBlind'],
  theme: ['auto', 'dark', 'light', 'contrast'],
  language: ['auto', ...Object.keys(LANGUAGES)],
  mode: Object.keys(MODES),
  ...Object.fromEntries(Object.values(VARIANTS).flatMap((list) => list.map(([, name, values]) => [name, values]))),
};

/**
 * @param {string} name
 * @param {any} value
 * @param {any} usual
 * @returns {unknown} The value if it will do, else the usual one.
 */
function check(name, value, usual) {
  if (typeof usual === 'object') {
    /** @param {any} input */
    const valid = (input) =>
      name === 'keys'
        ? typeof input === 'string' && /^[\w+]{1,40}$/.test(input)
        : Number.isInteger(input) && input >= 0;
    /** @param {unknown} list */
    const kept = (list) => Array.isArray(list) && list.every(valid) && list;
    return Object.fromEntries(Object.keys(usual).map((command) => [command, kept(value?.[command]) || usual[command]]));
  }
  if (typeof usual === 'boolean') return typeof value === 'boolean' ? value : usual;
  const inRange = Number.isInteger(value) && value >= RANGES[name]?.[0] && value <= RANGES[name][1];
  return inRange || CHOICES[name]?.includes(value) ? value : usual;
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export const sanitise = (stored) =>
  /** @type {Settings} */ (
    Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, check(name, stored[name], usual)]))
  );

export class SettingsStore {
  values = DEFAULTS;
  #item = '';
  #failed;

  /**
   * @param {string} key
   * @param {() => void} failed
   */
  constructor(key, failed) {
    this.#failed = failed;
    this.open(key);
  }

  /** @param {string} key */
  open(key) {
    this.#item = `${key}:settings`;
    this.values = DEFAULTS;
    try {
      this.values = sanitise(this.#read());
    } catch {
      this.#failed();
    }
  }

  /** @returns {Record<string, unknown>} */
  #read() {
    const text = localStorage.getItem(this.#item) ?? '{}';
    try {
      const stored = JSON.parse(text);
      if (stored.constructor === Object) return stored;
    } catch {
      // Falls through to be set aside.
    }
    localStorage.setItem(`${this.#item}:unreadable:${Date.now()}`, text);
    localStorage.removeItem(this.#item);
    return {};
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    this.values = sanitise({ ...this.values, ...changes });
    try {
      // Merged into what is stored now, which keeps another tab's changes and a later release's fields.
      localStorage.setItem(this.#item, JSON.stringify({ version: VERSION, ...this.#read(), ...changes }));
    } catch {
      this.#failed();
    }
  }

  /** @returns {Handling} */
  get handling() {
    const { das, arr, dcd, sdf, guard } = this.values;
    return { das, arr, dcd, sdf, guard };
  }
}
