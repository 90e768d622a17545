/** `fourfall`: importing it defines `<fourfall-game>`. */

import type { ClearEvent, Goal, Mode, Overrides, Piece, ResolvedOptions, Result, Status } from './engine.js';

export interface FourfallState {
  status: Status | 'idle' | 'countdown' | 'paused';
  /** Null in the menu. */
  mode: Mode | null;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  time: number;
}

/** All bubble, and cross shadow roots. */
export interface FourfallEventMap {
  'fourfall-start': CustomEvent<{ mode: Mode; seed: number; options: ResolvedOptions }>;
  'fourfall-clear': CustomEvent<Omit<ClearEvent, 'type'>>;
  'fourfall-end': CustomEvent<Result & { level: number; replay: Uint8Array }>;
  'fourfall-status': CustomEvent<FourfallState>;
  'fourfall-error': CustomEvent<{ code: string; message: string }>;
}

export interface FourfallGame extends HTMLElement {
  mode: Mode | null;
  seed: number | null;
  level: number | null;
  /** A marathon's, sprint's or dig's length. */
  lines: number | 'endless' | null;
  /** The attribute holds them as JSON, which can be set here too. */
  get rules(): Overrides | null;
  set rules(rules: Overrides | string | null);
  queue: string | null;
  board: string | null;
  /** The piece that starts in hold. */
  hold: Piece | null;
  /** Makes the game a puzzle. */
  goal: Goal | null;
  /** A replay's URL, link or code. */
  replay: string | null;
  theme: 'dark' | 'light' | 'contrast' | null;
  storageKey: string | null;
  /** The page that shared links open. Without it, players share bare codes. */
  shareUrl: string | null;
  /** A server's address. Without it, the menu offers nothing online and makes no request. */
  server: string | null;
  /** The id of a contest on `server`, which is shown in place of the menu. */
  contest: string | null;

  /** Rejects if the engine can't be loaded. */
  readonly ready: Promise<void>;
  readonly state: FourfallState;
  /** Starts a new game of `mode`. It doesn't take the keyboard; `focus()` does. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Opens a replay (bytes, link or code), a challenge's, a room's or a contest's link, or a fumen, or imports an export's text. */
  open(what: string | Uint8Array): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'fourfall-game': FourfallGame;
  }
  interface GlobalEventHandlersEventMap extends FourfallEventMap {}
}
