// How a game ended.

import { useState } from 'preact/hooks';
import { adviceFor, medalOf } from '#engine';
import { happenedIn } from '../../core/dom.js';
import { Posting } from '../../lib/competition-ui/index.js';
import { compare, listed, outcomeWords, setAfterGame, titleOf } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import { lookOf } from '../../lib/stage/index.js';
import {
  ActionButtons,
  Button,
  classes,
  HomeButton,
  ResultCard,
  Tiles,
  useLoaded,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { ClearsAndPace, figureTiles, MatchFigures } from './figures.jsx';
import { Cheer, Emblem } from './mood.jsx';
import css from './result.css';
import { riskWords, shouldTellOfRisk } from './risk.js';
import { HeldMedals, RaceBestButton, StoringNews, useStandingBefore } from './storing.jsx';

/** @import { Translate } from '../../core/types.js' */
/** @import { Ending, Handlers } from '../../lib/contract/index.js' */

/** A game that wins this medal wasn't a beginner's, so its figures are all shown. */
const GOLD = 3;

/**
 * The classic looks' own words.
 * @type {Record<string, { title: string, line: string, again: string, anywhere?: boolean }>}
 */
const CLASSIC_CARDS = {
  tall: { title: 'tall.over', line: 'tall.result', again: 'tall.again', anywhere: true },
  wide: { title: 'wide.over', line: 'wide.result', again: 'again' },
};

/** @type {(ending: Ending, t: Translate) => { title: string, figure: string, isMidSet?: boolean }} */
function resultWords(ending, t) {
  const { record, run } = ending;
  if (run.firstTo === 1) return outcomeWords(ending, t);
  const { score, isWon } = setAfterGame(run, record.status);
  return {
    title: t(`result.${record.status === 'won' ? 'win' : 'loss'}.${isWon ? 'set' : 'round'}`),
    figure: score.join(' – '),
    isMidSet: !isWon,
  };
}

/** @param {{ ending: Ending, look: string, showAll: () => void }} props The full result is one press away. */
function ClassicResult({ ending, look, showAll }) {
  const { t, go, isTouch } = useServices();
  const { line, again, anywhere } = CLASSIC_CARDS[look];
  return (
    <>
      <p>{t(line, { n: ending.record.score })}</p>
      <StoringNews ending={ending} />
      <Posting ending={ending} />
      <Button primary onClick={go.restart}>
        {t(anywhere && isTouch() ? `${again}.touch` : again)}
      </Button>
      <div class="row">
        <Button onClick={showAll}>{t('result.details')}</Button>
        <HomeButton />
      </div>
    </>
  );
}

/** @param {{ ending: Ending, figure: string, isMidSet?: boolean }} props */
function FullResult({ ending, figure, isMidSet }) {
  const services = useServices();
  const { t, go, settings } = services;
  const { setup, record, game, run } = ending;
  const [byKeys] = useState(!byGesture(services));
  const [isOpen, setOpen] = useState(settings.values.allFigures || medalOf(record) >= GOLD);
  const tiles = figureTiles(ending, byKeys, t);
  const advice = adviceFor(game, byKeys);
  const isMatch = Boolean(setup.options.opponent);
  const count =
    run.firstTo > 1
      ? t('result.firstTo', { n: run.firstTo })
      : run.tries > 1 && !setup.brief && t('result.try', { n: run.tries });
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const remember = ({ currentTarget: { open } }) => {
    if (open !== isOpen) settings.remember({ allFigures: open });
    setOpen(open);
  };
  return (
    <>
      <div class="outcome">
        <p class="label">{listed(titleOf(ending, t), count)}</p>
        <p class="headline">{figure}</p>
        <StoringNews ending={ending} />
        <Posting ending={ending} />
        {/* The first slot of a name takes the content, so here it isn't at the end of a long card. */}
        <slot name="result" />
      </div>
      <div class="details">
        {isMatch ? <MatchFigures ending={ending} /> : <Tiles figures={tiles.slice(0, 3)} />}
        {!setup.custom && (record.ranked || !setup.rank) && <HeldMedals ending={ending} />}
        {advice && <p class="counsel">{t(`advice.${advice}`)}</p>}
      </div>
      <Button primary onClick={go.restart}>
        {t(isMidSet ? 'result.nextRound' : 'again')}
      </Button>
      <div class="row">
        <ActionButtons at="result" subject={ending} />
        {isMidSet ? <Button onClick={go.home}>{t('result.later')}</Button> : <HomeButton />}
      </div>
      <details open={isOpen} onToggle={remember}>
        <summary>{t('result.more')}</summary>
        <div class="stack">
          <Tiles figures={tiles.slice(isMatch ? 0 : 3)} />
          <ClearsAndPace ending={ending} />
        </div>
      </details>
      <div class="row quiet">
        <ActionButtons at="share" subject={ending} />
        <RaceBestButton ending={ending} />
      </div>
    </>
  );
}

/** @param {{ ending: Ending }} props */
function ResultScreen({ ending }) {
  const { t, go } = useServices();
  const { setup, record } = ending;
  const look = lookOf(setup).name;
  const [isClassic, setClassic] = useState(look in CLASSIC_CARDS);
  const { before } = useStandingBefore(ending) ?? {};
  const isTriumph = before && compare(record, before.best).isTriumph;
  const isAtRisk = useLoaded(() => shouldTellOfRisk(ending), []);
  useStyles(css);
  const mood = record.status === 'won' || !setup.rank ? 'won' : 'lost';
  const { title, figure, isMidSet } = resultWords(ending, t);
  /** @param {MouseEvent} event */
  const restartAnywhere = (event) =>
    isClassic && CLASSIC_CARDS[look].anywhere && !happenedIn(event, 'button, .posting, [slot]') && go.restart();
  return (
    <ResultCard
      class={classes(isClassic ? `classic ${look}` : `result ${mood}`, isTriumph && 'record')}
      title={isClassic ? t(CLASSIC_CARDS[look].title) : isTriumph ? t('result.cheer') : title}
      above={!isClassic && <Emblem mood={isTriumph ? 'best' : mood} />}
      behind={isTriumph && <Cheer />}
      onClick={restartAnywhere}
    >
      {isClassic ? (
        <ClassicResult ending={ending} look={look} showAll={() => setClassic(false)} />
      ) : (
        <FullResult ending={ending} figure={figure} isMidSet={isMidSet} />
      )}
      {isAtRisk && (
        <p class="about risk">
          {riskWords(go.hasMenu())
            .map((key) => t(key))
            .join(' ')}
        </p>
      )}
    </ResultCard>
  );
}

/** @type {Handlers<'result'>} */
export const actions = { result: (_, ending) => ({ screen: <ResultScreen ending={ending} /> }) };
