// The review's screen: it waits for the coach, and then puts the parts together.

import { Bot } from '../../app/bot/client.js';
import { byGesture } from '../../app/ui/gesturing.js';
import { page, section } from '../../app/ui/sheet.js';
import { styleChoice } from '../../app/ui/style.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { Analysis } from './analysis.js';
import { reviewOf } from './findings.js';
import { momentsOf } from './moments.js';
import { habitSection, keyMoments, keysSection, overview, timeSection } from './summary.js';

/** @import { Given, Request, Screen, Subject } from '../../app/types.js' */
/** @import { Study } from './analysis.js' */

/**
 * @typedef {object} Visit It outlasts a redraw.
 * @property {Uint8Array} replay
 * @property {string} [id]
 * @property {{ style: string, study: Omit<Study, 'moments'> }} [found]
 * @property {Analysis} [analysis]
 */

export { default as css } from './review.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'skin',
  'report',
  'warn',
  'redraw',
  'settings',
  'library',
  'keyName',
  'isTouch',
]);

/**
 * @param {Given<typeof needs>} given
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @returns {HTMLElement} Shows how far the coach is. The screen is built again once it has finished.
 */
function judging(given, visit, signal) {
  const { t, settings, report, redraw } = given;
  const [bot, { replay, id }, { style }] = [Bot.until(signal), visit, settings.values];
  const bar = h('progress', { value: 0, 'aria-label': t('review.thinking') });
  const body = h('div.stack', {}, h('p.empty', {}, t('review.thinking')), bar);
  Promise.all([
    bot.ask('turns', () => ({ bytes: replay })),
    reviewOf({ ...given, bot }, { replay: () => replay, id }, (share) => bar.setAttribute('value', `${share}`)),
  ]).then(
    ([turns, review]) => {
      if (!review.pieces) return body.replaceChildren(h('p.empty', {}, t('review.empty')));
      visit.found = { style, study: { ...turns, replay, review } };
      if (!signal.aborted) redraw();
    },
    (error) => body.replaceChildren(h('p.empty', { role: 'alert' }, report(error)), button(t('retry'), redraw)),
  );
  return body;
}

/**
 * @param {Given<typeof needs>} given
 * @param {Visit} visit
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
function reviewScreen(given, visit, signal) {
  const { t, go, settings } = given;
  const awaited = visit.found?.style !== settings.values.style && judging(given, visit, signal);
  if (!visit.found) return page(t, t('review'), go.back, awaited);
  const { review } = visit.found.study;
  const study = { ...visit.found.study, moments: momentsOf(review, t) };
  const analysis = new Analysis(given, study, Bot.until(signal), signal);
  analysis.seek(visit.analysis?.index ?? (review.mistakes[0] ?? study.moments[0])?.index ?? review.pieces);
  visit.analysis = analysis;

  /** @param {number} index */
  const seek = (index) => {
    analysis.seek(index);
    node.scrollTo(0, 0);
    analysis.field.node.focus({ preventScroll: true });
  };
  const findings = h(
    'div.stack.findings',
    {},
    keyMoments(study, t, seek),
    !byGesture(given) && keysSection(review, given, seek),
    timeSection(review, t, seek),
    // With a bot of its own, so that a try's verdict doesn't wait for it.
    visit.id && habitSection(given, Bot.until(signal)),
    section(t('coach'), styleChoice(given), awaited || h('p', {}, t(`review.style.${review.style}`))),
  );
  const parts = [analysis.field.node, analysis.note, analysis.seeker, overview(review, given), findings];
  const { node } = page(t, t('review'), go.back, ...parts);
  node.classList.add('review');
  node
    .querySelector('h2')
    ?.after(h('p.score', { 'aria-hidden': 'true' }, h('strong', {}, `${review.accuracy}%`), ' ', t('review.accuracy')));
  // A click on its text leaves the keys with the screen, and in a try with the piece.
  node.tabIndex = -1;
  node.onclick = () => analysis.attempt && analysis.field.node.focus({ preventScroll: true });
  node.onkeydown = (event) => analysis.key(event);
  return {
    node,
    back: () => (analysis.attempt ? analysis.seek(analysis.index) : go.back()),
    padButton: (input) => Boolean(analysis.attempt?.padButton(input)),
  };
}

export const actions = {
  /** @type {(given: Given<typeof needs>, subject: Subject & { replay: Uint8Array }) => Request} */
  review(given, { replay, id }) {
    const visit = { replay, id };
    return { screen: (signal) => reviewScreen(given, visit, signal) };
  },
};
