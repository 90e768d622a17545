// Contests on a server: making one, playing in one, and running one.

import { dayLabel } from '../../lib/games/index.js';
import { serverItemsOf } from '../../lib/server-items/index.js';

/** @import { Feature, Services, Suggestion } from '../../lib/contract/index.js' */

const CUP = '3333333303302222';
/** The front page has room for no more. */
const MOST_SUGGESTED = 2;

/** @type {(services: Services) => Suggestion[]} The contests that have been opened here and are on, the first to end first. */
function openContests(services) {
  const [{ t, go }, now] = [services, Date.now()];
  return (serverItemsOf(services)?.get('contests') ?? [])
    .filter(({ starts = 0, ends }) => starts <= now && now < ends)
    .sort((a, b) => a.ends - b.ends)
    .slice(0, MOST_SUGGESTED)
    .map(({ id, name, ends }) => ({
      name: 'open contest',
      icon: CUP,
      title: name,
      line: t('today.contest', { day: dayLabel(ends - 1, t) }),
      run: () => go.run('contest', id),
    }));
}

/** @type {Feature<'contests' | 'contest' | 'newContest' | 'task' | 'taskEnded'>} */
export default {
  load: () => import('./contests.jsx'),
  usesTables: true,
  actions: {
    contests: { at: ['compete'], order: 2, online: true, icon: CUP, address: 'contests' },
    contest: { address: 'contest', takes: () => true },
    newContest: { address: 'new-contest' },
    task: {},
    taskEnded: {},
  },
  suggests: { today: openContests, versus: openContests },
  callOf: (brief) => (brief.back === 'contest' ? ['contest', brief.id] : undefined),
  addOn: { wanted: ({ brief }) => brief?.back === 'contest' && Boolean(brief.task), result: 'taskEnded' },
};
