// Everyone who has played in a contest: a season's table, or who has done which task.

import { useState } from 'preact/hooks';
import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { Asked, useAsked, useCompetition, useDoing } from '../../lib/competition-ui/index.js';
import { listed } from '../../lib/games/index.js';
import { Button, classes, Problem, SureButton, useServices } from '../../lib/ui/index.js';
import { taskName } from './playing.js';

/** @import { BestResult, Contest, ContestRow, ContestTable } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @typedef {{ contest: Contest, isOrganiser: boolean, changed: () => void }} TableProps */

const PAGE = 100;

/** @type {(contest: Contest, best: BestResult, t: Translate) => string} */
const figureOf = ({ plan: { options } }, { time, score }, t) =>
  !options || resolve(options).rank?.figure === 'time' ? clock(time) : t.number(score);

/** @param {TableProps & { row: ContestRow }} props Each result of one player's. */
function RowDetails({ contest, row: { player, parts }, isOrganiser, changed }) {
  const { t, go } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const { tasks, weekly } = contest.plan;
  /** @param {number} part */
  const nameOf = (part) => (tasks[part] ? taskName(tasks[part], t) : weekly && t('contest.week', { n: part + 1 }));
  const seesAll = isOrganiser || player.id === competition.account?.id;
  /** @param {number} part */
  const isSealed = (part) => !seesAll && contest.sealedBoards.includes(contest.boards[part]);
  const remove = () =>
    doing.run(() =>
      competition.call(`contests/${contest.id}/players/${player.id}`, { method: 'DELETE' }).then(changed),
    );
  return (
    <div class="row-details">
      {parts.map(
        ({ tries, best }, part) =>
          tries > 0 && (
            <div class="row entry-actions">
              <span class="part">
                {listed(
                  nameOf(part),
                  best ? figureOf(contest, best, t) : t(tasks[part] ? 'puzzle.unsolved' : 'contest.noResult'),
                )}{' '}
                <span class="about">· {t('contest.tried', { n: tries })}</span>
              </span>
              {best && !isSealed(part) && go.has('watch') && (
                <Button
                  onClick={() => go.run('watch', { source: () => competition.replay(best.replay), name: player.name })}
                >
                  {t('board.watch')}
                </Button>
              )}
            </div>
          ),
      )}
      {parts.some(({ best }, part) => best && isSealed(part)) && (
        <p class="entry-actions about">{t('contest.sealed')}</p>
      )}
      {isOrganiser && (
        <div class="row entry-actions">
          <SureButton name="remove" label={t('contest.removePlayer')} act={remove} />
          {doing.problem && <Problem>{doing.problem}</Problem>}
        </div>
      )}
    </div>
  );
}

/** @param {{ contest: Contest, row: ContestRow }} props */
function Total({ contest, row: { points, parts } }) {
  const { t } = useServices();
  const { options, weekly } = contest.plan;
  if (options && !weekly) {
    const [{ best }] = parts;
    return (
      <span class={best ? 'figure' : 'figure about'}>{best ? figureOf(contest, best, t) : t('contest.noResult')}</span>
    );
  }
  if (weekly) return <span class="figure">{t('contest.points', { n: points })}</span>;
  return (
    <span class="figure marks">
      <span aria-hidden="true">
        {parts.map(({ best, tries }) => (
          <i class={classes(best ? 'solved' : tries > 0 && 'tried')} />
        ))}
      </span>
      {points}/{parts.length}
    </span>
  );
}

/** @param {TableProps & { stamp: unknown }} props */
export function OverallTable({ stamp, ...props }) {
  const { t } = useServices();
  const competition = useCompetition();
  const [skip, setSkip] = useState(0);
  const [opened, setOpened] = useState('');
  const { contest } = props;
  /** @type {() => Promise<ContestTable>} */
  const ask = () => competition.ask(`contests/${contest.id}/table?skip=${skip}`);
  const answer = useAsked(ask, [contest.id, skip], `${competition.outbox.size} ${stamp}`);
  const changed = () => {
    answer.again();
    props.changed();
  };
  /** @param {ContestRow} row */
  const line = (row) => {
    const { rank, player } = row;
    const isOpen = opened === player.id;
    return (
      <li key={player.id} class={classes(player.id === competition.account?.id && 'own')}>
        <Button class="entry" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? '' : player.id)}>
          {/* Homework is no race, so it has no places. */}
          {contest.plan.options ? <span class={`rank rank${rank}`}>{rank ?? '–'}</span> : <span />}{' '}
          <bdi>{player.name}</bdi> <Total contest={contest} row={row} />
        </Button>
        {isOpen && <RowDetails {...props} row={row} changed={changed} />}
      </li>
    );
  };
  return (
    <Asked answer={answer}>
      {({ of, rows }) =>
        of ? (
          <>
            <ul class="entries">{rows.map(line)}</ul>
            <div class="row list-end">
              <span class="about">
                {listed(
                  t('board.players', { n: t.number(of), count: of }),
                  contest.plan.weekly && t('contest.scoring'),
                )}
              </span>
              {skip > 0 && <Button onClick={() => setSkip(0)}>{t('board.top')}</Button>}
              {skip + PAGE < of && <Button onClick={() => setSkip(skip + PAGE)}>{t('more')}</Button>}
            </div>
          </>
        ) : (
          <p class="empty">{t('contest.nobody')}</p>
        )
      }
    </Asked>
  );
}
