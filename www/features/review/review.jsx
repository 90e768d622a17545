// The review's screen: it waits for the coach, and then shows what the coach has found.

import { useMemo, useState } from 'preact/hooks';
import { briefOf } from '../../lib/games/index.js';
import { Button, Page, useServices, useStyles } from '../../lib/ui/index.js';
import { Analysis } from './analysis.jsx';
import { reviewOf } from './findings.js';
import { momentsOf } from './moments.js';
import css from './review.css';
import { TrendsScreen } from './trends.jsx';
import { useCoach } from './use-coach.js';
import { usePlayback } from './use-playback.js';

/** @import { Actions, AddOn, Briefs, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */
/** @import { Shown } from './use-playback.js' */
/** @import { Study } from './walk.js' */

/** @typedef {{ style: string, game: Omit<Study, 'moments' | keyof Shown> }} Findings */

/** @param {{ game: Actions['review'], found: (findings: Findings) => void }} props Asks the coach, and shows how far it is. */
function Judging({ game: { replay, id }, found }) {
  const { t, library, settings } = useServices();
  const { style } = settings.values;
  const { result, progress, failure, retry } = useCoach(async (bot, onProgress) => {
    const [turns, exchange, review] = await Promise.all([
      bot.ask({ kind: 'turns' }, { replay }),
      bot.ask({ kind: 'exchange' }, { replay }),
      reviewOf({ library, settings, bot }, { replay: () => replay, id }, onProgress),
    ]);
    if (review.pieces) found({ style, game: { ...turns, replay, review, exchange: exchange ?? undefined } });
    return review;
  });
  return (
    <div class="stack">
      {failure ? (
        [
          <p class="empty" role="alert">
            {failure}
          </p>,
          <Button onClick={retry}>{t('retry')}</Button>,
        ]
      ) : result?.pieces === 0 ? (
        <p class="empty">{t('review.empty')}</p>
      ) : (
        [<p class="empty">{t('review.thinking')}</p>, <progress value={progress} aria-label={t('review.thinking')} />]
      )}
    </div>
  );
}

/** @param {{ game: Actions['review'], index?: number }} props */
function ReviewScreen({ game, index }) {
  const { t, settings } = useServices();
  const { style } = settings.values;
  const [findings, setFindings] = useState(/** @type {Findings | undefined} */ (undefined));
  const shown = usePlayback(game.replay);
  const study = useMemo(
    () => findings && shown && { ...findings.game, ...shown, moments: momentsOf(findings.game.review, t) },
    [findings, shown, t.language],
  );
  useStyles(css);
  const waiting = findings?.style !== style && <Judging key={style} game={game} found={setFindings} />;
  return study ? (
    <Analysis study={study} id={game.id} index={index} waiting={waiting} />
  ) : (
    <Page title={t('review')}>{waiting}</Page>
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
