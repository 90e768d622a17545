// A game and what the coach has found in it so far, which grows until the review is finished.

import { useMemo, useState } from 'preact/hooks';
import { reviewOf } from '../../lib/bot/index.js';
import { useServices } from '../../lib/ui/index.js';
import { withBulletin } from './bulletins.js';
import { momentsOf } from './moments.js';
import { useCoach } from './use-coach.js';
import { usePlayback } from './use-playback.js';

/** @import { Bulletin, Turns } from '#bot' */
/** @import { Actions } from '../../lib/contract/index.js' */
/** @import { Findings, Study } from './walk.js' */

/** @typedef {{ isWorking: boolean, progress: number, failure?: string, retry: () => void }} Work How the coach is getting on. */

/** @type {(game: Actions['review']) => { study?: Study, work: Work }} There is a study from the coach's first bulletin on. */
export function useStudy({ replay, id }) {
  const { t, library, settings } = useServices();
  const setting = settings.values.style;
  const [findings, setFindings] = useState(/** @type {Findings | undefined} */ (undefined));
  const { result, ...work } = useCoach(
    async (bot, onProgress) => {
      const asked = { setting, exchange: (await bot.ask({ kind: 'exchange' }, { replay })) ?? undefined };
      /** @type {Turns | undefined} */
      let game;
      /** @param {Bulletin} bulletin */
      const onBulletin = (bulletin) => {
        game ??= bulletin.outline?.game;
        setFindings((known) => withBulletin(known, bulletin, asked));
      };
      const sources = { library, settings, bot };
      const review = await reviewOf(sources, { replay: () => replay, id }, { onProgress, onBulletin });
      // A review that was kept has come with no bulletins.
      game ??= await bot.ask({ kind: 'turns' }, { replay });
      setFindings({ ...game, ...asked, review, marks: { ...review, judged: review.pieces } });
      return review;
    },
    [setting],
  );
  const shown = usePlayback(replay);
  const study = useMemo(
    () => findings && shown && { ...findings, ...shown, replay, moments: momentsOf(findings.marks, t) },
    [findings, shown, t.language],
  );
  return { study, work: { ...work, isWorking: !result && !work.failure } };
}
