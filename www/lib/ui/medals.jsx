// Medals. What each one takes is the engine's to say.

import { clock } from '../../core/clock.js';
import { useServices } from './context.js';
import { classes } from './hooks.js';

/** @import { Medals, Setup } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @type {(table: Medals, medal: number, t: Translate) => string} */
function aimOf({ figure, steps }, medal, t) {
  const step = steps[medal - 1];
  const n = figure === 'time' ? clock(step, 0) : figure === 'opponent' ? t(`opponent.${step}`) : t.number(step);
  return t(`aim.${figure}`, { n });
}

/** @param {{ medal: number, isWon: boolean }} props Each medal has one more block on it, so colour isn't needed. */
export function Medal({ medal, isWon }) {
  const { t } = useServices();
  const label = t(isWon ? `medal.${medal}` : 'medal.notYet', { medal: t(`medal.${medal}`) });
  return (
    <span class={classes(`medal medal${medal}`, !isWon && 'notYet')} role="img" aria-label={label} title={label}>
      {Array.from({ length: medal }, () => (
        <i />
      ))}
    </span>
  );
}

/** @param {{ setup: Setup, held: number }} props A mode's four medals, and the next to aim for. */
export function MedalRow({ setup: { medals }, held }) {
  const { t } = useServices();
  if (!medals) return null;
  const next = held + 1;
  return (
    <div class="medals">
      <span>
        {medals.steps.map((_, at) => (
          <Medal medal={at + 1} isWon={at < held} />
        ))}
      </span>
      <p>
        {held < medals.steps.length
          ? t('medal.next', { medal: t(`medal.${next}`), aim: aimOf(medals, next, t) })
          : t('medal.all')}
      </p>
    </div>
  );
}
