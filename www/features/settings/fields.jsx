// One setting as a labelled control. Every change applies, and is stored, at once.

import { useState } from 'preact/hooks';
import { CHOICES, RANGES } from '../../lib/storage/index.js';
import { Problem, Segments, Switch, TextField, useServices } from '../../lib/ui/index.js';
import { readTime, writeTime } from './typed.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Settings } from '../../lib/storage/index.js' */

/** @param {{ name: string, children: ComponentChildren }} props */
function SettingField({ name, children }) {
  const { t } = useServices();
  return (
    <div class="field">
      <label for={name}>{t(`set.${name}`)}</label>
      {children}
    </div>
  );
}

/**
 * @param {object} props
 * @param {'sdf' | 'volume' | 'music' | 'scanTime'} props.name
 * @param {(value: number | string) => string} props.format
 * @param {number} [props.value] It is the setting's own if absent.
 * @param {number} [props.step]
 * @param {() => void} [props.onChange] It is called when the player lets go.
 */
export function Slider({ name, format, value, ...props }) {
  const { settings } = useServices();
  const { min, max } = RANGES[name];
  const now = value ?? settings.values[name];
  // The soft drop's notch past the last factor is `instant`.
  const last = name === 'sdf' ? max + 1 : max;
  return (
    <SettingField name={name}>
      <span class="figure" aria-hidden="true">
        {format(now)}
      </span>
      <input
        type="range"
        name={name}
        id={name}
        min={min}
        max={last}
        {...props}
        value={typeof now === 'number' ? now : last}
        aria-valuetext={format(now)}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          settings.change({ [name]: valueAsNumber > max ? 'instant' : valueAsNumber })
        }
      />
    </SettingField>
  );
}

/** @param {{ name: 'das' | 'arr' | 'dcd' | 'guard' }} props A slider, with a box to type the time in. */
export function TimeField({ name }) {
  const { t, settings } = useServices();
  const { frames, [name]: ms } = settings.values;
  const { min, max } = RANGES[name];
  const [unit, written] = [t(frames ? 'set.unit.frames' : 'set.unit.ms'), writeTime(ms, frames)];
  /** What the box showed when the player typed something that won't do. */
  const [refusedAt, setRefusedAt] = useState(/** @type {string | undefined} */ (undefined));
  const isWrong = refusedAt === written;
  /** @param {string} text */
  const entered = (text) => {
    const typed = readTime(text, frames);
    const willDo = typed !== undefined && typed >= min && typed <= max;
    setRefusedAt(willDo ? undefined : written);
    if (willDo) settings.change({ [name]: typed });
    return willDo;
  };
  return (
    <SettingField name={name}>
      <TextField
        class="typed"
        name={`${name} typed`}
        inputMode="decimal"
        aria-label={t('set.typed', { name: t(`set.short.${name}`), unit })}
        aria-invalid={isWrong}
        value={written}
        entered={entered}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <span class="about">{unit}</span>
      <input
        type="range"
        name={name}
        id={name}
        min={min}
        max={max}
        value={ms}
        aria-valuetext={`${written} ${unit}`}
        onInput={({ currentTarget }) => settings.change({ [name]: currentTarget.valueAsNumber })}
      />
      {isWrong && (
        <Problem>{t('set.range', { min: writeTime(min, frames), max: writeTime(max, frames), unit })}</Problem>
      )}
    </SettingField>
  );
}

/** @param {{ name: 'rotation' | 'touch' | 'palette' | 'theme', label?: (value: string) => string }} props */
export function ChoiceSetting({ name, label }) {
  const { t, settings } = useServices();
  return (
    <Segments
      name={name}
      title={t(`set.${name}`)}
      values={CHOICES[name].map(String)}
      chosen={settings.values[name]}
      label={label ?? ((value) => t(`set.${name}.${value}`))}
      choose={(value) => settings.change({ [name]: value })}
    />
  );
}

/**
 * @param {{ name: string, isOn?: boolean, changes?: (isOn: boolean) => Partial<Settings> }} props It turns its own
 *   setting on and off, unless it is told otherwise.
 */
export function Toggle({ name, isOn, changes = (on) => ({ [name]: on }) }) {
  const { settings } = useServices();
  return (
    <SettingField name={name}>
      <Switch
        name={name}
        id={name}
        isOn={isOn ?? Boolean(settings.values[name])}
        turn={(on) => settings.change(changes(on))}
      />
    </SettingField>
  );
}
