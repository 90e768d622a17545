// Shows each phase that the machine comes to: its game, its screen, its address, and the step that the browser's Back would take.

import { quietTask } from '../lib/loading/index.js';
import { stagePainter } from '../lib/stage/index.js';
import { depthOf, stagedGameOf } from './machine.js';
import { bareResult, screenOf } from './screens/of-phase.jsx';

/** @import { VNode } from 'preact' */
/** @import { Call, CloseReason, Services } from '../lib/contract/index.js' */
/** @import { Controls } from './controls.js' */
/** @import { Features } from './features.js' */
/** @import { Flow } from './flow.js' */
/** @import { Phase } from './machine.js' */
/** @import { OwnPage } from './own-page.js' */
/** @import { Play } from './play.js' */
/** @import { View } from './view.js' */

/** A result that takes longer than this to load is shown bare meanwhile. */
const PATIENCE_MS = 400;

export class PhasePresenter {
  #parts;

  /** @param {{ controls: Controls, features: Features, flow: Flow, ownPage: OwnPage, services: Services, view: View }} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Phase} phase
   * @param {CloseReason} reason Why the game that was on the stage has gone, if it has.
   */
  show(phase, reason) {
    const { controls, view } = this.#parts;
    view.render(phase, reason, screenOf(phase, this.#parts));
    if (phase.kind === 'ended' && !view.overlay.screen) this.#showResult(phase);
    controls.entered(phase);
    this.#offerBack();
  }

  /**
   * Shows a game's result: the feature's if it can be had, and otherwise the outcome alone.
   * @param {Extract<Phase, { play: Play }>} phase
   */
  async #showResult(phase) {
    const { features, flow, services, view } = this.#parts;
    const [{ signal }, { ending }, action] = [flow.machine, phase.play, features.resultOf(phase.play)];
    if (!ending) return;
    /** @param {VNode} [screen] */
    const show = (screen = bareResult(ending)) => signal.aborted || view.showScreen(phase, screen);
    const patience = setTimeout(show, PATIENCE_MS);
    /** @param {unknown} error */
    const failed = (error) => void (signal.aborted || services.warn(error, () => this.#showResult(phase)));
    const next = features.has(action) && (await features.call([action, ending], quietTask(signal)).catch(failed));
    clearTimeout(patience);
    show(next && 'screen' in next ? next.screen : undefined);
  }

  /** @param {Play} play Gives it its picture and its sound. */
  present(play) {
    const { features, services, view } = this.#parts;
    play.add(() => stagePainter(play, view.stage, services.sound, () => view.paint()));
    // The result is fetched as the game starts, so that it neither waits on the network nor holds up a key's frame.
    play.add(() => ({ run: () => features.preload(features.resultOf(play)) }));
  }

  /** @param {AbortController} stop Ends with some work that leads to another phase. */
  showBusy(stop) {
    const { flow, view } = this.#parts;
    const isCancellable = flow.machine.phase.kind !== 'loading';
    if (isCancellable) this.#offerBack(() => stop.abort());
    stop.signal.addEventListener('abort', () => this.#offerBack());
    return view.notices.busy(stop, isCancellable);
  }

  /** @param {Call} call It would now show the screen that is on. */
  locate(call) {
    const { features, flow } = this.#parts;
    const { phase } = flow.machine;
    if (phase.kind === 'screen') phase.address = features.addressOf(call);
    this.#offerBack();
  }

  /** @param {Phase} phase */
  #addressOf(phase) {
    if ('address' in phase && phase.address) return phase.address;
    const brief = stagedGameOf(phase)?.setup.brief;
    return brief && this.#parts.features.addressOfGame(brief);
  }

  /** @param {() => void} [cancel] Work that is under way is a step of its own, which Back calls off. */
  #offerBack(cancel) {
    const { flow, ownPage, view } = this.#parts;
    const back = () => {
      const [{ screen }, { phase }] = [view.overlay, flow.machine];
      if (screen?.takesBrowserBack) screen.back?.();
      else flow.router.back();
      // A game online goes on, and a room asks first, so the step that Back took is offered again.
      if (flow.running || (screen?.takesBrowserBack && flow.machine.phase === phase)) this.#offerBack();
    };
    const { phase } = flow.machine;
    // Until there is a screen, the address that the page was opened at must stand.
    const address = phase.kind === 'loading' ? undefined : (this.#addressOf(phase) ?? '');
    const holdsGame = Boolean(stagedGameOf(phase));
    ownPage.navigated({ holdsGame, depth: depthOf(phase) + (cancel ? 1 : 0), back: cancel ?? back, address });
  }
}
