// Fetches a contest with the runs that it needs, and makes its games. It has no DOM.

import { readPuzzle } from '#engine';
import { stockOf } from '../../lib/server-items/index.js';
import { fieldsOf } from '../../lib/values/index.js';

/** @import { Contest, HomeworkTask } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Competition } from '../../lib/competition/index.js' */
/** @import { Choice } from '../../lib/contract/index.js' */

const MOST_REMEMBERED = 30;

/** @type {WeakMap<Contest, number>} When each stops taking games, by this device's clock. */
const closings = new WeakMap();

/** @type {(competition: Competition, id: string, contest?: Contest) => void} Without a contest, it is forgotten. */
export function remember({ items }, id, contest) {
  const others = (items.get('contests') ?? []).filter((link) => link.id !== id);
  const own = contest ? [{ id, name: contest.plan.name, starts: contest.plan.starts, ends: contest.plan.ends }] : [];
  items.set('contests', [...own, ...others].slice(0, MOST_REMEMBERED));
}

/** @type {(competition: Competition, id: string) => Promise<Contest>} */
export async function openContest(competition, id) {
  const path = `contests/${encodeURIComponent(id)}?player=${competition.account?.id ?? ''}`;
  /** @type {Contest} */
  const contest = await competition.ask(path).catch((error) => {
    if (fieldsOf(error).code !== 'api.notFound') throw error;
    remember(competition, id);
    throw Object.assign(error, { code: 'api.noContest' });
  });
  const { state, boards, plan } = contest;
  remember(competition, id, contest);
  closings.set(contest, Date.now() + (contest.changesIn ?? 0));
  // Tries that another tab has used, or that wait to be sent, are used all the same.
  for (const [part, own] of contest.own.entries()) own.tries = Math.max(own.tries, competition.triesUsed(boards[part]));
  if (state === 'open') await (plan.options ? competition.restock(boards.slice(-1)) : competition.restock(boards, 2));
  return contest;
}

/** @type {(contest: Contest, part: number) => boolean} Whether the player has no try left at a part, from 0. */
export const isSpent = (contest, part) => triesLeft(contest, part) === 0;

/** @type {(contest: Contest, part: number) => number} */
export const triesLeft = ({ plan, own }, part) => (plan.tries ? Math.max(plan.tries - own[part].tries, 0) : Infinity);

/** @type {(task: HomeworkTask, t: Translate) => string} */
export const taskName = ({ kind, id }, t) => (kind === 'lesson' ? t(`lesson.${id}`) : t('contest.puzzle', { id }));

/** @type {(competition: Competition, contest: Contest, part: number, t: Translate) => Choice} */
export function choiceFor(competition, contest, part, t) {
  const { plan, boards, own } = contest;
  const [board, task] = [boards[part], plan.tasks.at(part)];
  const seed = plan.samePieces ? stockOf(competition.items).find((run) => run.board === board)?.seed : undefined;
  const later = plan.tasks.findIndex((_, at) => at > part && !own[at].best && !isSpent(contest, at));
  return {
    options: { ...(task ? readPuzzle(task.puzzle).options : plan.options), seed },
    name: task ? taskName(task, t) : plan.name,
    brief: {
      back: 'contest',
      id: contest.id,
      board,
      hasSamePieces: seed !== undefined,
      closes: closings.get(contest) ?? 0,
      tries: { used: own[part].tries, most: plan.tries },
      task,
      next: later < 0 ? undefined : taskStart(competition, contest, later, t),
    },
  };
}

/** @type {(...given: Parameters<typeof choiceFor>) => { choice: Choice, isShown: boolean }} A lesson is shown first. */
export const taskStart = (competition, contest, part, t) => ({
  choice: choiceFor(competition, contest, part, t),
  isShown: contest.plan.tasks[part].kind === 'lesson',
});
