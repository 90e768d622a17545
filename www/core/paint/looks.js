// The ways that a stage can look. `stage.css` and the theme have the rest of each.

/**
 * @typedef {object} Look
 * @property {string} name
 * @property {number[]} [margins] Cells needed round the well, across and down, if it has a layout of its own.
 * @property {string} [grout] The colour between flat blocks; without it they are rounded and shaded.
 * @property {Record<string, string>} [labels] Its own strings for some figures.
 */

/** @type {Record<string, Look>} */
export const LOOKS = {
  modern: { name: 'modern' },
  tall: { name: 'tall', margins: [6.2, 1], grout: '#000', labels: { level: 'figure.speed' } },
  wide: { name: 'wide', margins: [1, 3.2], grout: '#fff', labels: { score: 'wide.score' } },
};
