// The live field: the game as the rules make it, on a stage of its own.

import { useRef } from 'preact/hooks';
import { resolve } from '#engine';
import { h } from '../../core/dom.js';
import { listenToGestures } from '../../core/input/gestures.js';
import { Stage } from '../../core/paint/stage.js';
import { Feedback } from '../../lib/feedback/index.js';
import { Sandbox } from '../../lib/stage/index.js';
import { useFilled, useLife, useServices } from '../../lib/ui/index.js';

/** @import { Options } from '#engine' */
/** @import { Services } from '../../lib/contract/index.js' */

/** The pieces are the same after every change, so that only the change is seen. */
const SEED = 4;

/** @type {(services: Services, frame: HTMLElement, signal: AbortSignal) => Sandbox} */
function mountSandbox(services, frame, signal) {
  const { t, sceneOf } = services;
  /** @type {Sandbox} */
  const sandbox = new Sandbox(services, {
    show(game) {
      stage.show({ ...sceneOf({ game, setup: resolve(game.options) }), title: t('try'), figures: ['lines', 'score'] });
      stage.setState(stage.node.matches(':focus') ? 'running' : 'still');
    },
    paint: (game) => stage.update(game.events()),
  });
  const stage = new Stage({ frame, sink: sandbox.sink, t }, signal);
  stage.feedback = new Feedback(stage);
  // Only a field in use takes a finger's drag from the page.
  stage.node.onfocus = () => stage.setState('running');
  stage.node.onblur = () => signal.aborted || stage.setState('still');
  signal.addEventListener('abort', () => stage.hide());
  sandbox.listen(stage.node, signal);
  const gestures = { game: () => sandbox.running, enabled: () => true, cell: () => stage.cell, sink: sandbox.sink };
  listenToGestures(stage.node, gestures, signal);
  frame.replaceChildren(stage.node, h('p.invite', { 'aria-hidden': 'true' }, t('try')));
  return sandbox;
}

/** @param {{ options: Options, leave: () => void }} props The other side of a match is left out. */
export function LiveField({ options: { opponent, ...options }, leave }) {
  const services = useServices();
  const sandbox = useRef(/** @type {Sandbox | undefined} */ (undefined));
  const looks = [services.t.language, services.skin()];
  const frame = useFilled((node, signal) => {
    sandbox.current = mountSandbox(services, node, signal);
  }, looks);
  useLife(() => sandbox.current?.load({ ...options, seed: SEED }), [JSON.stringify(options), ...looks]);
  /** @param {KeyboardEvent} event Escape pauses a game, so here it only stops the play and doesn't leave the screen. */
  const stopPlaying = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    leave();
  };
  // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the stage inside it
  return <div class="live" ref={frame} onKeyDown={stopPlaying} />;
}
