// All but the English are model-translated.

export default {
  en: {
    'speech.piece': '{piece}, column {columns}',
    'speech.span': '{from} to {to}',
    'speech.shape': 'From the top: {rows}',
    'speech.cleared': 'Lines cleared: {n}',
    'speech.wiped': 'Topped out; the field is empty again',
    'speech.heights': 'Heights from the left: {heights}',
    'speech.holes': 'Holes in column {columns}',
    'speech.noHoles': 'No holes',
  },
  'zh-Hans': {
    'speech.piece': '{piece}，第 {columns} 列',
    'speech.span': '{from} 到 {to}',
    'speech.shape': '自上而下：{rows}',
    'speech.cleared': '消除 {n} 行',
    'speech.wiped': '已触顶，场地已清空',
    'speech.heights': '从左到右的高度：{heights}',
    'speech.holes': '第 {columns} 列有空洞',
    'speech.noHoles': '没有空洞',
  },
  'zh-Hant': {
    'speech.piece': '{piece}，第 {columns} 欄',
    'speech.span': '{from} 到 {to}',
    'speech.shape': '由上而下：{rows}',
    'speech.cleared': '消除 {n} 行',
    'speech.wiped': '已觸頂，場地已清空',
    'speech.heights': '由左到右的高度：{heights}',
    'speech.holes': '第 {columns} 欄有空洞',
    'speech.noHoles': '沒有空洞',
  },
  ja: {
    'speech.piece': '{piece}、{columns} 列目',
    'speech.span': '{from} から {to}',
    'speech.shape': '上から {rows}',
    'speech.cleared': '{n} ライン消去',
    'speech.wiped': '上まで積んだため盤面を空にしました',
    'speech.heights': '左からの高さ {heights}',
    'speech.holes': '{columns} 列目に穴があります',
    'speech.noHoles': '穴はありません',
  },
};
