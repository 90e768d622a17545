// A page's words and pieces: its caption, hold, queue and goal.

import { goals } from '#catalog';
import { MAX_CAPTION } from '../../app/share/code.js';
import { select } from '../../app/ui/sheet.js';
import { h } from '../../core/dom.js';

/** @import { Page } from '../../app/share/fumen.js' */
/** @import { Text } from '../../core/types.js' */

const HOLDS = ['', ...'IOTSZLJ'];
const MAX_QUEUE = 100;

/**
 * @param {Text} t
 * @param {(changes: Partial<Page>, source?: unknown) => void} change
 * @param {(problem: string) => void} refuse
 * @returns {{ node: HTMLElement, show: (page: Page) => void }}
 */
export function pageFields(t, change, refuse) {
  const caption = /** @type {HTMLTextAreaElement} */ (
    h('textarea', { name: 'caption', rows: 2, maxlength: MAX_CAPTION })
  );
  const queue = /** @type {HTMLInputElement} */ (
    h('input', {
      name: 'queue',
      placeholder: 'TIOL',
      maxlength: MAX_QUEUE,
      autocapitalize: 'characters',
      autocomplete: 'off',
      spellcheck: 'false',
    })
  );
  const count = /** @type {HTMLInputElement} */ (
    h('input', { name: 'count', type: 'number', min: 1, 'aria-label': t('editor.count') })
  );
  const hold = select(
    { name: 'hold' },
    HOLDS,
    '',
    (piece) => piece || t('editor.none'),
    (piece) => change({ hold: piece }),
  );
  const kinds = ['', ...Object.keys(goals)];
  const kind = select(
    { name: 'goal', id: 'goal' },
    kinds,
    '',
    (each) => t(each ? `theme.${each}` : 'editor.none'),
    () => setGoal(),
  );

  function setGoal() {
    const most = goals[kind.value];
    change({
      goal: most ? `${kind.value}:${Math.min(Math.max(Math.round(count.valueAsNumber) || 2, 1), most)}` : kind.value,
    });
  }
  count.onchange = setGoal;
  caption.oninput = () => change({ caption: caption.value }, caption);
  queue.oninput = () => {
    const letters = queue.value
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,/]/g, '');
    const [stray] = /[^IOTSZLJ]/u.exec(letters) ?? [];
    if (stray) refuse(t('editor.notPiece', { letter: stray }));
    else change({ queue: letters }, queue);
  };

  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const field = (label, control) => h('label', {}, h('span.label', {}, t(label)), control);
  const goal = h('div.aimed', {}, h('label.label', { for: 'goal' }, t('editor.goal')), h('div.row', {}, kind, count));
  return {
    node: h(
      'div.described',
      {},
      field('editor.caption', caption),
      field('figure.hold', hold),
      field('editor.queue', queue),
      goal,
    ),
    show(page) {
      const [name, number = ''] = page.goal.split(':');
      if (caption.value !== page.caption) caption.value = page.caption;
      // Left alone while it is being typed in, so that the caret stays.
      if (queue.value.toUpperCase().replace(/[\s,/]/g, '') !== page.queue) queue.value = page.queue;
      [hold.value, kind.value, count.value] = [page.hold, name, number];
      Object.assign(count, { hidden: !goals[name], max: goals[name] });
    },
  };
}
