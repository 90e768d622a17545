// The terms of a round, as controls and in words.

import { rules as ranges, rotations } from '#catalog';
import { resolve } from '#engine';
import { h } from '../../core/dom.js';
import { FIRST_TO } from '../run.js';
import { modeLabel } from '../titles.js';
import { rulesLabel, ruleValue } from '../ui/rules.js';
import { segments, select } from '../ui/sheet.js';
import { labelled } from './names.js';
import { HANDICAPS, hasAttacks, MODES, roundOptions } from './terms.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Overrides } from '../../types/engine.js' */
/** @import { Terms } from './terms.js' */

/** @type {[keyof Overrides, (string | number | boolean)[]][]} The rules that friends most often vary. */
const RULES = [
  ['width', [4, 6, 8, 12]],
  ['gravity', [1000, 250, 50, 'instant']],
  ['previews', [0, 1, 3]],
  ['hold', [false]],
  ['spins', ranges.spins.words.slice(1)],
  ['dealer', ranges.dealer.words.slice(1)],
  ['garbageDelay', [1000, 2000]],
];

/** @type {(terms: Terms, t: Text) => string} */
export const termsLabel = (terms, t) =>
  [
    modeLabel(resolve(roundOptions(terms)).options, t),
    terms.firstTo > 1 && t('round.firstTo', { n: terms.firstTo }),
    terms.rotation !== rotations[0] && terms.rotation.toUpperCase(),
    rulesLabel(terms.rules, t),
  ]
    .filter(Boolean)
    .join(' · ');

/** @type {(attributes: Record<string, unknown>, chosen: number, t: Text, choose: (handicap: number) => void) => HTMLElement} */
export const handicapSelect = (attributes, chosen, t, choose) =>
  select(attributes, HANDICAPS, chosen, (n) => t(n ? 'round.handicapOf' : 'round.noHandicap', { n }), choose);

/**
 * @param {Terms} terms
 * @param {{ isOpen: boolean }} more Whether the other rules are on show. It outlasts the controls.
 * @param {Text} t
 * @param {(changes: Partial<Terms>) => void} change
 */
export function termsForm(terms, more, t, change) {
  const { mode, firstTo, rotation, rules } = terms;
  const offered = RULES.filter(([rule]) => rule !== 'garbageDelay' || hasAttacks(terms));
  const selects = offered.map(([rule, values]) => {
    const { [rule]: chosen, ...others } = rules;
    const all = [undefined, ...values];
    /** @param {number} at */
    const label = (at) => (at ? ruleValue(rule, values[at - 1], t) : t('round.usual'));
    /** @param {number} at */
    const choose = (at) => change({ rules: at ? { ...others, [rule]: all[at] } : others });
    return labelled(t(`rule.${rule}`), select({ name: rule }, [...all.keys()], all.indexOf(chosen), label, choose));
  });
  const turning = select(
    { name: 'rotation' },
    rotations,
    rotation,
    (name) => name.toUpperCase(),
    (chosen) => change({ rotation: chosen }),
  );
  const others = h(
    'details',
    { open: more.isOpen, ontoggle: () => Object.assign(more, { isOpen: others.hasAttribute('open') }) },
    h('summary', { name: 'more rules' }, t('round.more')),
    h('div.fields', {}, labelled(t('round.rotation'), turning), ...selects),
  );
  const { garbageDelay, ...raceRules } = rules;
  return [
    segments(
      { name: 'mode', title: t('rule.mode'), values: MODES, chosen: mode },
      (name) => t(`mode.${name}`),
      (chosen) => change({ mode: chosen, rules: raceRules }),
    ),
    h('p.about', {}, t(hasAttacks(terms) ? 'round.about.attacks' : 'round.about.race')),
    segments(
      { name: 'firstTo', title: t('round.sets'), values: FIRST_TO, chosen: firstTo },
      (n) => n,
      (chosen) => change({ firstTo: chosen }),
    ),
    others,
  ];
}
