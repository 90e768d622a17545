/** `fourfall/coach`: reviews, hints and the all-clear solver. Each call blocks until it has its answer. */
// Later releases may add reasons. What is marked experimental serves the page's own review, and may change.

import type { Action, Piece, Spin, WasmSource } from './engine.js';

/** What a player is after: any clear at all, quads, or T-spins. */
export type Style = 'lines' | 'quads' | 'spins';
export type Severity = 'inaccuracy' | 'mistake' | 'blunder';
export type Reason = 'hole' | 'well' | 'garbage' | 'noPlace' | 'spinSpoilt' | 'quadReady' | 'tower' | 'topOut';
/** `leftWall`, `rightWall` and `softDrop` are held until the piece stops. `down` is one row. */
export type Key = Action | 'leftWall' | 'rightWall' | 'down';

export interface Placement {
  piece: Piece;
  /** `[column, row]` in the cell buffer, whose floor is row 22. */
  cells: [number, number][];
}

/** A position, and a move made in it. */
export interface Frame extends Placement {
  /** As the options of those names. The queue begins with the piece in play. */
  board: string;
  queue: string;
  hold?: Piece;
  /** Rows of garbage that are yet to rise. */
  waiting: number;
  /** The empty cells that the move puts under a roof. */
  covers: [number, number][];
  /** How many it clears. */
  lines: number;
  spin: Spin;
  allClear: boolean;
}

export interface Mistake {
  /** Counts pieces from 0. */
  index: number;
  severity: Severity;
  reason: Reason;
  /** In pieces. */
  cost: number;
  /** @experimental How long its gaps lasted, and the rows cleared above them meanwhile. After 200 pieces the count is `cutShort`. */
  aftermath?: { mended: boolean; cutShort?: true; pieces: number; rows: number };
  /** The better move, and those that would follow it. */
  line: Frame[];
}

export interface Review {
  /** 0 to 100. */
  accuracy: number;
  style: Style;
  pieces: number;
  mistakes: Mistake[];
  /** @experimental Chances that it was no fault to pass up. */
  ideas: { index: number; reason: 'allClearReady' | 'spinReady' | 'slotReady'; line: Frame[] }[];
  /** @experimental `count` is the rows cleared, the length of a chain or combo, or the rows that had gaps. */
  praise: { index: number; reason: 'allClear' | 'spin' | 'quad' | 'chain' | 'combo' | 'recovery'; count: number }[];
  /** @experimental In milliseconds, as every `lost` is: the usual time for a piece, and what long thinks took beyond it. */
  hesitations: { usual: number; lost: number; longest: { index: number; lost: number }[] };
  /** @experimental `faults` are keys beyond the fewest, which are a shape's `keys`. */
  finesse: {
    faults: number;
    lost: number;
    shapes: (Placement & { index: number; times: number; faults: number; lost: number; keys: Key[] })[];
  };
  /** @experimental What each habit cost, in pieces. Time counts only in a game against the clock. */
  costs: Record<Reason | 'finesse' | 'hesitation', number>;
}

export interface Hint extends Placement {
  hold: boolean;
  keys: Key[];
  reason:
    | 'allClear'
    | 'spin'
    | 'quad'
    | 'setsUpSpin'
    | 'tuck'
    | 'uncovers'
    | 'clears'
    | 'setsUpQuad'
    | 'slot'
    | 'clean'
    | 'shortGap'
    | 'leastHarm';
  /** The rows of the clear, or the pieces until the all clear or until a short gap is mended. */
  count: number;
}

export interface Query {
  /** Drawn, a fumen, or the text of a field file of solution-finder's; empty if absent. */
  board?: string | string[];
  /** One queue, or a pattern such as `I,*p4` or `[OSZ]p2,T`. */
  queues: string;
  /** 1 to 6. If absent, it is the height that the board states, or else 4. */
  lines?: number;
  /** Whether the hold may be used; true if absent. */
  hold?: boolean;
  halfTurns?: boolean;
}

export interface Chance {
  solved: number;
  all: number;
  /** The first queue that is solved. `picture` is the board with every piece in it, and no row cleared. */
  solution?: { queue: string; picture: string; moves: Placement[] };
}

/** Loads the coach's module: the one beside this script, unless `source` is given. */
export function init(source?: WasmSource): Promise<void>;

/** These throw an `Error` with a `code`, as the engine does. */
export function review(replay: Uint8Array | ArrayBuffer, options?: { style?: Style | 'auto' }): Review;
/** `null` once the game has ended. With `allClear` it goes for any all clear in sight. It knows nothing of a puzzle's goal. */
export function hint(
  replay: Uint8Array | ArrayBuffer,
  options?: { style?: Style | 'auto'; allClear?: boolean },
): Hint | null;
export function solve(query: Query): Chance;
