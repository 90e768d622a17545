// Binding keys and pad buttons to commands.

import { keys as DEFAULT_KEYS, pad as DEFAULT_PAD } from '#catalog';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { boundTo, chord } from '../../core/input/bindings.js';

/** @import { Services } from '../../app/types.js' */
/** @typedef {'keys' | 'pad'} Device */

/** Everything within the left hand's reach. */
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
  undo: ['KeyZ'],
  redo: ['KeyX'],
  hint: ['KeyG'],
  describe: ['KeyV'],
};

const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 ▲ ▼ ◀ ▶'.split(' ');
const MODIFIER = /^(Control|Alt|Meta)(Left|Right)$/;

/** @param {Pick<Services, 't' | 'settings' | 'keyName'>} services */
export function bindingsEditor({ t, settings, keyName }) {
  const node = h('div.stack', { tabindex: -1 });
  /** @type {{ device: Device, command: string } | undefined} */
  let listening;
  /** @type {(device: Device) => Record<string, any[]>} */
  const bindings = (device) => settings.values[device];
  /** @type {(device: Device, input: any) => string} */
  const nameOf = (device, input) => {
    if (device === 'pad') return PAD_NAMES[input] ?? `#${input}`;
    // Both Shift keys can be listed side by side.
    const side = /(?<=^(?:Shift|Control|Alt|Meta))[LR]/.exec(input);
    return keyName(input) + (side ? ` ${side}` : '');
  };

  /**
   * @param {Device} device
   * @param {string} command
   * @param {unknown} input
   * @param {boolean} bound Taking it from any other command.
   */
  const rebind = (device, command, input, bound) => {
    const lists = Object.entries(bindings(device)).map(([name, list]) => [
      name,
      [...list.filter((other) => other !== input), ...(bound && name === command ? [input] : [])],
    ]);
    settings.change({ [device]: Object.fromEntries(lists) });
    draw(`${device}-${command}`);
  };

  /** @param {unknown} input */
  const capture = (input) => {
    if (!listening) return;
    const { device, command } = listening;
    const owner = boundTo(bindings(device), input);
    if (!owner || owner === command) return rebind(device, command, input, true);
    const words = { key: nameOf(device, input), owner: t(`command.${owner}`), command: t(`command.${command}`) };
    const choices = [
      button(t('bind.move', words), () => rebind(device, command, input, true)),
      button(t('bind.keep'), () => draw(`${device}-${command}`)),
    ];
    const clash = h('div.clash', { role: 'alert' }, h('p', {}, t('bind.clash', words)), h('div.row', {}, ...choices));
    draw(`${device}-${command}`);
    node.querySelector(`[name="${device}-${command}"]`)?.closest('li')?.append(clash);
    choices[1].focus();
  };

  const stop = () => {
    listening = undefined;
  };

  /**
   * @param {Device} device
   * @param {string} command
   */
  const cell = (device, command) => {
    const label = t(`command.${command}`);
    const caps = bindings(device)[command].map((input) => {
      const key = nameOf(device, input);
      const onclick = () => rebind(device, command, input, false);
      return h('button.cap', { onclick, 'aria-label': t('bind.remove', { key, command: label }) }, key);
    });
    const name = `${device}-${command}`;
    const add = h('button.add', { name, 'aria-label': t(`bind.add.${device}`, { command: label }) }, '+');
    const cancel = () => {
      stop();
      add.textContent = '+';
    };
    add.onblur = cancel;
    add.onclick = () => {
      listening = { device, command };
      add.textContent = t(`bind.press.${device}`);
      add.focus();
    };
    /** @param {KeyboardEvent} event A modifier is bound alone on its release, since it may yet begin a chord. */
    const hear = (event) => {
      if (!listening || event.code === 'Tab' || event.repeat) return;
      if (MODIFIER.test(event.code) !== (event.type === 'keyup')) return;
      event.preventDefault();
      event.stopPropagation();
      if (device === 'pad' || !event.code || (event.code === 'Escape' && command !== 'pause')) cancel();
      else capture(chord(event, settings.values.keys));
    };
    add.onkeydown = add.onkeyup = hear;
    return h(`div.row.${device}-cell`, {}, ...caps, add);
  };

  /** @param {string} [focus] The name of the control to focus. */
  const draw = (focus) => {
    stop();
    /** @type {(name: string, changes: object) => HTMLElement} */
    const preset = (name, changes) => {
      const onclick = () => {
        settings.change(changes);
        draw(name);
      };
      return h('button', { name, onclick }, t(`preset.${name}`));
    };
    const heads = ['', t('bind.keys'), t('bind.pad')].map((text) => h('span.label', {}, text));
    const rows = Object.keys(DEFAULT_KEYS).map((command) =>
      h('li', {}, h('span', {}, t(`command.${command}`)), cell('keys', command), cell('pad', command)),
    );
    // Removing what has the focus would look like leaving the game.
    if (focus) node.focus({ preventScroll: true });
    node.replaceChildren(
      h(
        'div.row',
        {},
        preset('usual', { keys: DEFAULT_KEYS, pad: DEFAULT_PAD }),
        preset('oneHanded', { keys: ONE_HANDED }),
      ),
      h('ul.bindings', {}, h('li', { 'aria-hidden': 'true' }, ...heads), ...rows),
    );
    /** @type {HTMLElement | null} */ (node.querySelector(`[name="${focus}"]`))?.focus({ preventScroll: true });
  };

  draw();
  /** @param {number} pressed */
  const padButton = (pressed) => {
    if (listening?.device !== 'pad') return false;
    capture(pressed);
    return true;
  };
  return { node, padButton };
}
