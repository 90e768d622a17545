// The settings screen.

import { useMemo } from 'preact/hooks';
import { Tray } from '../../core/paint/tray.js';
import { previewsOf } from '../../lib/board/index.js';
import { hasSilentMode } from '../../lib/device/index.js';
import { barOf, CUES, gainOf, playNotes, schedule } from '../../lib/sound/index.js';
import { artOf } from '../../lib/stage/index.js';
import { CHOICES, DEFAULT_HANDLING, DEFAULTS, EXTRA_FIGURES } from '../../lib/storage/index.js';
import {
  Button,
  Embedded,
  Page,
  Section,
  Segments,
  StyleChoice,
  SureButton,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { LANGUAGES } from '../../locales/index.js';
import { ArrangeScreen } from './arrange.jsx';
import { ListSetting, Slider, TimeField, Toggle } from './fields.jsx';
import { BindingsEditor, useRebinding } from './rebind.jsx';
import css from './settings.css';
import { TryField } from './try-field.jsx';

/** @import { Handling } from '#engine' */
/** @import { Handlers } from '../../lib/contract/index.js' */

/** @type {Record<string, Handling>} */
const PRESETS = {
  relaxed: { das: 260, arr: 80, dcd: 0, sdf: 10, guard: 200 },
  standard: DEFAULT_HANDLING,
  fast: { das: 125, arr: 16, dcd: 0, sdf: 40, guard: 100 },
  expert: { das: 95, arr: 0, dcd: 17, sdf: 'instant', guard: 50 },
};

/** @param {{ blocks: string }} props A T in that style of block. */
function BlockSample({ blocks }) {
  const { t, settings, skin } = useServices();
  const canvas = useMemo(() => {
    const tray = new Tray('sample');
    tray.fit(1, 2.2, Math.round(18 * devicePixelRatio), {
      ...skin(),
      grout: undefined,
      ...artOf({ ...settings.values, blocks }),
    });
    tray.paint(previewsOf('T'));
    tray.canvas.setAttribute('aria-hidden', 'true');
    return tray.canvas;
  }, [skin()]);
  return (
    <span class="sample">
      <Embedded nodes={[canvas]} />
      {t(`set.blocks.${blocks}`)}
    </span>
  );
}

function LookSection() {
  const { t, settings } = useServices();
  return (
    <Section title={t('set.look')}>
      <div class="columns">
        <ListSetting name="language" label={(tag) => LANGUAGES[tag]?.name ?? t('set.theme.auto')} />
        <ListSetting name="theme" />
        <ListSetting name="palette" />
        {['patterns', 'ghost', 'grid', 'effects'].map((name) => (
          <Toggle name={name} />
        ))}
      </div>
      <Segments
        name="blocks"
        title={t('set.blocks')}
        values={CHOICES.blocks.map(String)}
        chosen={settings.values.blocks}
        label={(blocks) => <BlockSample blocks={blocks} />}
        choose={(blocks) => settings.change({ blocks })}
      />
    </Section>
  );
}

function SoundSection() {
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
    <Section title={t('set.sound')}>
      <div class="columns">
        <Slider name="volume" format={format} onChange={() => playNotes(sound, [...CUES.drop, ...CUES.spin])} />
        <Slider name="music" format={format} value={sound.volumes().music} onChange={playBar} />
      </div>
      {hasSilentMode() && <p class="about">{t('set.silent')}</p>}
    </Section>
  );
}

function DevicesSection() {
  const { t, go, settings } = useServices();
  return (
    <Section title={t('set.devices')}>
      <div class="columns">
        <ListSetting name="touch" />
        {settings.values.touch === 'buttons' && <Button onClick={() => go.run('arrange')}>{t('arrange')}</Button>}
        {'vibrate' in navigator && <Toggle name="vibration" />}
      </div>
      <div class="columns">
        <Toggle name="oneSwitch" changes={(oneSwitch) => (oneSwitch ? { oneSwitch, mode: 'zen' } : { oneSwitch })} />
        <Slider name="scanTime" format={(ms) => t('set.seconds', { n: Number(ms) / 1000 })} step={100} />
      </div>
      <p class="about">{t('set.oneSwitch.about')}</p>
    </Section>
  );
}

function HandlingSection() {
  const { t, settings, gameOn } = useServices();
  const playing = gameOn()?.options.rotation;
  return (
    <Section title={t('set.handling')}>
      <div class="row">
        {Object.entries(PRESETS).map(([name, values]) => (
          <Button
            name={name}
            aria-pressed={JSON.stringify(values) === JSON.stringify(settings.handling)}
            onClick={() => settings.change({ ...values })}
          >
            {t(`preset.${name}`)}
          </Button>
        ))}
      </div>
      <div class="beside">
        <div class="stack">
          <Toggle name="frames" />
          <TimeField name="das" />
          <TimeField name="arr" />
          <TimeField name="dcd" />
          <Slider name="sdf" format={(factor) => (factor === 'instant' ? t('set.instant') : `${factor}×`)} />
          <TimeField name="guard" />
          <ListSetting name="rotation" label={(name) => name.toUpperCase()} />
          {playing && playing !== settings.values.rotation && (
            <p class="about">{t('set.nextGame', { name: playing.toUpperCase() })}</p>
          )}
        </div>
        <TryField />
      </div>
    </Section>
  );
}

function PracticeSection() {
  const { t, settings } = useServices();
  const { figures } = settings.values;
  return (
    <Section title={t('set.practice')}>
      <div class="columns">
        {EXTRA_FIGURES.map((name) => (
          <Toggle
            name={`show.${name}`}
            isOn={figures.includes(name)}
            changes={(isOn) => ({ figures: [...figures.filter((other) => other !== name), ...(isOn ? [name] : [])] })}
          />
        ))}
        <Toggle name="restartCountdown" />
      </div>
      <p class="about">{t('set.figuresFit')}</p>
    </Section>
  );
}

function SettingsScreen() {
  const { t, settings } = useServices();
  const rebinding = useRebinding();
  useStyles(css);
  return (
    <Page title={t('settings')} padButton={rebinding.padButton}>
      <LookSection />
      <SoundSection />
      <DevicesSection />
      <HandlingSection />
      <PracticeSection />
      <Section title={t('coach')}>
        <StyleChoice />
        <div class="columns">
          <Toggle name="allClears" />
        </div>
      </Section>
      <Section title={t('set.controls')}>
        <BindingsEditor rebinding={rebinding} />
      </Section>
      <div class="row">
        <SureButton label={t('set.reset')} act={() => settings.change(DEFAULTS)} />
      </div>
    </Page>
  );
}

/** @type {Handlers<'settings' | 'arrange'>} */
export const actions = {
  settings: () => ({ screen: <SettingsScreen /> }),
  arrange: () => ({ screen: <ArrangeScreen /> }),
};
