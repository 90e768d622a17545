// The live field: the game as the rules make it, on a stage of its own.

import { resolve } from '#engine';
import { Feedback } from '../../app/feedback/feedback.js';
import { Sandbox } from '../../app/ui/sandbox.js';
import { h } from '../../core/dom.js';
import { listenToGestures } from '../../core/input/gestures.js';
import { Stage } from '../../core/paint/stage.js';

/** @import { Services } from '../../app/types.js' */
/** @import { Options } from '../../types/engine.js' */

/** The same pieces after every change, so that only the change is seen. */
const SEED = 4;

/**
 * @param {Pick<Services, 't' | 'settings' | 'warn' | 'sceneOf'>} services
 * @param {AbortSignal} signal
 */
export function liveField({ t, settings, warn, sceneOf }, signal) {
  const frame = h('div.live');
  /** @type {Sandbox} */
  const sandbox = new Sandbox(
    { settings, warn },
    {
      show(game) {
        const scene = sceneOf({ game, setup: resolve(game.options) });
        stage.show({ ...scene, title: t('try'), figures: ['lines', 'score'] });
        stage.setState(stage.node.matches(':focus') ? 'running' : 'still');
      },
      paint: (game) => stage.update(game.events()),
    },
  );
  const stage = new Stage({ frame, sink: sandbox.sink, t }, signal);
  stage.feedback = new Feedback(stage);
  // Only a field in use takes a finger's drag from the page.
  stage.node.onfocus = () => stage.setState('running');
  stage.node.onblur = () => signal.aborted || stage.setState('still');
  signal.addEventListener('abort', () => stage.hide());
  sandbox.listen(stage.node, signal);
  const gestures = { game: () => sandbox.running, enabled: () => true, cell: () => stage.cell, sink: sandbox.sink };
  listenToGestures(stage.node, gestures, signal);
  frame.append(stage.node, h('p.invite', { 'aria-hidden': 'true' }, t('try')));

  /** @param {Options} options The other side of a match is left out. */
  const load = ({ opponent, ...options }) => sandbox.load({ ...options, seed: SEED });
  return { node: frame, load };
}
