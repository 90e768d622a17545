// The hooks that screens share.

import { render } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useScreenState, useServices } from './context.js';

/** @import { VNode } from 'preact' */

/**
 * Starts something once the component is in the document, and again when an input changes. The signal ends before
 * that, and when the component goes.
 * @param {(signal: AbortSignal) => unknown} start
 * @param {unknown[]} inputs
 */
export function useLife(start, inputs) {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/** @param {string} css A screen's own styles, which apply only while it is on show. */
export function useStyles(css) {
  const { services, isShown } = useScreenState();
  const signal = useSignal([isShown]);
  // This comes before any effect, since a child may measure itself in one.
  useMemo(() => isShown && services.adopt(css, signal), [signal]);
}

/**
 * The result of some work, once there is one. It stays on show while the work is done again for new inputs.
 * A failure becomes a notice.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {T | undefined}
 */
export function useLoaded(load, inputs) {
  const { warn } = useServices();
  const [result, setResult] = useState(/** @type {{ value?: T }} */ ({}));
  useLife(
    (signal) =>
      load(signal).then(
        (value) => signal.aborted || setResult({ value }),
        (error) => signal.aborted || warn(error),
      ),
    inputs,
  );
  return result.value;
}

/** @type {typeof useLoaded} As {@link useLoaded}, and it reads again when storage has changed or a day has begun. */
export function useStored(read, inputs) {
  return useLoaded(read, [useScreenState().revision, ...inputs]);
}

/** @returns {() => void} Renders the component again, after a change to something that isn't its state. */
export function useRerender() {
  const [, setToken] = useState({});
  return () => setToken({});
}

/** @param {(string | false | undefined)[]} names The names that apply are joined into one `class`. */
export const classes = (...names) => names.filter(Boolean).join(' ');

/**
 * Makes a node for the stage, which is not drawn by Preact. The node never changes, and has no context.
 * @param {VNode | undefined} content
 * @returns {Element | undefined}
 */
export function toNode(content) {
  const holder = document.createElement('div');
  render(content, holder);
  return holder.firstElementChild ?? undefined;
}

/** @type {(source: EventTarget, type: string) => void} Renders the component again at each such event. */
export function useEvents(source, type) {
  const rerender = useRerender();
  useLife((signal) => source.addEventListener(type, rerender, { signal }), [source]);
}

/**
 * A ref for a `div` whose content Preact doesn't draw, such as a canvas.
 * @param {(node: HTMLDivElement, signal: AbortSignal) => unknown} fill
 * @param {unknown[]} inputs It is filled again when one changes.
 */
export function useFilled(fill, inputs) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLife((signal) => ref.current && fill(ref.current, signal), inputs);
  return ref;
}

/** @type {(inputs?: unknown[]) => AbortSignal} It ends when the component goes, and is replaced when an input changes. */
export function useSignal(inputs = []) {
  const life = useMemo(() => new AbortController(), inputs);
  useLayoutEffect(() => () => life.abort(), [life]);
  return life.signal;
}
