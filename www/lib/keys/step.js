// Changes a control's value for a device that has only buttons.

/**
 * @param {HTMLSelectElement | HTMLInputElement} control A list goes round.
 * @param {number} steps
 */
export function stepControl(control, steps) {
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + steps + control.length) % control.length;
  else control.stepUp(steps);
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}
