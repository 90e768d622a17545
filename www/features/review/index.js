// The coach's review of a game, and the trends of a player's recent ones.

import { headline, listed, modeLabel, setupOfVariant } from '../../lib/games/index.js';
import { lastRows, replayOf } from '../../lib/storage/index.js';

/** @import { Feature, Services, Suggestion } from '../../lib/contract/index.js' */
/** @import { GameRecord } from '../../lib/storage/index.js' */

const MOST_SUGGESTED = 4;

/** @param {GameRecord} record */
const canBeReviewed = ({ variant, pieces }) => Boolean(setupOfVariant(variant)?.canReview) && pieces > 0;

/** @type {(services: Services) => Promise<Suggestion[]>} */
async function recentGames({ t, go, library, warn }) {
  const records = await library.database
    .transact('readonly', ({ records }) => lastRows(records.index('date'), undefined, MOST_SUGGESTED, canBeReviewed))
    .catch(() => []);
  return records.map((record) => {
    const { id, name, variant, date, match } = record;
    const when = new Date(date).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'short' });
    const mode = modeLabel(setupOfVariant(variant)?.options ?? {}, t);
    return {
      name: 'recent game',
      icon: '0000050055538883',
      title: match?.rival ? t('imported.against', { name: match.rival }) : (name ?? mode),
      line: listed(match ? t('bring.round', { n: match.round }) : headline(record, t), when),
      run: () => replayOf(library, id).then((replay) => go.run('review', { id, replay }), warn),
    };
  });
}

/** @type {Feature<'review' | 'backToReview' | 'trends'>} */
export default {
  load() {
    // The bot takes longest to start, so it starts while the screen is fetched. The screen reports any failure.
    import('../../lib/bot/index.js').then(({ Bot }) => Bot.preload()).catch(() => {});
    return import('./review.jsx');
  },
  actions: {
    review: {
      at: ['result', 'replay'],
      // On a result, an empty game has nothing to review.
      when: ({ setup, game }) =>
        !setup.rules.classic &&
        !setup.puzzle &&
        setup.options.source?.exact !== false &&
        (game.status === 'playing' || game.pieces > 0),
      usesBot: true,
      address: 'review',
      takes: 'record',
    },
    backToReview: {},
    trends: { at: ['analyse'], order: 1, icon: '0007007707007000', address: 'trends', takes: () => true },
  },
  addOn: { wanted: ({ brief }) => brief?.back === 'backToReview' },
  suggests: { analyse: recentGames },
};
