// Makes the browser's Back go back one screen. There is a history entry for each step from home. One that is left
// over, because the player came back by the game's own buttons, is skipped on the way out.

/** @param {HTMLElement} game */
export function followBack(game) {
  /** @returns {number} The present entry's steps from home. */
  const stepsHere = () => history.state?.steps ?? 0;
  let at = stepsHere();
  let shown = { depth: 0, back() {} };

  /** @type {(depth: number, back: () => void) => void} */
  const navigated = (depth, back) => {
    shown = { depth, back };
    while (at < depth) history.pushState({ steps: ++at }, '');
  };
  Object.assign(game, { [Symbol.for('fourfall.navigated')]: navigated });

  if (!history.state) history.replaceState({ steps: 0 }, '');
  addEventListener('popstate', () => {
    // A link that is followed or typed makes an entry with no state.
    if (!history.state) return history.replaceState({ steps: ++at, isNew: true }, '');
    const isBack = stepsHere() < at;
    at = stepsHere();
    if (isBack && shown.depth) shown.back();
    else if (isBack) history.go(-at - 1);
  });
}
