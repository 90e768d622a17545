// One round on the server: the referee, held to the server's clock and limits.

import { randomBytes } from 'node:crypto';
import { newReferee } from '../www/lib/round/index.js';
import { BotSeat } from './bots.js';

/** @import { Member, RoundNews, Terms } from '../www/lib/round/index.js' */
/** @import { Limits } from './limits.js' */

/** Three beats on the page. */
const COUNTDOWN_MS = 1500;

/** @type {(value: unknown) => value is number} */
const isCount = (value) => typeof value === 'number' && value >>> 0 === value;

export class Round {
  id = randomBytes(8).toString('hex');
  #origin = performance.now() + COUNTDOWN_MS;
  #limits;
  #tell;
  #bots;

  /**
   * @param {Terms} terms
   * @param {Member[]} players
   * @param {Limits} limits
   * @param {(type: string, message: unknown) => void} tell Everyone in the room, in order.
   */
  constructor(terms, players, limits, tell) {
    this.referee = newReferee(
      terms,
      players.map((player) => ({ ...player, name: player.bot ? `🤖${player.bot}` : player.name })),
    );
    this.seats = players.map(({ id }) => id);
    this.deadline = limits.roundSeconds * 1000;
    this.#limits = limits;
    this.#tell = tell;
    this.#bots = players.flatMap(({ bot }, seat) => (bot ? [new BotSeat(this.referee, seat, bot)] : []));
  }

  get clock() {
    return performance.now() - this.#origin;
  }

  get isOver() {
    return this.referee.isOver;
  }

  get hasOnlyBots() {
    return this.seats.every((_, seat) => this.#bots.some((bot) => bot.seat === seat) || !this.referee.isPlaying(seat));
  }

  /** @returns {RoundNews} */
  get news() {
    return { id: this.id, seats: this.seats, clock: this.clock, replay: this.referee.replay(0) };
  }

  /**
   * @param {string} member
   * @param {unknown[]} report As a client sent it.
   */
  hear(member, [offset, records, clock, checksum]) {
    const { referee } = this;
    const seat = this.seats.indexOf(member);
    if (seat < 0 || !referee.isPlaying(seat)) return;
    const isSound = records instanceof Uint8Array && isCount(clock) && isCount(checksum);
    if (!isSound || offset !== referee.length(seat)) return this.forfeit(member, 'outOfStep');
    if (clock > this.clock + this.#limits.aheadSeconds * 1000) return this.forfeit(member, 'ahead');
    if (referee.length(seat) + records.length > this.#limits.journalBytes) return this.forfeit(member, 'tooLarge');
    const why = referee.play(seat, records, clock, checksum);
    if (why) return this.forfeit(member, why);
    this.#tell('report', [seat, records, clock]);
    const { status, time, handicap } = referee.isPlaying(seat) ? {} : referee.standings().seats[seat];
    // Anyone who could still beat a handicapped time is waited for.
    if (status === 'won') this.#hurry(time * (1 + handicap / 100));
  }

  /** @param {number} [least] Leaves those who are still playing only so long. */
  #hurry(least = 0) {
    this.deadline = Math.min(this.deadline, Math.max(this.clock + this.#limits.stragglerSeconds * 1000, least));
  }

  /**
   * @param {string} member
   * @param {string} why
   */
  forfeit(member, why) {
    const seat = this.seats.indexOf(member);
    if (seat < 0 || !this.referee.isPlaying(seat)) return;
    this.referee.forfeit(seat, why);
    this.#tell('forfeit', [seat, why]);
  }

  /** Moves the bots, and retires whoever has fallen behind or run out of time. */
  tick() {
    const { clock, referee, seats } = this;
    if (clock < 0) return;
    for (const bot of this.#bots) {
      const report = bot.advance(clock);
      if (report) this.hear(seats[bot.seat], report);
    }
    for (const [seat, member] of seats.entries()) {
      if (referee.clock(seat) < clock - this.#limits.behindSeconds * 1000) this.forfeit(member, 'behind');
    }
    // Bots use much of the processor, and could play each other for the whole of a round's time.
    if (this.hasOnlyBots) this.#hurry();
    if (clock > this.deadline) this.callTime();
  }

  /** Ends it now. In versus, whoever has sent the most is the last to go, and so wins. */
  callTime() {
    const standings = [...this.referee.standings().seats.entries()];
    for (const [seat] of standings.sort(([, a], [, b]) => a.sent - b.sent)) this.forfeit(this.seats[seat], 'timeUp');
  }

  /** The members in first place, unless that is everyone. */
  get winners() {
    return Array.from(this.referee.winners(), (seat) => this.seats[seat]);
  }

  dismissBots() {
    for (const bot of this.#bots.splice(0)) bot.close();
  }

  close() {
    this.dismissBots();
    this.referee.free();
  }
}
