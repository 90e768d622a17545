// What the review says of the whole game, and of the player's recent ones.

import { placementPicture } from '../../app/ui/board.js';
import { spell } from '../../app/ui/keys.js';
import { section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { costliest, RECENT_GAMES, recentReviews } from './findings.js';
import { SIGNS } from './moments.js';

/** @import { Bot } from '../../app/bot/client.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Review, Severity } from '../../types/coach.js' */
/** @import { Parts, Study } from './analysis.js' */
/** @typedef {(index: number) => void} Seek */

/** @type {Severity[]} */
const SEVERITIES = ['blunder', 'mistake', 'inaccuracy'];
const LISTED_MISTAKES = 5;

/** @type {(millis: number, t: Text) => string} */
const seconds = (millis, t) => t('review.seconds', { n: (millis / 1000).toFixed(1) });

/** @type {(onclick: () => void, ...children: Child[]) => HTMLElement} */
const entry = (onclick, ...children) => h('li', {}, h('button', { onclick }, ...children));

/** @type {(review: Review, given: Parts) => HTMLElement} */
export function overview(review, given) {
  const { t } = given;
  const habit = costliest([review], given);
  const counts = SEVERITIES.map((severity) => {
    const count = review.mistakes.filter((mistake) => mistake.severity === severity).length;
    const sign = h(`span.sign.${severity}`, { 'aria-hidden': 'true' }, SIGNS[severity]);
    return h('li', {}, sign, ` ${t(`review.count.${severity}`)} `, h('strong', {}, count));
  });
  const dial = h('p.dial', {}, h('strong', {}, `${review.accuracy}%`), ' ', h('span.label', {}, t('review.accuracy')));
  dial.style.setProperty('--share', `${review.accuracy}%`);
  const words = habit
    ? t('review.costliest', { habit: t(`habit.${habit}`) })
    : t(review.mistakes.length ? 'review.slips' : 'review.clean');
  return h('div.section.overview', { part: 'panel' }, dial, h('h3', {}, words), h('ul', {}, ...counts));
}

/** @type {(study: Study, t: Text, seek: Seek) => Child} The costliest mistakes, with one of each kind, and every idea and all the praise. */
export function keyMoments({ moments }, t, seek) {
  const byCost = moments.filter(({ cost }) => cost).sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0));
  const firsts = byCost.filter((moment) => byCost.find(({ title }) => title === moment.title) === moment);
  const worst = [...new Set([...firsts, ...byCost])].slice(0, LISTED_MISTAKES);
  const entries = moments
    .filter((moment) => !moment.cost || worst.includes(moment))
    .map(({ index, kind, title, detail, cost }) =>
      entry(
        () => seek(index),
        h(`span.sign.${kind}`, { role: 'img', 'aria-label': t(`review.${kind}`) }, SIGNS[kind]),
        h('span.what', {}, title, ' ', Boolean(cost) && h('small.about', {}, detail)),
        h('span.about', {}, t('review.piece', { n: index + 1 })),
      ),
    );
  return entries.length > 0 && section(t('review.moments'), h('ul.entries', {}, ...entries));
}

/** @type {(review: Review, given: Parts, seek: Seek) => HTMLElement} */
export function keysSection({ finesse: { faults, lost, shapes } }, given, seek) {
  const { t } = given;
  const entries = shapes.map((shape) =>
    entry(
      () => seek(shape.index),
      h('span.shape', { role: 'img', 'aria-label': shape.piece }, placementPicture(shape)),
      h('span.what', {}, ...spell(shape.keys, given).caps.flatMap((cap) => [h('kbd', {}, cap), ' '])),
      h('span.about', {}, `×${shape.times} · ${t('review.spare', { n: shape.faults })}`),
    ),
  );
  const words = faults ? t('review.faults', { n: faults, time: seconds(lost, t) }) : t('review.noFaults');
  return section(t('review.keys'), h('p', {}, words), faults > 0 && h('ul.entries', {}, ...entries));
}

/** @type {(review: Review, t: Text, seek: Seek) => HTMLElement} */
export function timeSection({ hesitations: { usual, lost, longest } }, t, seek) {
  const entries = longest.map(({ index, lost }) =>
    entry(
      () => seek(index),
      h('span.what', {}, t('review.piece', { n: index + 1 })),
      h('span.about', {}, `+${seconds(lost, t)}`),
    ),
  );
  const words = t(lost ? 'review.hesitated' : 'review.steady', { usual: seconds(usual, t), time: seconds(lost, t) });
  return section(t('review.time'), h('p', {}, words), lost > 0 && h('ul.entries', {}, ...entries));
}

/** @type {(reviews: Review[], given: Parts) => Child[]} */
function habitWords(reviews, given) {
  const { t } = given;
  if (!reviews.length) return [h('p.about', {}, t('review.tooFew', { n: RECENT_GAMES.least }))];
  const habit = costliest(reviews, given);
  if (!habit) return [h('p', {}, t('review.noHabit', { n: reviews.length }))];
  const games = reviews.filter(({ costs }) => costs[habit]).length;
  return [
    h('p.habit', {}, t(`habit.${habit}`)),
    h('p', {}, t(`cure.${habit}`)),
    h('p.about', {}, t('review.habitIn', { games, n: reviews.length })),
  ];
}

/** @type {(given: Parts, bot: Bot) => HTMLElement} It is filled in once the recent games have been reviewed. */
export function habitSection(given, bot) {
  const { t, report, redraw } = given;
  const bar = h('progress', { value: 0, 'aria-label': t('review.recent') });
  const node = section(t('review.habit'), bar);
  recentReviews({ ...given, bot }, (share) => bar.setAttribute('value', `${share}`))
    .then((reviews) => habitWords(reviews, given))
    .catch((error) => [h('p.problem', {}, report(error)), button(t('retry'), redraw)])
    .then((words) => bar.replaceWith(h('div.stack', {}, ...words)));
  return node;
}
