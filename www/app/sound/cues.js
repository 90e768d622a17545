// The sound of each thing that happens in a game.

/** @import { GameEvent } from '../types/engine.js' */
/** @import { Sound } from './sound.js' */

/**
 * @param {Sound} sound
 * @param {GameEvent[]} events
 */
export function playCues(sound, events) {
  // One sound of each kind a frame, or a slide to the wall would be nine at once.
  for (const event of new Map(events.map((each) => [each.type, each])).values()) {
    const { type } = event;
    if (type === 'move') sound.notes([7], 0.04, 0.035);
    if (type === 'rotate') sound.notes(event.spin === 'none' ? [9] : [9, 12], 0.08, 0.07);
    if (type === 'hold' || type === 'undo' || type === 'redo') sound.notes([5, 3], 0.12, 0.14);
    if (type === 'drop') sound.notes([-7], 0.45, 0.14, 'triangle');
    if (type === 'lock') sound.notes(event.spin === 'none' ? [-2] : [6, 9, 11], 0.16, 0.12, 'triangle');
    if (type === 'levelUp') sound.notes([5, 8, 10, 13], 0.16, 0.7);
    if (type === 'garbage') sound.notes([-8, -9], 0.4, 0.25, 'triangle');
    if (type === 'danger') sound.notes([-1, -4], 0.3, 0.6, 'triangle');
    if (type === 'wipe' || type === 'end') {
      sound.notes(type === 'end' && event.status === 'won' ? [5, 7, 8, 10, 12] : [4, 2, 0, -1], 0.22, 0.9);
    }
    if (type === 'clear') {
      const length = event.allClear ? 6 : event.lines + 1;
      const run = Array.from({ length }, (_, step) => 3 + Math.min(event.combo, 7) + Math.round(step * 1.5));
      sound.notes(run, 0.18, 0.36, event.spin === 'none' ? 'sine' : 'triangle');
    }
  }
}
