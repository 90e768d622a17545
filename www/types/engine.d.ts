/**
 * `fourfall/engine`: the rules, with no DOM. `Game`, `verify` and their types are generated from the crate. A field that
 * is marked experimental serves our own page, and may change.
 */

export type {
  Action,
  ClearEvent,
  GameEvent,
  Goal,
  Handling,
  Limits,
  Mode,
  Options,
  Overrides,
  Piece,
  Placement,
  Preview,
  ResolvedOptions,
  Result,
  Rotation,
  Round,
  Rules,
  Seat,
  Spin,
  Stats,
  Status,
} from '#engine';
export { Game, verify } from '#engine';

export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

/** Loads the engine. It finds its own `.wasm` if given nothing, and is safe to call twice. */
export function init(source?: WasmSource): Promise<void>;
export default init;
