// The terms of a round, as controls and in words.

import { rules as ranges, rotations, round, setLengths } from '#catalog';
import { resolve, roundOptions } from '#engine';
import { listed, modeLabel, rulesLabel, ruleValue } from '../games/index.js';
import { hasAttacks } from '../round/index.js';
import { MatchRules } from '../rule-ui/index.js';
import { Labelled, Segments, Select, useServices } from '../ui/index.js';

/** @import { Overrides, Terms } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { SelectProps } from '../ui/index.js' */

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

/** @type {(terms: Terms, t: Translate) => string} */
export const termsLabel = (terms, t) =>
  listed(
    modeLabel(resolve(roundOptions(terms)).options, t),
    terms.firstTo > 1 && t('round.firstTo', { n: terms.firstTo }),
    terms.rotation !== rotations[0] && terms.rotation.toUpperCase(),
    rulesLabel(terms.rules, t),
  );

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
    return (
      <Labelled key={rule} label={t(`rule.${rule}`)}>
        <Select
          name={rule}
          values={[...all.keys()]}
          chosen={all.indexOf(chosen)}
          label={(at) => (at ? ruleValue(rule, values[at - 1], t) : t('round.usual'))}
          choose={(at) => change(at ? { ...others, [rule]: all[at] } : others)}
        />
      </Labelled>
    );
  });
  return <>{fields}</>;
}

/** @param {{ terms: Terms, change: (changes: Partial<Terms>) => void }} props */
function OtherRules({ terms, change }) {
  const { t } = useServices();
  return (
    <details>
      <summary>{t('round.more')}</summary>
      <div class="fields">
        <Labelled label={t('round.rotation')}>
          <Select
            name="rotation"
            values={rotations}
            chosen={terms.rotation}
            label={(name) => name.toUpperCase()}
            choose={(rotation) => change({ rotation })}
          />
        </Labelled>
        <CommonRules rules={terms.rules} hasGarbage={hasAttacks(terms)} change={(rules) => change({ rules })} />
      </div>
      <MatchRules options={{ mode: terms.mode, rules: terms.rules }} change={(rules) => change({ rules })} />
    </details>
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
