// What the result says once the game has been stored, or hasn't. It claims nothing before it knows.

import { bestIn, compare, fellShort, headline, margin } from '../../lib/games/index.js';
import { NewRewards } from '../../lib/rewards/index.js';
import { saveReplay } from '../../lib/share/index.js';
import { prizesOf } from '../../lib/storage/index.js';
import { Button, NextMedal, useLoaded, useServices } from '../../lib/ui/index.js';

/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { GameRecord, Standing } from '../../lib/storage/index.js' */

/**
 * @typedef {object} News
 * @property {Standing} [before] The variant's standing before the game, if that is known.
 * @property {Awaited<ReturnType<typeof prizesOf>>} prizes
 */

/** @type {(ending: Ending) => News | undefined} It all comes at once, so the card changes once. */
export function useNews({ setup, storing }) {
  const { library } = useServices();
  return useLoaded(async () => {
    const before = await storing.stored;
    return { before, prizes: await prizesOf(library, setup, before) };
  }, []);
}

/** @type {(record: GameRecord, before?: Standing) => GameRecord | undefined} The best, which may be this game. */
export const bestAfter = (record, before) => (before && compare(record, before.best).isBest ? record : bestIn(before));

/** @param {{ ending: Ending, before: Standing }} props */
function BestComparison({ ending, before }) {
  const { t } = useServices();
  const { setup, record } = ending;
  const best = bestIn(before);
  if (!setup.rank || setup.rank.countsWins) return null;
  if (!record.ranked) return setup.brief ? null : <p class="about">{t('result.unranked')}</p>;
  const gap = best && setup.rank.figure === 'time' && !fellShort(ending) ? ` (${margin(record.time - best.time)})` : '';
  if (compare(record, best).isNews)
    return <p class="badge">{t(setup.day ? 'result.newDayBest' : 'result.best') + gap}</p>;
  const standing = bestAfter(record, before);
  return standing ? (
    <p class="about">{t(setup.day ? 'result.dayBest' : 'menu.best', { best: headline(standing, t) }) + gap}</p>
  ) : null;
}

/** @param {{ ending: Ending, news?: News }} props */
export function StoringNews({ ending, news }) {
  const { t } = useServices();
  const failure = useLoaded(() => ending.storing.failed, []);
  return (
    <div class="storing" aria-live="polite">
      {news?.before && <BestComparison ending={ending} before={news.before} />}
      {failure && !news && (
        <>
          <p class="problem">{t(failure === 'taken' ? 'fault.taken' : 'result.unsaved')}</p>
          <Button onClick={() => saveReplay(ending.setup.options, ending.replay)}>{t('result.rescue')}</Button>
        </>
      )}
    </div>
  );
}

/** @param {{ ending: Ending, news?: News }} props The medal that is held, the next one, and any reward that is new. */
export function Prizes({ ending: { setup, record }, news }) {
  const prizes = record.ranked || !setup.rank ? news?.prizes : undefined;
  return (
    <div class="held" aria-live="polite">
      {prizes && <NextMedal setup={setup} held={prizes.medal} isNew={prizes.isMedalNew} />}
      {prizes?.rewards.length ? <NewRewards rewards={prizes.rewards} /> : null}
    </div>
  );
}
