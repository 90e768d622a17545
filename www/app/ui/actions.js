// Buttons for the features' actions.

import { h } from '../../core/dom.js';
import { button } from './widgets.js';

/** @import { Action, Services, Subject } from '../types.js' */

/**
 * A button that can't do its job, and says why. It keeps its place among the others, and can still be focused.
 * @param {HTMLElement} node
 * @param {string} reason
 */
export function refuse(node, reason) {
  node.setAttribute('aria-disabled', 'true');
  node.append(' ', h('span.about', {}, reason));
  node.onclick = null;
  return node;
}

/**
 * @param {[name: string, action: Action][]} actions
 * @param {Subject | undefined} subject
 * @param {Pick<Services, 't' | 'go' | 'linkBase'>} services
 */
export function actionButtons(actions, subject, { t, go, linkBase }) {
  const site = { linked: linkBase() !== undefined, hasMenu: go.hasMenu() };
  return actions.flatMap(([name, { label = name, when, usesBot }]) => {
    if (subject && when && !when(subject, site)) return [];
    const node = button(t(typeof label === 'string' ? label : label(site)), () => go.run(name, subject));
    return usesBot && subject?.setup.beyondBot ? refuse(node, t('botRules')) : node;
  });
}
