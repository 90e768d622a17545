// Binding keys and pad buttons to commands.

import { actions, keys as DEFAULT_KEYS, pad as DEFAULT_PAD } from '#catalog';
import { PAD_NAMES } from '../../app/ui/keys.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { boundTo, chord } from '../../core/input/bindings.js';
import { AXES, HATS } from '../../core/input/pad-inputs.js';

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
  // Out of the way of the keys that turn.
  restart: ['Digit5'],
  undo: ['KeyZ'],
  redo: ['KeyX'],
  hint: ['KeyG'],
  describe: ['KeyV'],
};

const MODIFIER = /^(Control|Alt|Meta)(Left|Right)$/;
/** With only a pad in hand, any button would be bound, so the wait for one ends by itself. */
const PAD_WAIT_MS = 5000;
const PAD_BACK = 1;

/** @type {(input: number, t: Services['t']) => string} */
function padName(input, t) {
  if (input >= HATS) return `${t('bind.hat')} ${'▲▶▼◀'[(input - HATS) % 4]}`;
  if (input >= AXES) return `${t('bind.axis', { n: ((input - AXES) >> 1) + 1 })} ${input % 2 ? '+' : '−'}`;
  return PAD_NAMES[input] ?? `#${input}`;
}

/** @param {Pick<Services, 't' | 'settings' | 'keyName'>} services */
export function bindingsEditor({ t, settings, keyName }) {
  const node = h('div.stack', { tabindex: -1 });
  /** @type {{ device: Device, command: string, cancel: () => void } | undefined} */
  let listening;
  /** @type {(device: Device) => Record<string, any[]>} */
  const bindings = (device) => settings.values[device];
  /** @type {(device: Device, input: any) => string} */
  const nameOf = (device, input) => {
    if (device === 'pad') return padName(input, t);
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
    settings.refresh();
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
    const isLast = bindings(device)[owner].length === 1;
    const warning = `${t('bind.clash', words)} ${isLast ? t('bind.last', words) : ''}`;
    const clash = h('div.clash', { role: 'alert' }, h('p', {}, warning), h('div.row', {}, ...choices));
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
      if (listening) return cancel();
      const wait = { device, command, cancel };
      listening = wait;
      if (device === 'pad') setTimeout(() => listening === wait && cancel(), PAD_WAIT_MS);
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
    /** @param {Device} device */
    const warning = (device) => {
      const unbound = [...actions, 'pause'].filter((command) => !bindings(device)[command].length);
      const commands = new Intl.ListFormat(t.language).format(unbound.map((command) => t(`command.${command}`)));
      return unbound.length ? h('p.problem', { role: 'alert' }, t(`bind.none.${device}`, { commands })) : '';
    };
    // Removing what has the focus would look like leaving the game.
    if (focus) node.focus({ preventScroll: true });
    node.replaceChildren(
      h(
        'div.row',
        {},
        preset('usual', { keys: DEFAULT_KEYS, pad: DEFAULT_PAD }),
        preset('oneHanded', { keys: ONE_HANDED }),
      ),
      warning('keys'),
      warning('pad'),
      h('ul.bindings', {}, h('li', { 'aria-hidden': 'true' }, ...heads), ...rows),
    );
    /** @type {HTMLElement | null} */ (node.querySelector(`[name="${focus}"]`))?.focus({ preventScroll: true });
  };

  draw();
  /** @param {number} pressed */
  const padButton = (pressed) => {
    if (listening?.device === 'pad') capture(pressed);
    else if (listening && pressed === PAD_BACK) listening.cancel();
    else return false;
    return true;
  };
  return { node, padButton };
}
