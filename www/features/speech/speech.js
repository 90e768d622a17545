// Says what the piece is doing, and the stack when asked.

import { clearWords } from '../../lib/feedback/index.js';
import { describePiece, describeStack } from './words.js';

/** @import { AddOn, GameHandle, Services } from '../../lib/contract/index.js' */

/**
 * @param {Services} services
 * @param {GameHandle} handle
 * @returns {AddOn}
 */
export function addOn({ t, say }, { game }) {
  say(describePiece(game(), t, true));
  return {
    command: (command) => command === 'describe' && say(describeStack(game(), t)),
    follow(events) {
      const reshaped = events.some(({ type }) => type === 'spawn' || type === 'rotate');
      // Under gravity or an entry delay, a clear can come with no new piece.
      if (!reshaped && !events.some(({ type }) => type === 'move' || type === 'clear')) return;
      const news = events.flatMap((event) => {
        if (event.type === 'clear') return [t('speech.cleared', { n: event.lines }), ...clearWords(event, events, t)];
        if (event.type === 'wipe') return [t('speech.wiped')];
        return ['hold', 'undo', 'redo'].includes(event.type) ? [t(`command.${event.type}`)] : [];
      });
      say([...news, describePiece(game(), t, reshaped)].filter(Boolean).join('. '));
    },
  };
}
