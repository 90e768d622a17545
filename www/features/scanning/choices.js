// What there is to choose from: a piece's places in a game, and the controls of a screen.

import { tapRoutes } from '#engine';
import { stepControl } from '../../lib/keys/index.js';
import { DEFAULT_HANDLING } from '../../lib/storage/index.js';

/** @import { Game } from '#engine' */
/** @import { Services } from '../../lib/contract/index.js' */

/**
 * @typedef {object} ScanChoice
 * @property {string} [words] What it is, where that can't be seen.
 * @property {number[][]} [cells] These are ringed in the well.
 * @property {HTMLElement} [node] This is ringed on the screen.
 * @property {() => ScanChoice[] | void} take May lead to finer choices.
 */

/** The commands come after this many places, so that neither is long to wait for. */
const FIRST_PLACES = 6;
/** More controls than this are offered a group at a time. */
const MOST_AT_ONCE = 9;
const CONTROLS = 'button,select,summary,[type="range"],[type="checkbox"]';
const GROUPS = '.top,[data-group],.doors,.section,.segments,[role="tablist"],.list li,.bindings li,.columns';

/** @type {(game: Game, services: Pick<Services, 't' | 'sink'>) => ScanChoice[]} */
export function movesOf(game, { t, sink }) {
  /** @param {string[]} commands */
  const tap = (commands) => {
    // Under the player's own handling, one tap might go all the way to a wall or the floor.
    game.setHandling(DEFAULT_HANDLING, game.time);
    const stamp = performance.now();
    for (const command of commands) {
      sink.press('switch', command, stamp);
      sink.release('switch', stamp);
    }
  };
  const places = tapRoutes(game).map(({ place: { cells }, taps }) => ({ cells, take: () => tap(taps) }));
  const commands = [game.previews().canHold && 'hold', game.rules.undo && game.pieces > 0 && 'undo', 'pause']
    .filter((command) => command !== false)
    .map((command) => ({ words: t(`command.${command}`), take: () => tap([command]) }));
  return places.length ? [...places.slice(0, FIRST_PLACES), ...commands, ...places.slice(FIRST_PLACES)] : [];
}

/** @param {HTMLElement} control A slider goes up a tenth at a time, and then round. */
function work(control) {
  if (control instanceof HTMLInputElement && control.type === 'range') {
    const [min, max, step] = [control.min, control.max, control.step || 1].map(Number);
    stepControl(control, control.valueAsNumber < max ? Math.ceil((max - min) / step / 10) : (min - max) / step);
  } else if (control instanceof HTMLSelectElement) stepControl(control, 1);
  else control.click();
}

/**
 * @param {HTMLElement} scope
 * @param {boolean} [singly] With no groups, however many there are.
 * @returns {ScanChoice[]} The scope's controls, with its main button first.
 */
export function controlsOf(scope, singly) {
  const controls = [.../** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll(CONTROLS))]
    .filter(
      (control) =>
        control.offsetParent &&
        !control.matches(':disabled,[aria-disabled="true"],.cluster *,details:not([open]) > div *'),
    )
    .sort((a, b) => Number(b.matches('.primary')) - Number(a.matches('.primary')));
  /** @param {HTMLElement} control Gives the control's outermost group within the scope, if it shares one. */
  const groupOf = (control) => {
    const group = /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(GROUPS)]).find((each) =>
      each.contains(control),
    );
    return group && controls.filter((other) => group.contains(other)).length > 1 ? group : control;
  };
  const nodes = controls.length > MOST_AT_ONCE && !singly ? new Set(controls.map(groupOf)) : controls;
  return [...nodes].map((node) => ({ node, take: () => (node.matches(CONTROLS) ? work(node) : controlsOf(node)) }));
}
