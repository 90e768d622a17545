// Where a link, a code, a fumen or a file is brought in.

import { describeFault } from '../fault.js';
import { open } from '../share/open.js';
import { button, h } from './dom.js';
import { fileButton, page } from './page.js';

/** @import { Screen, Shell } from '../shell.js' */

/**
 * @param {Shell} shell
 * @returns {Screen}
 */
export function openScreen(shell) {
  const { t, director } = shell;
  const attributes = { id: 'pasted', rows: 5, spellcheck: 'false', autocapitalize: 'off', 'data-focus': true };
  const text = /** @type {HTMLTextAreaElement} */ (h('textarea', attributes));
  const problem = h('p.problem', { role: 'alert' });
  /** @param {File | string} what */
  const attempt = (what) =>
    open(shell, what).catch((error) => {
      problem.textContent = t.fault(describeFault(error));
      shell.emit('error', describeFault(error));
    });
  text.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    attempt(text.value);
  };
  const actions = [button(t('open'), () => attempt(text.value), '.primary'), ...fileButton(t('open.file'), attempt)];
  const form = [h('label', { for: 'pasted' }, t('open.paste')), text, problem, h('div.row', {}, ...actions)];
  const screen = page(
    shell,
    t('open'),
    () => director.home(),
    h('div.section', {}, ...form, h('p.about', {}, t('open.drop'))),
  );
  screen.node.querySelector('h2')?.removeAttribute('data-focus');
  return screen;
}
