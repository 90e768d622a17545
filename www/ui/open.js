// Opens whatever a player brings: a replay, a challenge, a fumen or an export.

import { Game } from '#engine';
import { describeFault } from '../fault.js';
import { challengeFromText, replayFromText, tidy } from '../share/code.js';
import { contentOf, readFumen } from '../share/read.js';
import { importArchive } from '../storage/archive.js';
import { button, h } from './dom.js';
import { fileButton, page } from './page.js';
import { showRecords } from './records.js';
import { Viewer } from './viewer.js';

/** @import { Screen, Shell } from '../shell.js' */

/**
 * Throws before anything on screen has changed, if it can't be opened.
 * @param {Shell} shell
 * @param {Blob | Uint8Array | string} what
 */
export async function open(shell, what) {
  const { director, t, turn } = shell;
  const content = await contentOf(what);
  const text = typeof content === 'string' ? content : '';
  if (text.trimStart().startsWith('{')) {
    const added = await importArchive(shell, text);
    if (turn === shell.turn) await showRecords(shell);
    return shell.notify(t('records.imported', { n: added }));
  }
  const position = /[vmd]1\d\d@/i.test(tidy(text)) && (await readFumen(text));
  if (turn !== shell.turn) return;
  const options = position ? { mode: /** @type {const} */ ('zen'), ...position } : challengeFromText(text);
  if (options) {
    new Game(options).free();
    return director.offer(options);
  }
  director.watch(new Viewer(shell, typeof content === 'string' ? replayFromText(content) : content));
  director.viewer?.resume();
}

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
