// The phase is one value that says what the element is showing, and `transition` is the one function that changes it.
// Nothing here touches the DOM.

/** @import { VNode } from 'preact' */
/** @import { Choice, CloseReason, HostStatus, StagedGame, Viewer } from '../lib/contract/index.js' */
/** @import { Fault } from '../lib/faults/index.js' */
/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Play } from './play.js' */

/**
 * @typedef {{ kind: 'loading' }
 *   | { kind: 'menu' }
 *   | { kind: 'ready', preview: StagedGame, choice: Choice, asked?: boolean }
 *   | { kind: 'preparing' | 'countdown' | 'playing' | 'paused' | 'ended', play: Play }
 *   | { kind: 'watching', viewer: Viewer, from?: Phase, address?: string }
 *   | { kind: 'screen', screen: VNode, from?: Phase, address?: string }
 *   | { kind: 'fault', fault: Fault, goOn?: () => void }} Phase
 *   A `ready` game is `asked` if the host's attributes describe it. `preparing` waits for an opponent. A `screen` is a
 *   feature's, or a door's. `from` is where Back leads, and it stays open meanwhile. An `address` opens it again.
 */

/** @type {(phase: Phase) => Phase} The phase under any screens. */
export const baseOf = (phase) => (phase.kind === 'screen' && phase.from ? baseOf(phase.from) : phase);

/**
 * @param {Phase} phase
 * @returns {StagedGame | undefined} What is on the stage.
 */
export function stagedGameOf(phase) {
  const base = baseOf(phase);
  if (base.kind === 'ready') return base.preview;
  if (base.kind === 'watching') return base.viewer;
  return 'play' in base ? base.play : undefined;
}

/** @param {Phase} phase */
export function viewerOf(phase) {
  const base = baseOf(phase);
  return base.kind === 'watching' ? base.viewer : undefined;
}

/**
 * @param {Phase} [phase]
 * @returns {number} How many steps back lead home from it.
 */
export function depthOf(phase) {
  if (!phase || phase.kind === 'menu' || phase.kind === 'loading' || (phase.kind === 'ready' && phase.asked)) return 0;
  if (phase.kind === 'countdown' || phase.kind === 'playing') return 2;
  return 1 + depthOf('from' in phase ? phase.from : undefined);
}

/** @type {(phase: Phase) => Phase[]} A phase, and those that Back leads to from it. */
export const phasesBehind = (phase) => [phase, ...('from' in phase && phase.from ? phasesBehind(phase.from) : [])];

/** @param {Phase} phase */
const heldBy = (phase) => phasesBehind(phase).map(stagedGameOf);

/**
 * @param {Phase} phase
 * @returns {HostStatus}
 */
function statusOf(phase) {
  const base = baseOf(phase);
  if (base.kind === 'watching') return base.viewer.status;
  if (!('play' in base)) return 'idle';
  if (base.kind === 'preparing') return base.play.game.time ? 'paused' : 'countdown';
  // The moment after a resume takes keys, and hosts know `countdown` as a new game's.
  if (base.kind === 'countdown' && base.play.game.time) return 'playing';
  return base.kind === 'ended' ? (base.play.ending?.record.status ?? 'over') : base.kind;
}

export class Machine {
  /** @type {Phase} */
  phase = { kind: 'loading' };
  #work = new AbortController();
  /** @type {HostStatus} */
  #announced = 'idle';
  /** @type {[type: string, detail: unknown][]} */
  #outbox = [];
  #holding = false;

  /**
   * @param {object} outside
   * @param {(phase: Phase, reason: CloseReason) => void} outside.render
   * @param {(type: string, detail: unknown) => void} outside.emit Sends an event to the host, whose listeners may call
   *   back.
   * @param {() => FourfallState} outside.idleState The state when no game is on.
   */
  constructor(outside) {
    this.outside = outside;
  }

  /** Ends when the present phase is left. */
  get signal() {
    return this.#work.signal;
  }

  /** @returns {FourfallState | undefined} The state of the game that is on. */
  get state() {
    const staged = stagedGameOf(this.phase);
    if (!staged) return undefined;
    const { score, lines, level, pieces } = staged.game;
    const time = 'play' in this.phase ? this.phase.play.time : staged.game.time;
    return { status: statusOf(this.phase), mode: staged.setup.options.mode, score, lines, level, pieces, time };
  }

  /**
   * @param {Phase} next
   * @param {CloseReason} [reason] Why a game that `next` doesn't keep is closed.
   */
  transition(next, reason = 'keep') {
    const [left, kept] = [this.phase, heldBy(next)];
    this.phase = next;
    this.#work.abort();
    this.#work = new AbortController();
    this.together(() => {
      // Closed first, so that a menu finds the game that was just put away among the saves.
      for (const staged of new Set(heldBy(left))) if (!kept.includes(staged)) staged?.close(reason);
      this.outside.render(next, reason);
      this.announce();
    });
  }

  /** Closes whatever is on, and tells nobody. */
  stop() {
    this.outside.emit = () => {};
    this.transition({ kind: 'loading' });
  }

  /** Tells the host, if the status has changed. */
  announce() {
    const status = statusOf(this.phase);
    if (status === this.#announced) return;
    this.#announced = status;
    this.tell('status', this.state ?? this.outside.idleState());
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  tell(type, detail) {
    this.together(() => this.#outbox.push([type, detail]));
  }

  /**
   * Holds the host's events back until `steps` are done. A listener may start another game, and must not do so
   * half way through a change. What a listener causes is told after what was already waiting.
   * @param {() => void} steps
   */
  together(steps) {
    if (this.#holding) return steps();
    this.#holding = true;
    try {
      steps();
      for (let event = this.#outbox.shift(); event; event = this.#outbox.shift()) this.outside.emit(...event);
    } finally {
      this.#holding = false;
    }
  }
}
