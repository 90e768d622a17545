// The rated puzzles, read by the engine as the page reads them.

import { readFileSync } from 'node:fs';
import { PuzzleCollection } from '#engine';
import '../../scripts/engine.mjs';

export const COLLECTION_TEXT = readFileSync(new URL(import.meta.resolve('#puzzles')), 'utf8');
export const collection = new PuzzleCollection(COLLECTION_TEXT);
