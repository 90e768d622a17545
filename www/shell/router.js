// Moves between the front page, its doors, the features' screens and their addresses. When a step leads to a game,
// the router hands it to the flow.

import { mayPass } from '../lib/faults/index.js';
import { isPosition } from '../lib/games/index.js';
import { isKeyOf } from '../lib/values/index.js';
import { addressIn } from './addresses.js';
import { DOORS, doorOf } from './doors.js';
import { stagedGameOf } from './machine.js';
import { restore } from './restore.js';
import { runTask } from './tasks.js';

/** @import { VNode } from 'preact' */
/** @import { Call, Door, NextStep, Task } from '../lib/contract/index.js' */
/** @import { Features } from './features.js' */
/** @import { Flow, FlowParts, Parked } from './flow.js' */
/** @import { Phase } from './machine.js' */
/** @import { TaskParts } from './tasks.js' */

/**
 * @typedef {object} RouterParts
 * @property {Pick<Features, 'call' | 'factsOf' | 'addressOf' | 'callAt'>} features
 * @property {(door: Door) => VNode} doorScreen
 * @property {TaskParts['busy']} busy
 * @property {() => NextStep | Promise<NextStep>} asked What the attributes ask for, when there is no menu.
 */

export class Router {
  #flow;
  #machine;
  #parts;

  /**
   * @param {Flow} flow
   * @param {RouterParts & Pick<FlowParts, 'machine' | 'library' | 'hasMenu' | 'warn'>} parts
   */
  constructor(flow, parts) {
    this.#flow = flow;
    this.#machine = parts.machine;
    this.#parts = parts;
  }

  /**
   * Shows the menu, or else what the element's attributes describe.
   * @returns {Promise<void> | undefined} There is a promise if that has to be loaded.
   */
  home() {
    return this.#parts.hasMenu() ? void this.#machine.transition({ kind: 'menu' }) : this.#showAsked((asked) => asked);
  }

  /** @param {Door} door */
  enter(door) {
    this.#machine.transition(this.#behind(door));
  }

  /** @type {(door: Door) => Phase} */
  #behind(door) {
    return { kind: 'screen', screen: this.#parts.doorScreen(door), address: `/${door}` };
  }

  /** @returns {Promise<void> | undefined} Starts the game that the element's attributes describe. */
  startAsked() {
    const { phase } = this.#machine;
    const shown = phase.kind === 'ready' && phase.asked && isPosition(phase.choice.options) ? phase.choice : undefined;
    return this.#showAsked((step) => (step && 'offer' in step ? { start: shown ?? step.offer } : step));
  }

  /** @param {(step: NextStep) => NextStep} change Adapts what the element's attributes ask for, which is then done. */
  #showAsked(change) {
    /** @param {unknown} error */
    const fail = (error) => void this.#flow.fail(error, mayPass(error) ? () => this.#showAsked(change) : undefined);
    /** @param {NextStep} step */
    const adapted = (step) => change(step && 'offer' in step ? { ...step, asked: true } : step);
    try {
      const asked = this.#parts.asked();
      if (!(asked instanceof Promise) && asked && 'offer' in asked) return void this.#carryOut(adapted(asked));
      this.#machine.transition({ kind: 'loading' });
      return this.#runTask(async () => adapted(await asked)).catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** Takes one step back: out of play, off a screen, to the feature that set the game, or home. */
  back() {
    const { phase } = this.#machine;
    const brief = stagedGameOf(phase)?.setup.brief;
    if (this.#flow.running) this.#flow.pause();
    else if ('from' in phase && phase.from) this.#machine.transition(phase.from);
    else if (brief) this.run([brief.back]).catch(this.#parts.warn);
    else this.home();
  }

  /**
   * Opens an unfinished game, paused.
   * @param {string | Parked} what A save's id, or what {@link Flow.park} gave.
   * @returns {Promise<void>} Rejects, with nothing changed, if the game can't be restored.
   */
  continue(what) {
    return this.#runTask(async (task) => ({ reopen: await restore(this.#parts.library(), what, task) }));
  }

  /**
   * Runs a feature's action, and takes the step that the action returns.
   * @param {Call} call
   * @param {Phase} [from] Where Back leads. Without it, Back leads to the action's door, or else home.
   * @returns {Promise<void>} Rejects, with nothing changed, if the action fails.
   */
  run(call, from) {
    const address = call[0] === 'read' && addressIn(call[1]);
    return address ? this.#visit(address) : this.#runTask(() => ({ run: call }), from);
  }

  /** @param {{ path: string, rest: string }} address */
  async #visit(address) {
    const { path, rest } = address;
    if (!path) return this.home();
    if (isKeyOf(DOORS, path) && !rest && this.#parts.hasMenu()) return this.enter(path);
    return this.#runTask(async () => ({ run: await this.#parts.features.callAt(address) }));
  }

  /**
   * @param {(task: Task) => NextStep | Promise<NextStep>} begin
   * @param {Phase} [from]
   */
  #runTask(begin, from) {
    // A task that will replace a game lasts as long as that game, even if the game is paused or ends meanwhile.
    const { signal } = (!from && this.#flow.play) || this.#machine;
    return runTask(this.#parts, signal, begin, (step, last) => {
      const { features, hasMenu } = this.#parts;
      const door = last && hasMenu() ? doorOf(features.factsOf(last[0])?.at) : undefined;
      this.#carryOut(step, from ?? (door && this.#behind(door)), last && features.addressOf(last));
    });
  }

  /**
   * @param {NextStep} step
   * @param {Phase} [from]
   * @param {string} [address]
   */
  #carryOut(step, from, address) {
    const machine = this.#machine;
    if (!step) return;
    if ('screen' in step) machine.transition({ kind: 'screen', screen: step.screen, from, address });
    if ('start' in step) this.#flow.start(step.start);
    if ('reopen' in step) this.#flow.reopen(step.reopen);
    if ('offer' in step) this.#flow.offer(step.offer, step.asked);
    if ('viewer' in step) {
      machine.together(() => {
        machine.transition({ kind: 'watching', viewer: step.viewer, from, address });
        if (step.playing) step.viewer.resume();
      });
    }
  }
}
