// Reads the element's attributes.

import { modes } from '#catalog';
import { modeFor, optionsOf } from '../lib/games/index.js';
import { script } from '../lib/loading/index.js';
import { optionsIn } from './position.js';

/** @import { Mode, Options } from '#engine' */
/** @import { NextStep } from '../lib/contract/index.js' */
/** @import { ReadFumen } from './position.js' */

/** @typedef {ReturnType<typeof attributesOf>} Attributes */

/** Only an attribute with a fumen in it needs this. */
const sharing = script(() => import('../lib/share/index.js'));

/** @param {string} text Text that isn't a number goes through as it is, for the engine to name. */
const numberIn = (text) => (Number.isNaN(Number(text)) ? text : Number(text));

/** @param {Pick<Element, 'getAttribute'>} host */
export function attributesOf(host) {
  /** @param {string} name */
  const get = (name) => host.getAttribute(name)?.trim() || undefined;

  const hasMenu = () => !['mode', 'rules', 'board', 'queue', 'goal', 'replay', 'contest'].some(get);
  /** @type {ReadFumen | undefined} The last that was read, so that a start needn't wait again. */
  let lastRead;

  /** @returns {string | undefined} The page that links open, unless its address is no address. */
  const linkBase = () => {
    const address = host.getAttribute('share-url');
    try {
      return address === null ? undefined : new URL(address, document.baseURI).href.split('#')[0];
    } catch {
      return undefined;
    }
  };

  /**
   * @param {Options} options Gives them with the host's seed, and with the host's level and length where the mode has
   *   those.
   */
  const withHosts = (options) => {
    const given = { level: get('level'), opponent: get('level'), lines: get('lines') };
    const chosen = (modes[options.mode ?? 'marathon']?.choices ?? []).flatMap(({ option, values }) => {
      const value = given[option] && numberIn(given[option]);
      // In a menu, a value can be right for one mode and wrong for another.
      return value !== undefined && (!hasMenu() || values.some((each) => each === value)) ? [[option, value]] : [];
    });
    const seed = get('seed');
    return /** @type {Options} */ ({
      ...options,
      ...Object.fromEntries(chosen),
      ...(seed && { seed: numberIn(seed) }),
    });
  };

  return {
    withHosts,
    /** Whether the host has left the choice of game to the player. */
    hasMenu,

    server: () => host.getAttribute('server'),

    hasReplay: () => Boolean(host.getAttribute('replay')),

    /** The key has a prefix, so that no key can name a database of the host's. */
    storageKey: () => (host.getAttribute('storage-key') ? `fourfall:${host.getAttribute('storage-key')}` : 'fourfall'),

    linkBase,
    hasBadShareUrl: () => host.getAttribute('share-url') !== null && !linkBase(),

    /**
     * @returns {NextStep | Promise<NextStep>} Without a menu, the attributes ask for a mode's standard game, whatever
     *   the player last chose.
     */
    asked() {
      const [replay, board = '', queue, hold, goal, rules] = ['replay', 'board', 'queue', 'hold', 'goal', 'rules'].map(
        get,
      );
      if (get('contest')) return { run: ['contest', get('contest')] };
      if (replay) return { run: ['watch', { source: replay, waits: true }] };
      const written = { board, queue, hold: hold?.toUpperCase(), goal, rules };
      const given = Object.fromEntries(Object.entries(written).filter(([, text]) => text));
      /** @param {Options} options */
      const offer = (options) => {
        const mode = /** @type {Mode} */ (get('mode')?.toLowerCase() ?? modeFor(options));
        return {
          offer: { options: { ...withHosts(Object.hasOwn(modes, mode) ? optionsOf(mode) : { mode }), ...options } },
        };
      };
      const fumen = [board, queue].find((text) => text?.includes('@'));
      if (!fumen) return offer(optionsIn(given));
      if (fumen === lastRead?.fumen) return offer(optionsIn(given, get('mode'), lastRead));
      return sharing()
        .then(({ readFumen }) => readFumen(fumen))
        .then((position) => {
          lastRead = { fumen, position };
          return offer(optionsIn(given, get('mode'), lastRead));
        });
    },
  };
}
