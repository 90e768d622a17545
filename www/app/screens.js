// The screen that each phase puts over the stage.

import { bareResultScreen, faultScreen, loadingScreen, pauseScreen, preparingScreen, readyScreen } from './ui/cards.js';
import { legend } from './ui/legend.js';
import { menuScreen } from './ui/menu.js';
import { button } from './ui/widgets.js';

/** @import { Features } from './features.js' */
/** @import { Phase } from './machine.js' */
/** @import { Play } from './play.js' */
/** @import { MenuParts } from './ui/menu.js' */
/** @import { Ending, MakeScreen, Request, Services, Subject } from './types.js' */

/** A result that takes longer than this to load is shown bare meanwhile. */
const PATIENCE_MS = 400;

/** @type {(play: Play) => Subject} */
const subjectOf = ({ setup, game, origin }) => ({ setup, game, options: origin.again, name: origin.name });

/**
 * @param {Phase} phase
 * @param {MenuParts & { features: Pick<Features, 'commands'>, resume: () => void, finish: () => void }} parts
 * @returns {MakeScreen | undefined}
 */
export function screenOf(phase, { resume, finish, ...menu }) {
  const { t, go, buttons, library, controls, features } = menu;
  switch (phase.kind) {
    case 'loading':
      return loadingScreen;
    case 'menu':
      return (signal) => menuScreen(menu, signal);
    case 'ready': {
      const subject = { ...phase.preview, ...phase.choice };
      return () => readyScreen({ t, go, subject, extras: buttons('ready', subject), library, asked: phase.asked });
    }
    case 'preparing':
      return () => preparingScreen({ t, go });
    case 'paused': {
      const { play } = phase;
      const { rules, rank, options, brief } = play.setup;
      const commands = features.commands(play.setup).map(({ command }) => command);
      return () => {
        const extras = [...(brief ? [button(t(brief.back), go.back)] : []), ...buttons('pause', subjectOf(play))];
        const keys = legend(controls(), rules, commands);
        return pauseScreen({
          t,
          go,
          extras,
          keys,
          earlier: library.saves(2, play.origin.again),
          resume,
          finish: rank || options.goal ? undefined : finish,
        });
      };
    }
    case 'screen':
      return phase.make;
    case 'fault':
      return () => faultScreen({ t, go, fault: phase.fault, goOn: phase.goOn });
    default:
      return undefined;
  }
}

/**
 * Shows a game's result: the feature's if it can be had, and otherwise the outcome alone.
 * @param {Play} play
 * @param {Pick<Services, 't' | 'go' | 'warn'> & { load: false | ((ending: Ending) => Promise<Request>), show: (make: MakeScreen) => void }} parts
 * @param {AbortSignal} signal
 */
export async function showResult(play, parts, signal) {
  const { t, go, warn, load, show } = parts;
  if (!play.ending) return;
  const { record, filing } = play.ending;
  const ending = { ...subjectOf(play), replay: play.game.replay(), id: record.id, run: play.run, record, filing };
  const showBare = () => signal.aborted || show(() => bareResultScreen({ t, go, ending }));
  const patience = setTimeout(showBare, PATIENCE_MS);
  const retry = () => showResult(play, parts, signal);
  const request = load && (await load(ending).catch((error) => void (signal.aborted || warn(error, retry))));
  clearTimeout(patience);
  if (!request || !('screen' in request)) showBare();
  else if (!signal.aborted) show(request.screen);
}
