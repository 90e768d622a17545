// Fumens in, and fumens, links and embed code out.

import { challengeFragment } from '../../app/share/code.js';
import { copy } from '../../app/share/copy.js';
import { readPages, writePages } from '../../app/share/fumen.js';
import { readFumenText } from '../../app/share/read.js';
import { pasteBox } from '../../app/ui/paste-box.js';
import { section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { beginWith } from './documents.js';

/** @import { Options } from '../../types/engine.js' */
/** @import { Draft } from './draft.js' */
/** @import { Parts } from './editor.js' */

/** @param {string} text A fumen, with anything round it. */
export const pagesIn = async (text) => readPages((await readFumenText(text)) ?? text);

/** @type {(fumen: string, base?: string) => string} A module from another origin would need CORS, and a plain script doesn't. */
const embedCode = (fumen, base) =>
  `<script defer src="${base ? new URL('diagram.js', base) : 'diagram.js'}"></script>\n<fourfall-diagram fumen="${fumen}"></fourfall-diagram>`;

/**
 * @param {Parts} given
 * @param {Draft} draft
 * @param {{ changed: () => void, position: () => Options, explain: (error: unknown) => string }} editor
 */
export function exchange(given, draft, { changed, position, explain }) {
  const { t, linkBase } = given;
  const box = pasteBox(t, { id: 'fumen', rows: 2 });
  const problem = h('p.problem', { role: 'alert' });
  /** @type {(work: () => unknown) => () => Promise<void>} */
  const attempt = (work) => async () => {
    try {
      problem.textContent = '';
      await work();
    } catch (error) {
      problem.textContent = explain(error);
    }
  };
  const load = attempt(async () => {
    beginWith(given, draft, await pagesIn(box.text()));
    // Unlike a link, pasted text isn't there to open again after a reload.
    draft.keep();
    box.node.value = '';
    changed();
    node.closest('.page')?.scrollTo(0, 0);
  });
  // The question marks are only there to let it wrap.
  const fumen = () => writePages(draft.pages).replaceAll('?', '');
  /** @type {(label: string, make: () => string) => HTMLElement} */
  const copier = (label, make) =>
    button(
      t(label),
      attempt(() => copy(given, make())),
    );
  const base = linkBase();
  const ways = [
    copier('editor.copyFumen', fumen),
    base && copier('editor.copyLink', () => `${base}#edit=${fumen()}`),
    base &&
      copier('editor.copyPlay', () => base + challengeFragment({ options: position(), caption: draft.page.caption })),
    copier('editor.copyEmbed', () => embedCode(fumen(), base)),
  ];
  const node = section(
    t('editor.exchange'),
    h('div.row', {}, ...ways),
    h('label', { for: 'fumen' }, t('editor.paste')),
    box.node,
    problem,
    h('div.row', {}, button(t('editor.load'), load)),
  );
  return node;
}
