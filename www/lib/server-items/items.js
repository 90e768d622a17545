// Items in localStorage that belong to one storage key and one server. They are in no export.

import { fault } from '../faults/index.js';
import { fieldsOf } from '../values/index.js';

/** @import { Credentials } from '#engine' */
/** @import { Services } from '../contract/index.js' */

/**
 * @typedef {object} StockedRun
 * @property {string} run
 * @property {string} board
 * @property {number} seed
 * @property {number} until A game may begin with it until then, and its result still has days to arrive in.
 * @property {boolean} [isPlayed] Its pieces have been seen, so it is never dealt again.
 *
 * @typedef {object} WaitingResult
 * @property {string} board
 * @property {number} at When it was played.
 * @property {string} [player] The id of the player who chose to send it, if the server had made them by then.
 * @property {string} [run] Where all have the same pieces, one can be dealt afterwards.
 * @property {string} [replay] Its code. Without one, it is a contest's try that has only begun.
 *
 * @typedef {object} Items
 * @property {boolean} keepsStock The player has opened a board, so runs are kept in stock.
 * @property {boolean} postsAutomatically The player has chosen to post to the public boards.
 * @property {Credentials} account
 * @property {Credentials[]} others The players who take turns with that one in this browser.
 * @property {string} name What the player is to be called, until the server has made them.
 * @property {StockedRun[]} stock
 * @property {{ board: string, used: number }[]} tries
 * @property {{ id: string, name: string, starts?: number, ends: number }[]} contests Those that have been opened here.
 *
 * @typedef {Items & Record<`result ${string}`, WaitingResult>} Contents
 */

/** @type {(...fields: string[]) => (value: unknown) => boolean} */
const withTexts =
  (...fields) =>
  (value) =>
    fields.every((field) => typeof fieldsOf(value)[field] === 'string');

const isAccount = withTexts('id', 'name', 'key');

/** @type {Record<string, (value: unknown) => boolean>} An item that fails its check counts as missing. */
const CHECKS = {
  account: isAccount,
  others: (value) => Array.isArray(value) && value.every(isAccount),
  name: (value) => typeof value === 'string',
  stock: (value) => Array.isArray(value) && value.every(withTexts('run', 'board')),
  contests: (value) => Array.isArray(value) && value.every(withTexts('id', 'name')),
  tries: (value) => Array.isArray(value) && value.every(withTexts('board')),
  result: withTexts('board'),
};

/** @type {Map<string, string>} What localStorage has refused. It lasts as long as the page does. */
const unsaved = new Map();

/** @param {Pick<Services, 'server'>} services The server's address, with HTTP's scheme and a slash at its end. */
export function addressOf({ server }) {
  const written = server();
  if (!written) throw fault('noServer', 'this copy of the game has no server');
  try {
    const { protocol, host, pathname } = new URL(written, document.baseURI);
    if (/^(http|ws)s?:$/.test(protocol))
      return `${protocol.replace('ws', 'http')}//${host}${pathname.replace(/\/?$/, '/')}`;
  } catch {
    // It is refused below, as any other address that won't do.
  }
  throw fault('invalid', 'server must be a web address');
}

export class ServerItems {
  /** @param {Pick<Services, 'server' | 'library'>} services Throws as {@link addressOf} does. */
  constructor(services) {
    this.address = addressOf(services);
    this.scope = `${services.library.key}:server ${this.address} `;
  }

  /** @type {<Name extends keyof Contents>(name: Name) => Contents[Name] | undefined} */
  get(name) {
    try {
      const value = JSON.parse(unsaved.get(this.scope + name) ?? localStorage[this.scope + name]) ?? undefined;
      return CHECKS[name.split(' ')[0]]?.(value) === false ? undefined : value;
    } catch {
      return undefined;
    }
  }

  /** @type {<Name extends keyof Contents>(name: Name, value?: Contents[Name]) => void} No value deletes the item. */
  set(name, value) {
    const [item, text] = [this.scope + name, JSON.stringify(value ?? null)];
    try {
      if (value === undefined) localStorage.removeItem(item);
      else localStorage.setItem(item, text);
      unsaved.delete(item);
    } catch {
      unsaved.set(item, text);
    }
  }

  /** Each result that waits is an item of its own, so that two tabs never undo each other. */
  get resultNames() {
    const items = new Set(unsaved.keys());
    try {
      for (const item of Object.keys(localStorage)) items.add(item);
    } catch {
      // Storage is blocked, so all are in memory.
    }
    const own = [...items].filter((item) => item.startsWith(`${this.scope}result `));
    return own.map((item) => /** @type {`result ${string}`} */ (item.slice(this.scope.length)));
  }
}

/** @param {Pick<Services, 'server' | 'library'>} services There is none without a server that can be asked. */
export function serverItemsOf(services) {
  try {
    return services.server() ? new ServerItems(services) : undefined;
  } catch {
    return undefined;
  }
}
