// An icon for each of a game's actions.

/** @type {Record<string, string>} The buttons' places are stored in this order. */
export const PICTURES = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 3v13M6 10l6 6 6-6M5 21h14',
  hold: 'M4 8h15l-4-4M20 16H5l4 4',
  rotate180: 'M6 19v-8a6 6 0 0 1 12 0v8M14 15l4 4 4-4',
  rotateCcw: 'M5 14a7 7 0 1 0 1-6l-2 2M4 4v6h6',
  rotateCw: 'M19 14a7 7 0 1 1-1-6l2 2M20 4v6h-6',
};
