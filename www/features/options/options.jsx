// A card with a mode's choices, and the best and medals that go with them.

import { modes } from '#catalog';
import { resolve } from '#engine';
import { listed, optionLabel, optionsOf, settingOf, standingLabel, USUAL_MATCH_RULES } from '../../lib/games/index.js';
import { MatchRules } from '../../lib/rule-ui/index.js';
import { CHOICES, medalHeld } from '../../lib/storage/index.js';
import {
  Button,
  Card,
  classes,
  Fold,
  MedalRow,
  Segments,
  useServices,
  useStored,
  useStyles,
} from '../../lib/ui/index.js';
import { ChosenOpponent, Ladder } from './ladder.jsx';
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

/** @param {{ mode: Mode }} props */
function ModeChoices({ mode }) {
  const { t } = useServices();
  return (
    <>
      <p class="about">{t(`about.${mode}`)}</p>
      {modes[mode].choices.map((choice) => (
        <SettingRow
          name={settingOf(mode, choice)}
          title={t(`choose.${choice.option}`)}
          label={(value) => (choice.option === 'level' ? value : optionLabel(choice.option, value, t))}
        />
      ))}
    </>
  );
}

/** @param {{ options: Options }} props Its title says what has been changed, so that none is forgotten. */
function MatchTerms({ options }) {
  const { t, settings } = useServices();
  const { firstTo } = settings.values;
  const note = listed(firstTo > 1 && t('result.firstTo', { n: firstTo }), options.rules && t('customRules'));
  return (
    <Fold name="terms" title={t('options.rules')} note={note}>
      <SettingRow name="firstTo" title={t('options.firstTo')} label={(n) => n} />
      <MatchRules options={options} change={(rules) => settings.remember({ ...USUAL_MATCH_RULES, ...rules })} />
    </Fold>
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
  const { opponent } = setup.options;
  return (
    <Card class={classes('options', Boolean(opponent) && 'match')} title={t(`mode.${mode}`)} back={go.back}>
      {opponent ? (
        <>
          <ChosenOpponent opponent={opponent} />
          <Ladder />
          <MatchTerms options={options} />
        </>
      ) : (
        <ModeChoices mode={mode} />
      )}
      <div class="standing">
        <p class="best">{standingLabel(found?.standing, t)}</p>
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
