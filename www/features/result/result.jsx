// How a game ended: the outcome, one next step, Play again and Share. The figures are one press away.

import { useState } from 'preact/hooks';
import { adviceFor } from '#engine';
import { Posting } from '../../lib/competition-ui/index.js';
import { compare, listed, outcomeWords, setAfterGame, titleOf } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import { lookOf } from '../../lib/stage/index.js';
import { askToPersist } from '../../lib/storage/index.js';
import { Button, classes, IconButton, ResultCard, useLife, useServices, useStyles } from '../../lib/ui/index.js';
import { ClassicCard, hasClassicCard } from './classic.jsx';
import { DayStreak } from './day-streak.jsx';
import { Figures } from './figures.jsx';
import { Cheer, Emblem } from './mood.jsx';
import { useNextStep } from './next-step.js';
import css from './result.css';
import { Prizes, StoringNews, useNews } from './storing.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Ending, Handlers } from '../../lib/contract/index.js' */
/** @import { News } from './storing.jsx' */

const CROSS = 'M6 6l12 12M18 6L6 18';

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

/** @type {(ending: Ending, t: Translate) => string} What game it was, over its headline. */
function captionOf(ending, t) {
  const { setup, run } = ending;
  const { opponent } = setup.options;
  return listed(
    titleOf(ending, t),
    setup.day,
    opponent !== undefined && t(`opponent.${opponent}`),
    run.firstTo > 1
      ? t('result.firstTo', { n: run.firstTo })
      : run.tries > 1 && !setup.brief && t('result.try', { n: run.tries }),
    // Every other dig is headed by its time.
    setup.isEndlessDig && t('figure.score'),
  );
}

/** @param {{ ending: Ending, news?: News, isTriumph: boolean, behind: ComponentChildren }} props */
function FullCard({ ending, news, isTriumph, behind }) {
  const services = useServices();
  const { t, go, settings } = services;
  const { setup, record, game } = ending;
  const { title, figure, isMidSet } = resultWords(ending, t);
  const [byKeys] = useState(!byGesture(services));
  const [isOpen, setOpen] = useState(settings.values.allFigures);
  /** @param {boolean} allFigures */
  const toggled = (allFigures) => {
    settings.remember({ allFigures });
    setOpen(allFigures);
  };
  const { step, needsAdvice } = useNextStep(ending, { byKeys, isMidSet });
  const advice = adviceFor(game, byKeys);
  const counsel = advice && <p class="counsel">{t(`advice.${advice}`)}</p>;
  const mood = record.status === 'won' || !setup.rank ? 'won' : 'lost';
  return (
    <ResultCard
      class={classes(`result ${mood}`, isTriumph && 'record', isOpen && 'opened')}
      title={isTriumph ? t('result.cheer') : title}
      above={<Emblem mood={isTriumph ? 'best' : mood} opponent={setup.options.opponent} />}
      behind={behind}
    >
      <div class="report">
        <div class="outcome">
          <p class="label">{captionOf(ending, t)}</p>
          <p class="headline">{figure}</p>
          <StoringNews ending={ending} news={news} />
          {setup.day && news && <DayStreak day={setup.day} />}
          <Prizes ending={ending} news={news} />
          <Posting ending={ending} />
          {/* The first slot of a name takes the content, so here it isn't under the buttons. */}
          <slot name="result" />
        </div>
        <Figures ending={ending} news={news} byKeys={byKeys} isOpen={isOpen} toggled={toggled} offered={step?.action}>
          {!needsAdvice && counsel}
        </Figures>
        {needsAdvice && counsel}
      </div>
      <div class="ways-on">
        {step && (
          <Button class="next-step" onClick={step.take}>
            {step.label}
          </Button>
        )}
        <Button primary onClick={go.restart}>
          {t(isMidSet ? 'result.nextRound' : 'again')}
        </Button>
        {go.has('share') && <Button onClick={() => go.run('share', ending)}>{t('share')}</Button>}
      </div>
      <IconButton
        class="tool quiet corner"
        icon={CROSS}
        label={t(isMidSet ? 'result.later' : go.hasMenu() ? 'menu' : 'leave')}
        onClick={go.home}
      />
    </ResultCard>
  );
}

/** @param {{ ending: Ending }} props */
function ResultScreen({ ending }) {
  const { setup, record, storing } = ending;
  const look = lookOf(setup).name;
  const [isClassic, setClassic] = useState(hasClassicCard(look));
  const news = useNews(ending);
  useStyles(css);
  useLife(() => record.pieces && storing.stored.then(askToPersist), []);
  const isTriumph = Boolean(news?.before && compare(record, news.before.best).isTriumph);
  const cheer = (isTriumph || news?.prizes.isMedalNew) && <Cheer ending={ending} />;
  const shared = { ending, news, isTriumph, behind: cheer };
  return isClassic ? (
    <ClassicCard {...shared} look={look} showAll={() => setClassic(false)} />
  ) : (
    <FullCard {...shared} />
  );
}

/** @type {Handlers<'result'>} */
export const actions = { result: (_, ending) => ({ screen: <ResultScreen ending={ending} /> }) };
