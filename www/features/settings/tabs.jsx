// The tabs of the settings that come after the controls.

import { useMemo } from 'preact/hooks';
import { Tray } from '../../core/paint/tray.js';
import { previewsOf } from '../../lib/board/index.js';
import { hasSilentMode } from '../../lib/device/index.js';
import { barOf, CUES, gainOf, playNotes, schedule } from '../../lib/sound/index.js';
import { artOf } from '../../lib/stage/index.js';
import { CHOICES, EXTRA_FIGURES } from '../../lib/storage/index.js';
import { Embedded, Section, Segments, StyleChoice, useServices } from '../../lib/ui/index.js';
import { ChoiceSetting, Slider, Toggle } from './fields.jsx';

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

export function LookTab() {
  const { t, settings } = useServices();
  return (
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
        <Segments
          name="blocks"
          title={t('set.blocks')}
          values={CHOICES.blocks.map(String)}
          chosen={settings.values.blocks}
          label={(blocks) => <BlockSample blocks={blocks} />}
          choose={(blocks) => settings.change({ blocks })}
        />
      </Section>
    </>
  );
}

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
