// A room's life, apart from its connections: what each message does, and how one round leads to the next.

import { fault } from '../www/lib/faults/index.js';
import { roundOptions } from '../www/lib/round/index.js';
import { BotSeat } from './bots.js';
import { resolve } from './engine.js';
import { Lobby } from './lobby.js';
import { Round } from './round.js';

/** @import { Lobby as LobbyNews, Member } from '../www/lib/round/index.js' */
/** @import { Limits } from './limits.js' */

/** From the host's word to the countdown, and from one round of a set to the next. */
const [NOTICE_MS, BREAK_MS] = [1500, 4000];

/**
 * @typedef {object} Line
 * @property {(type: string, message: unknown) => void} tell Everyone.
 * @property {(id: string) => void} expel
 */

export class Table {
  /** @type {Round | undefined} The one that is on, or else the last. */
  round;
  isClosing = false;
  /** When something last happened that a person did. */
  activeAt = performance.now();
  /** Since when nobody has been here. */
  emptyAt = performance.now();
  #isOn = false;
  #startsAt = Infinity;
  /** @type {Map<string, number>} When each member's line dropped, if it is down. */
  #awaySince = new Map();
  /** The lobby has changed since it was told. Many changes are told as one, so that none can be made a flood. */
  #isStale = false;
  #limits;
  #line;

  /**
   * @param {Limits} limits
   * @param {Line} line
   */
  constructor(limits, line) {
    this.lobby = new Lobby(limits);
    this.#limits = limits;
    this.#line = line;
  }

  get isPlaying() {
    return this.#isOn;
  }

  /** @returns {LobbyNews} */
  get news() {
    const { members, host, terms, locked } = this.lobby;
    return { members, host, terms, locked, starting: this.#startsAt < Infinity, closing: this.isClosing };
  }

  #changed() {
    this.#isStale = true;
    this.activeAt = performance.now();
  }

  /**
   * Or comes back. Throws if there is no place for someone new.
   * @param {string} id
   * @param {unknown} name
   */
  arrive(id, name) {
    const { lobby } = this;
    if (lobby.find(id)) return this.setAway(id, false);
    if (this.isClosing) throw fault('shutdown', 'the server is shutting down');
    if (lobby.locked) throw fault('roomLocked', 'the host has closed the room to newcomers');
    if (lobby.people.length >= this.#limits.people) throw fault('roomFull', 'the room is full');
    const isMidSet = lobby.standing().isOpen && (this.#isOn || this.#startsAt < Infinity);
    lobby.add(id, name);
    this.emptyAt = Infinity;
    // Its next round starts by itself, and would take them in unasked.
    if (isMidSet) Object.assign(lobby.find(id) ?? {}, { seated: false });
    this.#changed();
  }

  /**
   * @param {string} id
   * @param {boolean} away Their line has dropped.
   */
  setAway(id, away) {
    Object.assign(this.lobby.find(id) ?? {}, { away });
    if (away) this.#awaySince.set(id, performance.now());
    else this.#awaySince.delete(id);
    this.#isStale = true;
  }

  /** @param {string} id */
  depart(id) {
    this.round?.forfeit(id, 'left');
    this.lobby.remove(id);
    this.#isStale = true;
    if (!this.lobby.people.length) {
      this.emptyAt = this.#awaySince.get(id) ?? performance.now();
      this.round?.callTime();
    }
    this.#awaySince.delete(id);
  }

  /** @type {Record<string, (member: Member, message: any) => void>} What anyone may ask. */
  #requests = {
    name: ({ id }, name) => this.lobby.rename(id, name),
    giveUp: ({ id }) => this.round?.forfeit(id, 'gaveUp'),
    self: (member, message) => {
      const { seated, ready, team } = Object(message);
      const before = { ...member };
      this.lobby.change(member, { seated, ready, team });
      const isAgreed = this.lobby.players.every((player) => player.ready || player.bot);
      try {
        if (ready && isAgreed && this.lobby.hasTwoSides) this.#start(NOTICE_MS);
      } catch (error) {
        Object.assign(member, before);
        throw error;
      }
    },
  };

  /** @type {Record<string, (message: any) => void>} What only the host may. */
  #orders = {
    start: () => this.#start(NOTICE_MS),
    end: () => this.round?.hasOnlyBots && this.round.callTime(),
    bot: (strength) => this.lobby.addBot(strength),
    lock: (locked) => Object.assign(this.lobby, { locked: Boolean(locked) }),
    terms: (terms) => {
      if (this.#isOn) throw fault('roundOn', 'the rules can be changed after this round');
      this.lobby.setTerms(Object(terms));
      this.#startsAt = Infinity;
    },
    member: (message) => {
      const { id, team, handicap } = Object(message);
      const member = this.lobby.find(id);
      if (member) this.lobby.change(member, { team, handicap });
    },
    remove: (id) => {
      if (!this.lobby.find(id) || id === this.lobby.host) return;
      this.depart(id);
      this.#line.expel(id);
    },
  };

  /**
   * Throws, with nothing changed, if the message is refused.
   * @param {string} id Whose connection it came by. Nothing in a message says who sent it.
   * @param {string} type
   * @param {unknown} message
   */
  hear(id, type, message) {
    const member = this.lobby.find(id);
    if (!member) return;
    if (type === 'report') {
      const [round, ...report] = Array.isArray(message) ? message : [];
      if (this.#isOn && round === this.round?.id) this.round?.hear(id, report);
      return;
    }
    if (Object.hasOwn(this.#requests, type)) this.#requests[type](member, message);
    else if (!Object.hasOwn(this.#orders, type)) throw fault('invalid', 'message is of no known type');
    else if (id === this.lobby.host) this.#orders[type](message);
    else throw fault('notHost', 'only the host can do that');
    this.#changed();
  }

  /** Throws if there can't be a round. */
  #check() {
    const bots = this.lobby.players.filter(({ bot }) => bot).length;
    if (this.isClosing) throw fault('shutdown', 'the server is shutting down');
    if (!this.lobby.hasTwoSides) throw fault('oneSide', 'a round needs two sides');
    if (bots && resolve(roundOptions(this.lobby.terms)).beyondBot)
      throw fault('botRules', "the bot can't play these rules");
    if (BotSeat.count + bots > this.#limits.bots) throw fault('noBots', 'the server has no bots to spare');
  }

  /** @param {number} delay */
  #start(delay) {
    if (this.#isOn || this.#startsAt < Infinity) return;
    this.#check();
    this.#startsAt = performance.now() + delay;
  }

  #begin() {
    this.#startsAt = Infinity;
    this.#isStale = true;
    this.#check();
    const round = new Round(this.lobby.terms, this.lobby.players, this.#limits, this.#line.tell);
    this.round?.close();
    this.round = round;
    this.#isOn = true;
    this.lobby.begin();
    // A page starts its game with the set's score.
    this.#line.tell('lobby', this.news);
    this.#line.tell('round', round.news);
  }

  /** @param {Round} round */
  #end(round) {
    const { lobby } = this;
    this.#isOn = false;
    this.#isStale = true;
    round.dismissBots();
    lobby.countRound(round.winners);
    const hasPeople = lobby.people.some(({ away }) => !away);
    if (lobby.standing().isOpen && lobby.hasTwoSides && hasPeople && !this.isClosing) this.#start(BREAK_MS);
    this.activeAt = performance.now();
  }

  /** Throws if a round that was due can't begin. */
  tick() {
    const now = performance.now();
    if (this.#isOn) this.round?.tick();
    if (this.#isOn && this.round?.isOver) this.#end(this.round);
    if (now >= this.#startsAt) this.#begin();
    for (const [id, since] of this.#awaySince) {
      const seconds = (now - since) / 1000;
      if (seconds > this.#limits.awaySeconds) this.depart(id);
      else if (id === this.lobby.host && seconds > this.#limits.hostAwaySeconds) {
        this.lobby.passHost();
        this.#isStale ||= this.lobby.host !== id;
      }
    }
    if (this.#isStale) this.#line.tell('lobby', this.news);
    this.#isStale = false;
  }

  /** The round that is on may finish, and no other begins. */
  drain() {
    this.isClosing = this.#isStale = true;
    this.#startsAt = Infinity;
    if (this.round)
      this.round.deadline = Math.min(this.round.deadline, this.round.clock + this.#limits.drainSeconds * 1000);
  }
}
