// A small zen game for trying handling on.

import { Sandbox } from '../../app/ui/sandbox.js';
import { h } from '../../core/dom.js';
import { buttonCluster } from '../../core/input/buttons.js';
import { Well } from '../../core/paint/well.js';

/** @import { Services } from '../../app/types.js' */

const CELL = 13;

/**
 * @param {Pick<Services, 't' | 'settings' | 'skin' | 'warn'>} services
 * @param {AbortSignal} signal
 */
export function tryField({ t, settings, skin, warn }, signal) {
  const well = new Well();
  const field = h('div.try', { tabindex: 0, role: 'application', 'aria-label': t('try') }, well.node);
  const sandbox = new Sandbox(
    { settings, warn },
    {
      show(game) {
        well.fit(game, Math.round(CELL * devicePixelRatio), skin());
        well.paint(game.cells());
      },
      paint: (game) => well.paint(game.cells()),
    },
  );
  sandbox.load({ mode: 'zen' });
  sandbox.listen(field, signal);
  const buttons = buttonCluster(['left', 'softDrop', 'right'], t, sandbox.sink);
  buttons.addEventListener('pointerdown', () => field.focus({ preventScroll: true }));
  return h('div.trial', {}, h('p.about', {}, t('try')), field, buttons);
}
