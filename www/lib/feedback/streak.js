// A back-to-back that stands, and the charge that it has stored.

import { liveFigures } from '#engine';
import { h, setText } from '../../core/dom.js';

/** @import { Game } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

export class Streak {
  #name = h('small');
  #count = h('strong');
  #charge = h('span');
  node = h('p.streak', { hidden: true, 'aria-hidden': 'true' }, this.#name, this.#count, this.#charge);

  /**
   * @param {Game | undefined} game With none, nothing is shown.
   * @param {Translate} t
   */
  show(game, t) {
    const { chain = 0, charge = 0 } = game ? liveFigures(game) : {};
    this.node.hidden = !chain;
    setText(this.#name, chain ? t('clear.backToBack') : '');
    setText(this.#count, chain ? `×${chain}` : '');
    setText(this.#charge, charge ? t('clear.charge', { n: charge }) : '');
  }
}
