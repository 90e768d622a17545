// What is on, as one value, and the one function that changes it. Nothing here touches the DOM.

/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Play } from './play.js' */
/** @import { Choice, Exhibit, Fate, Fault, MakeScreen, Status, Viewer } from './types.js' */

/**
 * @typedef {{ kind: 'loading' }
 *   | { kind: 'menu' }
 *   | { kind: 'ready', preview: Exhibit, choice: Choice, asked?: boolean }
 *   | { kind: 'preparing' | 'countdown' | 'playing' | 'paused' | 'ended', play: Play }
 *   | { kind: 'watching', viewer: Viewer, from?: Phase }
 *   | { kind: 'screen', make: MakeScreen, from?: Phase }
 *   | { kind: 'fault', fault: Fault, goOn?: () => void }} Phase
 *   `asked`: by the host's attributes. `preparing` waits for an opponent. `screen` is a feature's; `from` is where Back leads, and stays open behind it.
 */

/** @type {(phase: Phase) => Phase} The phase under any screens. */
export const baseOf = (phase) => (phase.kind === 'screen' && phase.from ? baseOf(phase.from) : phase);

/**
 * @param {Phase} phase
 * @returns {Exhibit | undefined} What is on the stage.
 */
export function exhibitOf(phase) {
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

/** @type {(phase?: Phase) => (Exhibit | undefined)[]} */
const heldBy = (phase) => (phase ? [exhibitOf(phase), ...heldBy('from' in phase ? phase.from : undefined)] : []);

/**
 * @param {Phase} phase
 * @returns {Status}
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
  /** @type {Status} */
  #announced = 'idle';
  /** @type {[type: string, detail: unknown][]} */
  #outbox = [];
  #holding = false;

  /**
   * @param {object} outside
   * @param {(phase: Phase, fate: Fate) => void} outside.render
   * @param {(type: string, detail: unknown) => void} outside.emit To the host, whose listeners may call back.
   * @param {() => FourfallState} outside.idleState With no game on.
   */
  constructor(outside) {
    this.outside = outside;
  }

  /** Ends when the present phase is left. */
  get signal() {
    return this.#work.signal;
  }

  /** @returns {FourfallState | undefined} Of the game that is on. */
  get state() {
    const exhibit = exhibitOf(this.phase);
    if (!exhibit) return undefined;
    const { score, lines, level, pieces } = exhibit.game;
    const time = 'play' in this.phase ? this.phase.play.time : exhibit.game.time;
    return { status: statusOf(this.phase), mode: exhibit.setup.options.mode, score, lines, level, pieces, time };
  }

  /**
   * @param {Phase} next
   * @param {Fate} [fate] Of a game that `next` doesn't keep.
   */
  transition(next, fate = 'keep') {
    const [left, kept] = [this.phase, heldBy(next)];
    this.phase = next;
    this.#work.abort();
    this.#work = new AbortController();
    this.together(() => {
      // Closed first, so that a menu finds the game that was just put away among the saves.
      for (const exhibit of new Set(heldBy(left))) if (!kept.includes(exhibit)) exhibit?.close(fate);
      this.outside.render(next, fate);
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
