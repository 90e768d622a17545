// Without a page to link to, a replay's bare code stands in for its link, and there is no challenge.

import { practice } from '#engine';
import { script } from '../../app/fetching.js';
import { canRace } from '../../app/round/ghosts.js';
import { challengeFragment, toCode } from '../../app/share/code.js';
import { copy, saveReplay } from '../../app/share/copy.js';

/** @import { Given, Request, Subject } from '../../app/types.js' */

export const needs = /** @type {const} */ (['t', 'go', 'notify', 'append', 'linkBase']);

const fumens = script(() => import('../../app/share/fumen.js'));

/** @type {Record<string, (given: Given<typeof needs>, subject: Required<Subject>) => Promise<Request> | Request>} */
export const actions = {
  copyReplay(given, { replay }) {
    const base = given.linkBase();
    return copy(given, base ? `${base}#replay=${toCode(replay)}` : toCode(replay));
  },
  challenge(given, subject) {
    const { setup, name } = subject;
    if (given.go.has('dare') && canRace(setup)) return { run: 'dare', with: subject };
    return copy(given, given.linkBase() + challengeFragment({ options: setup.options, name }));
  },
  download: (_, { setup, replay }) => void saveReplay(setup.options, replay),
  copyFumen(given, { game }) {
    const position = practice(game);
    return copy(
      given,
      fumens().then(({ toFumen }) => toFumen(position)),
    );
  },
};
