// How a round came out, in words and as a table.

import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { listed } from '../games/index.js';
import { hasAttacks, paceOf, seatName } from '../round/index.js';
import { classes, IconButton, useServices } from '../ui/index.js';

/** @import { Entrant, Mode, Round, Seat } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @type {(entrant: Entrant, t: Translate) => string} The name of a player's team, or else their own. */
export const sideName = (entrant, t) => (entrant.team ? t(`team.${entrant.team}`) : seatName(entrant, t));

/**
 * @param {Round} round It is over.
 * @param {Translate} t
 * @param {boolean} [isSetWon] It is absent if the round is no part of a set.
 */
export function winnerWords({ seats, winners, tie }, t, isSetWon) {
  if (tie) return t(winners.length ? 'round.tieForFirst' : 'round.tie');
  const words = isSetWon === undefined ? 'round.wins' : isSetWon ? 'round.winsSet' : 'round.winsRound';
  return t(words, { name: sideName(seats[winners[0]], t) });
}

/**
 * @param {Mode} mode
 * @param {Translate} t
 * @returns {{ title: string, played: (seat: Seat) => number | undefined, write: (figure: number) => string }} The figure
 *   that stands first in the table.
 */
function measureOf(mode, t) {
  const { figure, countsWins } = resolve({ mode }).rank ?? {};
  if (countsWins) return { title: 'round.sent', played: ({ sent }) => sent, write: t.number };
  if (figure === 'score') return { title: 'figure.score', played: ({ score }) => score, write: t.number };
  return { title: 'figure.time', played: ({ status, time }) => (status === 'won' ? time : undefined), write: clock };
}

/** @param {{ round: Round, mode: Mode, own?: number, watch?: (seat: number) => void }} props `own` is a seat. */
export function Standings({ round: { seats }, mode, own, watch }) {
  const { t } = useServices();
  const { title, played, write } = measureOf(mode, t);
  /** @param {number} [figure] */
  const shown = (figure) => (figure === undefined ? '–' : write(figure));
  const rows = [...seats.entries()].sort(([, a], [, b]) => a.place - b.place);
  /** @param {Seat} seat */
  const notesOf = (seat) =>
    listed(
      hasAttacks({ mode }) && seat.sent > 0 && t('round.sentAPiece', { rows: (seat.sent / seat.pieces).toFixed(2) }),
      seat.handicap > 0 && t('round.handicapOf', { n: seat.handicap }),
      seat.counted !== undefined && t('round.asPlayed', { figure: shown(played(seat)) }),
      seat.forfeit ? t(`forfeit.${seat.forfeit}`) : played(seat) === undefined && t('result.over'),
    );
  return (
    <table class="standings">
      <thead>
        <tr>
          <td colSpan={2} />
          {[title, 'figure.lines', 'figure.pps'].map((key) => (
            <th class="label">{t(key)}</th>
          ))}
          {watch && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map(([at, seat]) => (
          <tr class={classes(at === own && 'own')}>
            <td>{seat.place}</td>
            <th scope="row">
              <span class={`team${seat.team}`}>{seatName(seat, t)}</span>
              <span class="about">{notesOf(seat)}</span>
            </th>
            <td>{shown(seat.counted ?? played(seat))}</td>
            <td>{seat.lines}</td>
            <td>{paceOf(seat)}</td>
            {watch && (
              <td>
                <IconButton
                  icon="play"
                  label={t('round.watchOf', { name: seatName(seat, t) })}
                  onClick={() => watch(at)}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
