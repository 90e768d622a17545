// A small zen game for trying handling on.

import { useMemo } from 'preact/hooks';
import { buttonCluster } from '../../core/input/buttons.js';
import { Well } from '../../core/paint/well.js';
import { Sandbox } from '../../lib/stage/index.js';
import { Embedded, useFilled, useLife, useServices } from '../../lib/ui/index.js';

/** @import { Game } from '#engine' */

const CELL = 13;

export function TryField() {
  const services = useServices();
  const { t, skin, settings } = services;
  const well = useMemo(() => new Well(), []);
  const sandbox = useMemo(() => {
    /** @param {Game} game */
    const paint = (game) => well.paint(game.cells());
    /** @param {Game} game */
    const show = (game) => {
      well.fit(game, Math.round(CELL * devicePixelRatio), skin());
      paint(game);
    };
    return new Sandbox(services, { show, paint });
  }, []);
  const field = useFilled((node, signal) => {
    node.append(well.node);
    sandbox.listen(node, signal);
  }, []);
  useLife(() => sandbox.load({ mode: 'zen' }), [skin(), settings.values.rotation]);
  const buttons = useMemo(() => {
    const cluster = buttonCluster(['left', 'softDrop', 'right'], t, sandbox.sink);
    cluster.addEventListener('pointerdown', () => field.current?.focus({ preventScroll: true }));
    return cluster;
  }, [t.language]);
  return (
    <div class="trial">
      <p class="about">{t('try')}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys */}
      <div class="try" tabIndex={0} role="application" aria-label={t('try')} ref={field} />
      <Embedded nodes={[buttons]} />
    </div>
  );
}
