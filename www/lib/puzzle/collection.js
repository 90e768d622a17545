// The rated puzzles. They are a file of their own, since a puzzle that a host has set needs none of them.

import { PuzzleCollection } from '#engine';
import text from '#puzzles';

export default new PuzzleCollection(text);
