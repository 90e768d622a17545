// The days in a row that a player has come back.

import { useServices } from './context.js';
import { classes } from './hooks.js';
import { Blocks } from './pictures.jsx';

const FLAME = '00200022000242022432233322333202220';

/** @param {{ days: number, isKept: boolean }} props The flame is grey until today has been added to it. */
export function Streak({ days, isKept }) {
  const { t } = useServices();
  return (
    <p class={classes('days', isKept && 'kept')}>
      <Blocks codes={FLAME} width={5} />
      {t('today.streak', { n: days })}
    </p>
  );
}
