// A page as a game, and what to say when something can't be done with it.

import { resolve } from '#engine';
import { wellFor } from '../../lib/board/index.js';
import { describeFault } from '../../lib/faults/index.js';
import { positionOf } from '../../lib/fumen/index.js';
import { modeFor } from '../../lib/games/index.js';
import { FIRST_LANGUAGE } from '../../lib/i18n/index.js';

/** @import { Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { FumenPage } from '../../lib/fumen/index.js' */

/** @type {(page: FumenPage) => Options} Throws, with the cause, if the page can't be played. */
export function optionsOfPage(page) {
  const position = positionOf(page);
  const rules = position.goal ? wellFor(page.board.split('/').length) : undefined;
  const options = { mode: modeFor(position), ...position, rules };
  resolve(options);
  return options;
}

/** @type {(error: unknown, t: Translate) => string} An author needs the details, even if they are only in English. */
export function explain(error, t) {
  const described = describeFault(error);
  const [said, { message }] = [t.fault(described), described];
  if (said === message || t.language === FIRST_LANGUAGE) return message.replace(/^./, (letter) => letter.toUpperCase());
  return `${said} (${message})`;
}
