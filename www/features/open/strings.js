// All but the English are model-translated.

export default {
  en: {
    'open.paste': 'Paste a replay link or code, a challenge, or a fumen',
    'open.file': 'Choose a file',
    'open.drop': 'You can also drop a file on the game.',
  },
  'zh-Hans': {
    'open.paste': '粘贴回放链接、回放码、挑战链接或 fumen',
    'open.file': '选择文件',
    'open.drop': '也可以把文件拖到游戏上。',
  },
  'zh-Hant': {
    'open.paste': '貼上重播連結、重播碼、挑戰連結或 fumen',
    'open.file': '選擇檔案',
    'open.drop': '也可以把檔案拖到遊戲上。',
  },
  ja: {
    'open.paste': 'リプレイのリンクやコード、挑戦状、テト譜を貼り付け',
    'open.file': 'ファイルを選ぶ',
    'open.drop': 'ファイルをゲームにドロップしても開けます。',
  },
};
