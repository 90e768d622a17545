// A card with a mode's choices, and the best and medals that go with them.

import { useState } from 'preact/hooks';
import { ladder, modes } from '#catalog';
import { resolve } from '#engine';
import { optionLabel, optionsOf, settingOf, standingLabel, USUAL_MATCH_RULES } from '../../lib/games/index.js';
import { MatchRules } from '../../lib/rule-ui/index.js';
import { CHOICES, medalHeld } from '../../lib/storage/index.js';
import { Button, Card, MedalRow, Segments, useServices, useStored, useStyles } from '../../lib/ui/index.js';
import css from './options.css';

/** @import { Mode, Options } from '#engine' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Handlers } from '../../lib/contract/index.js' */

/** @param {{ name: string, title: string, label: (value: string | number) => ComponentChildren }} props */
function SettingRow({ name, title, label }) {
  const { settings } = useServices();
  return (
    <Segments
      name={name}
      title={title}
      values={CHOICES[name]}
      chosen={settings.values[name]}
      label={label}
      choose={(value) => settings.remember({ [name]: value })}
    />
  );
}

/** @param {{ options: Options }} props It starts open if a rule has been changed, so that none is forgotten. */
function VersusRules({ options }) {
  const { t, settings } = useServices();
  const [isOpen, setOpen] = useState(Boolean(options.rules));
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('options.rules')}</summary>
      <MatchRules options={options} change={(rules) => settings.remember({ ...USUAL_MATCH_RULES, ...rules })} />
    </details>
  );
}

/** @param {{ mode: Mode }} props */
function OptionsCard({ mode }) {
  const { t, go, settings, library } = useServices();
  const options = optionsOf(mode, settings.values);
  const setup = resolve(options);
  const found = useStored(
    async () => ({ setup, standing: await library.standing(setup.variant), held: await medalHeld(setup, library) }),
    [setup.variant],
  );
  useStyles(css);
  /** @type {(option: string, value: string | number) => ComponentChildren} */
  const face = (option, value) => {
    const label = option === 'level' ? value : optionLabel(option, value, t);
    // The opponents' names alone don't give their order.
    return option === 'opponent' ? (
      <span>
        <small aria-hidden="true">{ladder.indexOf(Number(value)) + 1}</small>
        {label}
      </span>
    ) : (
      label
    );
  };
  return (
    <Card class="options" title={t(`mode.${mode}`)} back={go.back}>
      <p class="about">{t(`about.${mode}`)}</p>
      {modes[mode].choices.map((choice) => (
        <SettingRow
          name={settingOf(mode, choice)}
          title={t(`choose.${choice.option}`)}
          label={(value) => face(choice.option, value)}
        />
      ))}
      {setup.options.opponent && <SettingRow name="firstTo" title={t('options.firstTo')} label={(n) => n} />}
      {setup.options.opponent && <VersusRules options={options} />}
      <div class="standing">
        {found && <p class="best">{standingLabel(found.standing, t)}</p>}
        {found?.setup.custom && <p class="about">{t('options.noMedals')}</p>}
        {found && <MedalRow setup={found.setup} held={found.held} />}
      </div>
      <div class="row">
        <Button onClick={go.back}>{t('back')}</Button>
        <Button primary onClick={() => go.play(mode)}>
          {t('play')}
        </Button>
      </div>
    </Card>
  );
}

/** @type {Handlers<'options'>} */
export const actions = { options: (_, mode) => ({ screen: <OptionsCard mode={mode} /> }) };
