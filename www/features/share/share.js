// Without a page to link to, a replay's bare code stands in for its link, and there is no challenge.

import { practice } from '#engine';
import { script } from '../../lib/loading/index.js';
import { challengeFragment, copy, saveReplay, toCode } from '../../lib/share/index.js';

/** @import { Handlers } from '../../lib/contract/index.js' */

const fumens = script(() => import('../../lib/fumen/index.js'));

/** @type {Handlers<'copyReplay' | 'challenge' | 'download' | 'copyFumen'>} */
export const actions = {
  copyReplay(services, { replay }) {
    const base = services.linkBase();
    return copy(services, base ? `${base}#replay=${toCode(replay)}` : toCode(replay));
  },
  challenge(services, game) {
    const { setup, name } = game;
    if (services.go.has('dare') && setup.canRace) return { run: ['dare', game] };
    return copy(services, services.linkBase() + challengeFragment({ options: setup.options, name }));
  },
  download: (_, { setup, replay }) => void saveReplay(setup.options, replay),
  copyFumen(services, { game }) {
    const position = practice(game);
    return copy(
      services,
      fumens().then(({ toFumen }) => toFumen(position)),
    );
  },
};
