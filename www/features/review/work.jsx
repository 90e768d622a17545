// What the screen says of the coach's work: that it is under way, has failed or is finished.

import { useEffect, useState } from 'preact/hooks';
import { Button, useServices } from '../../lib/ui/index.js';

/** @import { Review } from '#bot' */
/** @import { Work } from './use-study.js' */

/** @param {{ work: Work }} props */
export function Failure({ work: { failure, retry } }) {
  const { t } = useServices();
  return (
    <div class="stack failure">
      <p class="problem" role="alert">
        {failure}
      </p>
      <Button onClick={retry}>{t('retry')}</Button>
    </div>
  );
}

/** @param {{ work: Work }} props It stands in for what the coach has yet to find. */
export function Waiting({ work }) {
  const { t } = useServices();
  return work.failure ? (
    <Failure work={work} />
  ) : (
    <div class="stack">
      <p class="empty">{t('review.thinking')}</p>
      <progress value={work.progress} aria-label={t('review.thinking')} />
    </div>
  );
}

/** @param {{ work: Work, review?: Review }} props A screen reader hears once that the coach is at work, and once that it is done. */
export function Announcement({ work: { isWorking, failure }, review }) {
  const { t } = useServices();
  const [words, setWords] = useState('');
  // A screen reader speaks changes to a live region, and not the words that it came with.
  useEffect(() => {
    if (isWorking) setWords(t('review.thinking'));
    else if (words) setWords(review && !failure ? t('review.finished', { n: review.accuracy }) : '');
  }, [isWorking]);
  return (
    <p class="unseen" role="status">
      {words}
    </p>
  );
}
