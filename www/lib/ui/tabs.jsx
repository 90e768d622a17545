// A row of tabs, and the panel of the chosen one.

/** @import { ComponentChildren, TargetedKeyboardEvent } from 'preact' */
/** @import { Choosing } from './fields.jsx' */

/** @type {Record<string, (at: number, count: number) => number>} Which tab each key leads to. */
const STEPS = {
  ArrowLeft: (at, count) => (at + count - 1) % count,
  ArrowRight: (at, count) => (at + 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/**
 * Each tab is a named button, so a pad and one switch reach it as they do any other.
 * @template {string | number} T
 * @param {Choosing<T> & { name: string, title: string, children?: ComponentChildren }} props `children` are the chosen
 *   tab's content, and `title` names the row to screen readers.
 */
export function Tabs({ name, title, values, chosen, label, choose, children }) {
  const chosenAt = Math.max(values.indexOf(/** @type {T} */ (chosen)), 0);
  /** @type {(event: TargetedKeyboardEvent<HTMLButtonElement>, at: number) => void} */
  const step = (event, at) => {
    const next = STEPS[event.key]?.(at, values.length);
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The shell would move the focus a second time.
    event.stopPropagation();
    event.currentTarget.parentElement?.querySelectorAll('button')[next].focus();
    choose(values[next]);
  };
  return (
    <div class="tabs">
      <div role="tablist" aria-label={title}>
        {values.map((value, at) => (
          <button
            key={value}
            type="button"
            role="tab"
            part="button"
            id={`${name}-tab-${at}`}
            name={`${name} ${value}`}
            aria-selected={at === chosenAt}
            aria-controls={`${name}-panel`}
            tabIndex={at === chosenAt ? 0 : -1}
            onClick={() => choose(value)}
            onKeyDown={(event) => step(event, at)}
          >
            {label(value)}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" id={`${name}-panel`} aria-labelledby={`${name}-tab-${chosenAt}`}>
        {children}
      </div>
    </div>
  );
}
