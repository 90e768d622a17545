// Tall's and Wide's own cards. The full result is one press away.

import { happenedIn } from '../../core/dom.js';
import { Posting } from '../../lib/competition-ui/index.js';
import { Button, classes, HomeButton, ResultCard, useServices } from '../../lib/ui/index.js';
import { Prizes, StoringNews } from './storing.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { News } from './storing.jsx' */

/**
 * The classic looks' own words.
 * @type {Record<string, { title: string, line: string, again: string, anywhere?: boolean }>}
 */
const CARDS = {
  tall: { title: 'tall.over', line: 'tall.result', again: 'tall.again', anywhere: true },
  wide: { title: 'wide.over', line: 'wide.result', again: 'again' },
};

/** @param {string} look */
export const hasClassicCard = (look) => look in CARDS;

/**
 * @param {object} props
 * @param {Ending} props.ending
 * @param {News} [props.news]
 * @param {boolean} props.isTriumph
 * @param {ComponentChildren} props.behind
 * @param {string} props.look
 * @param {() => void} props.showAll
 */
export function ClassicCard({ ending, news, isTriumph, behind, look, showAll }) {
  const { t, go, isTouch } = useServices();
  const { title, line, again, anywhere } = CARDS[look];
  return (
    <ResultCard
      class={classes(`classic ${look}`, isTriumph && 'record')}
      title={t(title)}
      behind={behind}
      onClick={(event) => anywhere && !happenedIn(event, 'button, .posting, [slot]') && go.restart()}
    >
      <p>{t(line, { n: ending.record.score })}</p>
      <StoringNews ending={ending} news={news} />
      {(news?.prizes.isMedalNew || Boolean(news?.prizes.rewards.length)) && <Prizes ending={ending} news={news} />}
      <Posting ending={ending} />
      <Button primary onClick={go.restart}>
        {t(anywhere && isTouch() ? `${again}.touch` : again)}
      </Button>
      <div class="row">
        <Button onClick={showAll}>{t('result.details')}</Button>
        <HomeButton />
      </div>
    </ResultCard>
  );
}
