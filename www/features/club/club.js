// A checked ranking of the replays in some pasted text.

import { readAll } from '../../app/share/read.js';
import { pasteBox } from '../../app/ui/paste-box.js';
import { fileButton, page } from '../../app/ui/sheet.js';
import { h } from '../../core/dom.js';
import { checkAll } from './ranking.js';
import { tableSections } from './table.js';

/** @import { Given, MakeScreen, Request } from '../../app/types.js' */
/** @import { View } from './table.js' */

export { default as css } from './club.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'go', 'report', 'redraw', 'wait']);

/** So many rows of a long list are shown at first. */
const FIRST_ROWS = 100;

/** @type {(given: Given<typeof needs>) => MakeScreen} What was pasted outlasts a visit to a replay. */
function clubScreen(given) {
  const { t, go, report, redraw, wait } = given;
  const box = pasteBox(t, { id: 'links', name: 'links' });
  /** @type {View} */
  const view = { entries: [], rows: FIRST_ROWS };
  let top = 0;

  return (signal) => {
    box.node.rows = view.entries.length ? 2 : 7;
    const problem = h('p.problem', { role: 'alert' });
    /** @param {Blob | string} what */
    const check = async (what) => {
      try {
        const entries = await wait(readAll(what).then((found) => checkAll(found, { signal, progress() {} })));
        if (!entries.length) problem.textContent = t('club.none');
        if (!entries.length || signal.aborted) return;
        Object.assign(view, { entries, samePieces: undefined, rows: FIRST_ROWS });
        redraw();
      } catch (error) {
        if (!signal.aborted) problem.textContent = report(error);
      }
    };
    const ways = [
      h('button.primary', { name: 'rank', onclick: () => check(box.text()) }, t('club.rank')),
      ...fileButton(t('club.file'), check),
    ];
    const screen = page(
      t,
      t('club'),
      go.back,
      h('div.section', {}, h('label', { for: 'links' }, t('club.paste')), box.node, problem, h('div.row', {}, ...ways)),
      ...tableSections(given, view),
    );
    signal.addEventListener('abort', () => {
      top = screen.node.scrollTop;
    });
    return { ...screen, shown: () => screen.node.scrollTo(0, top) };
  };
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  club: (given) => ({ screen: clubScreen(given) }),
};
