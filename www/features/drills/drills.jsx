// The way into and out of each drill.

import { starsOf } from '#engine';
import { Bot } from '../../lib/bot/index.js';
import { fault } from '../../lib/faults/index.js';
import { briefOf, listed } from '../../lib/games/index.js';
import { solveFromStart, tilesIn } from '../../lib/puzzle/index.js';
import { demonstrate, Guide } from '../../lib/puzzle-ui/index.js';
import { untilBuilt } from './building.js';
import { dealAllClear, dealOpener, setupChance } from './dealing.js';
import css from './drills.css';
import { finesseRound } from './finesse.js';
import { chanceLabel, DrillsScreen } from './list.jsx';
import { choiceOf, dealDrawing, ownDrill } from './own.js';
import { noteDrillStep } from './progress.js';
import { OPENERS, SETUPS } from './shapes.js';
import { allTargets, emptyField, pickTarget } from './targets.js';
import { DrillVerdict, FinesseScore, ShapeBuilt } from './verdicts.jsx';

/** @import { Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */
/** @import { DrillBrief } from '../actions.js' */

/** How plain an opener's outlines are with each number of stars. */
const OUTLINES = [1, 0.7, 0.45, 0.22, 0];

/** @type {(services: Services, drill: string, signal: AbortSignal) => Promise<{ options: Options } & Partial<DrillBrief>>} */
async function dealDrill({ t, tables, settings }, drill, signal) {
  if (drill === 'finesse') return { options: emptyField(pickTarget(allTargets(), tables.table('finesse')).piece) };
  const bot = Bot.until(signal);
  const { rotation } = settings.values;
  if (drill in OPENERS) return dealOpener(bot, drill, rotation);
  if (drill in SETUPS) return { options: await dealAllClear(bot, drill), chance: await setupChance(bot, drill) };
  const own = ownDrill(tables, drill);
  if (!own) throw fault('drill', t('own.gone'));
  const dealt = await dealDrawing(bot, own.drawing, rotation);
  if (dealt.kind === 'refused') throw fault('drill', t(`own.${dealt.obstacle}`));
  return { ...choiceOf(dealt, rotation), ownName: own.name };
}

/** @type {(brief: DrillBrief, t: Translate) => { title: string, line: string, note: string }} */
const drillWords = ({ drill, ownName, tiles, isMirrored, chance }, t) => ({
  title: listed(ownName ?? t(`drill.${drill}`), isMirrored && t('opener.mirrored')),
  line: t(tiles ? `opener.${drill in OPENERS ? drill : 'own'}` : 'goal.allClear'),
  note: chance ? `${chanceLabel(chance, t)} ${t('setup.solvable')}` : '',
});

/** @type {Handlers<'drills' | 'drill' | 'drillFrom' | 'drillBuilt' | 'drillShown' | 'drillEnded' | 'finesseEnded'>} */
export const actions = {
  drills: () => ({ screen: <DrillsScreen /> }),
  drillFrom: (_, given) => ({ screen: <DrillsScreen given={given} /> }),

  async drill(services, drill, { signal }) {
    const { options, ...found } = await dealDrill(services, drill, signal);
    return {
      start: {
        options,
        name: found.ownName ?? services.t(`drill.${drill}`),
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

  drillBuilt: (_, choice) => ({ screen: <ShapeBuilt choice={choice} /> }),
  drillEnded: (_, ending) => ({ screen: <DrillVerdict ending={ending} /> }),
  finesseEnded: (_, missed) => ({ screen: <FinesseScore missed={missed} /> }),
};

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, handle) {
  const { t, go, tables } = services;
  const brief = briefOf(handle.setup, 'drills');
  services.adopt(css, handle.signal);
  if (brief.drill === 'finesse') return finesseRound(services, handle);
  const guide = new Guide(services, handle, {
    tiles: brief.tiles,
    words: () => drillWords(brief, t),
    outlined: brief.tiles && OUTLINES[starsOf(tables.get('openers', brief.drill))],
    stepped: (step) => noteDrillStep(tables, brief, step),
  });
  const built = () => go.to('drillBuilt', { options: handle.game().options, name: brief.ownName, brief });
  return brief.endsOnShape ? untilBuilt(guide, handle, built) : guide;
}
