// The review's screen: it waits for the coach, and then shows what the coach has found.

import { useMemo, useState } from 'preact/hooks';
import { Button, Page, useServices, useStyles } from '../../lib/ui/index.js';
import { Analysis } from './analysis.jsx';
import { reviewOf } from './findings.js';
import { momentsOf } from './moments.js';
import css from './review.css';
import { TrendsScreen } from './trends.jsx';
import { useCoach } from './use-coach.js';
import { usePlayback } from './use-playback.js';

/** @import { Actions, Handlers } from '../../lib/contract/index.js' */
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

/** @param {{ game: Actions['review'] }} props */
function ReviewScreen({ game }) {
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
  return study ? <Analysis study={study} id={game.id} waiting={waiting} /> : <Page title={t('review')}>{waiting}</Page>;
}

/** @type {Handlers<'review' | 'trends'>} */
export const actions = {
  review: (_, game) => ({ screen: <ReviewScreen game={game} /> }),
  trends: (_, series) => ({ screen: <TrendsScreen series={series} /> }),
};
