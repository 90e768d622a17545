// Watching a replay.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./viewer.js'),
  strings: {
    en: { watch: 'Watch replay' },
    'zh-Hans': { watch: '观看回放' },
    'zh-Hant': { watch: '觀看重播' },
    ja: { watch: 'リプレイを見る' },
  },
  actions: { watch: { at: ['result'] }, replayMenu: {} },
};
