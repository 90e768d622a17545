// What the host's attributes ask for.

import { modes } from '#catalog';
import { fault } from './fault.js';
import { script } from './fetching.js';
import { optionsOf } from './modes.js';

/** @import { Mode, Options } from '../types/engine.js' */
/** @import { Request } from './types.js' */

const positions = script(() => import('./share/position.js'));

/** @param {string} text Text that isn't a number goes through as it is, for the engine to name. */
const numberIn = (text) => (Number.isNaN(Number(text)) ? text : Number(text));

/** @param {string} text */
function rulesIn(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault('invalid', `rules must be JSON, as {"width": 4}: ${Object(error).message}`);
  }
}

/** @param {Pick<Element, 'getAttribute'>} host */
export function attributesOf(host) {
  /** @param {string} name */
  const get = (name) => host.getAttribute(name)?.trim() || undefined;

  const hasMenu = () => !['mode', 'rules', 'board', 'queue', 'replay'].some(get);
  /** @type {[fumen: string, position: Options] | []} The last that was read, so that a start needn't wait for it again. */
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
      const [replay, board, queue, rules] = ['replay', 'board', 'queue', 'rules'].map(get);
      if (replay) return { run: 'watch', with: { source: replay, waits: true } };
      const mode = /** @type {Mode} */ (get('mode')?.toLowerCase() ?? (board || queue ? 'zen' : 'marathon'));
      const fumen = [board, queue].find((text) => text?.includes('@'));
      const typed = Object.entries({ board, queue }).filter(([, text]) => text && text !== fumen);
      const standard = withHosts(Object.hasOwn(modes, mode) ? optionsOf(mode) : { mode });
      const overrides = rules && { rules: rulesIn(rules) };
      /** @param {Options} [position] */
      const offer = (position) => ({
        offer: { options: { ...standard, ...position, ...Object.fromEntries(typed), ...overrides } },
      });
      if (!fumen || fumen === lastRead[0]) return offer(fumen ? lastRead[1] : undefined);
      return positions().then(async ({ readFumen }) => {
        lastRead = [fumen, await readFumen(fumen)];
        return offer(lastRead[1]);
      });
    },
  };
}
