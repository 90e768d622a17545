// One round between two players on one device. It is a live game like any other, with its referee at hand.

import { actions } from '#catalog';
import { Referee, setAfter } from '#engine';
import { h } from '../../core/dom.js';
import { connectedPads } from '../../lib/device/index.js';
import { endAsRefereed, gameOfSeat, SeatedGame, seatName, storeRound, takeOwedGarbage } from '../../lib/round/index.js';
import { isOneOf } from '../../lib/values/index.js';
import css from './duo.css';
import { RightSide } from './right-side.js';

/** @import { Round, SetStanding, Terms } from '#engine' */
/** @import { AddOn, Choice, GameHandle, Services } from '../../lib/contract/index.js' */
/** @import { Player } from './players.js' */

/**
 * @typedef {object} DuelSetup
 * @property {Terms} terms
 * @property {Player[]} players
 * @property {number[]} score Each player's wins before this round.
 */

/** @param {string} source A lone pad is the right-hand player's. Of two, the first is the left-hand player's. */
function seatOfPad(source) {
  const pads = connectedPads();
  return pads.length > 1 && source.startsWith(`pad${pads[0].index}:`) ? 0 : 1;
}

export class Duel {
  /** @type {{ round: Round, set: SetStanding, replay: Uint8Array } | undefined} This is set once the round is over. */
  outcome;
  /** @type {RightSide | undefined} */
  #right;
  /** Keys wait until then, since one would cut the count after a pause short for its own side alone. */
  #resumesAt = 0;
  #services;
  #referee;
  #games;

  /**
   * @param {Services} services
   * @param {DuelSetup} setup
   */
  constructor(services, setup) {
    const { terms, players } = setup;
    this.setup = setup;
    this.#services = services;
    this.#referee = new Referee(
      terms,
      players.map(({ name, handicap }, seat) => ({ name, number: seat + 1, handicap, team: 0 })),
    );
    this.#games = players.map(({ handling }, seat) => {
      const game = gameOfSeat(this.#referee, seat);
      game.setHandling(handling, 0);
      return new SeatedGame(game, seat, this.#referee);
    });
  }

  get names() {
    return this.setup.players.map(({ name }, seat) => seatName({ name, number: seat + 1 }, this.#services.t));
  }

  /** @returns {Choice} */
  get choice() {
    const [{ game }] = this.#games;
    const bound = this.setup.players.flatMap(({ keys }, seat) =>
      actions.map((action) => [`${action} ${seat}`, [keys[action]]]),
    );
    return {
      options: game.options,
      name: this.names[0],
      brief: { back: 'duo', duel: this, unrecorded: true },
      live: {
        game,
        keys: { pause: ['Escape'], ...Object.fromEntries(bound) },
        addOn: (handle) => this.#addOn(handle),
        result: 'duelEnded',
        isOver: () => this.#referee.isOver,
        mayFinish: () => this.#games.some(({ game }) => game.status === 'won'),
      },
    };
  }

  /** Puts each player's name and keys round their game. The right half is shown only while the left has these. */
  showPlayers() {
    const { t, keyName, slots } = this.#services;
    const { players, score } = this.setup;
    for (const [seat, banner] of [slots.banner, this.#right?.stage.slots.banner].entries()) {
      const wins = score[seat] > 0 && h('span.wins', {}, t('menu.wins', { n: score[seat] }));
      const keys = actions.map((action) =>
        h('span', {}, h('kbd', {}, keyName(players[seat].keys[action])), t(`command.${action}`)),
      );
      banner?.replaceChildren(h('h3.duel', {}, h('span', {}, this.names[seat]), wins), h('p.keys', {}, ...keys));
    }
  }

  #tellReferee() {
    for (const own of this.#games) own.tellReferee();
  }

  /** @param {GameHandle} handle */
  #finish(handle) {
    const [referee, { terms, score }] = [this.#referee, this.setup];
    this.#right?.stop('still');
    this.#tellReferee();
    referee.callTime();
    endAsRefereed(handle, referee, 0);
    const round = referee.standings();
    const set = setAfter({ firstTo: terms.firstTo, score }, round.winners);
    this.outcome = { round, set, replay: referee.replay(0) };
    storeRound(this.#services.library, referee, 0, `duo-${Date.now().toString(36)}`);
  }

  /** @type {(handle: GameHandle) => AddOn} */
  #addOn(handle) {
    const services = this.#services;
    const moved = () => {
      this.#tellReferee();
      // The shell looks at whether the round is over only when it is told of a change.
      if (this.#referee.isOver) handle.changed();
    };
    services.adopt(css, handle.signal);
    const right = new RightSide(
      services,
      { own: this.#games[1], title: this.names[1] },
      { moved, failed: handle.fail },
      handle.signal,
    );
    this.#right = right;
    services.surface.stage.before(right.node);
    return {
      staged: () => this.showPlayers(),
      run: (countdown) => {
        this.#resumesAt = handle.game().time ? performance.now() + countdown : 0;
        right.run(countdown);
        this.showPlayers();
      },
      before: (time) => takeOwedGarbage(handle, this.#games[0], time),
      frame() {
        moved();
        return 0;
      },
      command: (command, stamp, source) => {
        const [action, seat = seatOfPad(source)] = command.split(' ');
        if (!isOneOf(actions, action) || stamp < this.#resumesAt) return;
        if (Number(seat)) right.session.press(source, action, stamp);
        else handle.press(source, action, stamp);
      },
      release: (source, stamp) => right.session.release(source, stamp),
      pause: () => {
        right.stop('covered');
        this.#tellReferee();
      },
      finish: () => this.#finish(handle),
      close: (reason) => {
        right.close(reason);
        if (reason !== 'broken') this.#referee.free();
      },
    };
  }
}
