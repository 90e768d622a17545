// After a match: the opponent that the player's results point to.

import { suggestOpponent } from '#engine';
import { lastRows, under } from '../../lib/storage/index.js';
import { Button, useLoaded, useServices } from '../../lib/ui/index.js';

/** @import { Suggestion } from '#engine' */
/** @import { Ending } from '../../lib/contract/index.js' */
/** @import { Library } from '../../lib/storage/index.js' */

const RECENT_MATCHES = 5;

/** @type {(library: Library, ending: Ending) => Promise<Suggestion>} */
async function suggestionAfter({ database }, { setup, record, storing }) {
  await storing.stored;
  const recent = await database
    .transact('readonly', ({ records }) => lastRows(records.index('series'), under(record.variant), RECENT_MATCHES))
    .catch(() => [record]);
  return suggestOpponent(
    setup.options.opponent ?? 0,
    recent.map(({ status }) => status === 'won'),
  );
}

/** @param {{ ending: Ending }} props */
export function NextOpponent({ ending }) {
  const { t, go, settings, library } = useServices();
  const { step, opponent } = useLoaded(() => suggestionAfter(library, ending), []) ?? {};
  const words = t(`result.${step}`, { name: t(`opponent.${opponent}`) });
  const play = () => {
    settings.remember({ opponent });
    go.play(ending.record.mode);
  };
  return (
    <div class="suggestion">
      {step &&
        (step === 'stepUp' || step === 'stepDown' ? (
          <Button onClick={play}>{words}</Button>
        ) : (
          <p class="about">{words}</p>
        ))}
    </div>
  );
}
