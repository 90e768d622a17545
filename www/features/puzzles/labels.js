// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    puzzles: '谜题',
    'about.puzzles': '每日一题，还有等级分。',
  },
  'zh-Hant': {
    puzzles: '謎題',
    'about.puzzles': '每日一題，還有等級分。',
  },
  ja: {
    puzzles: 'パズル',
    'about.puzzles': '毎日の 1 問とレーティング。',
  },
};
