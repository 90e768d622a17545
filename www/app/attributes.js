// What the host's attributes ask for.

import { modes } from '#catalog';
import { script } from './fetching.js';
import { modeFor, optionsOf } from './modes.js';

/** @import { Mode, Options } from '../types/engine.js' */
/** @import { Request } from './types.js' */

const positions = script(() => import('./share/position.js'));

/** The engine's first part reads a board that has none of these. */
const NOT_PLAIN = /[^ILOZTJSX#._/, \t\r\n]/i;

/** @param {string} text Text that isn't a number goes through as it is, for the engine to name. */
const numberIn = (text) => (Number.isNaN(Number(text)) ? text : Number(text));

/** @param {Pick<Element, 'getAttribute'>} host */
export function attributesOf(host) {
  /** @param {string} name */
  const get = (name) => host.getAttribute(name)?.trim() || undefined;

  const hasMenu = () => !['mode', 'rules', 'board', 'queue', 'goal', 'replay'].some(get);
  /** @type {[attributes: string, options: Options] | []} The last that were read, so that a start needn't wait again. */
  let lastRead = [];

  /** @param {Options} options With the host's seed, and its level and length where the mode has those. */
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

    /** Whether this tab was in a room when it was reloaded. The feature keeps the ticket. */
    hasTicket() {
      try {
        return hasMenu() && get('server') && sessionStorage['fourfall:room'];
      } catch {
        return false;
      }
    },

    /** Prefixed, so that no key can name a database of the host's. */
    storageKey: () => (host.getAttribute('storage-key') ? `fourfall:${host.getAttribute('storage-key')}` : 'fourfall'),

    /** @returns {string | undefined} The page that links open, unless its address is no address. */
    linkBase() {
      const address = host.getAttribute('share-url');
      try {
        return address === null ? undefined : new URL(address, document.baseURI).href.split('#')[0];
      } catch {
        return undefined;
      }
    },

    /** @returns {Request | Promise<Request>} With no menu: the mode's standard game, whatever the player last chose. */
    asked() {
      const [replay, board = '', queue, hold, goal, rules] = ['replay', 'board', 'queue', 'hold', 'goal', 'rules'].map(
        get,
      );
      if (replay) return { run: 'watch', with: { source: replay, waits: true } };
      const written = { board, queue, hold: hold?.toUpperCase(), goal, rules };
      const given = Object.fromEntries(Object.entries(written).filter(([, text]) => text));
      /** @param {Options} options */
      const offer = (options) => {
        const mode = /** @type {Mode} */ (get('mode')?.toLowerCase() ?? modeFor(options));
        return {
          offer: { options: { ...withHosts(Object.hasOwn(modes, mode) ? optionsOf(mode) : { mode }), ...options } },
        };
      };
      if (!(goal || rules || NOT_PLAIN.test(board) || queue?.includes('@'))) return offer(given);
      const key = JSON.stringify([given, get('mode')]);
      if (key === lastRead[0] && lastRead[1]) return offer(lastRead[1]);
      return positions().then(async ({ readAttributes }) => {
        lastRead = [key, await readAttributes(given, get('mode'))];
        return offer(lastRead[1]);
      });
    },
  };
}
