// Moving about menus with arrow keys or a d-pad.

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Focuses the nearest control that way.
 * @param {HTMLElement} scope
 * @param {Element | null} focused
 * @param {string} arrow
 * @param {string} [selector] The controls to stop at.
 * @returns {boolean} Whether there was one.
 */
export function moveFocus(scope, focused, arrow, selector = 'button,summary') {
  const [dx, dy] = WAYS[arrow];
  const controls = [.../** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll(selector))].filter(
    (control) => control.offsetParent && !control.matches(':disabled'),
  );
  const from = controls.find((control) => control === focused)?.getBoundingClientRect();
  /** @param {HTMLElement} control */
  const cost = (control) => {
    if (!from) return 0;
    const to = control.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const ahead =
      dx * (to.left + to.right - from.left - from.right) + dy * (to.top + to.bottom - from.top - from.bottom);
    const beyond = dx ? Math.abs(ahead) >= from.width : Math.abs(ahead) >= from.height;
    return ahead > 0 && beyond ? (dx ? gapX + gapY * 50 : gapY + gapX / 8) : Infinity;
  };
  const [next] = controls.filter((control) => cost(control) < Infinity).sort((a, b) => cost(a) - cost(b));
  next?.focus();
  return Boolean(next);
}

/** @param {HTMLElement} [scope] The button that Enter, or a pad's A, presses when no other has the focus. */
export const primaryOf = (scope) => /** @type {HTMLElement | null | undefined} */ (scope?.querySelector('.primary'));
