// Small cards over the stage: loading, ready, waiting for an opponent, paused, a bare result, and something wrong.

import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { mayPass } from '../fault.js';
import { script } from '../fetching.js';
import { isPosition } from '../modes.js';
import { modeLabel, outcomeWords, titleOf } from '../titles.js';
import { button, mark } from './widgets.js';

/** @import { Child } from '../../core/dom.js' */
/** @import { Save } from '../storage/rows.js' */
/** @import { Ending, Fault, Screen, Services, Subject } from '../types.js' */
/** @typedef {Pick<Services, 't' | 'go'>} Parts */

const ruleWords = script(() => import('./rules.js'));
const goalWords = script(() => import('../puzzle/goal.js'));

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
  commands: { restart: go.restart },
  inGame: true,
  resting: true,
});

/** @returns {Screen} */
export const loadingScreen = () => ({ node: h('div.page.loading', { 'aria-busy': 'true' }, mark()) });

/**
 * @param {Parts & Pick<Services, 'library'> & { subject: Subject, extras: HTMLElement[], asked?: boolean }} parts
 * @returns {Screen}
 */
export function readyScreen({ t, go, library, subject, extras, asked }) {
  const { options, name, caption, setup } = subject;
  const start = button(t('play'), () => go.start({ options, name, caption }), '.primary');
  const about = h('p.about', {}, setup.custom ? modeLabel(setup.options, t) : t(`about.${setup.options.mode}`));
  if (setup.custom)
    ruleWords().then(
      ({ rulesLabel }) => about.append(h('br'), rulesLabel(setup.options.rules, t)),
      () => {},
    );
  const goal = options.goal && h('p.goal');
  if (goal)
    goalWords().then(
      ({ goalLabel }) => goal.append(goalLabel(setup.options, t)),
      () => {},
    );
  const challenge = !asked && options.seed !== undefined && h('p', {}, t('challenge'));
  const home = !asked && homeButton({ t, go });
  // A position is there to be looked at, so its card keeps out of the way.
  const details = isPosition(options)
    ? [caption && h('p.goal.captioned', {}, caption), goal, start, home]
    : [about, challenge, start, h('div.row', {}, ...extras, home)];
  const onward = button(t('menu.continue'), () => {});
  const refresh = async () => {
    const [save] = asked ? await library.saves(1, options) : [];
    onward.onclick = () => go.continue(save.id);
    if (!save) onward.remove();
    else if (!onward.parentNode) start.after(onward);
  };
  refresh();
  const node = card(isPosition(options) ? '.aside' : '', titleOf(subject, t), ...details);
  return { node, back: asked ? undefined : go.home, refresh, resting: true };
}

/** @type {(parts: Parts) => Screen} */
export function preparingScreen({ t, go }) {
  const bar = h('progress', { 'aria-label': t('loading') });
  return { node: card('.late', t('preparing'), bar, homeButton({ t, go })), back: go.home, inGame: true };
}

/**
 * @param {Parts & { extras: HTMLElement[], keys?: HTMLElement, earlier: Promise<Save[]>, resume: () => void, finish?: () => void }} parts
 *   `earlier` are unfinished games of the same kind, such as one that was restarted by a slip.
 * @returns {Screen}
 */
export function pauseScreen({ t, go, extras, keys, earlier, resume, finish }) {
  const others = [
    button(t('command.restart'), go.restart),
    finish && button(t('finish'), finish),
    homeButton({ t, go }),
    ...extras,
  ];
  const row = h('div.row', {}, ...others);
  const node = card('', t('paused'), button(t('resume'), resume, '.primary'), row, keys);
  earlier.then((saves) => {
    const ways = saves.map(({ id, time }) => button(t('earlier', { time: clock(time, 0) }), () => go.continue(id)));
    if (ways.length) row.after(h('div.row', {}, ...ways));
  });
  return { node, back: resume, commands: { pause: resume, restart: go.restart }, inGame: true };
}

/** @param {Parts & { ending: Ending }} parts */
export function bareResultScreen({ t, go, ending }) {
  const { title, figure } = outcomeWords(ending, t);
  const outcome = [h('p.label', {}, titleOf(ending, t)), figure && h('p.headline', {}, figure)];
  return resultScreen(
    card('', title, ...outcome, button(t('again'), go.restart, '.primary'), homeButton({ t, go })),
    go,
  );
}

/**
 * @param {Parts & { fault: Fault, goOn?: () => void }} parts
 * @returns {Screen}
 */
export function faultScreen({ t, go, fault, goOn }) {
  const said = t.fault(fault);
  const detail = said !== fault.message && fault.code !== 'taken' && h('p.about', { lang: 'en' }, fault.message);
  const words = h('div.fault', { role: 'alert' }, h('p', {}, said), detail);
  const onward = goOn && button(t(mayPass(fault) ? 'retry' : 'menu.continue'), goOn, '.primary');
  // With no engine there is no home to go to, and a game that has gone elsewhere leads nowhere else.
  const isTaken = fault.code === 'taken';
  const ways = isTaken
    ? [button(t(go.hasMenu() ? 'menu' : 'leave'), go.home, '.primary')]
    : [onward, goOn && go.hasHome() && homeButton({ t, go })];
  return { node: card('', t(isTaken ? 'taken' : 'fault.title'), words, ...ways), inGame: true, resting: true };
}
