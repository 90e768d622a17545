// The terms of a round, as controls and in words.

import { rules as ranges, rotations, round, setLengths } from '#catalog';
import { resolve, roundOptions } from '#engine';
import { listed, modeLabel, rulesLabel, ruleValue } from '../games/index.js';
import { hasAttacks } from '../round/index.js';
import { MatchRules } from '../rule-ui/index.js';
import { Fold, Labelled, Segments, Select, useServices } from '../ui/index.js';

/** @import { Overrides, Terms } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { SelectProps } from '../ui/index.js' */

/** @type {[keyof Overrides, (string | number | boolean)[]][]} The rules that friends most often vary. */
const RULES = [
  ['width', [4, 6, 8, 12]],
  ['previews', [0, 1, 3]],
  ['hold', [false]],
  ['spins', ranges.spins.words.slice(1)],
  ['dealer', ranges.dealer.words.slice(1)],
  ['garbageDelay', [1000, 2000]],
  ['gravity', [1000, 250, 50, 'instant']],
];

/** @type {(terms: Terms, t: Translate) => string} What differs from the mode's own rules. */
const changesLabel = ({ rotation, rules }, t) =>
  listed(rotation !== rotations[0] && rotation.toUpperCase(), rulesLabel(rules, t));

/** @type {(terms: Terms, t: Translate) => string} */
export const termsLabel = (terms, t) =>
  listed(
    modeLabel(resolve(roundOptions(terms)).options, t),
    terms.firstTo > 1 && t('round.firstTo', { n: terms.firstTo }),
    changesLabel(terms, t),
  );

/** @type {(rule: keyof Overrides, value: string | number | boolean | undefined, t: Translate) => string} */
function choiceLabel(rule, value, t) {
  if (value === undefined) return t('round.usual');
  return rule === 'hold' ? t('round.noHold') : ruleValue(rule, value, t);
}

/** @param {Omit<SelectProps<number>, 'values' | 'label'>} props */
export function HandicapSelect(props) {
  const { t } = useServices();
  return (
    <Select {...props} values={round.handicaps} label={(n) => t(n ? 'round.handicapOf' : 'round.noHandicap', { n })} />
  );
}

/** @param {{ rules: Overrides, hasGarbage?: boolean, change: (rules: Overrides) => void }} props */
export function CommonRules({ rules, hasGarbage, change }) {
  const { t } = useServices();
  const fields = RULES.filter(([rule]) => rule !== 'garbageDelay' || hasGarbage).map(([rule, values]) => {
    const { [rule]: chosen, ...others } = rules;
    const all = [undefined, ...values];
    const choosing = {
      name: rule,
      values: [...all.keys()],
      chosen: all.indexOf(chosen),
      label: (/** @type {number} */ at) => choiceLabel(rule, all[at], t),
      choose: (/** @type {number} */ at) => change(at ? { ...others, [rule]: all[at] } : others),
    };
    // Gravity's values are too many and too long for one row.
    return rule === 'gravity' ? (
      <Labelled key={rule} label={t(`rule.${rule}`)}>
        <Select {...choosing} />
      </Labelled>
    ) : (
      <Segments key={rule} title={t(`rule.${rule}`)} {...choosing} />
    );
  });
  return <>{fields}</>;
}

/** @param {{ terms: Terms, change: (changes: Partial<Terms>) => void }} props */
function OtherRules({ terms, change }) {
  const { t } = useServices();
  return (
    <Fold name="rules" title={t('round.more')} note={changesLabel(terms, t)}>
      <div class="fields wide">
        <CommonRules rules={terms.rules} hasGarbage={hasAttacks(terms)} change={(rules) => change({ rules })} />
        <Segments
          name="rotation"
          title={t('round.rotation')}
          values={rotations}
          chosen={terms.rotation}
          label={(name) => name.toUpperCase()}
          choose={(rotation) => change({ rotation })}
        />
      </div>
      <MatchRules options={{ mode: terms.mode, rules: terms.rules }} change={(rules) => change({ rules })} />
    </Fold>
  );
}

/** @param {{ terms: Terms, change: (changes: Partial<Terms>) => void }} props */
export function TermsForm({ terms, change }) {
  const { t } = useServices();
  // The rules about garbage mean something else in another mode, or nothing.
  const { garbageDelay, attack, messiness, marginTime, ...keptRules } = terms.rules;
  return (
    <>
      <Segments
        name="mode"
        title={t('rule.mode')}
        values={round.modes}
        chosen={terms.mode}
        label={(mode) => t(`mode.${mode}`)}
        choose={(mode) => change({ mode, rules: mode === terms.mode ? terms.rules : keptRules })}
      />
      <p class="about">{t(hasAttacks(terms) ? 'round.about.attacks' : 'round.about.race')}</p>
      <Segments
        name="firstTo"
        title={t('round.sets')}
        values={setLengths}
        chosen={terms.firstTo}
        label={(n) => n}
        choose={(firstTo) => change({ firstTo })}
      />
      <OtherRules terms={terms} change={change} />
    </>
  );
}
