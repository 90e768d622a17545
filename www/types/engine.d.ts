/** `fourfall/engine`: the rules, with no DOM. Times are milliseconds since the first piece appeared. */

export type Mode = 'marathon' | 'sprint' | 'ultra' | 'dig' | 'daily' | 'zen' | 'versus' | 'tall' | 'wide' | 'puzzle';
/** What solves a puzzle. `lines` and `attack` count in all, and `spin` is a full T-spin of just that many rows. */
export type Goal = `${'lines' | 'spin' | 'combo' | 'attack'}:${number}` | 'quad' | 'allClear' | 'dig';
export type Action = 'left' | 'right' | 'softDrop' | 'hardDrop' | 'rotateCw' | 'rotateCcw' | 'rotate180' | 'hold';
export type Piece = 'I' | 'L' | 'O' | 'Z' | 'T' | 'J' | 'S';
export type Rotation = 'srs' | 'srs+';
export type Spin = 'none' | 'mini' | 'full';
export type Status = 'playing' | 'over' | 'won';
export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

export interface Handling {
  /** From a direction's press to its first repeat: 0 to 1000, usually 167. */
  das: number;
  /** Between repeats: 0 (a slide to the wall) to 500, usually 33. */
  arr: number;
  /** No repeat for this long after a turn or a new piece: 0 to 500, usually 0. */
  dcd: number;
  /** Soft drop as a multiple of gravity: 1 to 40, usually 20. */
  sdf: number | 'instant';
  /** No hard drop for this long after a piece locks by itself: 0 to 300, usually 100. */
  guard: number;
}

/** Changes to a mode's rules. Times are whole milliseconds. */
export interface Overrides {
  /** 1 or 2. The latest if absent. */
  version?: number;
  /** Columns: 4 to 16. */
  width?: number;
  /** Rows in the well: 4 to 36. */
  rows?: number;
  /** Time a row at every level: 1 to 60,000. */
  gravity?: number | 'instant' | 'none';
  /** How long a piece rests before it locks: 0 to 10,000. `step` is the classic way; `none` needs gravity `none`. */
  lockDelay?: number | 'step' | 'none';
  /** From a lock to the next piece: 0 to 5000. */
  entryDelay?: number;
  /** Added to the entry delay after a clear: 0 to 5000. */
  clearDelay?: number;
  /** How long garbage waits before it may rise: 0 to 60,000. */
  garbageDelay?: number;
  /** A row of garbage comes this often: 100 to 600,000, or 0 for never. */
  garbageEvery?: number;
  /** 0 to 7. */
  previews?: number;
  hold?: boolean;
  ghost?: boolean;
  /** A turn or hold key that is down acts as the piece comes in. */
  initial?: boolean;
  dealer?: 'bag' | 'random';
  /** `all`: any other piece spins too, as a mini, if it is turned into a place that it can't leave. */
  spins?: 't' | 'all' | 'none';
}

/** A game's rules, with every field resolved. A gravity that rises with the level is given as it starts. */
export interface Rules extends Required<Overrides> {
  /** The actions that the game takes. */
  actions: Action[];
  /** What wins it: lines, garbage rows, lasting that many ms, or a puzzle's goal. Later releases may add kinds. */
  goal: 'none' | `garbage:${number}` | `time:${number}` | Goal;
  /** The level rises. */
  levels: boolean;
  /** Undo and redo work, and a top-out empties the field. */
  undo: boolean;
  /** No kicks, one way to turn, and 10 points a row. */
  classic: boolean;
}

export interface Options {
  /** `marathon` if absent. */
  mode?: Mode;
  /** 0 to 2³² − 1; random if absent. */
  seed?: number;
  /** Marathon's start level, 1 to 15. */
  level?: number;
  /** Marathon: 150 or `endless`. Sprint: 20, 40 or 100. Dig: 10, 18 or 100. */
  lines?: number | 'endless';
  rotation?: Rotation;
  handling?: Partial<Handling>;
  /** Pieces dealt first, as `TIOL`; a digit after a letter is that many turns at spawn. */
  queue?: string;
  /** The bottom rows, top first: `.` empty, a piece's letter, or `#`. */
  board?: string[] | string;
  /** The piece that starts in hold. */
  hold?: Piece;
  /** In a puzzle, which deals only its `queue` and then the held piece. */
  goal?: Goal;
  /** In versus, 1 to 10: makes a match of two sides. The number labels the opponent and changes no rule. */
  opponent?: number;
  rules?: Overrides;
  /** Totals brought over by `rollOver`. A score with this is not from one game's inputs alone. */
  carry?: { score: number; lines: number; pieces: number; combo: number; backToBack: boolean };
}

/** With the seed and every default filled in. `rules` has only what differs from the mode and the latest version. */
export type ResolvedOptions = Options & { mode: Mode; seed: number; level: number; rotation: Rotation };

export interface Preview {
  piece: Piece;
  /** As in the cell buffer. */
  code: number;
  /** `[column, row]`: in the buffer for events, and from the piece's own top left for previews. */
  cells: [number, number][];
}

export interface ClearEvent {
  type: 'clear';
  time: number;
  lines: number;
  /** The buffer rows that were cleared. */
  rows: number[];
  spin: Spin;
  /** 0 for the first clear of a run. */
  combo: number;
  backToBack: boolean;
  allClear: boolean;
  points: number;
  /** In versus, the garbage rows sent after cancelling. */
  sent: number;
}

/** Later releases may add types. */
export type GameEvent =
  | ClearEvent
  | ({ time: number } & (
      | { type: 'spawn'; piece: Piece }
      | { type: 'rotate'; spin: Spin }
      | ({ type: 'drop'; distance: number } & Preview)
      | ({ type: 'lock'; spin: Spin } & Preview)
      | { type: 'levelUp'; level: number }
      | { type: 'garbage'; lines: number }
      | { type: 'end'; status: Status }
      | { type: 'move' | 'hold' | 'danger' | 'wipe' | 'undo' | 'redo' }
    ));

export interface Stats {
  piecesPerSecond: number;
  keysPerPiece: number;
  finesseFaults: number;
  attack: number;
  bestCombo: number;
  /** A hint or an undo was used. */
  assisted: boolean;
  clears: Record<
    | 'single'
    | 'double'
    | 'triple'
    | 'quad'
    | 'miniSpin'
    | 'spin'
    | 'spinSingle'
    | 'spinDouble'
    | 'spinTriple'
    | 'allClear',
    number
  >;
  /** `[time, pieces a second]` for up to 32 spans of the game. */
  pace: [number, number][];
  /** When each of the first 100 lines was cleared. */
  splits: number[];
}

export interface Result {
  mode: Mode;
  seed: number;
  score: number;
  lines: number;
  pieces: number;
  time: number;
  status: Status;
  /** The options and inputs make an ordinary game of its mode. It can't tell who chose the seed. */
  ranked: boolean;
  options: ResolvedOptions;
  /** If the replay is of a round between several players. The figures above are then those of its `seat`. */
  round?: Round;
}

export interface Round {
  /** Else it was recorded before it had been decided. */
  over: boolean;
  /** Whose replay it is. */
  seat: number;
  seats: Seat[];
}

export interface Seat extends Pick<Result, 'status' | 'time' | 'score' | 'lines' | 'pieces'> {
  /** As the player gave it, so it proves nothing. A bot's is 🤖 and its number as an `opponent`. */
  name: string;
  /** 0 for none. */
  team: number;
  /** In per cent. */
  handicap: number;
  /** From 1. Allies and equals share one. */
  place: number;
  /** Rows of garbage. */
  sent: number;
  /** Why it stopped, if not by play. Later releases may add reasons. */
  forfeit?: 'gaveUp' | 'left' | 'behind' | 'ahead' | 'garbage' | 'outOfStep' | 'timeUp' | 'tooLarge';
}

/** Loads the engine. It finds its own `.wasm` if given nothing, and is safe to call twice. */
export function init(source?: WasmSource): Promise<void>;

/** What a caller is willing to check, if less than a replay can hold: its size, and the game's length in ms. */
export interface Limits {
  bytes?: number;
  time?: number;
}

/** Plays a replay. Throws an `Error` whose `code` is `notAReplay`, `cutShort`, `altered`, `newer` or `tooLarge`. */
export function verify(replay: Uint8Array | ArrayBuffer, limits: Limits | undefined): Result;
export function verify(replay: Uint8Array | ArrayBuffer): Result;

/**
 * A game. Each call with a time first advances the game to it. Bad input throws an `Error` that names it,
 * and changes nothing.
 */
export class Game {
  constructor(options?: Options);
  /** The game as it stood when the replay was taken, ready to go on. Throws as `verify` does. */
  static fromReplay(replay: Uint8Array | ArrayBuffer): Game;

  tick(time: number): void;
  keyDown(action: Action, time: number): void;
  keyUp(action: Action, time: number): void;
  /** A `keydown` or `keyup` under the default keys. Returns whether the key was the game's. */
  keyEvent(event: KeyboardEvent, time: number): boolean;
  releaseAll(time: number): void;
  /** Changes the fields given. */
  setHandling(handling: Partial<Handling>, time: number): void;
  /** In zen. Returns whether there was a piece to take back. */
  undo(time: number): boolean;
  redo(time: number): boolean;
  /** In versus without an `opponent`: 1 to 40 rows join the waiting garbage. */
  receiveGarbage(rows: number, time: number): void;

  /**
   * `width × height` bytes over wasm memory, row by row from the top left; ask again each frame.
   * Low four bits: 0 empty, I L O Z T J S, 8 garbage. 16 marks the falling piece, and 32 its ghost.
   */
  cells(): Uint8Array;
  previews(): { next: Preview[]; hold?: Preview; canHold: boolean };
  /** What has happened since the last call; the newest 256 at most. */
  events(): GameEvent[];
  stats(): Stats;
  replay(): Uint8Array;
  /** Once an endless game nears a replay's limits, a new one that goes on from it at time 0. */
  rollOver(): Game | undefined;
  /** The other side of a match. Both share one clock and one replay. */
  opponent(): Game | undefined;
  /** Frees its wasm memory now, rather than when it is collected. */
  free(): void;

  /** As it started. */
  readonly options: ResolvedOptions;
  readonly rules: Rules;
  readonly width: number;
  readonly height: number;
  /** How many of the buffer's first rows are above the field. */
  readonly skyRows: number;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** Pieces locked. */
  readonly pieces: number;
  readonly time: number;
  /** The previews' letters. */
  readonly next: string;
  readonly hold: Piece | '';
  readonly status: Status;
  readonly waitingGarbage: number;
}
