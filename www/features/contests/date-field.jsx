// A box for a date and a time, in the player's own zone.

import { Labelled } from '../../lib/ui/index.js';

/** @param {number} time As a `datetime-local` box has it. */
const written = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {{ name: string, label: string, value: number, left?: (time: number) => unknown }} props `left` hears a changed time once the box is left. */
export function DateField({ name, label, value, left }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const leave = ({ currentTarget: { value: text } }) =>
    text && text !== written(value) && left?.(new Date(text).getTime());
  return (
    <Labelled label={label}>
      <input type="datetime-local" name={name} key={value} defaultValue={written(value)} required onBlur={leave} />
    </Labelled>
  );
}
