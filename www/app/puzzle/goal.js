// A puzzle's goal in words.

import { addStrings } from '../locales/index.js';
import strings from '../locales/puzzle.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Options } from '../../types/engine.js' */

addStrings(strings);

/** @type {(options: Options, t: Text) => string} The goal must be as the engine writes it. */
export function goalLabel({ goal = 'dig' }, t) {
  const [kind, count] = goal.split(':');
  if (kind === 'spin' || goal === 'lines:1') return t(`goal.${kind}.${count}`);
  // A combo counts from its second clear.
  return t(`goal.${kind}`, { n: Number(count) + Number(kind === 'combo') });
}

/** @type {(options: Options, t: Text) => string} For the goals that have a word of the game's own in them. */
export const goalHelp = ({ goal = '' }, t) => (/^(spin|attack):/.test(goal) ? t(`goal.${goal.split(':')[0]}.how`) : '');

/** @param {import('../bot/client.js').Answers['puzzle']} [answer] With no solution. The string that says why. */
export const whyUnsolved = (answer) =>
  answer?.outcome === 'impossible' ? `flaw.${answer.flaw ?? 'other'}` : 'puzzle.noHint';
