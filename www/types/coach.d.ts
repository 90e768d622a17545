/**
 * `fourfall/coach`: reviews, hints, the all-clear solver and imports, with types that are generated from the crate. Each call
 * blocks until it has its answer, and throws an `Error` with a `code` as the engine does. Later releases may add
 * reasons. What is marked experimental serves the page's own review, and may change.
 */

import type { WasmSource } from './engine.js';

export type {
  Chance,
  Frame,
  Hint,
  Import,
  ImportedGame,
  ImportedMove,
  Key,
  Mistake,
  Placement,
  Query,
  Reason,
  Review,
  Severity,
  Style,
} from '#bot';
export { hint, importReplay, review, solve } from '#bot';

/** Loads the coach's module: the one beside this script, unless `source` is given. */
export function init(source?: WasmSource): Promise<void>;
