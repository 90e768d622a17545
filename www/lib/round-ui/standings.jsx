// How a round came out, in words and as a table.

import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { listed } from '../games/index.js';
import { paceOf } from '../round/index.js';
import { useServices } from '../ui/index.js';

/** @import { Mode, Seat } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/**
 * @param {Seat[]} seats
 * @returns {number} The seat that has won, or the first of the team that has. It is -1 after a tie.
 */
function winnerOf(seats) {
  const [first, ...others] = seats.filter(({ place }) => place === 1);
  return others.every(({ team }) => team > 0 && team === first.team) ? seats.indexOf(first) : -1;
}

/**
 * @param {Seat[]} seats
 * @param {string[]} names
 * @param {Translate} t
 * @param {boolean} [isSet] The round decides a set.
 */
export function winnerWords(seats, names, t, isSet) {
  const winner = winnerOf(seats);
  if (winner < 0) return t('round.tie');
  const { team } = seats[winner];
  return t(isSet ? 'round.winsSet' : 'round.wins', { name: team ? t(`team.${team}`) : names[winner] });
}

/** @param {{ seats: Seat[], names: string[], mode: Mode }} props */
export function Standings({ seats, names, mode }) {
  const { t } = useServices();
  const { figure, countsWins } = resolve({ mode }).rank ?? {};
  /** @type {[string, (seat: Seat) => string]} */
  const [title, measure] = countsWins
    ? ['round.sent', ({ sent }) => `${sent}`]
    : figure === 'score'
      ? ['figure.score', ({ score }) => t.number(score)]
      : ['figure.time', ({ status, time }) => (status === 'won' ? clock(time) : '–')];
  const rows = [...seats.entries()].sort(([, a], [, b]) => a.place - b.place);
  /** @param {Seat} seat */
  const notesOf = ({ handicap, forfeit }) =>
    listed(handicap > 0 && t('round.handicapOf', { n: handicap }), forfeit && t(`forfeit.${forfeit}`));
  return (
    <table class="standings">
      <thead>
        <tr>
          <td colSpan={2} />
          {[title, 'figure.lines', 'figure.pps'].map((key) => (
            <th class="label">{t(key)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([at, seat]) => (
          <tr>
            <td>{seat.place}</td>
            <th scope="row">
              <span class={`team${seat.team}`}>{names[at]}</span>
              <span class="about">{notesOf(seat)}</span>
            </th>
            <td>{measure(seat)}</td>
            <td>{seat.lines}</td>
            <td>{paceOf(seat)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
