// Controls that hold a value.

import { useState } from 'preact/hooks';
import { CHOICES } from '../storage/index.js';
import { Button } from './buttons.jsx';
import { useServices } from './context.js';
import { useLife } from './hooks.js';

/** @import { ComponentChildren, ComponentProps, InputHTMLAttributes } from 'preact' */

/** @param {{ label: string, children: ComponentChildren }} props */
export const Labelled = ({ label, children }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: its child is the control
  <label class="named">
    <span class="label">{label}</span>
    {children}
  </label>
);

/**
 * @template T
 * @typedef {object} Choosing
 * @property {readonly T[]} values
 * @property {unknown} chosen
 * @property {(value: T) => ComponentChildren} label
 * @property {(value: T) => void} choose
 */

/**
 * @template T
 * @typedef {Choosing<T> & Pick<ComponentProps<'select'>, 'name' | 'id' | 'aria-label' | 'aria-describedby' | 'aria-invalid'>} SelectProps
 */

/**
 * @template {string | number} T
 * @param {SelectProps<T>} props
 */
export const Select = ({ values, chosen, label, choose, ...props }) => (
  <select
    {...props}
    value={`${chosen}`}
    onChange={({ currentTarget }) => choose(values[currentTarget.selectedIndex])}
    // Where the open list is part of the page, the shell would take its arrows, Enter and Escape.
    onKeyDown={(event) => event.target instanceof HTMLOptionElement && event.stopPropagation()}
  >
    {values.map((value) => (
      <option key={value} value={value}>
        {label(value)}
      </option>
    ))}
  </select>
);

/**
 * A row of buttons of which one is chosen.
 * @template {string | number} T
 * @param {Choosing<T> & { name: string, title: string }} props
 */
export const Segments = ({ name, title, values, chosen, label, choose }) => (
  <fieldset class="segments">
    <legend class="label">{title}</legend>
    {values.map((value) => (
      <Button name={`${name} ${value}`} aria-pressed={value === chosen} onClick={() => choose(value)}>
        {label(value)}
      </Button>
    ))}
  </fieldset>
);

/** @param {{ isOn: boolean, turn: (isOn: boolean) => void } & Pick<ComponentProps<'input'>, 'name' | 'id' | 'aria-describedby' | 'aria-invalid'>} props */
export const Switch = ({ isOn, turn, ...props }) => (
  <input
    {...props}
    type="checkbox"
    role="switch"
    aria-checked={isOn}
    checked={isOn}
    onChange={({ currentTarget }) => turn(currentTarget.checked)}
  />
);

/**
 * @typedef {object} Typing
 * @property {string | number} value
 * @property {(text: string) => void} [typed] Hears each change of the text.
 * @property {(text: string) => unknown} [entered] Hears the text once the player has finished. If it returns false,
 *   the text stays for them to mend.
 * @property {() => void} [onEnter]
 */

/**
 * A box that keeps what the player is typing until they have finished.
 * @param {Typing & Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'type' | 'role' | 'list'> & { isNumber?: boolean }} props
 */
export function TextField({ value, typed, entered, onEnter, isNumber, ...props }) {
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  // A value that was entered changes only when the typing is over, so what is left of that is out of date.
  useLife(() => entered && setDraft(undefined), [value]);
  return (
    <input
      autoComplete="off"
      {...props}
      {...(isNumber ? { type: 'number' } : { type: 'text' })}
      value={draft ?? value}
      onInput={({ currentTarget }) => {
        setDraft(currentTarget.value);
        typed?.(currentTarget.value);
      }}
      onChange={({ currentTarget }) => entered?.(currentTarget.value) === false || setDraft(undefined)}
      onBlur={() => entered || setDraft(undefined)}
      onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && onEnter?.()}
    />
  );
}

/** The player's choice of what the coach takes them to be after. */
export function StyleChoice() {
  const { t, settings } = useServices();
  return (
    <Segments
      name="style"
      title={t('style')}
      values={CHOICES.style}
      chosen={settings.values.style}
      label={(style) => t(`style.${style}`)}
      choose={(style) => settings.change({ style: `${style}` })}
    />
  );
}
