// Opens the boards, keeps runs in stock, and posts each game that is to be posted.

import { h } from '../../core/dom.js';
import { attemptOf, competitionOf, standardBoards } from '../../lib/competition/index.js';
import { serverItemsOf } from '../../lib/server-items/index.js';
import { BoardsScreen } from './screen.jsx';

/** @import { Translate } from '../../core/types.js' */
/** @import { Attempt } from '../../lib/competition/index.js' */
/** @import { AddOn, GameHandle, Handlers, Services } from '../../lib/contract/index.js' */

/** A board that is being played has more runs in stock, since sprinters restart within seconds. */
const PLAYED_STOCK = 24;

/** @type {(services: Services, board?: string) => void} A failure waits for the next game. */
function restock(services, board) {
  const boards = [...standardBoards(services.settings.values), ...(board ? [board] : [])];
  competitionOf(services)
    .restock(boards)
    .catch(() => {});
}

/** @type {Handlers<'boards'>} */
export const actions = {
  boards(services, board) {
    competitionOf(services).items.set('keepsStock', true);
    restock(services, board);
    return { screen: <BoardsScreen first={board} /> };
  },
};

/** @type {(services: Services, signal: AbortSignal) => void} */
export function companion(services, signal) {
  const catchUp = () => {
    const items = serverItemsOf(services);
    if (items) competitionOf(services).outbox.send();
    if (items?.get('keepsStock')) restock(services);
  };
  catchUp();
  addEventListener('online', catchUp, { signal });
}

/** @type {(attempt: Attempt, t: Translate) => string} What the player has to know before they play it out. */
function lineOver({ competition, contest, practice, isDealt, number }, t) {
  if (practice) return t(`post.${practice}`);
  if (!isDealt) return contest || competition.items.get('postsAutomatically') ? t('post.offline') : '';
  return contest?.tries.most ? t('contest.try', { n: number, of: contest.tries.most }) : '';
}

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(services, { setup, game }) {
  const attempt = attemptOf(services, setup, game().pieces > 0);
  if (!attempt) return {};
  const { competition, contest, board } = attempt;
  competition.restock([board], contest?.task ? 2 : PLAYED_STOCK).catch(() => {});
  if (!contest) restock(services);
  const words = !contest?.task && lineOver(attempt, services.t);
  if (words) services.slots.banner.append(h('p.banner-line', {}, words));
  // Where tries are limited, one that is given up counts too. A restart before the first piece lands is free.
  let isUncounted = Boolean(contest?.tries.most);
  const countTry = () => {
    if (!isUncounted || !game().pieces) return;
    isUncounted = false;
    attempt.begin();
  };
  return {
    follow: countTry,
    // The piece and the restart may come in one frame.
    close: (reason) => reason !== 'broken' && countTry(),
    ended: (ending) => attempt.end(ending),
  };
}
