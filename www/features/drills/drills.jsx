// The way into and out of each drill.

import { starsOf } from '#engine';
import { Bot } from '../../lib/bot/index.js';
import { briefOf, listed } from '../../lib/games/index.js';
import { solveFromStart, tilesIn } from '../../lib/puzzle/index.js';
import { demonstrate, Guide } from '../../lib/puzzle-ui/index.js';
import { dealAllClear, dealOpener, setupChance } from './dealing.js';
import css from './drills.css';
import { finesseRound } from './finesse.js';
import { noteDrillStep } from './progress.js';
import { chanceLabel, DrillsScreen, DrillVerdict, FinesseScore } from './screens.jsx';
import { OPENERS } from './shapes.js';
import { allTargets, emptyField, pickTarget } from './targets.js';

/** @import { Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */
/** @import { DrillBrief } from '../actions.js' */

/** How plain an opener's outlines are with each number of stars. */
const OUTLINES = [1, 0.7, 0.45, 0.22, 0];

/** @type {(services: Services, drill: string, signal: AbortSignal) => Promise<{ options: Options } & Partial<DrillBrief>>} */
async function dealDrill({ tables, settings }, drill, signal) {
  if (drill === 'finesse') return { options: emptyField(pickTarget(allTargets(), tables.table('finesse')).piece) };
  const bot = Bot.until(signal);
  if (drill in OPENERS) return dealOpener(bot, drill, settings.values.rotation);
  return { options: await dealAllClear(bot, drill), chance: await setupChance(bot, drill) };
}

/** @type {(brief: DrillBrief, t: Translate) => { title: string, line: string, note: string }} */
const drillWords = ({ drill, isMirrored, chance }, t) => ({
  title: listed(t(`drill.${drill}`), isMirrored && t('opener.mirrored')),
  line: t(chance ? 'goal.allClear' : `opener.${drill}`),
  note: chance ? `${chanceLabel(chance, t)} ${t('setup.solvable')}` : '',
});

/** @type {Handlers<'drills' | 'drill' | 'drillShown' | 'drillEnded' | 'finesseEnded'>} */
export const actions = {
  drills: () => ({ screen: <DrillsScreen /> }),

  async drill(services, drill, { signal }) {
    const { options, ...found } = await dealDrill(services, drill, signal);
    return {
      start: {
        options,
        name: services.t(`drill.${drill}`),
        brief: { ...found, back: 'drills', drill, dealt: Date.now() },
      },
    };
  },

  async drillShown(services, choice, { signal }) {
    const { t, go, tables } = services;
    const brief = briefOf(choice, 'drills');
    noteDrillStep(tables, brief, 'helped');
    const tiles = brief.tiles ?? tilesIn(await solveFromStart(Bot.until(signal), choice.options));
    return demonstrate(services, {
      choice,
      tiles,
      css,
      words: () => drillWords(brief, t),
      again: () => go.to('drillShown', choice),
    });
  },

  drillEnded: (_, ending) => ({ screen: <DrillVerdict ending={ending} /> }),
  finesseEnded: (_, missed) => ({ screen: <FinesseScore missed={missed} /> }),
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, handle) {
  const { t, tables } = services;
  const brief = briefOf(handle.setup, 'drills');
  services.adopt(css, handle.signal);
  if (brief.drill === 'finesse') return finesseRound(services, handle);
  return new Guide(services, handle, {
    tiles: brief.tiles,
    words: () => drillWords(brief, t),
    outlined: brief.tiles && OUTLINES[starsOf(tables.get('openers', brief.drill))],
    stepped: (step) => noteDrillStep(tables, brief, step),
  });
}
