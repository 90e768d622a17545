// `#engine`: the engine's wasm module, as the page sees it. `Game` is the public one; the rest is for the
// page alone (src/wasm/page.rs, progress.rs, stored.rs and rivals.rs).

import type { Key } from './coach.js';
import type { Action, Game, Options, Preview, ResolvedOptions, Round, Rules } from './engine.js';

export { Game, verify } from './engine.js';

/** How the games of one variant are compared. */
export interface Rank {
  figure: 'score' | 'time';
  /** Less of the figure is better. */
  lowest: boolean;
  /** A game counts only if it was won. */
  needsWin: boolean;
  /** What is shown is how many were. */
  countsWins: boolean;
}

/** What a feature that starts a game tells its own add-on and result. It is plain data. Such a game isn't saved unfinished. */
export interface Brief {
  /** The feature's action that Back leads to. It also tells whose game this is. */
  back: string;
  /** It leaves no record, unless its feature makes one. */
  unfiled?: boolean;
  /** Others are playing too, so it can't be paused or restarted. */
  live?: {
    /** The page's time at the game's time 0. */
    origin: number;
  };
}

/** What some options come to. */
export interface Setup {
  options: ResolvedOptions;
  rules: Rules;
  /** Names the games that it competes with. */
  variant: string;
  /** Its rules aren't the mode's own. */
  custom: boolean;
  rank?: Rank;
  /** The rule, if any, that the bot can't play. */
  beyondBot?: string;
  /** The page adds this, to a game that a feature has set. */
  brief?: Brief;
  /** The page adds this, to a position whose author has said something about it. */
  caption?: string;
}

export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
export function reportPanics(): void;

export function resolve(options: Options): Setup;
export function canBeBest(game: Game): boolean;
export function isRanked(game: Game): boolean;

/** The figures of a finished game that decide whether it is a best. */
export interface Outcome {
  ranked: boolean;
  status: string;
  score: number;
  lines: number;
  time: number;
}

export interface Comparison {
  /** The game competes with the others of its variant. */
  counts: boolean;
  /** The game takes the best's place. */
  isBest: boolean;
  /** The game is a best that is worth announcing. */
  isNews: boolean;
  /** The game is a best that deserves a crown. */
  isTriumph: boolean;
}
export function compareWithBest(options: Options, record: Outcome, best?: Outcome): Comparison;

export function journalFrom(game: Game, offset: number): Uint8Array;

export function adapt(game: Game, action: Action): Action;
export function remaining(game: Game): number | undefined;
/** Pieces locked, keys, finesse faults, rows of attack, and back-to-back bonuses in a row. */
export function counts(game: Game): Uint32Array;
export function splits(game: Game): Uint32Array;
export function inDanger(game: Game): boolean;
export function nextDue(game: Game): number | undefined;

// These, `verify`, `Game.fromReplay`, `game.stats`, and options with rules, a goal or a drawn board need `wholeEngine()` first. Every feature can count on that.

export function practice(game: Game): ResolvedOptions;
export function markHint(game: Game, time: number): void;
export function keysDown(game: Game): number;
/** Each attack's rows, then the time from which it may rise. */
export function waitingAttacks(game: Game): Uint32Array;
export function placements(game: Game): (Preview & { taps: Action[] })[];
/** The fewest keys that lock a piece on four cells, given as column, row, column, row… */
export function directions(game: Game, cells: number[]): { keys: Key[] } | undefined;

/** From bronze up. A time or an opponent counts only in a game that was won. */
export interface Medals {
  figure: 'score' | 'time' | 'lines' | 'opponent';
  steps: number[];
}
export function medals(options: Options): Medals | undefined;

export type Step = 'begun' | 'helped' | 'solved';
/** A player's tries at one puzzle. A try is a miss from its first piece until it is won. */
export interface Tries {
  misses: number;
  helped: boolean;
  solved: boolean;
}
export function stepsTaken(game: Game): Step[];
/** `isClean`: the first try solved it, with no help. `starsWon`: what the latest try does to an opener's stars. */
export function triesAfter(tries: unknown, step: Step): { tries: Tries; isClean: boolean; starsWon: number };
export function puzzleFailure(game: Game): string | undefined;
export function adviceFor(game: Game, byKeys: boolean): string | undefined;

export class Restoring {
  constructor(bytes: Uint8Array, sealed: boolean);
  /** The progress from 0 to 1, or nothing once it is done. */
  advance(): number | undefined;
  game(): Game;
  free(): void;
}

export class Playback {
  constructor(replay: Uint8Array);
  advance(): number | undefined;
  readonly duration: number;
  game(): Game;
  seek(time: number): void;
  locks(): Uint32Array;
  free(): void;
}

/** A round between several games, as a pure function of their reports. Seats are numbered from 0. */
export class Referee {
  /** `names` has a line for each seat. */
  constructor(options: Options, names: string, teams: Uint8Array, handicaps: Uint8Array);
  /** Nothing for a replay that isn't a round's. */
  static open(replay: Uint8Array): Referee | undefined;
  /** Returns the fault's name if the report is refused, and then nothing has changed. */
  play(seat: number, records: Uint8Array, clock: number, checksum?: number): string | undefined;
  forfeit(seat: number, why: string): void;
  /** The garbage that `game`, which is the seat's own and may be further on, has to take now. */
  owed(seat: number, game: Game): Uint32Array;
  /** Of the seat's journal. */
  length(seat: number): number;
  clock(seat: number): number;
  isPlaying(seat: number): boolean;
  readonly isOver: boolean;
  standings(): Round;
  /** A copy of the seat's game, which is the caller's to free. */
  game(seat: number): Game;
  /** Brings such a copy up to date, with the events since the last call. */
  show(seat: number, shown: Game): void;
  /** The whole round, as that seat's replay. */
  replay(seat: number): Uint8Array;
  /** A replay of that seat's game and no other. */
  alone(seat: number): Uint8Array;
  free(): void;
}

export function checksum(game: Game): number;
/** Of two games with the same rules, the one with more is ahead. */
export function merit(game: Game): number;
export function cleanName(typed: string): string;
export function packGhost(replay: Uint8Array, name: string): Uint8Array;
/** Nothing for a replay that isn't a ghost. */
export function ghostName(replay: Uint8Array): string | undefined;
