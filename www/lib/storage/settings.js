// Settings in localStorage. Each field is checked on its own, so one bad value costs only itself.

import { handling, keys, modes, pad, rotations, setLengths } from '#catalog';
import { LANGUAGES } from '../../locales/index.js';
import { MATCH_RULES, settingOf, USUAL_MATCH_RULES } from '../games/index.js';
import { fieldsOf, isOneOf, keysOf } from '../values/index.js';

/** @import { Handling, Options } from '#engine' */
/** @import { Figure } from '../../core/paint/hud.js' */

const VERSION = 1;
const MODE_CHOICES = Object.entries(modes).flatMap(([mode, { choices }]) =>
  choices.map((choice) => ({ ...choice, setting: settingOf(mode, choice) })),
);

/** @type {Handling} */
export const DEFAULT_HANDLING = {
  das: handling.das.usual,
  arr: handling.arr.usual,
  dcd: handling.dcd.usual,
  sdf: handling.sdf.usual,
  guard: handling.guard.usual,
};

const FIXED = {
  ...DEFAULT_HANDLING,
  rotation: rotations[0],
  keys,
  pad,
  touch: 'gestures',
  ghost: true,
  grid: true,
  effects: true,
  patterns: false,
  palette: 'standard',
  blocks: 'candy',
  sky: 'dusk',
  volume: 60,
  /** Until the player sets it, there is music only on the game's own page. */
  music: /** @type {number | 'auto'} */ ('auto'),
  vibration: true,
  /** Handling is shown in frames. */
  frames: false,
  restartCountdown: true,
  /** Live figures, besides the mode's own. */
  figures: /** @type {Figure[]} */ ([]),
  allFigures: false,
  firstTo: 1,
  ...USUAL_MATCH_RULES,
  /** What the coach takes the player to be after, and whether zen shows all clears. */
  style: 'auto',
  allClears: false,
  oneSwitch: false,
  scanTime: 1200,
  /** Where the touch buttons are. */
  portrait: /** @type {number[]} */ ([]),
  landscape: /** @type {number[]} */ ([]),
  /** How large they all are, in percent. */
  portraitSize: 100,
  landscapeSize: 100,
  /** The tips that have been followed, and the controls with which the first minute has been finished. */
  learned: /** @type {string[]} */ ([]),
  /** A game has been started from the menu, or the first lesson finished or skipped. */
  welcomed: false,
  theme: 'auto',
  language: 'auto',
  mode: keysOf(modes)[0],
  /** The game that was last started from Custom, unless a mode has been started from the menu since. */
  lastCustom: /** @type {{ name: string, preset?: string, options: Options } | null} */ (null),
};

/** @typedef {typeof FIXED & Record<string, unknown>} Settings The rest remember each mode's choices. */

/** @type {Settings} */
export const DEFAULTS = { ...FIXED, ...Object.fromEntries(MODE_CHOICES.map(({ setting, usual }) => [setting, usual])) };

const [PERCENT, SIZES] = [100, 200].map((max) => ({ min: 0, max }));
/** @type {Record<string, { min: number, max: number }>} */
export const RANGES = {
  ...handling,
  volume: PERCENT,
  music: PERCENT,
  scanTime: { min: 400, max: 5000 },
  portrait: SIZES,
  landscape: SIZES,
  portraitSize: SIZES,
  landscapeSize: SIZES,
};

/** @type {Figure[]} The live figures that a player can ask for. */
export const EXTRA_FIGURES = ['faults', 'keys', 'apm', 'tries'];

/** @type {Record<string, readonly (string | number)[]>} */
export const CHOICES = {
  sdf: ['instant'],
  rotation: rotations,
  touch: ['gestures', 'buttons'],
  palette: ['standard', 'colorBlind'],
  blocks: ['candy', 'flat', 'neon', 'pixel', 'gem', 'glass'],
  sky: ['dusk', 'dawn', 'ocean', 'forest', 'aurora', 'ember', 'space'],
  music: ['auto'],
  figures: EXTRA_FIGURES,
  firstTo: setLengths,
  ...MATCH_RULES,
  style: ['auto', 'lines', 'quads', 'spins'],
  theme: ['auto', 'dark', 'light', 'contrast'],
  language: ['auto', ...Object.keys(LANGUAGES)],
  mode: Object.entries(modes).flatMap(([mode, { needsGoal }]) => (needsGoal ? [] : mode)),
  ...Object.fromEntries(MODE_CHOICES.map(({ setting, values }) => [setting, values])),
};

/**
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} usual
 * @returns {unknown} The value if it will do, else the usual one.
 */
function check(name, value, usual) {
  const fields = fieldsOf(value);
  // The engine checks a custom game's options when it is started.
  if (name === 'lastCustom') return typeof fields.name === 'string' && fields.options instanceof Object ? value : usual;
  if (Array.isArray(usual)) {
    /** @param {unknown} item */
    const valid = (item) =>
      name === 'learned' ? typeof item === 'string' : check(name, item, undefined) !== undefined;
    return Array.isArray(value) && value.every(valid) ? value : usual;
  }
  if (typeof usual === 'object') {
    /** @param {unknown} input */
    const valid = (input) =>
      name === 'keys'
        ? typeof input === 'string' && /^[\w+]{1,40}$/.test(input)
        : Number.isInteger(input) && Number(input) >= 0;
    /** @param {unknown} list */
    const kept = (list) => Array.isArray(list) && list.every(valid) && list;
    return Object.fromEntries(
      Object.entries(fieldsOf(usual)).map(([command, list]) => [command, kept(fields[command]) || list]),
    );
  }
  if (typeof usual === 'boolean') return typeof value === 'boolean' ? value : usual;
  const inRange = Number.isInteger(value) && Number(value) >= RANGES[name]?.min && Number(value) <= RANGES[name].max;
  return inRange || isOneOf(CHOICES[name] ?? [], value) ? value : usual;
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export const sanitise = (stored) =>
  /** @type {Settings} */ (
    Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, check(name, stored[name], usual)]))
  );

/**
 * @param {string} item
 * @returns {Record<string, unknown>} Text that isn't a JSON object is set aside. Throws if storage is blocked.
 */
export function readItem(item) {
  const text = localStorage.getItem(item) ?? '{}';
  try {
    const stored = JSON.parse(text);
    if (stored.constructor === Object) return stored;
  } catch {
    // Falls through to be set aside.
  }
  localStorage.setItem(`${item}:unreadable:${Date.now()}`, text);
  localStorage.removeItem(item);
  return {};
}

/**
 * What {@link readItem} has set aside under a storage key.
 * @type {(key: string) => { item: string, text: string }[]}
 */
export function unreadableItems(key) {
  try {
    const isOurs = (/** @type {string} */ item) => item.replace(/:\w+:unreadable:\d+$/, '') === key;
    return Object.entries(localStorage).flatMap(([item, text]) => (isOurs(item) ? { item, text } : []));
  } catch {
    return [];
  }
}

export class SettingsStore {
  values = DEFAULTS;
  #item = '';
  /** @type {Partial<Settings>} */
  #unstored = {};
  #failed;
  #changed;

  /**
   * @param {string} key
   * @param {() => void} failed
   * @param {(affectsLook: boolean) => void} changed
   */
  constructor(key, failed, changed) {
    this.#changed = changed;
    this.#failed = failed;
    this.open(key);
  }

  /** @param {string} key */
  open(key) {
    this.#item = `${key}:settings`;
    this.values = DEFAULTS;
    this.#unstored = {};
    this.refresh();
  }

  /** @returns {boolean} Whether another tab has changed them. What couldn't be stored stays as it is. */
  refresh() {
    const before = JSON.stringify(this.values);
    try {
      this.values = sanitise({ ...readItem(this.#item), ...this.#unstored });
    } catch {
      this.#failed();
    }
    return JSON.stringify(this.values) !== before;
  }

  /** @param {Partial<Settings>} changes */
  change(changes) {
    this.#store(changes);
    this.#changed(true);
  }

  /** @param {Partial<Settings>} changes Changes that the stage and the theme don't depend on. */
  remember(changes) {
    this.#store(changes);
    this.#changed(false);
  }

  /** @param {Partial<Settings>} changes */
  #store(changes) {
    this.values = sanitise({ ...this.values, ...changes });
    Object.assign(this.#unstored, changes);
    try {
      // Merged into what is stored now, which keeps another tab's changes and a later release's fields.
      localStorage.setItem(
        this.#item,
        JSON.stringify({ version: VERSION, ...readItem(this.#item), ...this.#unstored }),
      );
      this.#unstored = {};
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
