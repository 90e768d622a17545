// A page's words and pieces: its caption, hold, queue and goal.

import { goals, pieces } from '#catalog';
import { readGoal, writeGoal } from '#engine';
import { MAX_CAPTION } from '../../lib/share/index.js';
import { Labelled, Select, TextField, useServices } from '../../lib/ui/index.js';
import { isOneOf, keysOf } from '../../lib/values/index.js';

/** @import { GoalKind } from '#engine' */
/** @import { FumenPage } from '../../lib/fumen/index.js' */

const MAX_QUEUE = 100;
/** The count that a goal is given when the player first chooses it. */
const FIRST_COUNT = 2;

/**
 * @param {object} props
 * @param {FumenPage} props.page
 * @param {(changes: Partial<FumenPage>, field?: string) => void} props.change Typing in one field is one step to undo.
 * @param {(problem: string) => void} props.refuse
 */
export function PageFields({ page, change, refuse }) {
  const { t } = useServices();
  const goal = readGoal(page.goal);
  const most = goal && goals[goal.kind];
  /** @type {(kind: GoalKind | '', count: number | undefined) => void} */
  const setGoal = (kind, count) => change({ goal: kind && writeGoal(kind, count || FIRST_COUNT) });
  /** @param {string} text */
  const setQueue = (text) => {
    const queue = text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s,/]/g, '');
    const stray = [...queue].find((letter) => !isOneOf(pieces, letter));
    if (stray) refuse(t('editor.notPiece', { letter: stray }));
    else change({ queue }, 'queue');
  };
  return (
    <div class="described">
      <Labelled label={t('editor.caption')}>
        <textarea
          name="caption"
          rows={2}
          maxLength={MAX_CAPTION}
          value={page.caption}
          onInput={({ currentTarget }) => change({ caption: currentTarget.value }, 'caption')}
        />
      </Labelled>
      <Labelled label={t('figure.hold')}>
        <Select
          name="hold"
          values={['', ...pieces]}
          chosen={page.hold}
          label={(piece) => piece || t('editor.none')}
          choose={(hold) => change({ hold })}
        />
      </Labelled>
      <Labelled label={t('editor.queue')}>
        <TextField
          name="queue"
          placeholder="TIOL"
          maxLength={MAX_QUEUE}
          autocapitalize="characters"
          spellcheck={false}
          value={page.queue}
          typed={setQueue}
        />
      </Labelled>
      <div class="aimed">
        <label class="label" for="goal">
          {t('editor.goal')}
        </label>
        <div class="row">
          <Select
            name="goal"
            id="goal"
            values={['', ...keysOf(goals)]}
            chosen={goal?.kind ?? ''}
            label={(kind) => t(kind ? `theme.${kind}` : 'editor.none')}
            choose={(kind) => setGoal(kind, most ? goal.count : undefined)}
          />
          {goal && Boolean(most) && (
            <TextField
              name="count"
              isNumber
              min={1}
              max={most}
              aria-label={t('editor.count')}
              value={goal.count}
              entered={(text) => setGoal(goal.kind, Number(text))}
            />
          )}
        </div>
      </div>
    </div>
  );
}
