// How a game ended.

import { adviceFor } from '#engine';
import { scoreAfter } from '../../app/run.js';
import { lookOf } from '../../app/scene.js';
import { CUES } from '../../app/sound/cues.js';
import { playNotes } from '../../app/sound/notes.js';
import { outcomeWords, titleOf } from '../../app/titles.js';
import { card, homeButton, resultScreen } from '../../app/ui/cards.js';
import { byGesture } from '../../app/ui/gesturing.js';
import { medalHeld, medalOf, medalShelf } from '../../app/ui/medals.js';
import { button } from '../../app/ui/widgets.js';
import { compare } from '../../app/variants.js';
import { h } from '../../core/dom.js';
import { resultFigures } from './figures.js';
import { filingNode, raceButton } from './filing.js';
import { ladderNode } from './ladder.js';
import { emblem, throwConfetti } from './mood.js';
import { isAtRisk, riskWords } from './risk.js';

/** @import { Ending, Given, Request } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */

export { default as css } from './result.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'buttons',
  'redraw',
  'settings',
  'library',
  'sound',
  'motion',
  'isTouch',
]);

/** A game that wins this medal wasn't a beginner's, so its figures are all shown. */
const GOLD = 3;

/** @type {Record<string, { title: string, line: string, again: string, anywhere?: boolean }>} The classic looks' own words. */
const CLASSIC_CARDS = {
  tall: { title: 'tall.over', line: 'tall.result', again: 'tall.again', anywhere: true },
  wide: { title: 'wide.over', line: 'wide.result', again: 'again' },
};

/**
 * @param {Pick<Given<typeof needs>, 't' | 'go' | 'isTouch'>} given
 * @param {Ending} ending
 * @param {() => void} showAll The full result is one press away.
 */
function classicCard({ t, go, isTouch }, ending, showAll) {
  const { setup, record } = ending;
  const look = lookOf(setup).name;
  const { title, line, again, anywhere } = CLASSIC_CARDS[look];
  const node = card(
    `.classic.${look}`,
    t(title),
    h('p', {}, t(line, { n: record.score })),
    filingNode(ending, t),
    button(t(anywhere && isTouch() ? `${again}.touch` : again), go.restart, '.primary'),
    h('div.row', {}, button(t('result.details'), showAll), homeButton({ t, go })),
  );
  node.onclick = ({ target }) => {
    if (anywhere && !(/** @type {Element} */ (target).closest('button'))) go.restart();
  };
  return node;
}

/**
 * @param {Ending} ending
 * @param {Text} t
 * @returns {{ title: string, figure: string, again: string, isMidSet?: boolean }}
 */
function wordsOf(ending, t) {
  const { record, run } = ending;
  if (run.firstTo === 1) return { ...outcomeWords(ending, t), again: t('again') };
  const won = record.status === 'won';
  const score = scoreAfter(run, won);
  const isOver = score.includes(run.firstTo);
  return {
    title: t(`result.${won ? 'win' : 'loss'}.${isOver ? 'set' : 'round'}`),
    figure: score.join(' – '),
    again: t(isOver ? 'again' : 'result.nextRound'),
    isMidSet: !isOver,
  };
}

/**
 * @param {Given<typeof needs>} given
 * @param {Ending} ending
 */
function fullCard(given, ending) {
  const { t, go, buttons, settings, library } = given;
  const byKeys = !byGesture(given);
  const { setup, record, game, run, filing } = ending;
  const stats = game.stats();
  const mood = record.status === 'won' || !setup.rank ? 'won' : 'lost';
  const { title, figure, again, isMidSet } = wordsOf(ending, t);
  const { few, rest } = resultFigures(ending, stats, byKeys, t);
  const advice = adviceFor(game, byKeys);
  const open = settings.values.allFigures || medalOf(record) >= GOLD;
  const summary = h(
    'summary',
    { name: 'figures', onclick: () => settings.remember({ allFigures: !more.hasAttribute('open') }) },
    t('result.more'),
  );
  const more = h('details', { open }, summary, h('div.stack', {}, ...rest));
  const shelf = h('div.shelf');
  filing.stored.then(async () => shelf.append(medalShelf(setup, await medalHeld(setup, library), t) ?? ''));
  const isOnLadder = Boolean(setup.options.opponent) && !setup.custom && !isMidSet && go.hasMenu();
  const suggestion = isOnLadder && ladderNode({ t, go, settings, library }, ending);
  const notes = [
    titleOf(ending, t),
    run.firstTo > 1 ? t('result.firstTo', { n: run.firstTo }) : run.tries > 1 && t('result.try', { n: run.tries }),
  ];
  const quiet = h('div.row.quiet', {}, ...buttons('share', ending));
  raceButton({ t, go, library }, ending).then((race) => race && quiet.append(race));
  const node = card(
    `.result.${mood}`,
    title,
    h(
      'div.outcome',
      {},
      h('p.label', {}, notes.filter(Boolean).join(' · ')),
      h('p.headline', {}, figure),
      filingNode(ending, t),
    ),
    h(
      'div.details',
      {},
      few,
      !setup.custom && (record.ranked || !setup.rank) && shelf,
      advice && h('p.counsel', {}, t(`advice.${advice}`)),
      suggestion,
    ),
    button(again, go.restart, '.primary'),
    h(
      'div.row',
      {},
      ...buttons('result', ending),
      isMidSet ? button(t('result.later'), go.home) : homeButton({ t, go }),
    ),
    more,
    quiet,
  );
  node.firstElementChild?.prepend(emblem(mood));
  return node;
}

export const actions = {
  /** @type {(given: Given<typeof needs>, ending: Ending) => Request} */
  result(given, ending) {
    const atRisk = isAtRisk(ending);
    const isTriumph = ending.filing.stored.then((before) => before && compare(ending.record, before.best).isTriumph);
    let isNews = true;
    /** @param {HTMLElement} node It is cheered once, and not again on the way back from a replay. */
    const celebrate = (node) => {
      node.classList.add('record');
      if (full) {
        node.querySelector('.emblem')?.replaceWith(emblem('best'));
        node.querySelector('h2')?.replaceChildren(given.t('result.cheer'));
        node.firstElementChild?.setAttribute('aria-label', given.t('result.cheer'));
      }
      if (!isNews || !node.isConnected) return;
      isNews = false;
      playNotes(given.sound, CUES.best);
      if (given.motion() === 'moving') throwConfetti(node);
    };
    let full = !CLASSIC_CARDS[lookOf(ending.setup).name];
    const showAll = () => {
      full = true;
      given.redraw();
    };
    const screen = () => {
      const node = full ? fullCard(given, ending) : classicCard(given, ending, showAll);
      isTriumph.then((is) => is && celebrate(node));
      const risk = riskWords(given.go.hasMenu()).map((key) => given.t(key));
      atRisk.then((isTime) => isTime && node.firstElementChild?.append(h('p.about.risk', {}, risk.join(' '))));
      return resultScreen(node, given.go);
    };
    return { screen };
  },
};
