// The player's documents: which one the editor opens with, and the panel that names, lists and deletes them.

import { clipped, MAX_NAME } from '../../app/share/code.js';
import { listNamed } from '../../app/storage/named.js';
import { section, sureButton } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { TABLE } from './draft.js';

/** @import { Page } from '../../app/share/fumen.js' */
/** @import { Draft } from './draft.js' */
/** @import { Parts } from './editor.js' */

/** The document that this tab's link has become, so that a reload comes back to the player's edits. */
const LINKED = 'fourfall:linked-document';

/** @type {(given: Pick<Parts, 't' | 'tables'>, draft: Draft) => void} The one that was changed last, or else a new one. */
export function openLatest({ t, tables }, draft) {
  for (const [name] of listNamed(tables, TABLE)) {
    try {
      return draft.open(name);
    } catch {
      // A damaged one stays in the list, which says what is wrong with it.
    }
  }
  draft.begin(t('editor.untitled'));
}

/** @type {(given: Pick<Parts, 't'>, draft: Draft, pages: Page[]) => void} Pages from elsewhere are a document of their own. */
export function beginWith({ t }, draft, pages) {
  const caption = clipped(pages[0].caption.split('\n')[0], MAX_NAME);
  draft.begin(caption || t('editor.untitled'), pages);
}

/** @type {(draft: Draft) => void} Notes what its link has become, once that is stored. */
export function rememberLink({ name, isStored, link }) {
  if (!link) return;
  try {
    if (isStored) sessionStorage[LINKED] = JSON.stringify([link, name]);
    else sessionStorage.removeItem(LINKED);
  } catch {
    // After a reload the link opens as it was sent, and the edited document is still in the list.
  }
}

/** @type {(given: Pick<Parts, 'tables'>, link: string) => string | undefined} What it had become before the page was reloaded. */
export function documentOfLink({ tables }, link) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    const [known, name] = JSON.parse(sessionStorage[LINKED]);
    return arrival?.type !== 'navigate' && known === link && tables.get(TABLE, name) ? name : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Parts} given
 * @param {Draft} draft
 * @param {(change: () => void) => () => unknown} edit Makes a change, and then shows it or says what went wrong.
 * @returns {{ node: HTMLElement, show: () => void }}
 */
export function documentsPanel(given, draft, edit) {
  const { t, tables } = given;
  const name = /** @type {HTMLInputElement} */ (
    h('input', { name: 'document', maxlength: MAX_NAME, autocomplete: 'off', enterkeyhint: 'done' })
  );
  name.onchange = edit(() => {
    if (name.value.trim()) draft.rename(name.value.trim());
    name.value = draft.name;
  });
  const list = /** @type {HTMLSelectElement} */ (h('select', { name: 'documents' }));
  list.onchange = edit(() => draft.open(list.value));
  const remove = sureButton(
    t,
    t('editor.delete'),
    edit(() => {
      draft.remove();
      openLatest(given, draft);
    }),
  );
  const begin = button(
    t('editor.new'),
    edit(() => draft.begin(t('editor.untitled'))),
  );
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => h('label', {}, h('span.label', {}, t(label)), control);
  const node = section(
    t('editor.documents'),
    h('div.described.documents', {}, field('editor.name', name), field('editor.document', list)),
    h('div.row', {}, begin, remove),
  );
  let shown = '';
  return {
    node,
    show() {
      const names = [...new Set([draft.name, ...Object.keys(tables.table(TABLE))])];
      names.sort(new Intl.Collator(t.language, { numeric: true }).compare);
      const state = JSON.stringify([draft.name, names]);
      list.value = draft.name;
      if (state === shown) return;
      shown = state;
      list.replaceChildren(...names.map((each) => h('option', { value: each, selected: each === draft.name }, each)));
      name.value = draft.name;
      // A question that was asked about one document mustn't delete another.
      remove.classList.remove('sure');
      remove.textContent = t('editor.delete');
    },
  };
}
