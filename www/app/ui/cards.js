// Small cards over the stage: loading, ready, paused, a bare result, and something wrong.

import { h } from '../../core/dom.js';
import { headline, modeLabel, titleOf } from '../modes.js';
import { button, mark } from './widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { GameRecord, Save } from '../storage/library.js' */
/** @import { Fault, Screen, Services, Subject } from '../types.js' */
/** @typedef {Pick<Services, 't' | 'go'>} Parts */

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

/** @param {Parts} parts */
export const homeButton = ({ t, go }) => button(t(go.hasMenu() ? 'menu' : 'leave'), go.home);

/**
 * @param {HTMLElement} node
 * @param {Parts['go']} go
 * @returns {Screen} With the keys that work on any result.
 */
export const resultScreen = (node, go) => ({
  node,
  back: go.home,
  command: (command) => command === 'restart' && go.restart(),
  inGame: true,
});

/** @returns {Screen} */
export const loadingScreen = () => ({ node: h('div.page.loading', { 'aria-busy': 'true' }, mark()) });

/**
 * @param {Parts & { subject: Subject, extras: HTMLElement[], saves: () => Promise<Save[]> }} parts
 * @returns {Screen}
 */
export function readyScreen({ t, go, subject, extras, saves }) {
  const { options, name, setup } = subject;
  const start = button(t('play'), () => go.start({ options, name }), '.primary');
  // A position is there to be looked at, so its card keeps out of the way.
  const isPosition = options.board || options.queue;
  const about = h('p.about', {}, setup.custom ? modeLabel(setup.options, t) : t(`about.${setup.options.mode}`));
  if (setup.custom)
    import('./rules.js').then(
      ({ rulesLabel }) => about.append(h('br'), rulesLabel(setup.options.rules, t)),
      () => {},
    );
  const challenge = go.hasMenu() && options.seed !== undefined && h('p', {}, t('challenge'));
  const row = h('div.row', {}, ...extras, go.hasMenu() && homeButton({ t, go }));
  const details = isPosition ? [start] : [about, challenge, start, row];
  if (!go.hasMenu()) {
    saves().then((found) => {
      const save = found.find(({ again }) => JSON.stringify(again) === JSON.stringify(options));
      if (save) start.after(button(t('menu.continue'), () => go.continue(save.id)));
    });
  }
  return {
    node: card(isPosition ? '.aside' : '', titleOf(subject, t), ...details),
    back: go.hasMenu() ? go.home : undefined,
  };
}

/**
 * @param {Parts & { extras: HTMLElement[], keys: HTMLElement, resume: () => void, finish?: () => void }} parts
 * @returns {Screen}
 */
export function pauseScreen({ t, go, extras, keys, resume, finish }) {
  const others = [
    button(t('command.restart'), go.restart),
    finish && button(t('finish'), finish),
    ...extras,
    homeButton({ t, go }),
  ];
  const node = card('', t('paused'), button(t('resume'), resume, '.primary'), h('div.row', {}, ...others), keys);
  /** @param {string} command */
  const command = (command) => (command === 'pause' ? resume() : command === 'restart' && go.restart());
  return { node, back: resume, command, inGame: true };
}

/** @param {Parts & { title: string, record: GameRecord }} parts */
export function bareResultScreen({ t, go, title, record }) {
  const score = h('p.headline', {}, headline(record, t));
  return resultScreen(card('', title, score, button(t('again'), go.restart, '.primary'), homeButton({ t, go })), go);
}

/**
 * @param {Parts & { fault: Fault, goOn?: () => void }} parts
 * @returns {Screen}
 */
export function faultScreen({ t, go, fault, goOn }) {
  const said = t.fault(fault);
  const detail = said !== fault.message && h('p.about', { lang: 'en' }, fault.message);
  const words = h('div.fault', { role: 'alert' }, h('p', {}, said), detail);
  const ways = goOn ? [button(t('menu.continue'), goOn, '.primary'), homeButton({ t, go })] : [];
  return { node: card('', t('fault.title'), words, ...ways), inGame: true };
}
