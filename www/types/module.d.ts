// `#engine`: the engine's wasm module, as the page sees it. `Game` is the public one; the rest is for the
// page alone (src/wasm/page.rs).

import type { Action, Game, Options, ResolvedOptions, Rules } from './engine.js';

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
}

export default function start(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function reportPanics(): void;

export function resolve(options: Options): Setup;
export function canBeBest(game: Game): boolean;
export function isRanked(game: Game): boolean;
export function practice(game: Game): ResolvedOptions;

export function journalFrom(game: Game, offset: number): Uint8Array;
export function fromJournal(bytes: Uint8Array): Game;

export function adapt(game: Game, action: Action): Action;
export function markHint(game: Game, time: number): void;
export function remaining(game: Game): number | undefined;
export function piecesPerSecond(game: Game): number;
export function inDanger(game: Game): boolean;
export function keysDown(game: Game): number;
export function nextDue(game: Game): number | undefined;

export class Playback {
  constructor(replay: Uint8Array);
  readonly duration: number;
  game(): Game;
  seek(time: number): void;
  locks(): Uint32Array;
  free(): void;
}
