// The one thing to do next, besides playing again. The engine says what would help, and the host what is on offer.

import { suggestionsAfter } from '#engine';
import { lastRows, lessonsDone, medalHeld, replayOf, under } from '../../lib/storage/index.js';

/** @import { Suggestion } from '#engine' */
/** @import { ActionName, Ending, Services } from '../../lib/contract/index.js' */
/** @import { GameRecord, Library } from '../../lib/storage/index.js' */

/**
 * @typedef {object} Step
 * @property {string} label
 * @property {() => void} take
 * @property {ActionName} action The action whose feature it needs.
 * @property {boolean} [leaves] It goes on to other games, which a host without a menu doesn't want.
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

/** @type {(suggestion: Suggestion, services: Services, ending: Ending, best?: GameRecord) => Step} */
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
      return { label: t(`result.${kind}`, { name: t(`opponent.${opponent}`) }), take, action: 'result', leaves: true };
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
 * @param {Services} services
 * @param {Ending} ending
 * @param {{ best?: GameRecord, byKeys: boolean, isMidSet?: boolean }} known `best` may be this game.
 * @param {AbortSignal} signal Once it has ended, the game may have been freed.
 * @returns {Promise<Step | undefined>}
 */
export async function nextStepAfter(services, ending, { best, byKeys, isMidSet }, signal) {
  const { go, library } = services;
  const { setup, game, record } = ending;
  const [medal, lessons, wins] = await Promise.all([
    medalHeld(setup, library),
    lessonsDone(library),
    setup.options.opponent && !isMidSet ? recentWins(library, record) : [],
  ]);
  if (signal.aborted) return undefined;
  const mayLeave = go.hasMenu() && !setup.brief && !isMidSet;
  return suggestionsAfter(game, { byKeys, medal, lessons, wins, hasBest: Boolean(best) })
    .map((suggestion) => stepOf(suggestion, services, ending, best))
    .find(({ action, leaves }) => go.has(action) && (mayLeave || !leaves));
}
