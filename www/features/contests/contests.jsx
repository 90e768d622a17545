// The ways into contests, and the list of the player's own.

import { competitionOf } from '../../lib/competition/index.js';
import { dateLabel, ProfileButton, useAsked, useCompetition } from '../../lib/competition-ui/index.js';
import { listed } from '../../lib/games/index.js';
import { contestIn } from '../../lib/share/index.js';
import { Button, Page, Section, useServices, useStyles } from '../../lib/ui/index.js';
import { ContestScreen } from './contest.jsx';
import css from './contests.css';
import { ContestForm } from './form.jsx';
import { guideTask, showTask, TaskVerdict } from './homework.jsx';

/** @import { ContestLink, OwnAccount } from '#engine' */
/** @import { Handlers, Services } from '../../lib/contract/index.js' */

/** @type {WeakMap<Services, string>} Each element's latest contest, which Back from its game leads to. */
const latest = new WeakMap();

function ContestsScreen() {
  const { t, go } = useServices();
  const competition = useCompetition();
  useStyles(css);
  const id = competition.account?.id;
  /** @type {() => Promise<OwnAccount | undefined>} Without it, those that were opened here are still listed. */
  const ask = async () => (id ? competition.call('me') : undefined);
  const { value: own } = useAsked(ask, [id]);
  /** @type {(Omit<ContestLink, 'isOwn'> & { isOwn?: boolean })[]} */
  const known = [...(competition.items.get('contests') ?? []), ...(own?.contests ?? [])];
  const contests = [...new Map(known.map((link) => [link.id, link])).values()].sort((a, b) => b.ends - a.ends);
  return (
    <Page class="contests" title={t('contests')} beside={<ProfileButton />}>
      <Section>
        <p>{t('contests.about')}</p>
        <Button primary name="new" onClick={() => go.run('newContest')}>
          {t('newContest')}
        </Button>
        <p class="about">{t('contests.joining')}</p>
      </Section>
      {contests.length > 0 && (
        <Section title={t('contests.own')}>
          <ul class="entries">
            {contests.map(({ id, name, ends, isOwn }) => (
              <li>
                <Button class="entry contest-link" onClick={() => go.run('contest', id)}>
                  <bdi>{name}</bdi>{' '}
                  <span class="about">
                    {listed(
                      t(ends > Date.now() ? 'contest.until' : 'contest.ended', { date: dateLabel(ends, t) }),
                      isOwn && t('contest.yours'),
                    )}
                  </span>
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}

/** @type {Handlers<'contests' | 'contest' | 'newContest' | 'task' | 'taskEnded'>} */
export const actions = {
  contests(services) {
    // This refuses an address that won't do, before any screen needs it.
    competitionOf(services);
    return { screen: <ContestsScreen /> };
  },
  contest(services, given) {
    competitionOf(services);
    // A host may have put the whole link in the attribute.
    const id = given ? (contestIn(given) ?? given.toLowerCase()) : latest.get(services);
    if (!id) return { run: ['contests'] };
    latest.set(services, id);
    return { screen: <ContestScreen id={id} /> };
  },
  newContest: () => ({ screen: <ContestForm /> }),
  task: (services, { choice, isShown }) => (isShown ? showTask(services, choice) : { start: choice }),
  taskEnded: (_, ending) => ({ screen: <TaskVerdict ending={ending} /> }),
};

export const addOn = guideTask;
