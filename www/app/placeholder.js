// What the element shows until its scripts have come. No strings have loaded either, so it has its own.

import css from './styles/host.css';

/** A wait that is shorter is never mentioned. */
const PATIENCE_MS = 1000;

/** @type {[tags: RegExp, loading: string, failed: string, retry: string][]} All but the English are model-translated. */
const WORDS = [
  [/^en/, 'Loading…', 'The game couldn’t be fetched. If this goes on, reload the page.', 'Try again'],
  [/^zh-(hant|tw|hk|mo)/i, '載入中…', '無法取得遊戲。若仍然失敗，請重新載入頁面。', '重試'],
  [/^zh/, '加载中…', '无法获取游戏。如果仍然失败，请刷新页面。', '重试'],
  [/^ja/, '読み込み中…', 'ゲームを取得できません。直らなければページを再読み込みしてください。', '再試行'],
];

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * @param {HTMLElement} host
 * @param {ShadowRoot} shadow
 * @param {() => void} retry
 */
export function placeholder(host, shadow, retry) {
  // The element has its size from now on, so that the host's page doesn't jump when the game comes.
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  const known = [host.lang, ...navigator.languages].map((tag) => WORDS.find(([tags]) => tags.test(tag)));
  const [, loading, failed, again] = known.find(Boolean) ?? WORDS[0];
  const [slot, words, button] = ['slot', 'p', 'button'].map((tag) => document.createElement(tag));
  words.style.cssText = 'padding: 3em 1em; text-align: center';
  shadow.replaceChildren(slot);
  // A host's own content takes its place.
  const patience = setTimeout(() => slot.append(Object.assign(words, { textContent: loading })), PATIENCE_MS);
  return {
    end: () => clearTimeout(patience),
    /** @param {Promise<unknown>} [stalled] The scripts, if they have neither come nor failed. */
    fail(stalled) {
      // They may yet come. If the player won't wait, `stop()` makes them fail, so that they can be asked for again.
      const settled = stalled?.then(
        () => words.isConnected && retry(),
        () => {},
      );
      const onclick = async () => {
        if (stalled) stop();
        await settled;
        if (words.isConnected) retry();
      };
      words.setAttribute('role', 'alert');
      words.replaceChildren(`Fourfall: ${failed} `, Object.assign(button, { textContent: again, onclick }));
      shadow.replaceChildren(words);
    },
  };
}
