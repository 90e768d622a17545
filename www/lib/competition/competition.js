// One element's dealings with its server: who the player is there, and the runs that they hold.

import { fault } from '../faults/index.js';
import { oneAtATime } from '../loading/index.js';
import { ServerItems, stockOf } from '../server-items/index.js';
import { fieldsOf } from '../values/index.js';
import { Outbox } from './outbox.js';
import { isPassing, parse, request } from './request.js';

/** @import { Credentials, DealtRun, NamedPlayer, Pairing } from '#engine' */
/** @import { Services } from '../contract/index.js' */
/** @import { Sending } from './request.js' */

/** A board's stock is filled up to so many runs once it is under half of that. */
const USUAL_STOCK = 6;
/** The tries of so many boards are remembered. The server has them all. */
const MOST_COUNTED = 100;

/** @type {WeakMap<Services, Competition>} */
const competitions = new WeakMap();

/** @param {Services} services Throws if the host has named no server. */
export function competitionOf(services) {
  const [items, known] = [new ServerItems(services), competitions.get(services)];
  if (known?.items.scope === items.scope) return known;
  const competition = new Competition(items, services);
  competitions.set(services, competition);
  // The host has changed the server or the storage key, and results may be waiting under the new one.
  if (known) competition.outbox.send();
  return competition;
}

/** It dispatches `change` when the player or a result of theirs has changed. */
export class Competition extends EventTarget {
  /** @type {Pairing | undefined} The last rated match that the player was given. */
  pairing;
  /** Players are made, and runs fetched, one call at a time, so that neither is done twice. */
  #registering = oneAtATime();
  #restocking = oneAtATime();

  /**
   * @param {ServerItems} items
   * @param {Pick<Services, 'notify' | 't' | 'surface'>} services
   */
  constructor(items, { notify, t, surface }) {
    super();
    this.items = items;
    this.outbox = new Outbox(this, {
      isWanted: () => surface.root.isConnected,
      refused: (why) => notify(t('post.lost', { why: t.fault(why) })),
    });
  }

  get account() {
    return this.items.get('account');
  }

  /** Whether the player has given a name. The server may not have heard it yet. */
  get isNamed() {
    return Boolean(this.account ?? this.items.get('name'));
  }

  changed() {
    this.dispatchEvent(new Event('change'));
  }

  /** @type {<T>(path: string, sending?: Sending) => Promise<T>} A call that needs no key. */
  async ask(path, sending) {
    const bytes = await request(this.items.address, path, sending);
    return parse(bytes);
  }

  /** @param {string} id The key goes with the call, since a contest may keep a replay for its player and its organiser. */
  replay = (id) => request(this.items.address, `replays/${id}`, { key: this.account?.key });

  /** @type {<T>(work: (key: string) => Promise<T>) => Promise<T>} */
  async #withKey(work) {
    const { key } = this.account ?? (await this.#register());
    return work(key).catch((error) => {
      // The player has been deleted from another device, or has expired. Nothing more is posted unless they ask.
      if (fieldsOf(error).code === 'api.noKey' && this.account?.key === key) this.#setAccount(undefined);
      throw error;
    });
  }

  /** @type {<T>(path: string, sending?: Sending) => Promise<T>} A call as the player, who is made first if need be. */
  call(path, sending) {
    return this.#withKey((key) => this.ask(path, { ...sending, key }));
  }

  /** @param {string} path As {@link call}, for a file. */
  download = (path) => this.#withKey((key) => request(this.items.address, path, { key }));

  /** @param {Credentials | undefined} account */
  #setAccount(account) {
    // One player's choice to post is not the next one's, and nor are their tries.
    if (this.account && this.account.id !== account?.id) {
      this.items.set('postsAutomatically');
      this.items.set('tries');
    }
    this.items.set('account', account);
    this.items.set('name');
    this.changed();
  }

  /** @returns {Promise<Credentials>} */
  #register() {
    return this.#registering(async () => {
      const name = this.items.get('name');
      if (this.account) return this.account;
      if (!name) throw fault('api.noKey', 'the player has no name on this server');
      /** @type {Credentials} */
      const made = await this.ask('players', { method: 'POST', body: { name } }).catch((error) => {
        if (!isPassing(error)) this.items.set('name');
        throw error;
      });
      // Another tab may have been quicker. The spare player then expires.
      const account = this.account ?? made;
      this.#setAccount(account);
      return account;
    });
  }

  /** @param {string} name Rejects if the server refuses it. If the server can't be asked now, it is asked later. */
  async join(name) {
    this.items.set('name', name);
    await this.#register().catch((error) => (isPassing(error) ? this.changed() : Promise.reject(error)));
    this.outbox.send();
  }

  /** @param {string} code Makes this device the player's who has that code. */
  async redeem(code) {
    this.#setAccount(await this.ask('keys', { method: 'POST', body: { code: code.normalize('NFKC') } }));
    this.outbox.send();
  }

  /** The players who have made way for someone else in this browser, by name. */
  get others() {
    return (this.items.get('others') ?? []).sort((a, b) => a.name.localeCompare(b.name));
  }

  /** @param {Credentials} [next] One of the others. Without one, the next player is asked for a name. */
  makeWayFor(next) {
    const known = this.account ? [...this.others, this.account] : this.others;
    const byId = new Map(known.map((each) => [each.id, each]));
    byId.delete(next?.id ?? '');
    this.items.set('others', [...byId.values()]);
    this.#setAccount(next);
    this.outbox.send();
  }

  /** @param {NamedPlayer} player What the server now says of the player, who may have been renamed on any device. */
  learn({ id, name }) {
    const { account } = this;
    if (account?.id === id && account.name !== name) this.#setAccount({ ...account, name });
  }

  /** Takes the player off this device, with the results of theirs that wait. */
  forget() {
    this.outbox.clear();
    for (const item of /** @type {const} */ (['keepsStock', 'stock', 'contests'])) this.items.set(item);
    this.#setAccount(undefined);
  }

  /**
   * Fetches runs for those of some boards that are short of them.
   * @param {string[]} boards
   * @param {number} [wanted] How many runs each board is to have.
   * @returns {Promise<void>}
   */
  restock(boards, wanted = USUAL_STOCK) {
    return this.#restocking(async () => {
      const fresh = stockOf(this.items).filter(({ isPlayed }) => !isPlayed);
      const lacking = [...new Set(boards)].flatMap((board) => {
        const held = fresh.filter((run) => run.board === board).length;
        return held < wanted / 2 ? Array(wanted - held).fill(board) : [];
      });
      if (!lacking.length) return;
      /** @type {DealtRun[]} */
      const dealt = await this.ask('deals', { method: 'POST', body: { boards: lacking } });
      const runs = dealt.map(({ run, board, options: { seed = 0 }, lasts }) => ({
        run,
        board,
        seed,
        until: Date.now() + lasts / 2,
      }));
      this.items.set('stock', [...stockOf(this.items), ...runs]);
    });
  }

  /** @param {string} board How many tries at a contest's board this browser knows to be used. */
  triesUsed(board) {
    return this.items.get('tries')?.find((each) => each.board === board)?.used ?? 0;
  }

  /** @type {(board: string, used: number) => void} */
  noteTries(board, used) {
    const others = this.items.get('tries')?.filter((each) => each.board !== board) ?? [];
    this.items.set('tries', [{ board, used }, ...others].slice(0, MOST_COUNTED));
  }

  /** @type {(board: string, seed: number) => string | undefined} Takes the run of a game out of the stock. */
  claim(board, seed) {
    const stock = this.items.get('stock') ?? [];
    const found = stock.find((run) => run.board === board && run.seed === seed);
    if (found)
      this.items.set(
        'stock',
        stock.filter((run) => run !== found),
      );
    return found?.run;
  }
}
