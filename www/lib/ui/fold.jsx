// What few players need, folded away under a title.

import { useRef } from 'preact/hooks';
import css from './fold.css';
import { classes, useLife, useStyles } from './hooks.js';

/** @import { ComponentChildren } from 'preact' */

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.name Of the line that opens it.
 * @param {string} [props.note] Sums up what is inside, so that no choice is hidden.
 * @param {boolean} [props.isPanel] It stands by itself on a page, as a section does.
 * @param {boolean} [props.open] It opens when this becomes true. Only the player closes it.
 * @param {ComponentChildren} props.children
 */
export function Fold({ title, name, note, isPanel, open, children }) {
  const node = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useStyles(css);
  useLife(() => open && node.current?.setAttribute('open', ''), [open]);
  return (
    <details class={classes('fold', isPanel && 'section')} part={isPanel ? 'panel' : undefined} ref={node}>
      <summary data-name={name}>
        <span>{title}</span> {note && <span class="about">{note}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
