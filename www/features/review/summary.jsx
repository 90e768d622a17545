// What the review says of the whole game.

import { useMemo } from 'preact/hooks';
import { listed } from '../../lib/games/index.js';
import { spell } from '../../lib/keys/index.js';
import { Button, classes, KeyCaps, PlacementPicture, Section, useServices } from '../../lib/ui/index.js';
import { costliest } from './findings.js';
import { SIGNS } from './moments.js';
import { Announcement } from './work.jsx';

/** @import { Finesse, Hesitations, Review, Severity } from '#bot' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Moment } from './moments.js' */
/** @import { Work } from './use-study.js' */
/** @import { Study } from './walk.js' */

/** @typedef {(index: number) => void} Seek */

/** @type {Severity[]} */
const SEVERITIES = ['blunder', 'mistake', 'inaccuracy'];
const LISTED_MISTAKES = 5;
/** It stands for a figure that the coach has yet to find. */
const PENDING = '…';

/** @type {(millis: number, t: Translate) => string} */
const seconds = (millis, t) => t('review.seconds', { n: (millis / 1000).toFixed(1) });

/** @param {{ onClick: () => void, children: ComponentChildren }} props */
const ListEntry = ({ onClick, children }) => (
  <li>
    <Button onClick={onClick}>{children}</Button>
  </li>
);

/** @type {(review: Review | undefined) => string} */
export const accuracyOf = (review) => (review ? `${review.accuracy}%` : PENDING);

/** @param {{ kind: Severity | 'idea', count: number | string }} props */
function Count({ kind, count }) {
  const { t } = useServices();
  return (
    <li>
      <span class={`sign ${kind}`} aria-hidden="true">
        {SIGNS[kind]}
      </span>
      {` ${t(`review.count.${kind}`)} `}
      <strong>{count}</strong>
    </li>
  );
}

/** @type {(review: Review, services: Services) => string} */
function verdictOn(review, services) {
  const { t } = services;
  const habit = costliest([review], services);
  if (habit) return t('review.costliest', { habit: t(`habit.${habit}`) });
  return t(review.mistakes.length ? 'review.slips' : 'review.clean');
}

/**
 * @param {{ study: Study, work: Work, about?: string }} props `about` says whose game it is. Until the review is
 *   finished, the dial shows how far the coach is.
 */
export function Overview({ study: { marks, review }, work, about }) {
  const services = useServices();
  const { t } = services;
  const { mistakes, opener } = marks;
  return (
    <Section class="overview">
      <Announcement work={work} review={review} />
      <p
        class={classes('dial', !review && 'pending')}
        style={{ '--share': `${review?.accuracy ?? 100 * work.progress}%` }}
      >
        <strong>{accuracyOf(review)}</strong> <span class="label">{t('review.accuracy')}</span>
      </p>
      <h3>{review ? verdictOn(review, services) : t(work.failure ? 'review.stopped' : 'review.thinking')}</h3>
      <ul>
        {SEVERITIES.map((kind) => (
          <Count kind={kind} count={mistakes.filter(({ severity }) => severity === kind).length} />
        ))}
        <Count kind="idea" count={review?.ideas.length ?? PENDING} />
        {about && <li class="opener">{about}</li>}
        {opener && (
          <li class="opener">
            {`${t('review.opener')} `}
            <strong>{t(`drill.${opener}`)}</strong>
          </li>
        )}
      </ul>
    </Section>
  );
}

/**
 * @param {{ moments: Moment[], seek: Seek }} props It lists the costliest mistakes, with one of each kind, and every
 *   idea and all the praise.
 */
export function KeyMoments({ moments, seek }) {
  const { t } = useServices();
  const shown = useMemo(() => {
    const byCost = moments.filter(({ cost }) => cost).sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0));
    const firsts = byCost.filter((moment) => byCost.find(({ title }) => title === moment.title) === moment);
    const worst = [...new Set([...firsts, ...byCost])].slice(0, LISTED_MISTAKES);
    return moments.filter((moment) => !moment.cost || worst.includes(moment));
  }, [moments]);
  return shown.length ? (
    <Section title={t('review.moments')}>
      <ul class="entries">
        {shown.map(({ index, kind, title, detail, cost, gain }) => (
          <ListEntry onClick={() => seek(index)}>
            <span class={`sign ${kind}`} role="img" aria-label={t(`review.${kind}`)}>
              {SIGNS[kind]}
            </span>
            <span class="what">
              {title} {Boolean(cost || gain) && <small class="about">{gain ?? detail}</small>}
            </span>
            <span class="about">{t('review.piece', { n: index + 1 })}</span>
          </ListEntry>
        ))}
      </ul>
    </Section>
  ) : null;
}

/** @param {{ finesse: Finesse, seek: Seek }} props */
export function KeysSection({ finesse: { faults, lost, shapes }, seek }) {
  const services = useServices();
  const { t } = services;
  return (
    <Section title={t('review.keys')}>
      <p>{faults ? t('review.faults', { n: faults, time: seconds(lost, t) }) : t('review.noFaults')}</p>
      {faults > 0 && (
        <ul class="entries">
          {shapes.map((shape) => (
            <ListEntry onClick={() => seek(shape.index)}>
              <span class="shape" role="img" aria-label={shape.piece}>
                <PlacementPicture {...shape} />
              </span>
              <span class="what">
                <KeyCaps caps={spell(shape.keys, services).caps} />
              </span>
              <span class="about">{listed(`×${shape.times}`, t('review.spare', { n: shape.faults }))}</span>
            </ListEntry>
          ))}
        </ul>
      )}
    </Section>
  );
}

/** @param {{ hesitations: Hesitations, seek: Seek }} props */
export function TimeSection({ hesitations: { usual, lost, longest }, seek }) {
  const { t } = useServices();
  return (
    <Section title={t('review.time')}>
      <p>{t(lost ? 'review.hesitated' : 'review.steady', { usual: seconds(usual, t), time: seconds(lost, t) })}</p>
      {lost > 0 && (
        <ul class="entries">
          {longest.map((hesitation) => (
            <ListEntry onClick={() => seek(hesitation.index)}>
              <span class="what">{t('review.piece', { n: hesitation.index + 1 })}</span>
              <span class="about">{`+${seconds(hesitation.lost, t)}`}</span>
            </ListEntry>
          ))}
        </ul>
      )}
    </Section>
  );
}
