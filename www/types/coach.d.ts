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
  Key,
  Mistake,
  Placement,
  Query,
  Reason,
  Review,
  Severity,
  Style,
} from '#bot';
export { hint, review, solve } from '#bot';
export type { Import, ImportedGame, ImportedMove } from '#importer';
export { importReplay } from '#importer';

/**
 * Loads the coach's module and the importer's: the ones beside this script, unless `source` is given. With a `source`,
 * `importReplay` needs an `importerSource` too.
 */
export function init(source?: WasmSource, importerSource?: WasmSource): Promise<void>;
