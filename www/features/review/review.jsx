// The review's screen: it opens on the coach's first findings, and fills as the rest come.

import { briefOf } from '../../lib/games/index.js';
import { Page, useServices, useStyles } from '../../lib/ui/index.js';
import { Analysis } from './analysis.jsx';
import { useIsNewcomer } from './gentle.js';
import css from './review.css';
import { TrendsScreen } from './trends.jsx';
import { useStudy } from './use-study.js';
import { Waiting } from './work.jsx';

/** @import { Actions, AddOn, Briefs, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */

/** @param {{ game: Actions['review'], index?: number }} props */
function ReviewScreen({ game, index }) {
  const { t } = useServices();
  const { study, work } = useStudy(game);
  const isNewcomer = useIsNewcomer(study);
  const isGentle = index === undefined && isNewcomer;
  useStyles(css);
  // A newcomer's one thing to try is the costliest of the whole game, so they wait for the whole review.
  if (study?.turns.length && isGentle !== undefined && (study.review || !isGentle)) {
    return <Analysis study={study} work={work} id={game.id} index={index} isGentle={isGentle} />;
  }
  return (
    <Page title={t('review')}>
      {study?.turns.length === 0 ? <p class="empty">{t('review.empty')}</p> : <Waiting work={work} />}
    </Page>
  );
}

/** @type {WeakMap<Services, Briefs['backToReview']['from']>} The review that each element's latest game has gone on from. */
const left = new WeakMap();

/** @type {Handlers<'review' | 'backToReview' | 'trends'>} */
export const actions = {
  review: (_, game) => ({ screen: <ReviewScreen game={game} /> }),
  backToReview(services) {
    const from = left.get(services);
    return from ? { screen: <ReviewScreen game={from} index={from.index} /> } : void services.go.home();
  },
  trends: (_, series) => ({ screen: <TrendsScreen series={series} /> }),
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, { setup }) {
  left.set(services, briefOf(setup, 'backToReview').from);
  return {};
}
