// All but the English are model-translated.

export default {
  en: {
    'viewer.title': 'Replay',
    'viewer.seek': 'Position',
    'viewer.previous': 'Previous piece',
    'viewer.next': 'Next piece',
    'viewer.speed': 'Playback speed',
    'viewer.keys': 'Keys being pressed',
    'viewer.playOn': 'Play on from here',
  },
  'zh-Hans': {
    'viewer.title': '回放',
    'viewer.seek': '进度',
    'viewer.previous': '上一块',
    'viewer.next': '下一块',
    'viewer.speed': '播放速度',
    'viewer.keys': '正在按下的键',
    'viewer.playOn': '从这里接着玩',
  },
  'zh-Hant': {
    'viewer.title': '重播',
    'viewer.seek': '進度',
    'viewer.previous': '上一塊',
    'viewer.next': '下一塊',
    'viewer.speed': '播放速度',
    'viewer.keys': '正在按下的鍵',
    'viewer.playOn': '從這裡接著玩',
  },
  ja: {
    'viewer.title': 'リプレイ',
    'viewer.seek': '再生位置',
    'viewer.previous': '前のミノ',
    'viewer.next': '次のミノ',
    'viewer.speed': '再生速度',
    'viewer.keys': '押されているキー',
    'viewer.playOn': 'ここから続ける',
  },
};
