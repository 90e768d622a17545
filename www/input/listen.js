// Connects the element to the keyboard, focus and the page's visibility. Every listener ends with the shell.

import { boundTo, chord } from './bindings.js';
import { listenForGestures } from './gestures.js';
import { moveFocus } from './navigate.js';

/** @import { Shell } from '../shell.js' */

/**
 * @param {Shell} shell
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was the game's.
 */
function keyDown(shell, event) {
  const { screen, settings, director } = shell;
  const { code, repeat, timeStamp } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  const binding = chord(event, settings.keys);
  const command = boundTo(settings.keys, binding);
  const { play, viewer } = director;
  if (code === 'Tab') return false;
  if (command === 'left' || command === 'right') shell.steering.set(code, command);
  if (play?.running) {
    if (!command || !play.takes(command)) return false;
    if (!repeat) play.press(code, command, timeStamp);
    return true;
  }
  if (viewer && !screen)
    return viewer.key(binding, target) || (Boolean(command) && !target.matches('input,select,button'));
  const isEnter = binding.endsWith('Enter') && binding === code;
  const isMove = command && command !== 'restart' && command !== 'pause';
  if ((isMove && director.isMashing(timeStamp)) || (isEnter && repeat)) return true;
  if (binding === 'Escape' && screen?.back) {
    if (!repeat) screen.back();
    return true;
  }
  if (target.matches('input,select,textarea') || (target.matches('button,summary') && (isEnter || code === 'Space'))) {
    return false;
  }
  if (isEnter) /** @type {HTMLElement | null | undefined} */ (screen?.node.querySelector('.primary'))?.click();
  else if (binding.startsWith('Arrow') && screen && !screen.inGame) moveFocus(shell, code);
  else if (command && !repeat) screen?.command?.(command);
  return isEnter || Boolean(command);
}

/** @param {Shell} shell */
export function listen(shell) {
  const { root, signal, director } = shell;
  /**
   * @template {Event} E
   * @param {EventTarget} target
   * @param {string} type
   * @param {(event: E) => unknown} handle
   * @param {boolean} [capture]
   */
  const on = (target, type, handle, capture) =>
    target.addEventListener(type, /** @type {EventListener} */ (handle), { signal, capture });
  const pause = () => director.active?.pause();
  const leave = () => {
    shell.steering.clear();
    director.play?.pause();
  };

  on(root, 'keydown', (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== 'Escape') shell.sound.wake();
    shell.stage.setTouch(false);
    if (!keyDown(shell, event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
  on(root, 'keyup', (/** @type {KeyboardEvent} */ event) => {
    // While Meta is down, macOS reports no other key's release.
    for (const code of event.key === 'Meta' ? Object.values(shell.settings.keys).flat() : [event.code]) {
      shell.steering.delete(code);
      director.play?.session.release(code, event.timeStamp);
    }
  });
  on(root, 'pointerup', () => shell.sound.wake());
  on(root, 'pointerdown', (/** @type {PointerEvent} */ event) => shell.stage.setTouch(event.pointerType === 'touch'));
  on(
    root,
    'click',
    (/** @type {PointerEvent} */ event) => {
      if (shell.stage.touch && director.isMashing(event.timeStamp)) event.stopPropagation();
      // Safari doesn't focus a button on a click.
      else if (!shell.focused) root.focus({ preventScroll: true });
    },
    true,
  );

  on(root, 'focusout', (/** @type {FocusEvent} */ { relatedTarget }) => {
    if (!root.contains(/** @type {Node} */ (relatedTarget))) queueMicrotask(leave);
  });
  on(window, 'blur', leave);
  on(window, 'pagehide', pause);
  on(document, 'visibilitychange', () => document.hidden && pause());
  const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || pause());
  // Observing afresh reports a game that was started out of sight.
  on(shell.host, 'fourfall-status', () => {
    sight.disconnect();
    sight.observe(root);
  });
  signal.addEventListener('abort', () => sight.disconnect());

  on(root, 'dragover', (/** @type {DragEvent} */ event) => {
    if (director.hasMenu && event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  on(root, 'drop', (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !director.hasMenu) return;
    event.preventDefault();
    shell.later((more) => more.open(shell, file));
  });

  const findPads = () => {
    try {
      if (shell.focused && navigator.getGamepads().some(Boolean)) shell.more().then((more) => more.pollPads(shell));
    } catch {
      // A frame may be forbidden gamepads.
    }
  };
  on(window, 'gamepadconnected', findPads);
  on(root, 'focusin', findPads);
  listenForGestures(shell, on);
}
