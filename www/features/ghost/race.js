// Rides along with a race: the ghost's field beside the player's, and who leads.

import { remaining } from '#engine';
import { isRace } from '../../app/modes.js';
import { playbackOf } from '../../app/storage/journals.js';
import { h, setText } from '../../core/dom.js';
import { figureOf, nameOf } from './words.js';

/** @import { AddOn, Ride, Services } from '../../app/types.js' */
/** @import { Game } from '../../types/engine.js' */
/** @import { Ghost } from './rival.js' */

/**
 * @param {Pick<Services, 't' | 'beside' | 'slots'>} services
 * @param {Ride} ride
 * @param {Ghost} ghost
 * @returns {AddOn}
 */
export function rideBeside({ t, beside, slots }, ride, ghost) {
  const { setup } = ride;
  const life = new AbortController();
  const lead = h('strong');
  /** @type {{ playback: import('#engine').Playback, rival: Game } | undefined} */
  let running;

  /** @param {Game} rival At the player's own time. */
  const showLead = (rival) => {
    const game = ride.game();
    const [unit, gap] = isRace(setup)
      ? ['lines', (remaining(rival) ?? 0) - (remaining(game) ?? 0)]
      : setup.rank?.figure === 'score'
        ? ['points', game.score - rival.score]
        : ['outlast', Number(game.time > rival.time)];
    const isBeaten = isRace(setup) && rival.status === 'won';
    const words = gap
      ? t(`race.${gap > 0 ? 'ahead' : 'behind'}.${unit}`, { n: t.number(Math.abs(gap)) })
      : t('race.level');
    setText(lead, isBeaten ? t('race.finished') : words);
    lead.className = gap > 0 ? 'leads' : gap < 0 ? 'trails' : '';
  };

  const ready = playbackOf(ghost.replay, { signal: life.signal, progress() {} }).then(
    (playback) => {
      if (life.signal.aborted) return playback.free();
      running = { playback, rival: playback.game() };
      const aim = t('race.aim', { figure: figureOf(ghost.outcome, setup, t) });
      slots.banner.replaceChildren(h('p.lead', {}, h('span', {}, aim), ' ', lead));
      beside({ opponent: running.rival, opponentName: nameOf(ghost, t) });
      showLead(running.rival);
    },
    (error) => life.signal.aborted || ride.fail(error),
  );
  return {
    ready,
    before(time) {
      running?.playback.seek(time);
      ride.changed();
    },
    follow: () => running && showLead(running.rival),
    // Once the ghost has stopped, the player's own game says when a frame is needed.
    frame: (time) => (running && time > running.playback.duration ? Infinity : 0),
    close(fate) {
      life.abort();
      if (fate === 'broken') return;
      running?.rival.free();
      running?.playback.free();
    },
  };
}
