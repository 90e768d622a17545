// What the front page has for this player today: the day's game and puzzle under their streak, and what comes next.

import { dayAt } from '#engine';
import { readDay } from '../../lib/daily/index.js';
import { headline, listed, optionsOf, progressLabel } from '../../lib/games/index.js';
import { Streak, useLife, useServices, useStored } from '../../lib/ui/index.js';
import { MODE_TILES } from '../doors.js';
import { SuggestionRow } from './suggestions.jsx';

/** @import { Library } from '../../lib/storage/index.js' */
/** @import { Features } from '../features.js' */

/** Features look for more to suggest only once the player has stayed this long, so that it never slows a start. */
const LINGER_MS = 2000;

/** @param {Library} library The day's game, if it has been left unfinished today. */
async function unfinishedToday(library) {
  const [save] = await library.saves(1, optionsOf('daily'));
  return save && save.abandonedAt === undefined && dayAt(save.date) === dayAt(Date.now()) ? save : undefined;
}

/** @param {{ features: Features }} props */
export function Today({ features }) {
  const { t, go, library } = useServices();
  const read = () =>
    Promise.all([
      readDay(library, dayAt(Date.now())),
      features.suggestions('daily'),
      features.suggestions('today'),
      unfinishedToday(library),
    ]);
  const [day, daily = [], next = [], save] = useStored(read, [t.language]) ?? [];
  useLife((signal) => {
    const timer = setTimeout(() => features.prepareSuggestions(signal), LINGER_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }, []);
  if (!day) return null;
  const { best, streak } = day;
  const standing = best ? t('menu.best', { best: headline(best, t) }) : t('today.game.about');
  return (
    <div class="today">
      <section class="day" part="panel">
        <div class="top">
          <h3>{t('today')}</h3>
          {streak ? (
            <Streak days={streak} isKept={Boolean(best) || daily.some(({ isDone }) => isDone)} />
          ) : (
            <p class="days">{t('today.noStreak')}</p>
          )}
        </div>
        <ul class="suggestions">
          <SuggestionRow
            name="daily"
            icon={MODE_TILES.modes?.daily ?? ''}
            title={t('today.game')}
            line={save ? listed(t('menu.continue'), progressLabel(save, t)) : standing}
            isDone={Boolean(best)}
            run={() => (save ? go.continue(save.id) : go.play('daily'))}
          />
          {daily.map((suggestion) => (
            <SuggestionRow {...suggestion} />
          ))}
        </ul>
      </section>
      {next.length > 0 && (
        <ul class="suggestions">
          {next.map((suggestion) => (
            <SuggestionRow {...suggestion} />
          ))}
        </ul>
      )}
    </div>
  );
}
