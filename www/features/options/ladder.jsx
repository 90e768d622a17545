// The opponents on a path that winds upwards, and the chosen one large.

import { ladder } from '#catalog';
import { listed } from '../../lib/games/index.js';
import { Face } from '../../lib/opponents/index.js';
import { achievements } from '../../lib/storage/index.js';
import { Button, classes, Icon, useServices, useStored } from '../../lib/ui/index.js';

const COLUMNS = 4;
const ROWS = Math.ceil(ladder.length / COLUMNS);
const TICK = 'M6 12.5l4 4 8-9';

/** @param {number} step From 0. Its place in the grid, and the way that the path leaves it. */
function placeOf(step) {
  const [row, along] = [Math.floor(step / COLUMNS), step % COLUMNS];
  const [column, onward] = row % 2 ? [COLUMNS - along, 'left'] : [along + 1, 'right'];
  return { gridArea: `${ROWS - row} / ${column}`, way: along === COLUMNS - 1 ? 'up' : onward };
}

/** @param {{ step: number, isBeaten: boolean, isNext: boolean }} props */
function Step({ step, isBeaten, isNext }) {
  const { t, settings } = useServices();
  const opponent = ladder[step];
  const name = t(`opponent.${opponent}`);
  const { gridArea, way } = placeOf(step);
  return (
    <li class={classes(isBeaten && 'beaten', isNext && 'upcoming')} style={{ gridArea }} data-way={way}>
      <Button
        name={`opponent ${opponent}`}
        title={name}
        aria-label={listed(name, isBeaten && t('ladder.beaten'), isNext && t('ladder.next'))}
        aria-description={t(`ladder.about.${opponent}`)}
        aria-pressed={opponent === settings.values.opponent}
        onClick={() => settings.remember({ opponent })}
      >
        <Face opponent={opponent} />
      </Button>
      <span class="badge" aria-hidden="true">
        {isBeaten ? <Icon name={TICK} /> : isNext ? t('ladder.next') : step + 1}
      </span>
    </li>
  );
}

/** Any opponent can be chosen, whoever has been beaten. */
export function Ladder() {
  const { t, library } = useServices();
  const done = useStored(() => achievements(library), []);
  return (
    <ol class="ladder" aria-label={t('choose.opponent')}>
      {ladder.map((opponent, step) => (
        <Step step={step} isBeaten={Boolean(done?.ladder[step].wins)} isNext={opponent === done?.nextOpponent} />
      ))}
    </ol>
  );
}

/** @param {{ opponent: number }} props Every opponent's line takes up room, so that a choice never moves the ladder. */
export function ChosenOpponent({ opponent }) {
  const { t } = useServices();
  return (
    <div class="chosen-opponent">
      <Face opponent={opponent} />
      <h3>{t(`opponent.${opponent}`)}</h3>
      {ladder.map((each) => (
        <p class={classes('about', each !== opponent && 'unchosen')}>{t(`ladder.about.${each}`)}</p>
      ))}
    </div>
  );
}
