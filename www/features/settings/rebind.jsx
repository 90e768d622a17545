// Binding keys and pad buttons to commands.

import { useRef, useState } from 'preact/hooks';
import { actions, keys as DEFAULT_KEYS, pad as DEFAULT_PAD } from '#catalog';
import { boundTo, chord } from '../../core/input/bindings.js';
import { AXES, HATS } from '../../core/input/pad-inputs.js';
import { connectedPads } from '../../lib/device/index.js';
import { PAD_NAMES } from '../../lib/keys/index.js';
import { Button, Problem, Segments, useLife, useServices } from '../../lib/ui/index.js';

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { SettingsStore } from '../../lib/storage/index.js' */

/** @typedef {{ device: 'keys' | 'pad', command: string }} Slot One command's bindings on one device. */
/** @typedef {string | number} BoundInput A key's code, or a pad's input. */

/** Everything is within the left hand's reach. */
const ONE_HANDED = {
  ...DEFAULT_KEYS,
  left: ['KeyA'],
  right: ['KeyD'],
  softDrop: ['KeyS'],
  hardDrop: ['Space'],
  rotateCw: ['KeyW', 'KeyE'],
  rotateCcw: ['KeyQ'],
  rotate180: ['KeyF'],
  hold: ['KeyC', 'ShiftLeft'],
  pause: ['Escape'],
  // This is out of the way of the keys that turn.
  restart: ['Digit5'],
  undo: ['KeyZ'],
  redo: ['KeyX'],
  hint: ['KeyG'],
  describe: ['KeyV'],
};

/** The sets of bindings that one press gives each device. */
const LAYOUTS = { keys: { usual: DEFAULT_KEYS, oneHanded: ONE_HANDED }, pad: { usualPad: DEFAULT_PAD } };

const DEVICES = /** @type {const} */ (['keys', 'pad']);
const MODIFIER = /^(Control|Alt|Meta)(Left|Right)$/;
/** With only a pad in hand, any button would be bound, so the wait for one ends by itself. */
const PAD_WAIT_MS = 5000;
const PAD_BACK = 1;

/** @type {(input: BoundInput, services: Services) => string} */
function inputName(input, { t, keyName }) {
  if (typeof input === 'string') {
    // Both Shift keys can be listed side by side.
    const side = /(?<=^(?:Shift|Control|Alt|Meta))[LR]/.exec(input);
    return keyName(input) + (side ? ` ${side}` : '');
  }
  if (input >= HATS) return `${t('bind.hat')} ${'▲▶▼◀'[(input - HATS) % 4]}`;
  if (input >= AXES) return `${t('bind.axis', { n: ((input - AXES) >> 1) + 1 })} ${input % 2 ? '+' : '−'}`;
  return PAD_NAMES[input] ?? `#${input}`;
}

/** @type {(settings: SettingsStore, device: Slot['device']) => Record<string, BoundInput[]>} */
const bindingsOf = (settings, device) => settings.values[device];

/** The state of the bindings' editor. The screen holds it, since a pad's presses come to the screen. */
export function useRebinding() {
  const { settings, surface } = useServices();
  const [listening, listen] = useState(/** @type {Slot | undefined} */ (undefined));
  const [clash, setClash] = useState(
    /** @type {Slot & { input: BoundInput, owner: string } | undefined} */ (undefined),
  );
  useLife(
    (signal) => {
      const timer = listening?.device === 'pad' ? setTimeout(() => listen(undefined), PAD_WAIT_MS) : 0;
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [listening],
  );

  /** @param {Slot} slot Puts the focus back on its button. */
  const settle = ({ device, command }) => {
    const button = surface.controls().querySelector(`[name="${device}-${command}"]`);
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
    setClash(undefined);
  };
  /** @type {(slot: Slot, input: BoundInput, isBound: boolean) => void} The input is taken from any other command. */
  const rebind = (slot, input, isBound) => {
    settings.refresh();
    const lists = Object.entries(bindingsOf(settings, slot.device)).map(([command, list]) => [
      command,
      [...list.filter((other) => other !== input), ...(isBound && command === slot.command ? [input] : [])],
    ]);
    settings.change({ [slot.device]: Object.fromEntries(lists) });
    settle(slot);
  };
  /** @param {BoundInput} input */
  const capture = (input) => {
    if (!listening) return;
    const owner = boundTo(bindingsOf(settings, listening.device), input);
    if (owner && owner !== listening.command) setClash({ ...listening, input, owner });
    else rebind(listening, input, true);
    listen(undefined);
  };
  /** @param {number} pressed */
  const padButton = (pressed) => {
    if (listening?.device === 'pad') capture(pressed);
    else if (listening && pressed === PAD_BACK) listen(undefined);
    else return false;
    return true;
  };
  return { listening, listen, clash, settle, rebind, capture, padButton };
}

/** @typedef {ReturnType<typeof useRebinding>} Rebinding */

/** @param {{ slot: Slot, rebinding: Rebinding }} props */
function SlotCell({ slot, rebinding: { listening, listen, rebind, capture } }) {
  const services = useServices();
  const { t, settings } = services;
  const { device, command } = slot;
  const label = t(`command.${command}`);
  const isListening = listening?.device === device && listening.command === command;
  /** @param {KeyboardEvent} event A modifier is bound alone on its release, since it may yet begin a chord. */
  const hear = (event) => {
    if (!isListening || event.code === 'Tab' || event.repeat) return;
    if (MODIFIER.test(event.code) !== (event.type === 'keyup')) return;
    event.preventDefault();
    event.stopPropagation();
    if (device === 'pad' || !event.code || (event.code === 'Escape' && command !== 'pause')) listen(undefined);
    else capture(chord(event, settings.values.keys));
  };
  /** @param {{ currentTarget: HTMLElement }} event Safari doesn't focus a button on a click. */
  const toggle = ({ currentTarget }) => {
    currentTarget.focus();
    listen(isListening ? undefined : slot);
  };
  return (
    <div class="row">
      {bindingsOf(settings, device)[command].map((input) => (
        <Button
          key={input}
          class="cap"
          aria-label={t('bind.remove', { key: inputName(input, services), command: label })}
          onClick={() => rebind(slot, input, false)}
        >
          {inputName(input, services)}
        </Button>
      ))}
      <Button
        class="add"
        name={`${device}-${command}`}
        aria-label={t(`bind.add.${device}`, { command: label })}
        onClick={toggle}
        onBlur={() => isListening && listen(undefined)}
        onKeyDown={hear}
        onKeyUp={hear}
      >
        {isListening ? t(`bind.press.${device}`) : '+'}
      </Button>
    </div>
  );
}

/**
 * Asks whether to take an input from the command that has it.
 * @param {{ clash: NonNullable<Rebinding['clash']>, rebinding: Rebinding }} props
 */
function ClashQuestion({ clash, rebinding: { rebind, settle } }) {
  const services = useServices();
  const { t, settings } = services;
  const { device, command, input, owner } = clash;
  const keep = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLife(() => keep.current?.focus(), [clash]);
  const words = { key: inputName(input, services), owner: t(`command.${owner}`), command: t(`command.${command}`) };
  return (
    <div class="clash" role="alert">
      <p>{`${t('bind.clash', words)} ${bindingsOf(settings, device)[owner].length === 1 ? t('bind.last', words) : ''}`}</p>
      <div class="row">
        <Button onClick={() => rebind(clash, input, true)}>{t('bind.move', words)}</Button>
        <Button ref={keep} onClick={() => settle(clash)}>
          {t('bind.keep')}
        </Button>
      </div>
    </div>
  );
}

/** @param {{ rebinding: Rebinding }} props It lists one device at a time, and starts with a pad if one is plugged in. */
export function BindingsEditor({ rebinding }) {
  const { t, settings } = useServices();
  const [device, setDevice] = useState(() => DEVICES[connectedPads().length ? 1 : 0]);
  const { clash } = rebinding;
  const unbound = [...actions, 'pause'].filter((command) => !bindingsOf(settings, device)[command].length);
  const commands = new Intl.ListFormat(t.language).format(unbound.map((command) => t(`command.${command}`)));
  return (
    <div class="stack" tabIndex={-1}>
      <Segments
        name="device"
        title={t('bind.device')}
        values={DEVICES}
        chosen={device}
        label={(each) => t(`bind.${each}`)}
        choose={setDevice}
      />
      {unbound.length > 0 && <Problem>{t(`bind.none.${device}`, { commands })}</Problem>}
      <ul class="bindings">
        {Object.keys(DEFAULT_KEYS).map((command) => (
          <li>
            <span>{t(`command.${command}`)}</span>
            <SlotCell slot={{ device, command }} rebinding={rebinding} />
            {clash?.command === command && clash.device === device && (
              <ClashQuestion clash={clash} rebinding={rebinding} />
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        {Object.entries(LAYOUTS[device]).map(([name, layout]) => (
          <Button key={name} name={name} onClick={() => settings.change({ [device]: layout })}>
            {t(`preset.${name}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}
