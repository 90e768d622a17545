// The list of drills, and the way into and out of each.

import { Bot } from '../../app/bot/client.js';
import { goalLabel } from '../../app/puzzle/goal.js';
import { GUIDE_NEEDS, Guide } from '../../app/puzzle/guide.js';
import { SHOWING_NEEDS, show } from '../../app/puzzle/showing.js';
import { solveFromStart } from '../../app/puzzle/solving.js';
import { verdictScreen } from '../../app/puzzle/verdict.js';
import { thumbnail } from '../../app/ui/board.js';
import { leadsTo } from '../../app/ui/leading.js';
import { page, section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { dealAllClear, dealOpener, setupChance } from './dealing.js';
import { finesseRound, ROUND, roundScreen } from './finesse.js';
import { firstBagOf, OPENERS, SETUPS } from './shapes.js';
import { MOST_STARS, noteOpener, starsOf } from './stars.js';
import { allTargets, emptyField, pickTarget } from './targets.js';

/** @import { Tile } from '../../app/puzzle/plan.js' */
/** @import { AddOn, Choice, Ending, Given, MakeScreen, Request, Ride, Screen, Task } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Chance } from '../../types/coach.js' */
/** @import { Round } from './finesse.js' */
/** @typedef {Given<typeof needs>} Parts */

/**
 * @typedef {object} Brief
 * @property {'drills'} back
 * @property {string} drill `finesse`, or the name of an opener or a setup.
 * @property {number} dealt When its pieces were dealt.
 * @property {Tile[]} [tiles]
 * @property {boolean} [isMirrored]
 * @property {Chance} [chance]
 */

export { default as css } from './drills.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([...GUIDE_NEEDS, ...SHOWING_NEEDS, 'tables', 'sound']);

/** How plain an opener's outlines are at each level. A clean build goes up one, and a failure down. */
const OUTLINES = [1, 0.7, 0.45, 0.22, 0];

/** @type {(level: number, t: Text) => HTMLElement} */
const stars = (level, t) =>
  h(
    'span.mastery',
    { role: 'img', 'aria-label': t('opener.level', { n: level, all: MOST_STARS }) },
    '★'.repeat(level).padEnd(MOST_STARS, '☆'),
  );

/** @type {(chance: Chance, t: Text) => string} */
const chanceLabel = ({ solved, all }, t) =>
  t('setup.chance', { percent: ((100 * solved) / all).toFixed(1), solved, all });

/** @type {(given: Parts, signal: AbortSignal) => Screen} */
function drillsScreen(given, signal) {
  const { t, go } = given;
  const bot = Bot.until(signal);
  /** @type {(name: string, picture: string, ...below: Node[]) => HTMLElement} */
  const tile = (name, picture, ...below) =>
    h(
      'li',
      {},
      h(
        'button',
        { name, onclick: leadsTo(given, 'drill', name) },
        thumbnail(firstBagOf(picture), 5),
        h('strong', {}, t(`drill.${name}`)),
        h('span.about', {}, ...below),
      ),
    );
  const openers = Object.entries(OPENERS).map(([name, { pictures }]) =>
    tile(name, pictures[0], stars(starsOf(given.tables, name), t)),
  );
  const setups = Object.entries(SETUPS).map(([name, { board }]) => {
    const chance = h('span', {}, '…');
    // The drill itself says so if the bot can't be had.
    setupChance(bot, name).then(
      (found) => chance.replaceChildren(chanceLabel(found, t)),
      () => {},
    );
    return tile(name, board, chance);
  });
  /** @type {(name: string, body: HTMLElement) => HTMLElement} */
  const part = (name, body) => section(t(name), h('p.about', {}, t(`${name}.about`)), body);
  return page(
    t,
    t('drills'),
    go.back,
    part('finesse', button(t('finesse.start', { n: ROUND }), leadsTo(given, 'drill', 'finesse'), '.primary')),
    part('openers', h('ul.shelved', {}, ...openers)),
    part('setups', h('ul.shelved', {}, ...setups)),
  );
}

/** @type {(given: Parts, drill: string, task: Task) => Promise<Pick<Choice, 'options'> & Omit<Brief, 'back' | 'drill' | 'dealt'>>} */
async function deal(given, drill, { signal }) {
  if (drill === 'finesse')
    return { options: emptyField(pickTarget(allTargets(), given.tables.table('finesse')).piece) };
  const bot = Bot.until(signal);
  if (drill in OPENERS) return dealOpener(bot, drill, given.settings.values.rotation);
  return { options: await dealAllClear(bot, drill), chance: await setupChance(bot, drill) };
}

/** @type {(brief: Brief, t: Text) => { title: string, line?: string, note?: string }} */
const wordsOf = ({ drill, isMirrored, chance }, t) => ({
  title: [t(`drill.${drill}`), isMirrored && t('opener.mirrored')].filter(Boolean).join(' · '),
  ...(chance ? { note: `${chanceLabel(chance, t)} ${t('setup.solvable')}` } : { line: t(`opener.${drill}`), note: '' }),
});

export const actions = {
  /** @type {(given: Parts) => Request} */
  drills: (given) => ({ screen: (signal) => drillsScreen(given, signal) }),

  /** @type {(given: Parts, drill: string, task: Task) => Promise<Request>} */
  async drill(given, drill, task) {
    const { options, ...dealt } = await deal(given, drill, task);
    /** @type {Brief} */
    const brief = { back: 'drills', drill, dealt: Date.now(), ...dealt };
    return { start: { options, name: given.t(`drill.${drill}`), brief } };
  },

  /** @type {(given: Parts, choice: Choice, task: Task) => Promise<Request>} */
  async drillShown(given, choice, { signal }) {
    const { t } = given;
    const [{ options, name }, brief] = [choice, /** @type {Brief} */ (choice.brief)];
    if (brief.drill in OPENERS) noteOpener(given.tables, brief, 'helped');
    const tiles = brief.tiles ?? (await solveFromStart(Bot.until(signal), options)).tiles ?? [];
    const words = () => ({ line: goalLabel(options, t), ...wordsOf(brief, t) });
    return show(given, {
      puzzle: { options, tiles },
      name,
      brief,
      words,
      again: leadsTo(given, 'drillShown', choice),
    });
  },

  /** @type {(given: Parts, ending: Ending | Round) => Request} */
  drillEnded(given, ending) {
    const { t } = given;
    if ('missed' in ending) return { screen: () => roundScreen(given, ending, leadsTo(given, 'drill', 'finesse')) };
    const { setup, options, name, record } = ending;
    const [{ drill }, won] = [/** @type {Brief} */ (setup.brief), record.status === 'won'];
    const shown = leadsTo(given, 'drillShown', { options, name, brief: setup.brief });
    /** @type {MakeScreen} */
    const screen = (signal) =>
      verdictScreen(
        given,
        ending,
        {
          details:
            drill in OPENERS
              ? [h('p', {}, stars(starsOf(given.tables, drill), t)), h('p.about', {}, t('opener.fades'))]
              : [],
          onward: [t('drill.next'), leadsTo(given, 'drill', drill)],
          others: won
            ? []
            : [button(t('puzzle.showMe'), shown), button(t('drill.next'), leadsTo(given, 'drill', drill))],
        },
        signal,
      );
    return { screen };
  },
};

/** @type {(given: Parts, ride: Ride) => AddOn} */
export function addOn(given, ride) {
  const brief = /** @type {Brief} */ (ride.setup.brief);
  if (brief.drill === 'finesse') return finesseRound(given, ride);
  const outlined = brief.tiles && OUTLINES[starsOf(given.tables, brief.drill)];
  return new Guide(given, ride, {
    tiles: brief.tiles,
    words: () => wordsOf(brief, given.t),
    outlined,
    stepped: (step) => brief.drill in OPENERS && noteOpener(given.tables, brief, step),
  });
}
