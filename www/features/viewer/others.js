// The other players of a round's replay, kept in step with the one whose replay it is.

import { Referee } from '#engine';
import { seatName } from '../../lib/round/index.js';
import { showRivals, winnerWords } from '../../lib/round-ui/index.js';
import { playbackOf } from '../../lib/storage/index.js';

/** @import { Game, Playback, Round } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Services, Task } from '../../lib/contract/index.js' */
/** @import { Gallery } from '../../lib/round-ui/index.js' */

export class Others {
  /** @type {{ seat: number, playback: Playback, game: Game }[]} */
  #all = [];
  /** @type {Gallery | undefined} */
  #gallery;

  /** @param {Round} round */
  constructor(round) {
    this.round = round;
  }

  /**
   * It gives nothing for a replay that isn't a round's.
   * @type {(replay: Uint8Array, task: Task) => Promise<Others | undefined>}
   */
  static async of(replay, task) {
    const referee = Referee.open(replay);
    if (!referee) return undefined;
    const others = new Others(referee.standings());
    try {
      for (const seat of others.round.seats.keys()) {
        const playback = seat !== others.round.seat && (await playbackOf(referee.alone(seat), task));
        if (playback) others.#all.push({ seat, playback, game: playback.game() });
      }
      return others;
    } catch (error) {
      others.close();
      throw error;
    } finally {
      referee.free();
    }
  }

  get duration() {
    return Math.max(...this.#all.map(({ playback }) => playback.duration));
  }

  /** @param {Translate} t Whose replay it is, and who won. */
  words(t) {
    const { seats, seat, over } = this.round;
    return { name: seatName(seats[seat], t), verdict: over ? winnerWords(this.round, t) : t('round.undecided') };
  }

  /** @type {(services: Services, signal: AbortSignal) => void} */
  show(services, signal) {
    const fields = this.#all.map(({ seat, game }) => {
      const entrant = this.round.seats[seat];
      return { name: seatName(entrant, services.t), team: entrant.team, game };
    });
    this.#gallery = showRivals(services, fields, signal);
    // Of many, those who did best are shown large.
    const placeOf = (/** @type {number} */ at) => this.round.seats[this.#all[at].seat].place;
    this.#gallery?.feature(() => [...fields.keys()].sort((a, b) => placeOf(a) - placeOf(b)));
  }

  /** @param {number} time */
  seek(time) {
    for (const { playback } of this.#all) playback.seek(time);
    this.#gallery?.paint();
  }

  close() {
    for (const { playback, game } of this.#all) {
      game.free();
      playback.free();
    }
  }
}
