// What the result says once the game has been stored, or hasn't. It claims nothing before it knows.

import { isRace } from '../../app/modes.js';
import { canRace } from '../../app/round/ghosts.js';
import { saveReplay } from '../../app/share/copy.js';
import { replayOf } from '../../app/storage/journals.js';
import { headline } from '../../app/titles.js';
import { margin } from '../../app/ui/margin.js';
import { button } from '../../app/ui/widgets.js';
import { bestOf } from '../../app/variants.js';
import { h } from '../../core/dom.js';

/** @import { Standing } from '../../app/storage/rows.js' */
/** @import { Ending, Services } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */

/** Storage is the origin's, whatever the element's key. */
const TOLD = 'fourfall:told-of-loss';

/** @param {Ending} ending A race that wasn't finished has no time to boast of. */
export const fellShort = ({ setup, record }) => isRace(setup) && record.status !== 'won';

/** @type {(ending: Ending, before: Standing) => boolean} Dropping pieces scores too, but is nothing to cheer. */
export const isNewBest = ({ setup, record }, { best }) =>
  record.lines > 0 && !setup.rank?.countsWins && bestOf(best ? [best, record] : [record]) === record;

/**
 * @param {Ending} ending
 * @param {Standing} before
 * @param {Text} t
 */
function comparison(ending, before, t) {
  const [{ setup, record }, { best }] = [ending, before];
  if (!setup.rank || setup.rank.countsWins) return undefined;
  if (!record.ranked) return h('p.about', {}, t('result.unranked'));
  const gap = best && setup.rank.figure === 'time' && !fellShort(ending) ? ` (${margin(record.time - best.time)})` : '';
  if (isNewBest(ending, before)) return h('p.badge', {}, t('result.best') + gap);
  return best && best.lines > 0 && h('p.about', {}, t('menu.best', { best: headline(best, t) }) + gap);
}

/** @type {Promise<boolean> | undefined} */
let persistent;

/**
 * Asks the browser to keep what is stored. Safari otherwise clears it after a week with no visit.
 * @param {Ending} ending
 * @returns {Promise<boolean>} Whether this is the one time to tell the player that it may not.
 */
export async function isAtRisk({ record, filing }) {
  const before = await filing.stored;
  try {
    // Firefox asks the player, so they are asked once.
    if (!record.pieces || localStorage[TOLD]) return false;
    persistent ??= navigator.storage?.persist?.().catch(() => false);
    // A first game that cleared nothing is no loss yet.
    if ((await persistent) || !(record.lines || before?.played) || localStorage[TOLD]) return false;
    localStorage[TOLD] = Date.now();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Ending} ending
 * @param {Text} t
 */
export function filingNode(ending, t) {
  const node = h('div.filing', { 'aria-live': 'polite' });
  const { failed, stored } = ending.filing;
  const download = button(t('result.rescue'), () => saveReplay(ending.setup.options, ending.replay));
  failed.then((why) =>
    node.replaceChildren(h('p.problem', {}, t(why === 'taken' ? 'fault.taken' : 'result.unsaved')), download),
  );
  stored.then((before) => {
    // The button may have the focus, and losing that would look like leaving the game.
    if (download.matches(':focus')) /** @type {HTMLElement} */ (node.closest('.card')).focus();
    node.replaceChildren((before && comparison(ending, before, t)) || '');
  });
  return node;
}

/**
 * @param {Pick<Services, 't' | 'go' | 'library'>} services
 * @param {Ending} ending
 * @returns {Promise<HTMLElement | undefined>} A button to race the best of this kind, if there is one.
 */
export async function raceButton({ t, go, library }, ending) {
  const before = await ending.filing.stored;
  const best = before && isNewBest(ending, before) ? ending.record : before?.best;
  if (!best?.lines || !go.has('race') || !canRace(ending.setup)) return undefined;
  return button(t('race.best'), () => go.run('race', { id: best.id, source: () => replayOf(library, best.id) }));
}
