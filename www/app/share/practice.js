// A position as a game to practise on.

/** @import { Options } from '../../types/engine.js' */

/** @type {(position: Options) => Options} It is played with the player's own handling. */
export const practiceOf = ({ handling, ...position }) => position;
