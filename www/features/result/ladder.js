// After a match: the opponent that the player's results point to.

import { LADDER, suggestedOpponent } from '../../app/ladder.js';
import { lastRows, under } from '../../app/storage/database.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';

/** @import { Ending, Services } from '../../app/types.js' */

const RECENT_MATCHES = 5;

/**
 * @param {Pick<Services, 't' | 'go' | 'settings' | 'library'>} services
 * @param {Ending} ending
 * @returns {HTMLElement} It is filled in once the match has been stored.
 */
export function ladderNode({ t, go, settings, library }, { setup, record, filing }) {
  const node = h('div.suggestion');
  const { opponent: played = 0 } = setup.options;
  filing.stored.then(async () => {
    const recent = await library.database
      .transact('readonly', ({ records }) => lastRows(records.index('series'), under(record.variant), RECENT_MATCHES))
      .catch(() => [record]);
    const wins = recent.map(({ status }) => status === 'won');
    const opponent = suggestedOpponent(played, wins);
    const name = t(`opponent.${opponent ?? played}`);
    const stay = !wins[0] ? 'result.stay' : played === LADDER.at(-1) ? 'result.top' : 'result.confirm';
    if (!opponent) return node.append(h('p.about', {}, t(stay, { name })));
    const play = () => {
      settings.remember({ opponent });
      go.play(record.mode);
    };
    node.append(button(t(wins[0] ? 'result.stepUp' : 'result.stepDown', { name }), play));
  });
  return node;
}
