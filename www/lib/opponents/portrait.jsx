// The face beside a bot's field.

import { toNode } from '../ui/index.js';
import { Face } from './face.jsx';

/** @import { Game } from '#engine' */
/** @import { Mood } from './face.jsx' */

/** @type {Record<Game['status'], Mood>} */
const MOODS = { playing: 'calm', won: 'glad', over: 'beaten' };

/** @type {(opponent: number, status: Game['status']) => Element | undefined} `status` is that of the bot's own game. */
export const portraitOf = (opponent, status) => toNode(<Face opponent={opponent} mood={MOODS[status]} />);
