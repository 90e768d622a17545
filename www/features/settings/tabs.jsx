// The tabs of the settings that come after the controls.

import { hasSilentMode } from '../../lib/device/index.js';
import { RewardChoices } from '../../lib/rewards/index.js';
import { barOf, CUES, gainOf, playNotes, schedule } from '../../lib/sound/index.js';
import { EXTRA_FIGURES } from '../../lib/storage/index.js';
import { Section, StyleChoice, useServices } from '../../lib/ui/index.js';
import { ChoiceSetting, Slider, Toggle } from './fields.jsx';

export const LookTab = () => (
  <>
    <Section>
      <ChoiceSetting name="theme" />
      <div class="columns">
        {['ghost', 'grid', 'effects'].map((name) => (
          <Toggle name={name} />
        ))}
      </div>
    </Section>
    <Section>
      <RewardChoices />
    </Section>
  </>
);

export function SoundTab() {
  const { t, sound } = useServices();
  const playBar = () => {
    sound.wake();
    const { context } = sound;
    if (context)
      schedule(
        context.destination,
        barOf(0, { level: 6, danger: false }),
        context.currentTime,
        gainOf(sound.volumes().music),
      );
  };
  const format = (/** @type {number | string} */ volume) => `${volume}%`;
  return (
    <Section>
      <div class="columns">
        <Slider name="volume" format={format} onChange={() => playNotes(sound, [...CUES.drop, ...CUES.spin])} />
        <Slider name="music" format={format} value={sound.volumes().music} onChange={playBar} />
      </div>
      {hasSilentMode() && <p class="about">{t('set.silent')}</p>}
    </Section>
  );
}

export function GameTab() {
  const { t, settings } = useServices();
  const { figures } = settings.values;
  return (
    <>
      <Section title={t('set.practice')}>
        <div class="columns">
          <Toggle name="restartCountdown" />
          {EXTRA_FIGURES.map((name) => (
            <Toggle
              name={`show.${name}`}
              isOn={figures.includes(name)}
              changes={(isOn) => ({ figures: [...figures.filter((other) => other !== name), ...(isOn ? [name] : [])] })}
            />
          ))}
        </div>
        <p class="about">{t('set.figuresFit')}</p>
      </Section>
      <Section title={t('coach')}>
        <StyleChoice />
        <Toggle name="allClears" />
      </Section>
    </>
  );
}

export function AccessTab() {
  const { t } = useServices();
  return (
    <>
      <Section>
        <ChoiceSetting name="palette" />
        <Toggle name="patterns" />
      </Section>
      <Section>
        <Toggle name="oneSwitch" changes={(oneSwitch) => (oneSwitch ? { oneSwitch, mode: 'zen' } : { oneSwitch })} />
        <p class="about">{t('set.oneSwitch.about')}</p>
        <Slider name="scanTime" format={(ms) => t('set.seconds', { n: Number(ms) / 1000 })} step={100} />
      </Section>
    </>
  );
}
