// Made by examples/puzzles.rs. A player's progress names them by line, so lines are only ever added.

import { readCollection } from './choosing.js';
import collection from './collection.txt';

export default readCollection(collection);
