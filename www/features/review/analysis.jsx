// Going through a game: the field, the coach's note on it, and the ways to step, play out and try again.

import { useMemo, useRef, useState } from 'preact/hooks';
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
import { accuracyOf, KeyMoments, KeysSection, Overview, TimeSection } from './summary.jsx';
import { Timeline } from './timeline.jsx';
import { betterLine, firstStop, jumped, momentAt, playedAt, stepped } from './walk.js';
import { Failure, Waiting } from './work.jsx';

/** @import { Review } from '#bot' */
/** @import { Source } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Sandbox } from '../../lib/stage/index.js' */
/** @import { Walking } from './note.jsx' */
/** @import { Seek } from './summary.jsx' */
/** @import { Work } from './use-study.js' */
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

/** @param {Walking & { work: Work, reveal: Seek }} props `reveal` goes to a piece, and brings the field into view. */
function Seeker({ study, spot, show, work, reveal }) {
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
      {work.failure && !study.review && <Failure work={work} />}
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
  const bot = useRef(/** @type {Bot | undefined} */ (undefined));
  // The piece on show may be marked while the player is looking at it.
  const mark = spot.kind === 'played' && momentAt(study, spot)?.kind;
  const [sandbox, setSandbox] = useState(/** @type {Sandbox | undefined} */ (undefined));
  useLife(
    (signal) => {
      const [turn, line] = [study.turns[spot.index], betterLine(study, spot)];
      field.showRival(study.exchange?.beats[spot.index]);
      if (spot.kind === 'played') field.showMove(turn, { tone: mark || 'plain', better: line[0] });
      else if (spot.kind === 'tried') field.showMove(spot.turn, { tone: toneOf(spot.verdict) });
      else if (spot.kind === 'line') {
        field.showMove(line[spot.step], { tone: 'praise' });
        if (!spot.playsOn || !line[spot.step + 1]) return;
        const timer = setTimeout(() => show({ ...spot, step: spot.step + 1 }), LINE_STEP_MS);
        signal.addEventListener('abort', () => clearTimeout(timer));
      } else {
        // The bot starts with the first try, so that it doesn't slow the review's own down.
        bot.current ??= Bot.until(life);
        const judge = bot.current;
        /** @param {Uint8Array} tried */
        const played = async (tried) => {
          const judged = await judgeAttempt(judge, study, spot, tried).catch(services.warn);
          if (!signal.aborted) show(judged ?? playedAt(study, spot.index));
        };
        setSandbox(startAttempt(services, { field, from: turn, rotation: study.rotation, played }, signal));
      }
    },
    [field, spot, mark],
  );
  return spot.kind === 'trying' ? sandbox : undefined;
}

/**
 * What is said of the whole game. It comes last and lies lowest, so that its coming moves nothing.
 * @param {{ study: Study, review: Review, work: Work, id?: string, seek: Seek }} props
 */
function Conclusions({ study: { moments, setup }, review, work, id, seek }) {
  const services = useServices();
  const { t, settings } = services;
  return (
    <>
      <KeyMoments moments={moments} seek={seek} />
      {!byGesture(services) && setup.hasFinesse && <KeysSection finesse={review.finesse} seek={seek} />}
      <TimeSection hesitations={review.hesitations} seek={seek} />
      {id && <HabitSection key={settings.values.style} series={setup.options.source && seriesOf(setup.variant)} />}
      <Section title={t('coach')}>
        <StyleChoice />
        {work.isWorking || work.failure ? <Waiting work={work} /> : <p>{t(`review.style.${review.style}`)}</p>}
      </Section>
    </>
  );
}

/**
 * @param {{ study: Study, work: Work, id?: string, index?: number, isGentle: boolean }} props It opens at the piece
 *   `index`, if there is one. From then on only the player changes the piece on show, unless it had to open before
 *   anything was found.
 */
export function Analysis({ study, work, id, index, isGentle }) {
  const services = useServices();
  const { t, go, settings, skin } = services;
  const { review, setting } = study;
  const { source } = study.setup.options;
  const focus = isGentle ? review?.focus : undefined;
  const opening = playedAt(study, index ?? focus?.index ?? firstStop(study));
  const [chosen, choose] = useState({ setting, spot: opening, isUntouched: true });
  // A review in another style has other lines, so only the piece is kept.
  const spot = useMemo(
    () => (chosen.setting === setting ? chosen.spot : playedAt(study, chosen.spot.index)),
    [chosen, setting],
  );
  /** @param {Spot} next */
  const show = (next) => choose({ setting, spot: next, isUntouched: false });
  useLife(() => chosen.setting !== setting && show(spot), [setting]);
  useLife(() => review && chosen.isUntouched && opening.index !== spot.index && show(opening), [Boolean(review)]);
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
            <strong>{accuracyOf(review)}</strong> {t('review.accuracy')}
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
      <CoachNote {...walking} sandbox={sandbox} startsGently={isGentle} />
      <Seeker {...walking} work={work} reveal={seek} />
      <Overview study={study} work={work} about={source && aboutImport(study, source, t)} />
      <div class="stack findings">
        <Onward study={study} id={id} spot={spot} />
        {review && <Conclusions study={study} review={review} work={work} id={id} seek={seek} />}
      </div>
    </Page>
  );
}
