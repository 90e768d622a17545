// The player's medal and best in each mode, and the next medal in one of them.

import { useState } from 'preact/hooks';
import { modes } from '#catalog';
import { headline, modeLabel, rankOf } from '../../lib/games/index.js';
import { Button, classes, Medal, MedalRow, useServices } from '../../lib/ui/index.js';

/** @import { Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { ShelfPlace } from './reading.js' */

/** @type {(place: ShelfPlace, t: Translate) => string} The figure that the mode's medals go by. */
function figureOf({ setup, best, lines }, t) {
  if (!setup.rank) return lines ? t('option.lines', { n: t.number(lines) }) : '';
  if (!best) return '';
  return rankOf(best)?.countsWins ? t(`opponent.${setup.options.opponent}`) : headline(best, t);
}

/** @type {(options: Options) => Options} The mode with its length and level, and no seed. */
function choiceOf(options) {
  const { mode = 'marathon' } = options;
  return { mode, ...Object.fromEntries(modes[mode].choices.map(({ option }) => [option, options[option]])) };
}

/** @param {{ shelf: ShelfPlace[] }} props */
export function MedalShelf({ shelf }) {
  const { t, go, settings } = useServices();
  const [mode, setMode] = useState(settings.values.mode);
  const shown = shelf.find(({ setup }) => setup.options.mode === mode) ?? shelf[0];
  return (
    <>
      <ul class="shelf">
        {shelf.map((place) => (
          <li key={place.setup.options.mode}>
            <Button
              class={classes('quiet', !place.best && !place.lines && 'unplayed')}
              name={`shelf ${place.setup.options.mode}`}
              aria-current={place === shown}
              onClick={() => setMode(place.setup.options.mode)}
            >
              <Medal medal={Math.max(place.medal, 1)} isWon={place.medal > 0} />
              <strong>{t(`mode.${place.setup.options.mode}`)}</strong> <span class="about">{figureOf(place, t)}</span>
            </Button>
          </li>
        ))}
      </ul>
      <div class="aiming">
        <div aria-live="polite">
          <strong>{modeLabel(shown.setup.options, t)}</strong>
          <MedalRow setup={shown.setup} held={shown.medal} />
        </div>
        {go.hasMenu() && (
          <Button name="aim" onClick={() => go.start({ options: choiceOf(shown.setup.options) })}>
            {t('play')}
          </Button>
        )}
      </div>
    </>
  );
}
