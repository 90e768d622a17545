// The coach's note on the piece that is on show, with the buttons that lead on from it.

import { useMemo } from 'preact/hooks';
import { actions } from '#catalog';
import { clock } from '../../core/clock.js';
import { touchPad } from '../../core/input/buttons.js';
import { clearName } from '../../lib/feedback/index.js';
import { listed } from '../../lib/games/index.js';
import { controlsIn, legend } from '../../lib/keys/index.js';
import { Button, Embedded, Legend, Section, useServices } from '../../lib/ui/index.js';
import { isKeyOf } from '../../lib/values/index.js';
import { useGentleStart } from './gentle.js';
import { SIGNS, wordsFor } from './moments.js';
import { betterLine, jumped, momentAt, playedAt } from './walk.js';

/** @import { Verdict } from '#bot' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Sandbox } from '../../lib/stage/index.js' */
/** @import { ButtonProps } from '../../lib/ui/index.js' */
/** @import { Spot, Study } from './walk.js' */

/** A press this soon after a try begins is the rest of a double tap. */
const DOUBLE_TAP_MS = 400;

/** @typedef {{ study: Study, spot: Spot, show: (spot: Spot) => void }} Walking */
/** @typedef {{ tone: string, label: string, title: string, detail?: ComponentChildren, ways: ComponentChildren[] }} NoteContent */

/** @param {Verdict} verdict The class that colours a try. */
export const toneOf = ({ grade }) => (grade === 'poor' ? 'mistake' : 'praise');

/** @param {{ sandbox?: Sandbox }} props The controls of a try. */
function TryControls({ sandbox }) {
  const services = useServices();
  const { t, isTouch, settings } = services;
  const hasButtons = isTouch() && settings.values.touch === 'buttons';
  const buttons = useMemo(
    () => (sandbox && hasButtons ? touchPad({ actions }, t, sandbox.sink) : []),
    [sandbox, hasButtons],
  );
  return hasButtons ? (
    <Embedded key={sandbox} class="thumbs" nodes={buttons} />
  ) : (
    <Legend rows={legend(controlsIn(services), { actions, classic: false })} />
  );
}

/** @type {(walking: Walking, sandbox: Sandbox | undefined, t: Translate) => NoteContent} */
function noteOf({ study, spot, show }, sandbox, t) {
  const { index } = spot;
  const [turn, moment, next] = [study.turns[index], momentAt(study, spot), jumped(study, spot, 1)];
  /**
   * The key lets a button keep the focus from one note to the next.
   * @type {(name: string, label: string, act: () => unknown, look?: ButtonProps) => ComponentChildren}
   */
  const way = (name, label, act, look) => (
    <Button key={name} name={name} onClick={act} {...look}>
      {t(label)}
    </Button>
  );
  const retry = (primary = true) =>
    way('retry', 'review.retry', () => show({ kind: 'trying', index, began: performance.now() }), { primary });
  const onward = (primary = false) =>
    next &&
    way('onward', study.marks.mistakes.length ? 'review.later' : 'review.laterMoment', () => show(next), { primary });
  /** @param {ButtonProps} [look] */
  const showLine = (look) =>
    way('line', 'review.showLine', () => show({ kind: 'line', index, step: 0, playsOn: true }), look);

  switch (spot.kind) {
    case 'played':
      return {
        tone: moment?.kind ?? 'plain',
        label: listed(moment && t(`review.${moment.kind}`), t('review.piece', { n: index + 1 }), clock(turn.time, 0)),
        ...wordsFor(turn, moment, index < study.marks.judged, t),
        ways: moment?.better ? [showLine({ class: 'dashed' }), retry()] : [onward()],
      };
    case 'line': {
      const line = betterLine(study, spot);
      const frame = line[spot.step];
      const inPlay = spot.step ? frame.queue[0] : turn.piece;
      return {
        tone: 'better',
        label: t('review.line', { n: spot.step + 1, all: line.length }),
        title: t(frame.piece === inPlay ? 'review.place' : 'review.placeHeld', { piece: frame.piece }),
        detail: listed(
          clearName(frame, t),
          frame.attack > 0 && study.marks.style !== 'lines' && t('review.sends', { n: frame.attack }),
        ),
        ways: [way('line', 'review.showPlayed', () => show(playedAt(study, index))), retry()],
      };
    }
    case 'trying':
      return {
        tone: 'plain',
        label: t('review.yourTurn'),
        title: t(moment?.cost ? 'review.findBetter' : 'review.findIt'),
        detail: <TryControls sandbox={sandbox} />,
        ways: [
          way(
            'leave',
            'review.giveUp',
            () => performance.now() - spot.began > DOUBLE_TAP_MS && show(playedAt(study, index)),
          ),
        ],
      };
    case 'tried': {
      const { verdict } = spot;
      const merit = clearName(spot.turn, t) || (spot.turn.covers.length ? '' : t('review.noGap'));
      return {
        tone: toneOf(verdict),
        label: t('review.yourTry'),
        title: t(`review.grade.${verdict.grade}`),
        detail:
          verdict.grade === 'poor' ? (
            t(moment?.cost ? `reason.${verdict.reason}` : 'review.missed')
          ) : (
            <p>
              {merit} {!next && <strong>{t('review.wasLast')}</strong>}
            </p>
          ),
        ways: [
          verdict.grade !== 'best' && showLine(),
          ...(verdict.grade === 'poor' ? [onward(), retry()] : [onward(true) ?? retry(false)]),
        ],
      };
    }
  }
}

/** @type {(note: NoteContent, walking: Walking, t: Translate) => NoteContent} It has advice in place of a grade. */
function softened(note, { study, spot }, t) {
  const focus = study.review?.focus;
  if (spot.kind !== 'played' || spot.index !== focus?.index) return note;
  const title = t('review.avoid', { habit: t(`habit.${focus.habit}`) });
  return { ...note, tone: 'better', label: t('review.oneThing'), title, detail: t(`cure.${focus.habit}`) };
}

/** @param {Walking & { sandbox?: Sandbox, startsGently: boolean }} props */
export function CoachNote({ sandbox, startsGently, ...walking }) {
  const { t } = useServices();
  const { isGentle, showAll } = useGentleStart(walking, startsGently);
  /** @param {{ currentTarget: HTMLElement }} event The button goes, so the focus moves to the note's first. */
  const reveal = ({ currentTarget }) => {
    currentTarget.closest('.note')?.querySelector('button')?.focus();
    showAll();
  };
  const note = noteOf(walking, sandbox, t);
  const { tone, label, title, detail, ways } = isGentle ? softened(note, walking, t) : note;
  return (
    <Section class={isGentle ? 'note gentle' : 'note'}>
      <div class="words" aria-live="polite" aria-atomic="true">
        <p class={`label ${tone}`}>
          {isKeyOf(SIGNS, tone) && (
            <span class="sign" aria-hidden="true">
              {SIGNS[tone]}
            </span>
          )}
          {label}
        </p>
        <h3>{title}</h3>
        <div class="about">{detail}</div>
      </div>
      <div class="row">{ways}</div>
      {isGentle && walking.spot.kind !== 'trying' && (
        <div class="row quiet">
          <Button name="whole" onClick={reveal}>
            {t('review.whole')}
          </Button>
        </div>
      )}
    </Section>
  );
}
