// Gets a game out of the page: as a link, a challenge, a file or a fumen.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'copyReplay' | 'challenge' | 'download' | 'copyFumen'>} */
export default {
  load: () => import('./share.js'),
  actions: {
    copyReplay: { at: ['share'], eager: true, label: ({ linked }) => (linked ? 'share.link' : 'share.code') },
    challenge: {
      at: ['share'],
      label: 'share.challenge',
      when: ({ setup }, { linked }) => linked && !setup.options.source,
    },
    download: { at: ['share'], label: 'share.download' },
    copyFumen: {
      at: ['pause', 'replay'],
      eager: true,
      label: 'share.fumen',
      // A fumen is ten columns wide. A paused game that is ranked keeps its field hidden.
      when: ({ setup: { rules, rank }, replay }) => rules.width === 10 && !rules.classic && Boolean(replay || !rank),
    },
  },
};
