// Going through a game: the field, the coach's note on it, and the ways to step, play out and try again.

import { useMemo, useState } from 'preact/hooks';
import { seriesOf } from '#engine';
import { happenedIn } from '../../core/dom.js';
import { Bot } from '../../lib/bot/index.js';
import { listed, sourceLabel } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import {
  BackButton,
  Embedded,
  IconButton,
  Page,
  Section,
  StyleChoice,
  useLife,
  useServices,
  useSignal,
} from '../../lib/ui/index.js';
import { judgeAttempt, startAttempt, tapPadButton } from './attempt.js';
import { TurningPoint } from './exchange.jsx';
import { Field } from './field.js';
import { HabitSection } from './habit.jsx';
import { SIGNS } from './moments.js';
import { CoachNote, toneOf } from './note.jsx';
import { Onward, ShareButton } from './onward.jsx';
import { KeyMoments, KeysSection, Overview, TimeSection } from './summary.jsx';
import { Timeline } from './timeline.jsx';
import { betterLine, jumped, momentAt, playedAt, stepped } from './walk.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Source } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Sandbox } from '../../lib/stage/index.js' */
/** @import { Walking } from './note.jsx' */
/** @import { Seek } from './summary.jsx' */
/** @import { Spot, Study } from './walk.js' */

const LINE_STEP_MS = 1100;
const ARROWS = { back: 'M15 5l-7 7 7 7', on: 'M9 5l7 7-7 7' };

/** @type {(study: Study, t: Translate) => string} */
function rivalName({ setup: { options } }, t) {
  return options.source?.rival || t(options.opponent ? `opponent.${options.opponent}` : 'exchange.rival');
}

/** @type {(study: Study, source: Source, t: Translate) => string} */
function aboutImport({ exchange, setup }, source, t) {
  const won = exchange?.turningPoint?.won;
  const round = setup.rank?.countsWins && t('bring.round', { n: source.round });
  return listed(sourceLabel(source), round, won !== undefined && t(won ? 'bring.won' : 'bring.lost'));
}

/** @param {Walking & { reveal: Seek }} props `reveal` goes to a piece, and brings the field into view. */
function Seeker({ study, spot, show, reveal }) {
  const { t } = useServices();
  const sign = (
    <span class="sign mistake" aria-hidden="true">
      {SIGNS.mistake}
    </span>
  );
  /** @type {(label: string, to: Spot | undefined) => { label: string, 'aria-disabled'?: true, onClick: () => void }} */
  const leading = (label, to) => ({
    label: t(label),
    'aria-disabled': to ? undefined : true,
    onClick: () => to && show(to),
  });
  return (
    <Section class="seeker">
      <Timeline study={study} index={spot.index} seek={(index) => show(playedAt(study, index))} />
      <div class="transport">
        <IconButton icon={ARROWS.back} {...leading('review.earlier', jumped(study, spot, -1))}>
          {sign}
        </IconButton>
        <IconButton icon={ARROWS.back} {...leading('review.previous', stepped(study, spot, -1))} />
        <span class="figure">{`${spot.index + 1} / ${study.turns.length}`}</span>
        <IconButton icon={ARROWS.on} {...leading('review.next', stepped(study, spot, 1))} />
        <IconButton icon={ARROWS.on} {...leading('review.later', jumped(study, spot, 1))} before={sign} />
      </div>
      {study.exchange && <TurningPoint exchange={study.exchange} index={spot.index} seek={reveal} />}
    </Section>
  );
}

/**
 * Keeps the field showing the spot, and runs what happens there: a line that plays on, or a try.
 * @type {(field: Field, walking: Walking) => Sandbox | undefined} Gives the game of a try, while there is one.
 */
function useField(field, { study, spot, show }) {
  const services = useServices();
  const life = useSignal();
  const bot = useMemo(() => Bot.until(life), []);
  const [sandbox, setSandbox] = useState(/** @type {Sandbox | undefined} */ (undefined));
  useLife(
    (signal) => {
      const [turn, line] = [study.turns[spot.index], betterLine(study, spot)];
      field.showRival(study.exchange?.beats[spot.index]);
      if (spot.kind === 'played')
        field.showMove(turn, { tone: momentAt(study, spot)?.kind ?? 'plain', better: line[0] });
      else if (spot.kind === 'tried') field.showMove(spot.turn, { tone: toneOf(spot.verdict) });
      else if (spot.kind === 'line') {
        field.showMove(line[spot.step], { tone: 'praise' });
        if (!spot.playsOn || !line[spot.step + 1]) return;
        const timer = setTimeout(() => show({ ...spot, step: spot.step + 1 }), LINE_STEP_MS);
        signal.addEventListener('abort', () => clearTimeout(timer));
      } else {
        /** @param {Uint8Array} tried */
        const played = async (tried) => {
          const judged = await judgeAttempt(bot, study, spot, tried).catch(services.warn);
          if (!signal.aborted) show(judged ?? playedAt(study, spot.index));
        };
        setSandbox(startAttempt(services, { field, from: turn, rotation: study.rotation, played }, signal));
      }
    },
    [field, spot],
  );
  return spot.kind === 'trying' ? sandbox : undefined;
}

/**
 * @param {{ study: Study, id?: string, index?: number, waiting: ComponentChildren }} props It opens at the piece
 *   `index`, or else at the first mistake. `waiting` shows that the coach is looking again.
 */
export function Analysis({ study, id, index, waiting }) {
  const services = useServices();
  const { t, go, settings, skin } = services;
  const { review, moments } = study;
  const { source } = study.setup.options;
  const [chosen, choose] = useState({
    review,
    spot: playedAt(study, index ?? (review.mistakes[0] ?? moments[0])?.index ?? review.pieces),
  });
  // Another review of the game has other lines, so only the piece is kept.
  const spot = useMemo(
    () => (chosen.review === review ? chosen.spot : playedAt(study, chosen.spot.index)),
    [chosen, review],
  );
  /** @param {Spot} next */
  const show = (next) => choose({ review, spot: next });
  const walking = { study, spot, show };
  const life = useSignal([t.language, skin()]);
  const field = useMemo(() => new Field(services, life, study.exchange && rivalName(study, t)), [life]);
  const sandbox = useField(field, walking);
  const isTrying = spot.kind === 'trying';

  /** @param {number} index */
  const seek = (index) => {
    show(playedAt(study, index));
    field.node.closest('.page')?.scrollTo(0, 0);
    field.node.focus({ preventScroll: true });
  };
  /** @param {KeyboardEvent} event The arrows step, unless the piece or the slider has them. */
  const stepByKey = (event) => {
    const { key, altKey, ctrlKey, metaKey } = event;
    if (!key.startsWith('Arrow') || altKey || ctrlKey || metaKey || isTrying || happenedIn(event, 'input,.findings'))
      return;
    event.preventDefault();
    event.stopPropagation();
    const move = key === 'ArrowLeft' || key === 'ArrowRight' ? stepped : jumped;
    show(move(study, spot, key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1) ?? spot);
  };
  return (
    <Page
      class="review"
      title={t('review')}
      beside={
        <>
          <p class="score" aria-hidden="true">
            <strong>{`${review.accuracy}%`}</strong> {t('review.accuracy')}
          </p>
          <ShareButton study={study} id={id} spot={spot} />
        </>
      }
      leave={<BackButton onClick={go.back} />}
      back={() => (isTrying ? show(playedAt(study, spot.index)) : go.back())}
      padButton={(input) => Boolean(sandbox && tapPadButton(sandbox, settings.values, input))}
      // A click on its text leaves the keys with the screen, and in a try with the piece.
      tabIndex={-1}
      onClick={() => isTrying && field.node.focus({ preventScroll: true })}
      onKeyDown={stepByKey}
    >
      <Embedded nodes={[field.node]} />
      <CoachNote {...walking} sandbox={sandbox} />
      <Seeker {...walking} reveal={seek} />
      <Overview review={review} about={source && aboutImport(study, source, t)} />
      <div class="stack findings">
        <Onward study={study} id={id} spot={spot} />
        <KeyMoments moments={moments} seek={seek} />
        {!byGesture(services) && study.setup.hasFinesse && <KeysSection finesse={review.finesse} seek={seek} />}
        <TimeSection hesitations={review.hesitations} seek={seek} />
        {id && <HabitSection key={settings.values.style} series={source && seriesOf(study.setup.variant)} />}
        <Section title={t('coach')}>
          <StyleChoice />
          {waiting || <p>{t(`review.style.${review.style}`)}</p>}
        </Section>
      </div>
    </Page>
  );
}
