// What the result says once the game has been stored, or hasn't. It claims nothing before it knows.

import { bestIn, compare, fellShort, headline, margin } from '../../lib/games/index.js';
import { saveReplay } from '../../lib/share/index.js';
import { medalHeld, replayOf } from '../../lib/storage/index.js';
import { Button, MedalRow, useLoaded, useServices } from '../../lib/ui/index.js';

/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { Standing } from '../../lib/storage/index.js' */

/** @param {Ending} ending Gives its variant's standing before it, once it has been stored. */
export const useStandingBefore = ({ storing }) => useLoaded(async () => ({ before: await storing.stored }), []);

/** @param {{ ending: Ending, before: Standing }} props */
function BestComparison({ ending, before }) {
  const { t } = useServices();
  const { setup, record } = ending;
  const best = bestIn(before);
  const { isBest, isNews } = compare(record, best);
  if (!setup.rank || setup.rank.countsWins) return null;
  if (!record.ranked) return setup.brief ? null : <p class="about">{t('result.unranked')}</p>;
  const gap = best && setup.rank.figure === 'time' && !fellShort(ending) ? ` (${margin(record.time - best.time)})` : '';
  if (isNews) return <p class="badge">{t('result.best') + gap}</p>;
  const standing = isBest ? record : best;
  return standing ? <p class="about">{t('menu.best', { best: headline(standing, t) }) + gap}</p> : null;
}

/** @param {{ ending: Ending }} props */
export function StoringNews({ ending }) {
  const { t } = useServices();
  const stored = useStandingBefore(ending);
  const failure = useLoaded(() => ending.storing.failed, []);
  return (
    <div class="storing" aria-live="polite">
      {stored?.before && <BestComparison ending={ending} before={stored.before} />}
      {failure && !stored && (
        <>
          <p class="problem">{t(failure === 'taken' ? 'fault.taken' : 'result.unsaved')}</p>
          <Button onClick={() => saveReplay(ending.setup.options, ending.replay)}>{t('result.rescue')}</Button>
        </>
      )}
    </div>
  );
}

/** @param {{ ending: Ending }} props */
export function HeldMedals({ ending: { setup, storing } }) {
  const { library } = useServices();
  const held = useLoaded(() => storing.stored.then(() => medalHeld(setup, library)), []);
  return <div class="held">{held !== undefined && <MedalRow setup={setup} held={held} />}</div>;
}

/** @param {{ ending: Ending }} props A button to race the best of this kind, if there is one. */
export function RaceBestButton({ ending }) {
  const { t, go, library } = useServices();
  const { before } = useStandingBefore(ending) ?? {};
  const best = before && compare(ending.record, before.best).isBest ? ending.record : bestIn(before);
  if (!best?.lines || !go.has('race') || !ending.setup.canRace) return null;
  return (
    <Button onClick={() => go.run('race', { id: best.id, source: () => replayOf(library, best.id) })}>
      {t('race.best')}
    </Button>
  );
}
