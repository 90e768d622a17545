// Without a page to link to, a replay's bare code stands in for its link, and there is no challenge.

import { practice } from '#engine';
import { script } from '../../app/fetching.js';
import { challengeFragment, toCode } from '../../app/share/code.js';
import { copy, saveReplay } from '../../app/share/copy.js';

/** @import { Given, Subject } from '../../app/types.js' */

export const needs = /** @type {const} */ (['t', 'notify', 'append', 'linkBase']);

const fumens = script(() => import('../../app/share/fumen.js'));

/** @type {Record<string, (given: Given<typeof needs>, subject: Required<Subject>) => Promise<undefined> | undefined>} */
export const actions = {
  copyReplay(given, { replay }) {
    const base = given.linkBase();
    return copy(given, base ? `${base}#replay=${toCode(replay)}` : toCode(replay));
  },
  challenge: (given, { setup, name }) =>
    copy(given, given.linkBase() + challengeFragment({ options: setup.options, name })),
  download: (_, { setup, replay }) => void saveReplay(setup.options, replay),
  copyFumen(given, { game }) {
    const position = practice(game);
    return copy(
      given,
      fumens().then(({ toFumen }) => toFumen(position)),
    );
  },
};
