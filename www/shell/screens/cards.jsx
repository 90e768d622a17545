// Small cards over the stage: loading, ready, waiting for an opponent, paused, a bare result, and something wrong.

import { clock } from '../../core/clock.js';
import { mayPass } from '../../lib/faults/index.js';
import { goalLabel, isPosition, modeLabel, outcomeWords, rulesLabel, titleOf } from '../../lib/games/index.js';
import { controlsIn, legend } from '../../lib/keys/index.js';
import { isEngineStarted } from '../../lib/loading/index.js';
import {
  ActionButtons,
  Blocks,
  Button,
  Card,
  Fold,
  Frame,
  HomeButton,
  Legend,
  ResultCard,
  useLoaded,
  useServices,
  useStored,
  useStyles,
} from '../../lib/ui/index.js';
import css from './cards.css';

/** @import { Rules } from '#engine' */
/** @import { Command, Ending, Subject } from '../../lib/contract/index.js' */
/** @import { Fault } from '../../lib/faults/index.js' */
/** @import { Play } from '../play.js' */

const MARK = '0001500155215222';

export const Loading = () => (
  <Frame class="page loading" aria-busy="true" part={undefined}>
    <Blocks codes={MARK} />
  </Frame>
);

/** @param {{ subject: Subject, isAsked: boolean }} props A game `isAsked` if the element's attributes describe it. */
export function ReadyCard({ subject, isAsked }) {
  const { t, go, library } = useServices();
  const { options, name, caption, setup } = subject;
  const [save] = useStored(async () => (isAsked ? library.saves(1, options) : []), []) ?? [];
  const frame = { title: titleOf(subject, t), back: isAsked ? undefined : go.home, resting: true };
  const start = (
    <>
      <Button primary onClick={() => go.start({ options, name, caption })}>
        {t('play')}
      </Button>
      {save && <Button onClick={() => go.continue(save.id)}>{t('menu.continue')}</Button>}
    </>
  );
  // A position is there to be looked at, so its card keeps out of the way.
  if (isPosition(options)) {
    return (
      <Card class="aside" {...frame}>
        {caption && <p class="goal captioned">{caption}</p>}
        {setup.puzzle && <p class="goal">{goalLabel(setup.puzzle, t)}</p>}
        {start}
        {!isAsked && <HomeButton />}
      </Card>
    );
  }
  return (
    <Card {...frame}>
      <p class="about">
        {setup.custom
          ? [modeLabel(setup.options, t), <br />, rulesLabel(setup.options.rules, t)]
          : t(`about.${setup.options.mode}`)}
      </p>
      {!isAsked && options.seed !== undefined && <p>{t('challenge')}</p>}
      {start}
      <div class="row">
        <ActionButtons at="ready" subject={subject} class="quiet" />
        {!isAsked && <HomeButton class="quiet" />}
      </div>
    </Card>
  );
}

export function PreparingCard() {
  const { t, go } = useServices();
  return (
    <Card class="late" title={t('preparing')} back={go.home} inGame>
      <progress aria-label={t('loading')} />
      <HomeButton />
    </Card>
  );
}

/** @param {{ rules: Rules, commands: Command[] }} props Gestures are few and shown nowhere else, so they aren't folded. */
function Controls({ rules, commands }) {
  const services = useServices();
  const names = commands.map(({ command }) => command);
  const list = <Legend rows={legend(controlsIn(services), rules, names)} />;
  useStyles(css);
  return services.isTouch() ? (
    list
  ) : (
    <Fold name="controls" title={services.t('pause.controls')}>
      {list}
    </Fold>
  );
}

/** @param {{ play: Play, commands: Command[], resume: () => void, finish: () => void }} props */
export function PauseCard({ play, commands, resume, finish }) {
  const { t, go, library } = useServices();
  const { rules, brief } = play.setup;
  // Unfinished games of the same kind are on offer, such as one that was restarted by a slip.
  const earlier = useLoaded(() => library.saves(2, play.origin.again), []) ?? [];
  return (
    <Card title={t('paused')} back={resume} commands={{ pause: resume, restart: go.restart }} inGame>
      <Button primary onClick={resume}>
        {t('resume')}
      </Button>
      <div class="row">
        {!play.live && <Button onClick={go.restart}>{t('command.restart')}</Button>}
        {play.mayFinish && <Button onClick={finish}>{t('finish')}</Button>}
        <HomeButton />
        {brief && <Button onClick={go.back}>{t(brief.back)}</Button>}
      </div>
      {earlier.length > 0 && (
        <div class="row">
          {earlier.map(({ id, time }) => (
            <Button onClick={() => go.continue(id)}>{t('earlier', { time: clock(time, 0) })}</Button>
          ))}
        </div>
      )}
      <div class="row">
        <ActionButtons at="pause" subject={play.subject} class="quiet" />
      </div>
      {!play.live && <Controls rules={rules} commands={commands} />}
    </Card>
  );
}

/** @param {{ ending: Ending }} props */
export function BareResultCard({ ending }) {
  const { t, go } = useServices();
  const { title, figure } = outcomeWords(ending, t);
  return (
    <ResultCard title={title}>
      <p class="label">{titleOf(ending, t)}</p>
      {figure && <p class="headline">{figure}</p>}
      <Button primary onClick={go.restart}>
        {t('again')}
      </Button>
      <HomeButton />
    </ResultCard>
  );
}

/** @param {{ fault: Fault, goOn?: () => void }} props */
export function FaultCard({ fault, goOn }) {
  const { t } = useServices();
  const said = t.fault(fault);
  // A game that has gone to another tab leads nowhere but home.
  const isTaken = fault.code === 'taken';
  return (
    <Card title={t(isTaken ? 'taken' : 'fault.title')} inGame resting>
      <div class="fault" role="alert">
        <p>{said}</p>
        {said !== fault.message && !isTaken && (
          <p class="about" lang="en">
            {fault.message}
          </p>
        )}
      </div>
      {goOn && !isTaken && (
        <Button primary onClick={goOn}>
          {t(mayPass(fault) ? 'retry' : 'menu.continue')}
        </Button>
      )}
      {(isTaken || (goOn && isEngineStarted())) && <HomeButton primary={isTaken} />}
    </Card>
  );
}
