// Making a contest. Only its name has to be typed.

import { useMemo, useState } from 'preact/hooks';
import { modes } from '#catalog';
import { resolve } from '#engine';
import { boardChoices } from '../../lib/competition/index.js';
import { NameForm, useCompetition, useDoing } from '../../lib/competition-ui/index.js';
import { fault } from '../../lib/faults/index.js';
import { modeLabel, rulesLabel } from '../../lib/games/index.js';
import { CommonRules } from '../../lib/round-ui/index.js';
import { presets, savedSets } from '../../lib/rule-sets/index.js';
import {
  Button,
  Fold,
  Labelled,
  Page,
  Problem,
  Section,
  Segments,
  Select,
  Switch,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import css from './contests.css';
import { DateField } from './date-field.jsx';
import { TaskPicker } from './task-picker.jsx';

/** @import { Contest, ContestPlan, HomeworkTask, Options } from '#engine' */

const [HOUR_MS, WEEK_MS] = [3_600_000, 604_800_000];
const TRIES = [0, 1, 3, 5, 10];
const WEEKS = [2, 4, 6, 8, 12, 26, 52];

/** @param {{ options: Options, change: (options: Options) => void }} props */
function GameFields({ options, change }) {
  const { t, tables } = useServices();
  const games = useMemo(() => {
    const standard = boardChoices().filter(({ options: { mode = 'marathon' } }) => !modes[mode].dated);
    const saved = [...presets(t), ...savedSets(tables)].filter(
      ({ setup: { rank, options } }) => rank && !rank.countsWins && !modes[options.mode].dated,
    );
    return [...standard.map(({ options }) => ({ name: '', options })), ...saved];
  }, []);
  const [index, setIndex] = useState(() =>
    games.findIndex((game) => resolve(game.options).variant === resolve(options).variant),
  );
  const game = games[Math.max(index, 0)];
  /** @param {number} at */
  const choose = (at) => {
    setIndex(at);
    change(games[at].options);
  };
  return (
    <>
      <Labelled label={t('rule.mode')}>
        <Select
          name="mode"
          values={[...games.keys()]}
          chosen={index}
          label={(at) => games[at].name || modeLabel(games[at].options, t)}
          choose={choose}
        />
      </Labelled>
      {!game.name && !modes[options.mode ?? 'marathon'].classic && (
        <Fold name="rules" title={t('round.more')} note={rulesLabel(options.rules, t)}>
          <div class="fields wide">
            <CommonRules rules={options.rules ?? {}} change={(rules) => change({ ...options, rules })} />
          </div>
        </Fold>
      )}
    </>
  );
}

/** @param {{ name: string, isOn: boolean, turn: (isOn: boolean) => void }} props */
function Toggle({ name, ...props }) {
  const { t } = useServices();
  return (
    <label class="switched" for={name}>
      <span>
        {t(`contest.${name}`)} <span class="about">{t(`contest.${name}.about`)}</span>
      </span>
      <Switch id={name} name={name} {...props} />
    </label>
  );
}

function PlanForm() {
  const { t, go } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const [opened] = useState(Date.now);
  const [draft, setDraft] = useState({
    kind: 'game',
    options: /** @type {Options} */ ({ mode: 'sprint' }),
    tasks: /** @type {HomeworkTask[]} */ ([]),
    samePieces: true,
    tries: 0,
    weekly: false,
    weeks: WEEKS[1],
  });
  /** @param {Partial<typeof draft>} changes */
  const change = (changes) => {
    setDraft((before) => ({ ...before, ...changes }));
    doing.dismiss();
  };
  const isGame = draft.kind === 'game';
  const weekly = isGame && draft.weekly;
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  const submit = (event) => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const [chosenStart, chosenEnd] = ['starts', 'ends'].map((name) => new Date(`${typed.get(name)}`).getTime());
    // A start that is left as it was is now by the server's clock, which this device's may differ from.
    const starts = chosenStart > Date.now() || weekly ? chosenStart : undefined;
    const { options, tasks, samePieces, tries, weeks } = draft;
    /** @type {Partial<ContestPlan>} */
    const body = {
      name: `${typed.get('name')}`,
      ...(isGame ? { options, samePieces } : { tasks }),
      tries,
      weekly,
      starts,
    };
    body.ends = weekly ? chosenStart + weeks * WEEK_MS : chosenEnd;
    doing.run(async () => {
      if (!isGame && !tasks.length) throw fault('noTasks', 'homework needs a task');
      if (Number(body.ends) <= Math.max(chosenStart, Date.now())) throw fault('endsFirst', 'the end must come later');
      /** @type {Contest} */
      const { id } = await competition.call('contests', { method: 'POST', body });
      await go.to('contest', id);
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Section>
        <Labelled label={t('contest.name')}>
          <input name="name" required maxLength={60} autoComplete="off" placeholder={t('contest.name.example')} />
        </Labelled>
        <Segments
          name="kind"
          title={t('contest.kind')}
          values={['game', 'homework']}
          chosen={draft.kind}
          label={(kind) => t(`contest.kind.${kind}`)}
          choose={(kind) => change({ kind })}
        />
        {isGame ? (
          <>
            <GameFields options={draft.options} change={(options) => change({ options })} />
            <Toggle name="samePieces" isOn={draft.samePieces} turn={(samePieces) => change({ samePieces })} />
          </>
        ) : (
          <TaskPicker tasks={draft.tasks} change={(tasks) => change({ tasks })} />
        )}
        <Segments
          name="tries"
          title={t('contest.triesAllowed')}
          values={TRIES}
          chosen={draft.tries}
          label={(n) => n || t('contest.anyTries')}
          choose={(tries) => change({ tries })}
        />
      </Section>
      <Section>
        {isGame && <Toggle name="weekly" isOn={weekly} turn={(isOn) => change({ weekly: isOn })} />}
        <div class="fields">
          <DateField name="starts" label={t('contest.start')} value={opened} />
          {weekly ? (
            <Labelled label={t('contest.length')}>
              <Select
                name="weeks"
                values={WEEKS}
                chosen={draft.weeks}
                label={(n) => t('contest.weeks', { n })}
                choose={(weeks) => change({ weeks })}
              />
            </Labelled>
          ) : (
            <DateField name="ends" label={t('contest.end')} value={Math.ceil(opened / HOUR_MS) * HOUR_MS + WEEK_MS} />
          )}
        </div>
        {doing.problem && <Problem>{doing.problem}</Problem>}
        <Button primary type="submit" name="make" aria-busy={doing.isBusy}>
          {t('contest.make')}
        </Button>
        <p class="about">{t('contest.unlisted')}</p>
      </Section>
    </form>
  );
}

export function ContestForm() {
  const { t } = useServices();
  const { isNamed } = useCompetition();
  useStyles(css);
  return (
    <Page class="contests" title={t('newContest')} hasOwnFocus={!isNamed}>
      {isNamed ? (
        <PlanForm />
      ) : (
        <Section>
          <NameForm action={t('menu.continue')} about={t('contest.organiser.seen')} takesFocus />
        </Section>
      )}
    </Page>
  );
}
