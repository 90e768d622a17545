// How a puzzle ended, on a card that leaves the stack in sight.

import { h } from '../../core/dom.js';
import { card, resultScreen } from '../ui/cards.js';
import { button } from '../ui/widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { Ending, Screen, Services } from '../types.js' */

/**
 * @param {Pick<Services, 't' | 'go'>} services
 * @param {Ending} ending
 * @param {object} parts
 * @param {string} [parts.title]
 * @param {Child[]} [parts.details]
 * @param {[label: string, act: () => unknown]} [parts.onward] The main button after a win. Otherwise that is a retry.
 * @param {Child[]} [parts.others]
 * @returns {Screen}
 */
export function verdictScreen(
  { t, go },
  { record, setup: { brief, options } },
  { title, details = [], onward, others = [] },
) {
  const won = record.status === 'won';
  const goesOn = won && onward;
  const main = goesOn ? button(...onward, '.primary') : button(t('retry'), go.restart, '.primary');
  const leave = (brief || go.hasMenu()) && button(t(brief?.back ?? 'menu'), go.back);
  const row = h('div.row', {}, goesOn && button(t('puzzle.redo'), go.restart), ...others, leave);
  const heading = title ?? t(won ? 'puzzle.solved' : 'puzzle.unsolved');
  const isUnspun = options.goal?.startsWith('spin') && record.lines > 0;
  const why = !won && h('p.about', {}, t(isUnspun ? 'puzzle.notSpun' : 'puzzle.ranOut'));
  const node = card(`.judged${won ? '.won' : ''}`, heading, why, ...details, main, row.firstChild && row);
  return { ...resultScreen(node, go), back: go.back };
}
