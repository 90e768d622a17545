// What the result says once the game has been stored, or hasn't. It claims nothing before it knows.

import { canRace } from '../../app/round/ghosts.js';
import { saveReplay } from '../../app/share/copy.js';
import { replayOf } from '../../app/storage/journals.js';
import { fellShort, headline } from '../../app/titles.js';
import { margin } from '../../app/ui/margin.js';
import { button } from '../../app/ui/widgets.js';
import { bestIn, compare } from '../../app/variants.js';
import { h } from '../../core/dom.js';

/** @import { Standing } from '../../app/storage/rows.js' */
/** @import { Ending, Services } from '../../app/types.js' */
/** @import { Text } from '../../core/types.js' */

/**
 * @param {Ending} ending
 * @param {Standing} before
 * @param {Text} t
 */
function comparison(ending, before, t) {
  const { setup, record } = ending;
  const best = bestIn(before);
  const { isBest, isNews } = compare(record, best);
  if (!setup.rank || setup.rank.countsWins) return undefined;
  if (!record.ranked) return h('p.about', {}, t('result.unranked'));
  const gap = best && setup.rank.figure === 'time' && !fellShort(ending) ? ` (${margin(record.time - best.time)})` : '';
  if (isNews) return h('p.badge', {}, t('result.best') + gap);
  const standing = isBest ? record : best;
  return standing && h('p.about', {}, t('menu.best', { best: headline(standing, t) }) + gap);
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
  const best = before && compare(ending.record, before.best).isBest ? ending.record : bestIn(before);
  if (!best?.lines || !go.has('race') || !canRace(ending.setup)) return undefined;
  return button(t('race.best'), () => go.run('race', { id: best.id, source: () => replayOf(library, best.id) }));
}
