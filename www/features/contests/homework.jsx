// Homework as a pupil has it: the list of tasks, and the way through one.

import { readPuzzle } from '#engine';
import { Posting, useCompetition } from '../../lib/competition-ui/index.js';
import { briefOf, goalLabel, listed } from '../../lib/games/index.js';
import { demonstrate, Guide, VerdictCard } from '../../lib/puzzle-ui/index.js';
import { Button, classes, Section, Thumbnail, useServices, useStyles } from '../../lib/ui/index.js';
import { isSpent, taskName, taskStart, triesLeft } from './playing.js';
import css from './task.css';

/** @import { Contest, HomeworkTask } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { AddOn, Choice, Ending, GameHandle, NextStep, Services } from '../../lib/contract/index.js' */

const PICTURE_ROWS = 6;

/** @param {{ task: HomeworkTask }} props A lesson is shown solved, and a puzzle as it is set. */
export function TaskPicture({ task }) {
  const { solved, options } = readPuzzle(task.puzzle);
  const board = task.kind === 'lesson' ? solved : `${options.board}`;
  return <Thumbnail board={board.split('/').slice(-PICTURE_ROWS).join('/')} rows={PICTURE_ROWS} />;
}

/** @param {{ contest: Contest, isOrganiser?: boolean }} props An organiser may try the tasks, but has come for the table. */
export function Tasks({ contest, isOrganiser }) {
  const { t, go } = useServices();
  const competition = useCompetition();
  const { plan, own, state } = contest;
  const canPlay = state === 'open' && competition.isNamed;
  const done = own.filter(({ best }) => best).length;
  const next = own.findIndex(({ best }, at) => !best && !isSpent(contest, at));
  /** @param {number} part */
  const start = (part) => go.to('task', taskStart(competition, contest, part, t));
  return (
    <Section
      title={isOrganiser ? t('contest.tasks', { n: own.length }) : t('contest.done', { n: done, of: own.length })}
    >
      {canPlay && next >= 0 && !isOrganiser && (
        <Button primary name="play" onClick={() => start(next)}>
          {t('course.next', { lesson: taskName(plan.tasks[next], t) })}
        </Button>
      )}
      <ul class="pictured-list">
        {plan.tasks.map((task, part) => (
          <li>
            <Button class={classes(own[part].best && 'done')} disabled={!canPlay} onClick={() => start(part)}>
              <TaskPicture task={task} />
              <strong>{taskName(task, t)}</strong>
              <span class="about">
                {own[part].best
                  ? t('puzzle.solved')
                  : plan.tries > 0 && t('contest.triesLeft', { n: triesLeft(contest, part) })}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** @type {(task: HomeworkTask, t: Translate) => { title: string, line: string, note?: string }} */
const taskWords = (task, t) => ({
  title: taskName(task, t),
  line: goalLabel(readPuzzle(task.puzzle).goal, t),
  note: task.kind === 'lesson' ? t(`lesson.${task.id}.how`) : undefined,
});

/** @type {(services: Services, choice: Choice) => NextStep} */
export function showTask(services, choice) {
  const { task } = briefOf(choice, 'contest');
  const again = () => services.go.to('task', { choice, isShown: true });
  return (
    task &&
    demonstrate(services, {
      choice,
      tiles: readPuzzle(task.puzzle).tiles,
      css,
      words: () => taskWords(task, services.t),
      again,
    })
  );
}

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function guideTask(services, handle) {
  const [{ t }, { task, tries }] = [services, briefOf(handle.setup, 'contest')];
  if (!task) return {};
  const { used, most } = tries;
  const counted = most > 0 && (used < most ? t('contest.try', { n: used + 1, of: most }) : t('records.unranked'));
  services.adopt(css, handle.signal);
  return new Guide(services, handle, {
    words: () => ({ ...taskWords(task, t), title: listed(taskName(task, t), counted) }),
  });
}

/** @param {{ ending: Ending }} props */
export function TaskVerdict({ ending }) {
  const { t, go } = useServices();
  useStyles(css);
  const brief = briefOf(ending.setup, 'contest');
  const { next, task } = brief;
  const onward = next
    ? { label: t('course.next', { lesson: `${next.choice.name}` }), act: () => go.to('task', next) }
    : { label: t('contest.back'), act: go.back };
  const choice = { options: ending.options, name: ending.name, brief };
  const showMe = task?.kind === 'lesson' && (
    <Button onClick={() => go.to('task', { choice, isShown: true })}>{t('puzzle.showMe')}</Button>
  );
  return (
    <VerdictCard ending={ending} onward={onward} afterLoss={showMe}>
      <Posting ending={ending} />
    </VerdictCard>
  );
}
