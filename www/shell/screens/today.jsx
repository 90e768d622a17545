// What the front page has for this player today: the day's game and puzzle under their streak, and what comes next.

import { dayAt } from '#engine';
import { readDay } from '../../lib/daily/index.js';
import { headline } from '../../lib/games/index.js';
import { Blocks, classes, useLife, useServices, useStored } from '../../lib/ui/index.js';
import { MODE_TILES } from '../doors.js';
import { SuggestionRow } from './suggestions.jsx';

/** @import { Features } from '../features.js' */

const FLAME = '00200022000242022432233322333202220';
/** Features look for more to suggest only once the player has stayed this long, so that it never slows a start. */
const LINGER_MS = 2000;

/** @param {{ streak: number, isKept: boolean }} props */
function Streak({ streak, isKept }) {
  const { t } = useServices();
  return (
    <p class={classes('days', isKept && 'kept')}>
      {streak > 0 && <Blocks codes={FLAME} width={5} />}
      {streak ? t('today.streak', { n: streak }) : t('today.noStreak')}
    </p>
  );
}

/** @param {{ features: Features }} props */
export function Today({ features }) {
  const { t, go, library } = useServices();
  const read = () =>
    Promise.all([readDay(library, dayAt(Date.now())), features.suggestions('daily'), features.suggestions('today')]);
  const [day, daily = [], next = []] = useStored(read, [t.language]) ?? [];
  useLife((signal) => {
    const timer = setTimeout(() => features.prepareSuggestions(signal), LINGER_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }, []);
  if (!day) return null;
  const { best, streak } = day;
  return (
    <div class="today">
      <section class="day" part="panel">
        <div class="top">
          <h3>{t('today')}</h3>
          <Streak streak={streak} isKept={Boolean(best) || daily.some(({ isDone }) => isDone)} />
        </div>
        <ul class="suggestions">
          <SuggestionRow
            name="daily"
            icon={MODE_TILES.modes?.daily ?? ''}
            title={t('today.game')}
            line={best ? t('menu.best', { best: headline(best, t) }) : t('today.game.about')}
            isDone={Boolean(best)}
            run={() => go.play('daily')}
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
