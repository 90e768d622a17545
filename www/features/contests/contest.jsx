// One contest: what it is, the way to play in it, and how it stands.

import { useState } from 'preact/hooks';
import { resolve } from '#engine';
import {
  Asked,
  BoardList,
  dateLabel,
  NameForm,
  PlayingAs,
  ProfileButton,
  spanLabel,
  useAsked,
  useCompetition,
} from '../../lib/competition-ui/index.js';
import { gameLabel, listed } from '../../lib/games/index.js';
import { Button, Page, Section, Segments, Select, useLife, useServices, useStyles } from '../../lib/ui/index.js';
import css from './contests.css';
import { Tasks } from './homework.jsx';
import { Invitation, Organising } from './organising.jsx';
import { choiceFor, openContest, triesLeft } from './playing.js';
import { OverallTable } from './table.jsx';

/** @import { BoardEntry, Contest } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** While a contest that is on is in sight, it is asked for this often, so that it can be left on a wall. */
const REFRESH_MS = 20_000;

/** @type {(contest: Contest, t: Translate) => string} */
function timingOf({ state, changesIn = 0, plan, boards, parts }, t) {
  if (state === 'over') return t('contest.ended', { date: dateLabel(plan.ends, t, true) });
  const when = spanLabel(changesIn, t);
  if (state === 'upcoming') return listed(t('contest.opens', { when }), dateLabel(plan.starts ?? 0, t, true));
  return listed(plan.weekly && t('contest.weekOf', { n: boards.length, of: parts }), t('contest.closes', { when }));
}

/** @param {{ contest: Contest, isOrganiser: boolean }} props */
function Overview({ contest, isOrganiser }) {
  const { t, go } = useServices();
  const competition = useCompetition();
  const { plan, state, own, organiser } = contest;
  const part = own.length - 1;
  const left = triesLeft(contest, part);
  const [hasMadeWay, setMadeWay] = useState(false);
  // An organiser who made way could be chosen again by any pupil. A site's own contest shouldn't invite more tries.
  const takesTurns = !isOrganiser && (!plan.options || go.hasMenu());
  return (
    <Section class="overview">
      <p class="game">
        {plan.options ? gameLabel(resolve(plan.options).options, t) : t('contest.tasks', { n: plan.tasks.length })}
      </p>
      <p class="about">
        {listed(
          plan.weekly && t('contest.weekly'),
          plan.options && t(plan.samePieces ? 'contest.samePieces' : 'contest.ownPieces'),
          plan.tries > 0 && t(plan.options ? 'contest.tries' : 'contest.triesEach', { n: plan.tries }),
        )}
      </p>
      <p class={`timing ${state}`}>{timingOf(contest, t)}</p>
      {state !== 'over' && !competition.isNamed && (
        <NameForm action={t('room.join')} about={t('contest.seen')} takesFocus={hasMadeWay} />
      )}
      {state !== 'over' && takesTurns && <PlayingAs left={() => setMadeWay(true)} />}
      {state === 'open' && competition.isNamed && plan.options && (
        <>
          <Button primary={left > 0} name="play" onClick={() => go.start(choiceFor(competition, contest, part, t))}>
            {t(left ? 'play' : 'contest.practise')}
          </Button>
          {plan.tries > 0 && <p class="about">{t('contest.triesLeft', { n: left })}</p>}
        </>
      )}
      {state === 'open' && plan.tries > 0 && <p class="about">{t('contest.tryUsed')}</p>}
      <p class="about">
        {t('contest.by')} <bdi>{organiser.name}</bdi>
      </p>
    </Section>
  );
}

/** @param {{ contest: Contest, isOrganiser: boolean, stamp: unknown, changed: () => void }} props */
function Standings({ contest, isOrganiser, stamp, changed }) {
  const { t } = useServices();
  const competition = useCompetition();
  const { id, plan, boards, sealedBoards } = contest;
  const [view, setView] = useState(plan.options ? 'board' : 'table');
  const [week, setWeek] = useState(/** @type {number | undefined} */ (undefined));
  const hasBoth = plan.options && (plan.weekly || isOrganiser);
  const part = week ?? boards.length - 1;
  /** @param {BoardEntry} entry */
  const remove = ({ replay }) =>
    competition.call(`contests/${id}/entries/${replay}`, { method: 'DELETE' }).then(changed);
  return (
    <Section
      class="contest-standings"
      title={hasBoth ? undefined : t(plan.options ? 'contest.standings' : 'contest.once.table')}
    >
      {hasBoth && (
        <Segments
          name="view"
          title={t('contest.standings')}
          values={['board', 'table']}
          chosen={view}
          label={(each) => t(`contest.${plan.weekly ? 'weekly' : 'once'}.${each}`)}
          choose={setView}
        />
      )}
      {view === 'board' && boards.length > 1 && (
        <Select
          name="week"
          aria-label={t('contest.weekly.board')}
          values={[...boards.keys()].reverse()}
          chosen={part}
          label={(at) => t('contest.week', { n: at + 1 })}
          choose={setWeek}
        />
      )}
      {view === 'board' && plan.options ? (
        <BoardList
          board={boards[part]}
          setup={resolve(plan.options)}
          stamp={stamp}
          isSealed={!isOrganiser && sealedBoards.includes(boards[part])}
          remove={isOrganiser ? remove : undefined}
        />
      ) : (
        <OverallTable contest={contest} isOrganiser={isOrganiser} stamp={stamp} changed={changed} />
      )}
    </Section>
  );
}

/** @param {{ id: string }} props */
export function ContestScreen({ id }) {
  const { t, go } = useServices();
  const competition = useCompetition();
  useStyles(css);
  const { account, outbox } = competition;
  const [beats, setBeats] = useState(0);
  const answer = useAsked(() => openContest(competition, id), [id], `${account?.id} ${outbox.size} ${beats}`);
  const { value, again } = answer;
  useLife(
    (signal) => {
      if (value?.changesIn === undefined) return;
      const beat = () => setBeats(beats + 1);
      const onceSeen = () =>
        document.hidden ? document.addEventListener('visibilitychange', beat, { signal }) : beat();
      const timer = setTimeout(onceSeen, Math.min(value.changesIn + 100, REFRESH_MS));
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [value, beats],
  );
  const isOrganiser = Boolean(value && value.organiser.id === account?.id);
  return (
    <Page
      class="contests"
      title={value?.plan.name ?? t('contest')}
      beside={<ProfileButton />}
      leave={go.hasMenu() ? undefined : false}
      resting
    >
      <Asked answer={answer}>
        {(contest) => (
          <>
            {isOrganiser && contest.state !== 'over' && <Invitation contest={contest} />}
            <Overview contest={contest} isOrganiser={isOrganiser} />
            {outbox.size > 0 && <p class="about">{t('post.waiting', { n: outbox.size })}</p>}
            {!contest.plan.options && !isOrganiser && <Tasks contest={contest} />}
            {contest.state !== 'upcoming' && (
              <Standings contest={contest} isOrganiser={isOrganiser} stamp={beats} changed={again} />
            )}
            {!contest.plan.options && isOrganiser && <Tasks contest={contest} isOrganiser />}
            {isOrganiser && <Organising contest={contest} changed={again} />}
          </>
        )}
      </Asked>
    </Page>
  );
}
