// How a puzzle ended, on a card that leaves the stack in sight.

import { puzzleFailure } from '#engine';
import { h } from '../../core/dom.js';
import { Bot } from '../bot/client.js';
import { card, resultScreen } from '../ui/cards.js';
import { button } from '../ui/widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { Ending, Screen, Services } from '../types.js' */

/**
 * Says why a puzzle was lost, and then which move lost it, once the coach has found that.
 * @param {Services['t']} t
 * @param {Ending} ending
 * @param {AbortSignal} signal
 */
function whyLost(t, { game, replay }, signal) {
  const move = game.pieces > 1 && h('p.blame', { role: 'status' });
  if (move)
    Bot.until(signal)
      .ask('blame', () => ({ bytes: replay }))
      .then((found) => found && move.append(t('failure.move', { n: found.index + 1, piece: found.piece })))
      // The reason is enough by itself.
      .catch(() => {});
  return h('div', {}, h('p.about', {}, t(`failure.${puzzleFailure(game)}`)), move);
}

/**
 * @param {Pick<Services, 't' | 'go'>} services
 * @param {Ending} ending
 * @param {object} parts
 * @param {string} [parts.title]
 * @param {Child[]} [parts.details]
 * @param {[label: string, act: () => unknown]} [parts.onward] The main button after a win. Otherwise that is a retry.
 * @param {Child[]} [parts.others]
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
export function verdictScreen({ t, go }, ending, { title, details = [], onward, others = [] }, signal) {
  const [{ brief }, won] = [ending.setup, ending.record.status === 'won'];
  const goesOn = won && onward;
  const main = goesOn ? button(...onward, '.primary') : button(t('retry'), go.restart, '.primary');
  const leave = (brief || go.hasMenu()) && button(t(brief?.back ?? 'menu'), go.back);
  const row = h('div.row', {}, goesOn && button(t('puzzle.redo'), go.restart), ...others, leave);
  const heading = title ?? t(won ? 'puzzle.solved' : 'puzzle.unsolved');
  const why = !won && whyLost(t, ending, signal);
  const node = card(`.judged${won ? '.won' : ''}`, heading, why, ...details, main, row.firstChild && row);
  return { ...resultScreen(node, go), back: go.back };
}
