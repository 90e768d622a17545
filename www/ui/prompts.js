// Small cards over the stage: ready, paused, and something wrong.

import { MODES } from '../modes.js';
import { button, h } from './dom.js';
import { legend } from './legend.js';

/** @import { Play } from '../play/play.js' */
/** @import { Screen, Shell } from '../shell.js' */
/** @import { Options } from '../types/engine.js' */
/** @import { Child } from './dom.js' */

/**
 * The card itself takes the focus, so that a stray Space presses nothing; Enter works its primary button.
 * @param {string} classes
 * @param {string} title
 * @param {Child[]} children
 */
export function card(classes, title, ...children) {
  const attributes = { role: 'dialog', 'aria-label': title, tabindex: -1, 'data-focus': true, part: 'panel dialog' };
  return h(`div.veil${classes}`, { part: 'screen' }, h('div.card', attributes, h('h2', {}, title), ...children));
}

/**
 * @param {Shell} shell
 * @param {() => void} back
 */
const settingsButton = (shell, back) =>
  button(shell.t('settings'), () => shell.later((more) => shell.show(() => more.settingsScreen(shell, back))));

/** @param {Shell} shell */
export const homeButton = ({ t, director }) => button(t(director.hasMenu ? 'menu' : 'leave'), () => director.home());

/**
 * @param {Shell} shell
 * @param {Options} options
 * @returns {Screen}
 */
export function readyScreen(shell, options) {
  const { t, director } = shell;
  const { mode = 'marathon' } = options;
  const start = button(t('play'), () => director.start(options), '.primary');
  // A position is there to be looked at, so its card keeps out of the way.
  const isPosition = options.board || options.queue;
  const row = h(
    'div.row',
    {},
    settingsButton(shell, () => director.offer(options)),
    director.hasMenu && homeButton(shell),
  );
  const challenge = director.hasMenu && h('p', {}, t('challenge'));
  const details = isPosition ? [start] : [h('p.about', {}, t(`about.${mode}`)), challenge, start, row];
  const node = card(isPosition ? '.aside' : '', t(`mode.${mode}`), ...details);
  if (!director.hasMenu) {
    shell.library.saves().then((saves) => {
      const save = saves.find(({ again }) => JSON.stringify(again) === JSON.stringify(options));
      if (save) start.after(button(t('menu.continue'), () => director.continue(save.id)));
    });
  }
  return { node, back: director.hasMenu ? () => director.home() : undefined };
}

/**
 * @param {Shell} shell
 * @param {Play} play
 * @returns {Screen}
 */
export function pauseScreen(shell, play) {
  const { t, director } = shell;
  const resume = () => play.resume();
  const copy = () => shell.later((more) => more.copyPosition(shell, play.game));
  const node = card(
    '',
    t('paused'),
    button(t('resume'), resume, '.primary'),
    h(
      'div.row',
      {},
      button(t('command.restart'), () => director.restart()),
      !MODES[play.mode].rank && button(t('finish'), () => play.finish()),
      !MODES[play.mode].rank && button(t('share.fumen'), copy),
      settingsButton(shell, () => director.showPause()),
      homeButton(shell),
    ),
    legend(shell, play.mode),
  );
  /** @param {string} command */
  const command = (command) => (command === 'pause' ? resume() : command === 'restart' && director.restart());
  return { node, back: resume, command, inGame: true };
}

/**
 * @param {Shell} shell
 * @param {{ code: string, message: string }} fault
 * @param {() => void} [goOn]
 * @returns {Screen}
 */
export function faultScreen(shell, fault, goOn) {
  const { t } = shell;
  const said = t.fault(fault);
  const detail = said !== fault.message && h('p.about', { lang: 'en' }, fault.message);
  const words = h('div.fault', { role: 'alert' }, h('p', {}, said), detail);
  const ways = goOn ? [button(t('menu.continue'), goOn, '.primary'), homeButton(shell)] : [];
  return { node: card('', t('fault.title'), words, ...ways), inGame: true };
}
