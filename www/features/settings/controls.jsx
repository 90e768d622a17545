// The first tab of the settings: keys, handling and touch.

import { useState } from 'preact/hooks';
import { DEFAULT_HANDLING } from '../../lib/storage/index.js';
import { Button, Fold, Section, Segments, useServices } from '../../lib/ui/index.js';
import { ChoiceSetting, Slider, TimeField, Toggle } from './fields.jsx';
import { BindingsEditor } from './rebind.jsx';
import { TryField } from './try-field.jsx';

/** @import { Handling } from '#engine' */
/** @import { Rebinding } from './rebind.jsx' */

/** @type {Record<string, Handling>} */
const PRESETS = {
  relaxed: { das: 260, arr: 80, dcd: 0, sdf: 10, guard: 200 },
  standard: DEFAULT_HANDLING,
  fast: { das: 125, arr: 16, dcd: 0, sdf: 40, guard: 100 },
  expert: { das: 95, arr: 0, dcd: 17, sdf: 'instant', guard: 50 },
};

function TouchSection() {
  const { t, go, settings } = useServices();
  return (
    <Section>
      <ChoiceSetting name="touch" />
      {settings.values.touch === 'buttons' && <Button onClick={() => go.run('arrange')}>{t('arrange')}</Button>}
      {'vibrate' in navigator && <Toggle name="vibration" />}
    </Section>
  );
}

function HandlingSection() {
  const { t, settings, gameOn } = useServices();
  const playing = gameOn()?.options.rotation;
  const presets = Object.keys(PRESETS);
  return (
    <Section title={t('set.handling')}>
      <div class="beside">
        <div class="stack">
          <Segments
            name="preset"
            title={t('set.preset')}
            values={presets}
            chosen={presets.find((name) => JSON.stringify(PRESETS[name]) === JSON.stringify(settings.handling))}
            label={(name) => t(`preset.${name}`)}
            choose={(name) => settings.change({ ...PRESETS[name] })}
          />
          <TimeField name="das" />
          <TimeField name="arr" />
          <Slider name="sdf" format={(factor) => (factor === 'instant' ? t('set.instant') : `${factor}×`)} />
          <Fold name="handling" title={t('set.moreHandling')}>
            <TimeField name="dcd" />
            <TimeField name="guard" />
            <Toggle name="frames" />
            <ChoiceSetting name="rotation" label={(name) => name.toUpperCase()} />
            {playing && playing !== settings.values.rotation && (
              <p class="about">{t('set.nextGame', { name: playing.toUpperCase() })}</p>
            )}
          </Fold>
        </div>
        <TryField />
      </div>
    </Section>
  );
}

/** @param {{ rebinding: Rebinding }} props What the player has in their hands comes first. */
export function ControlsTab({ rebinding }) {
  const { t, isTouch } = useServices();
  // The order is kept while the tab is open, so that nothing moves under a finger.
  const [leadsWithTouch] = useState(isTouch);
  const sections = [
    <Section title={t('set.controls')}>
      <BindingsEditor rebinding={rebinding} />
    </Section>,
    <HandlingSection />,
    <TouchSection />,
  ];
  return <>{leadsWithTouch ? sections.reverse() : sections}</>;
}
