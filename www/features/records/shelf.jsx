// The player's medal and best in each mode, and the next medal in one of them.

import { useState } from 'preact/hooks';
import { modes } from '#catalog';
import { resolve, seriesOf } from '#engine';
import { bestIn, headline, modeLabel, setupOfVariant } from '../../lib/games/index.js';
import { Button, classes, Medal, MedalRow, useServices } from '../../lib/ui/index.js';

/** @import { Achievements, ModeMedal, Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Standing } from '../../lib/storage/index.js' */

/** @type {(variant: string, series: Required<Standing>[], t: Translate) => string} What its medals go by, so far. */
function figureOf(variant, series, t) {
  const standing = series.find(({ latest }) => seriesOf(latest.variant) === seriesOf(variant));
  const [setup, best, lines] = [setupOfVariant(variant), bestIn(standing), standing?.totals?.lines];
  if (!setup?.rank) return lines ? t('option.lines', { n: t.number(lines) }) : '';
  if (!best) return '';
  return setup.rank.countsWins ? t(`opponent.${setup.options.opponent}`) : headline(best, t);
}

/** @type {(held: ModeMedal, nextOpponent?: number) => Options} The game in which the mode's next medal is to be won. */
function gameFor({ mode, variant }, nextOpponent) {
  const options = setupOfVariant(variant)?.options;
  const choices = modes[mode].choices.map(({ option }) => [
    option,
    (option === 'opponent' && nextOpponent) || options?.[option],
  ]);
  return { mode, ...Object.fromEntries(choices) };
}

/** @param {{ achieved: Achievements, series: Required<Standing>[] }} props It opens on the mode that was last played. */
export function MedalShelf({ achieved, series }) {
  const { t, go, settings } = useServices();
  const [chosen, choose] = useState(settings.values.mode);
  const shown = achieved.modes.find(({ mode }) => mode === chosen) ?? achieved.modes[0];
  const options = gameFor(shown, achieved.nextOpponent);
  return (
    <>
      <h3>
        {t('records.medals')} <span class="about">{`${achieved.medals} / ${achieved.mostMedals}`}</span>
      </h3>
      <ul class="shelf">
        {achieved.modes.map(({ mode, medal, variant }) => (
          <li key={mode}>
            <Button
              class={classes('quiet', !medal && 'unwon')}
              name={`shelf ${mode}`}
              aria-current={mode === shown.mode}
              onClick={() => choose(mode)}
            >
              <Medal medal={medal || 1} isWon={medal > 0} />
              <strong>{t(`mode.${mode}`)}</strong> <span class="about">{figureOf(variant, series, t)}</span>
            </Button>
          </li>
        ))}
      </ul>
      <div class="aiming">
        <div aria-live="polite">
          <strong>{modeLabel(options, t)}</strong>
          <MedalRow setup={resolve(options)} held={shown.medal} />
        </div>
        {go.hasMenu() && (
          <Button name="aim" onClick={() => go.start({ options })}>
            {t('play')}
          </Button>
        )}
      </div>
    </>
  );
}
