/** @import { Services } from '../types.js' */

/**
 * A drag is a key for each column to the engine, so counts of keys say nothing to a player who drags.
 * @param {Pick<Services, 'isTouch' | 'settings'>} services
 */
export const byGesture = ({ isTouch, settings }) => isTouch() && settings.values.touch === 'gestures';
