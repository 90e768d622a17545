// The review's screen: it waits for the coach, and then shows what the coach has found.

import { useMemo, useState } from 'preact/hooks';
import { Button, Page, useServices, useStyles } from '../../lib/ui/index.js';
import { Analysis } from './analysis.jsx';
import { reviewOf } from './findings.js';
import { momentsOf } from './moments.js';
import css from './review.css';
import { useCoach } from './use-coach.js';

/** @import { Actions, Handlers } from '../../lib/contract/index.js' */
/** @import { Study } from './walk.js' */

/** @typedef {{ style: string, game: Omit<Study, 'moments'> }} Findings */

/** @param {{ game: Actions['review'], found: (findings: Findings) => void }} props Asks the coach, and shows how far it is. */
function Judging({ game: { replay, id }, found }) {
  const { t, library, settings } = useServices();
  const { style } = settings.values;
  const { result, progress, failure, retry } = useCoach(async (bot, onProgress) => {
    const [turns, review] = await Promise.all([
      bot.ask({ kind: 'turns' }, { replay }),
      reviewOf({ library, settings, bot }, { replay: () => replay, id }, onProgress),
    ]);
    if (review.pieces) found({ style, game: { ...turns, replay, review } });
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
  const study = useMemo(
    () => findings && { ...findings.game, moments: momentsOf(findings.game.review, t) },
    [findings, t.language],
  );
  useStyles(css);
  const waiting = findings?.style !== style && <Judging key={style} game={game} found={setFindings} />;
  return study ? <Analysis study={study} id={game.id} waiting={waiting} /> : <Page title={t('review')}>{waiting}</Page>;
}

/** @type {Handlers<'review'>} */
export const actions = { review: (_, game) => ({ screen: <ReviewScreen game={game} /> }) };
