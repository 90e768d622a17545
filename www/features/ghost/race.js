// The add-on of a race: the ghost's field beside the player's, and who leads.

import { remaining } from '#engine';
import { h, setText } from '../../core/dom.js';
import { quietTask } from '../../lib/loading/index.js';
import { playbackOf } from '../../lib/storage/index.js';
import { ghostLabel, raceFigure } from './words.js';

/** @import { Game, Playback } from '#engine' */
/** @import { AddOn, GameHandle, Services } from '../../lib/contract/index.js' */
/** @import { Ghost } from './rival.js' */

/**
 * @param {Pick<Services, 't' | 'beside' | 'slots'>} services
 * @param {GameHandle} handle
 * @param {Ghost} ghost
 * @returns {AddOn}
 */
export function raceBeside({ t, beside, slots }, handle, ghost) {
  const { setup, signal } = handle;
  const lead = h('strong');
  /** @type {{ playback: Playback, rival: Game } | undefined} */
  let running;

  /** @param {Game} rival At the player's own time. */
  const showLead = (rival) => {
    const game = handle.game();
    const [unit, gap] = setup.isRace
      ? ['lines', (remaining(rival) ?? 0) - (remaining(game) ?? 0)]
      : setup.rank?.figure === 'score'
        ? ['points', game.score - rival.score]
        : ['outlast', Number(game.time > rival.time)];
    const isBeaten = setup.isRace && rival.status === 'won';
    const words = gap
      ? t(`race.${gap > 0 ? 'ahead' : 'behind'}.${unit}`, { n: t.number(Math.abs(gap)), count: Math.abs(gap) })
      : t('race.level');
    setText(lead, isBeaten ? t('race.finished') : words);
    lead.className = gap > 0 ? 'leads' : gap < 0 ? 'trails' : '';
  };

  const ready = playbackOf(ghost.replay, quietTask(signal)).then(
    (playback) => {
      if (signal.aborted) return playback.free();
      running = { playback, rival: playback.game() };
      const aim = t('race.aim', { figure: raceFigure(ghost.outcome, setup, t) });
      slots.banner.replaceChildren(h('p.lead', {}, h('span', {}, aim), ' ', lead));
      beside({ opponent: running.rival, opponentName: ghostLabel(ghost, t) });
      showLead(running.rival);
    },
    (error) => handle.fail(error),
  );
  return {
    ready,
    before(time) {
      running?.playback.seek(time);
      handle.changed();
    },
    follow: () => running && showLead(running.rival),
    // Once the ghost has stopped, the player's own game says when a frame is needed.
    frame: (time) => (running && time > running.playback.duration ? Infinity : 0),
    close(reason) {
      if (reason === 'broken') return;
      running?.rival.free();
      running?.playback.free();
    },
  };
}
