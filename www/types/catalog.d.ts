// `#catalog`: what the engine offers. The build asks the engine and writes it down (src/wasm/catalog.rs).

import type { Action, Handling, Mode, Overrides, Rotation } from './engine.js';

/** An option that a mode leaves open, with the values that it can have. */
export interface Choice {
  option: 'level' | 'lines' | 'opponent';
  usual: number;
  values: (number | 'endless')[];
}

/** A rule with neither numbers nor words is a flag. */
export interface RuleRange {
  min?: number;
  max?: number;
  words: string[];
}

/** `dated`: its seed is the day's. */
export const modes: Record<Mode, { dated: boolean; classic: boolean; needsGoal?: true; choices: Choice[] }>;
export const rules: Record<keyof Overrides, RuleRange>;
/** A puzzle's goals, each with the largest number that it takes, or 0 if it takes none. */
export const goals: Record<string, number>;
export const handling: Record<keyof Handling, { min: number; max: number; usual: number }>;
/** The default bindings, by action or command. */
export const keys: Record<string, string[]>;
export const pad: Record<string, number[]>;
export const actions: Action[];
export const rotations: Rotation[];
/** In a round. */
export const maxSeats: number;
/** How long an attack waits in a match, in ms. */
export const garbageDelay: number;
