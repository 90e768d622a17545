// The Share sheet, which gets a game out of the page: as a link, a challenge, a picture, a GIF, a fumen or a file.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'share'>} */
export default {
  load: () => import('./share.jsx'),
  usesTables: true,
  actions: {
    // A paused game that is ranked keeps its field hidden. One that has a replay is already over.
    share: { at: ['pause'], when: ({ setup, replay }) => Boolean(replay || !setup.rank) },
  },
};
