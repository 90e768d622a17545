// The one thing to do next, besides playing again. The engine says what would help, and the host what is on offer.

import { suggestionsAfter } from '#engine';
import { lessonOf } from '../../lib/keys/index.js';
import { lastRows, lessonsDone, medalHeld, replayOf, under } from '../../lib/storage/index.js';
import { useLoaded, useServices } from '../../lib/ui/index.js';
import { bestAfter } from './storing.jsx';

/** @import { StepAfter } from '#engine' */
/** @import { ActionName, Ending, Services } from '../../lib/contract/index.js' */
/** @import { GameRecord, Library } from '../../lib/storage/index.js' */

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {() => void} take
 * @property {ActionName} [action] The action whose feature it needs.
 * @property {boolean} [leaves] It goes on to other games, which would break off a set, or leave a host's one mode.
 * @property {boolean} [teaches] It follows up the advice.
 */

const RECENT_MATCHES = 5;

/** @type {(library: Library, record: GameRecord) => Promise<boolean[]>} Newest first. */
async function recentWins({ database }, record) {
  const recent = await database
    .transact('readonly', ({ records }) => lastRows(records.index('series'), under(record.variant), RECENT_MATCHES))
    .catch(() => []);
  return (recent[0]?.id === record.id ? recent : [record, ...recent]).map(({ status }) => status === 'won');
}

/** @type {(services: Services, best: GameRecord) => void} */
export const raceBest = ({ go, library }, { id }) => go.run('race', { id, source: () => replayOf(library, id) });

/** @type {(suggestion: StepAfter, services: Services, ending: Ending, best?: GameRecord) => Step} */
function stepOf(suggestion, services, ending, best) {
  const { t, go, settings } = services;
  const lesson = { leaves: true, teaches: true };
  switch (suggestion.kind) {
    case 'stepUp':
    case 'stepDown': {
      const { kind, opponent } = suggestion;
      const take = () => {
        settings.remember({ opponent });
        go.play('versus');
      };
      return { label: t(`result.${kind}`, { name: t(`opponent.${opponent}`) }), take, leaves: true };
    }
    case 'firstMinute':
      return { ...lesson, label: t('result.basics'), take: () => go.run('firstMinute'), action: 'firstMinute' };
    case 'lesson': {
      const label = t('result.lesson', { lesson: t(`lesson.${suggestion.lesson}`) });
      return { ...lesson, label, take: () => go.run('lesson', suggestion.lesson), action: 'lesson' };
    }
    case 'finesseDrill': {
      const label = t('habit.drill', { drill: t('habit.drill.finesse') });
      return { ...lesson, label, take: () => go.run('drill', 'finesse'), action: 'drill' };
    }
    case 'raceBest':
      return { label: t('race.best'), take: () => best && raceBest(services, best), action: 'race' };
    default: {
      const action = suggestion.kind;
      return { label: t(action), take: () => go.run(action, ending), action };
    }
  }
}

/**
 * @type {(ending: Ending, known: { byKeys: boolean, isMidSet?: boolean }) => { step?: Step, needsAdvice?: boolean }}
 *   A player who would be taught needs the advice, even where the host has no lessons.
 */
export function useNextStep(ending, { byKeys, isMidSet }) {
  const services = useServices();
  const { go, library, settings, isTouch } = services;
  const { setup, game, record, storing } = ending;
  const found = useLoaded(async (signal) => {
    // A game that storage has refused still has a next step.
    const settled = [storing.stored, storing.failed.then(() => undefined)];
    const best = bestAfter(record, setup.brief?.unrecorded ? undefined : await Promise.race(settled));
    const [medal, lessons, wins] = await Promise.all([
      medalHeld(setup, library),
      lessonsDone(library),
      setup.options.opponent ? recentWins(library, record) : [],
    ]);
    // Once the card has gone, its game may have been freed.
    if (signal.aborted) return undefined;
    const knowsControls = settings.values.learned.includes(lessonOf('firstMinute', isTouch()));
    const player = { byKeys, knowsControls, medal, lessons, wins, hasBest: Boolean(best) };
    return { best, suggestions: suggestionsAfter(game, player) };
  }, []);
  const mayLeave = go.hasMenu() && !setup.brief && !isMidSet;
  const steps = found?.suggestions.map((suggestion) => stepOf(suggestion, services, ending, found.best)) ?? [];
  return {
    step: steps.find(({ action, leaves }) => (!action || go.has(action)) && (mayLeave || !leaves)),
    needsAdvice: steps[0]?.teaches,
  };
}
