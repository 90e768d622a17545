// Which document the editor opens with.

import { readPages } from '../../lib/fumen/index.js';
import { clipped, MAX_NAME, readFumenText } from '../../lib/share/index.js';
import { listNamed } from '../../lib/storage/index.js';

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { FumenPage } from '../../lib/fumen/index.js' */
/** @import { Draft } from './draft.js' */

/** The document that this tab's link has become, so that a reload comes back to the player's edits. */
const LINKED = 'fourfall:linked-document';

/** @param {string} text A fumen, with anything round it. */
export const pagesIn = async (text) => readPages((await readFumenText(text)) ?? text);

/**
 * Opens the one that was changed last, or else a new one.
 * @type {(services: Pick<Services, 't' | 'tables'>, draft: Draft) => void}
 */
export function openLatest({ t, tables }, draft) {
  for (const [name] of listNamed(tables, 'documents')) {
    try {
      return draft.open(name);
    } catch {
      // A damaged one stays in the list, which says what is wrong with it.
    }
  }
  draft.begin(t('editor.untitled'));
}

/**
 * Pages from elsewhere are a document of their own.
 * @type {(services: Pick<Services, 't'>, draft: Draft, pages: FumenPage[]) => void}
 */
export function beginWith({ t }, draft, pages) {
  const caption = clipped(pages[0].caption.split('\n')[0], MAX_NAME);
  draft.begin(caption || t('editor.untitled'), pages);
}

/** @type {(draft: Draft) => void} Notes which document its link has become, once that is stored. */
export function rememberLink({ name, isStored, link }) {
  if (!link) return;
  try {
    if (isStored) sessionStorage[LINKED] = JSON.stringify([link, name]);
    else sessionStorage.removeItem(LINKED);
  } catch {
    // After a reload the link opens as it was sent, and the edited document is still in the list.
  }
}

/**
 * The document that a link had become before the page was reloaded.
 * @type {(services: Pick<Services, 'tables'>, link: string) => string | undefined}
 */
export function documentOfLink({ tables }, link) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    const [known, name] = JSON.parse(sessionStorage[LINKED]);
    return arrival?.type !== 'navigate' && known === link && tables.get('documents', name) ? name : undefined;
  } catch {
    return undefined;
  }
}
