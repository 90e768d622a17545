// What a decided match has done to the player's rating. It is shown only once the server has stored it.

import { useState } from 'preact/hooks';
import { signed, useAsked, useCompetition } from '../../lib/competition-ui/index.js';
import { Button, useLife, useServices } from '../../lib/ui/index.js';

/** @import { RatedMatch } from '#engine' */

/** The waits between two askings. After the first few, the database is taken to be down. */
const WAITS_MS = [200, 500, 1000, 2000, 5000, 10_000, 30_000];
const QUICK_TRIES = 4;

/** @param {{ match: string }} props */
export function RatingChange({ match }) {
  const { t, go } = useServices();
  const competition = useCompetition();
  const [tries, setTries] = useState(0);
  /** @type {() => Promise<RatedMatch>} */
  const ask = () => competition.call(`matches/${match}`);
  const { value, error } = useAsked(ask, [match], tries);
  useLife(
    (signal) => {
      const timer = error && tries < WAITS_MS.length ? setTimeout(() => setTries(tries + 1), WAITS_MS[tries]) : 0;
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [error],
  );
  const rival = value?.rival;
  return (
    <div class="row rating-change">
      <p role="status" class={value ? undefined : 'about'}>
        {value
          ? `${t('match.rating', { n: value.rating })} (${signed(value.change)})`
          : t(tries < QUICK_TRIES ? 'match.saving' : 'match.unsaved')}
      </p>
      {rival && go.has('profile') && (
        <Button name="rival" onClick={() => go.run('profile', rival.id)}>
          {t('match.rival')}
        </Button>
      )}
    </div>
  );
}
