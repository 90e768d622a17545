// All but the English are model-translated.

export default {
  en: {
    'scan.on': 'One switch: press to choose',
    'scan.off': 'Turn off',
    'scan.onlyZen': 'One switch plays Zen. Press to pause.',
    'scan.place': 'Column {span}',
  },
  'zh-Hans': {
    'scan.on': '单键模式：按下即选择',
    'scan.off': '关闭',
    'scan.onlyZen': '单键模式用于禅模式。按下以暂停。',
    'scan.place': '第 {span} 列',
  },
  'zh-Hant': {
    'scan.on': '單鍵模式：按下即選擇',
    'scan.off': '關閉',
    'scan.onlyZen': '單鍵模式用於禪模式。按下以暫停。',
    'scan.place': '第 {span} 欄',
  },
  ja: {
    'scan.on': 'ワンスイッチ：押して選択',
    'scan.off': 'オフにする',
    'scan.onlyZen': 'ワンスイッチは禅モード用です。押すと一時停止します。',
    'scan.place': '{span} 列目',
  },
};
