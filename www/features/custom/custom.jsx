// The Custom screen: sets of rules to pick from, the form that changes them, and a field to try them on.

import { useRef, useState } from 'preact/hooks';
import { resolve } from '#engine';
import { describeFault, refusedOption } from '../../lib/faults/index.js';
import { gameLabel, standingLabel } from '../../lib/games/index.js';
import { essentials, presets, savedSets } from '../../lib/rule-sets/index.js';
import { Button, Icon, Page, RefusableButton, Section, useServices, useStored, useStyles } from '../../lib/ui/index.js';
import css from './custom.css';
import { ModeForm, RulesForm } from './form.jsx';
import { LiveField } from './live-field.jsx';
import { Naming } from './naming.jsx';

/** @import { Options, Setup } from '#engine' */
/** @import { Handlers, Services } from '../../lib/contract/index.js' */
/** @import { RuleSet } from '../../lib/rule-sets/index.js' */

/** @typedef {Omit<RuleSet, 'setup'>} FormDraft What the form holds. The engine may refuse it. */

/** @type {WeakMap<Services, FormDraft>} One for each element, so that the form is as it was left after a game. */
const drafts = new WeakMap();

/**
 * `refused` names the option that the engine won't take.
 * @type {(options: Options) => { setup?: Setup, refused?: string }}
 */
function judge(options) {
  try {
    return { setup: resolve(options) };
  } catch (error) {
    return { refused: refusedOption(describeFault(error)) };
  }
}

/** @param {{ set: RuleSet, isChosen: boolean, pick: () => void }} props */
function SetButton({ set: { name, preset, setup }, isChosen, pick }) {
  const { t, library } = useServices();
  const standing = useStored(() => library.standing(setup.variant), [setup.variant]);
  return (
    <Button aria-pressed={isChosen} onClick={pick}>
      <strong>{name}</strong>{' '}
      <span class="about">{preset ? t(`custom.${preset}.about`) : gameLabel(setup.options, t)}</span>{' '}
      <span class="best">{standingLabel(standing, t)}</span>
    </Button>
  );
}

function CustomScreen() {
  const services = useServices();
  const { t, go, tables, settings } = services;
  useStyles(css);
  const builtIn = presets(t);
  const [draft, setDraft] = useState(/** @type {FormDraft} */ (drafts.get(services) ?? builtIn[0]));
  drafts.set(services, draft);
  const { options, preset } = draft;
  // The language may have changed since a preset was picked.
  const name = builtIn.find((set) => set.preset === preset)?.name ?? draft.name;
  const sets = [...builtIn, ...savedSets(tables)];
  const { setup, refused } = judge(options);
  // The last game that the engine took stays on show while a value is refused.
  const lastAccepted = useRef(builtIn[0].setup);
  lastAccepted.current = setup ?? lastAccepted.current;
  const accepted = lastAccepted.current;
  const choice = { options: essentials({ ...options, rules: accepted.options.rules }), name: name.trim() || undefined };
  const launch = useRef(/** @type {HTMLDivElement | null} */ (null));

  /** @param {Options} changed A preset that has been changed is no longer that preset. */
  const edit = (changed) => setDraft({ options: changed, name: builtIn.some((set) => set.name === name) ? '' : name });
  const start = () => {
    // A preset is remembered by its id, so that the front page names it in the language of the day.
    settings.remember({
      lastCustom: { options: choice.options, name: preset ? '' : name.trim(), preset },
      welcomed: true,
    });
    go.start(choice);
  };
  const tooHardForBot = accepted.options.opponent && accepted.beyondBot;
  const refusal = setup
    ? Boolean(tooHardForBot) && t('custom.bot', { rule: t(`rule.${tooHardForBot}`) })
    : t('custom.mend');
  return (
    <Page class="custom" title={t('custom')}>
      <div class="sets">
        {sets.map((set) => (
          <SetButton
            key={set.preset ?? `own ${set.name}`}
            set={set}
            isChosen={set.name === name.trim() && set.setup.variant === setup?.variant}
            pick={() => setDraft(set)}
          />
        ))}
      </div>
      <div class="workshop">
        <div class="bench">
          <div class="launch" ref={launch}>
            <RefusableButton primary refusal={refusal} onClick={start}>
              <Icon name="play" />
              <span>{choice.name ? t('menu.play', { mode: choice.name }) : t('play')}</span>
            </RefusableButton>
          </div>
          <LiveField
            options={essentials(accepted.options)}
            leave={() => launch.current?.querySelector('button')?.focus()}
          />
          <Naming
            name={name}
            setup={setup}
            choice={choice}
            sets={sets}
            rename={(typed) => setDraft({ options, name: typed })}
          />
        </div>
        <div class="stack">
          <Section>
            <ModeForm options={options} change={edit} />
          </Section>
          <Section title={t('custom.rules')}>
            <RulesForm
              rules={options.rules ?? {}}
              accepted={accepted}
              refused={refused}
              change={(rules) => edit({ ...options, rules })}
            />
          </Section>
        </div>
      </div>
    </Page>
  );
}

/** @type {Handlers<'custom' | 'playCustom' | 'seeRules'>} */
export const actions = {
  custom: () => ({ screen: <CustomScreen /> }),

  playCustom({ t, settings }) {
    const last = settings.values.lastCustom;
    if (!last || !judge(last.options).setup) return { run: ['custom'] };
    const name = presets(t).find(({ preset }) => preset === last.preset)?.name ?? last.name;
    return { start: { options: last.options, name: name || undefined } };
  },

  seeRules(services, { name = '', setup }) {
    drafts.set(services, { name, options: essentials(setup.options) });
    return { run: ['custom'] };
  },
};
