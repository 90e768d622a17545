// Who is in a room, and what its host has chosen. Every value here comes from a client, so each is checked.

import { fault } from '../www/lib/faults/index.js';
import { HANDICAPS, hasAttacks, MODES, roundOptions, TEAMS, USUAL_TERMS } from '../www/lib/round/index.js';
import { cleanName, ladder, resolve, rotations, setAfter, setLengths } from './engine.js';

/** @import { Member } from '../www/lib/round/index.js' */
/** @import { Limits } from './limits.js' */

/**
 * @template T
 * @param {string} name
 * @param {unknown} value
 * @param {readonly T[]} allowed
 * @returns {T}
 */
function oneOf(name, value, allowed) {
  const found = allowed.find((each) => each === value);
  if (found === undefined) throw fault('invalid', `${name} must be one of ${allowed.join(', ')}`);
  return found;
}

export class Lobby {
  /** @type {Member[]} In the order that they came. */
  members = [];
  host = '';
  terms = USUAL_TERMS;
  locked = false;
  #arrivals = 0;
  #limits;

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /** @param {unknown} id */
  find(id) {
    return this.members.find((member) => member.id === id);
  }

  get people() {
    return this.members.filter(({ bot }) => !bot);
  }

  /** Those who would play if a round began now. */
  get players() {
    return this.members.filter(({ seated, away }) => seated && !away);
  }

  get hasFreeSeat() {
    return this.members.filter(({ seated }) => seated).length < this.#limits.seats;
  }

  get hasTwoSides() {
    const sides = this.players.map(({ id, team }) => (hasAttacks(this.terms) && team) || id);
    return new Set(sides).size > 1;
  }

  /** @param {string[]} [winners] The ids of those who have just won a round. Without them, it is how the set stands now. */
  standing(winners = []) {
    const { members, terms } = this;
    const places = members.flatMap(({ id }, at) => (winners.includes(id) ? at : []));
    return setAfter({ firstTo: terms.firstTo, score: members.map(({ wins }) => wins) }, places);
  }

  /** @param {string[]} winners */
  countRound(winners) {
    const { score } = this.standing(winners);
    for (const [at, member] of this.members.entries()) member.wins = score[at];
  }

  /**
   * @param {string} id
   * @param {unknown} name
   * @param {number} [bot]
   */
  add(id, name, bot) {
    const member = { id, name: '', team: 0, handicap: 0, seated: this.hasFreeSeat, ready: false, away: false, wins: 0 };
    let number = 1;
    while (this.members.some((other) => other.number === number)) number++;
    this.members.push({ ...member, number, ...(bot && { bot }) });
    this.rename(id, name);
    this.host ||= id;
  }

  /** @param {unknown} strength */
  addBot(strength) {
    if (!this.hasFreeSeat) throw fault('noSeat', 'every seat is taken');
    this.add(`bot ${++this.#arrivals}`, '', oneOf('strength', strength, ladder));
  }

  /** @param {string} id */
  remove(id) {
    this.members = this.members.filter((member) => member.id !== id);
    if (this.host === id) this.passHost();
  }

  /** To whoever has been here longest, and is here now if anyone is. */
  passHost() {
    const { people } = this;
    this.host = (people.find(({ away }) => !away) ?? this.find(this.host) ?? people[0])?.id ?? '';
  }

  /**
   * @param {string} id
   * @param {unknown} name A page calls a nameless member by their number, in its own language.
   */
  rename(id, name) {
    Object.assign(this.find(id) ?? {}, { name: typeof name === 'string' ? cleanName(name) : '' });
  }

  /**
   * @param {Member} member
   * @param {{ seated?: unknown, ready?: unknown, team?: unknown, handicap?: unknown }} changes
   */
  change(member, { seated = member.seated, ready = member.ready, team = member.team, handicap = member.handicap }) {
    if (seated && !member.seated && !this.hasFreeSeat) throw fault('noSeat', 'every seat is taken');
    Object.assign(member, {
      team: oneOf('team', team, TEAMS),
      handicap: oneOf('handicap', handicap, HANDICAPS),
      seated: Boolean(seated),
      ready: Boolean(seated && ready),
    });
  }

  /** @param {Record<string, unknown>} wanted What it leaves out stays. */
  setTerms(wanted) {
    const { mode, rules, rotation, firstTo } = { ...this.terms, ...wanted };
    // A message can nest one value in another many times over, which would take for ever to put into words.
    if (rules?.constructor !== Object || Object.values(rules).some((value) => value instanceof Object))
      throw fault('invalid', 'rules must be an object of numbers, words and flags');
    const terms = {
      mode: oneOf('mode', mode, MODES),
      rules,
      rotation: oneOf('rotation', rotation, rotations),
      firstTo: oneOf('firstTo', firstTo, setLengths),
    };
    // As the engine reads them, so that nothing else is kept or passed on.
    const { options } = resolve(roundOptions(terms));
    const chosen = Object.entries(options.rules ?? {}).filter(([rule]) => rule !== 'version' && rule in Object(rules));
    this.terms = { ...terms, rules: Object.fromEntries(chosen) };
    for (const member of this.members) Object.assign(member, { wins: 0, ready: false });
  }

  /** A round begins. With no sets, the wins go on adding up. */
  begin() {
    const { next } = this.standing();
    for (const [at, member] of this.members.entries()) Object.assign(member, { ready: false, wins: next[at] });
  }
}
