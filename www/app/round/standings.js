// How a round came out, in words and as a table.

import { resolve } from '#engine';
import { clock } from '../../core/clock.js';
import { h } from '../../core/dom.js';
import { paceOf } from './outcome.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Mode, Seat } from '../../types/engine.js' */

/**
 * @param {Seat[]} seats
 * @param {string[]} names
 * @param {Text} t
 * @param {boolean} [isSet] It decides a set.
 */
export function winnerWords(seats, names, t, isSet) {
  const first = seats.filter(({ place }) => place === 1);
  const { team } = first[0];
  const isTeam = team > 0 && first.every((seat) => seat.team === team);
  if (first.length > 1 && !isTeam) return t('round.tie');
  const name = isTeam ? t(`team.${team}`) : names[seats.indexOf(first[0])];
  return t(isSet ? 'round.winsSet' : 'round.wins', { name });
}

/**
 * @param {Seat[]} seats
 * @param {string[]} names
 * @param {Mode} mode
 * @param {Text} t
 */
export function standingsTable(seats, names, mode, t) {
  const { figure, countsWins } = resolve({ mode }).rank ?? {};
  /** @type {[string, (seat: Seat) => string]} */
  const [title, measure] = countsWins
    ? ['round.sent', ({ sent }) => `${sent}`]
    : figure === 'score'
      ? ['figure.score', ({ score }) => t.number(score)]
      : ['figure.time', ({ status, time }) => (status === 'won' ? clock(time) : '–')];
  const rows = [...seats.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([at, seat]) => {
      const { place, team, handicap, forfeit, lines } = seat;
      const notes = [handicap && t('round.handicapOf', { n: handicap }), forfeit && t(`forfeit.${forfeit}`)];
      const who = [h(`span.team${team}`, {}, names[at]), h('span.about', {}, notes.filter(Boolean).join(' · '))];
      const figures = [measure(seat), lines, paceOf(seat)];
      return h('tr', {}, h('td', {}, place), h('th', { scope: 'row' }, ...who), ...figures.map((n) => h('td', {}, n)));
    });
  const heads = [title, 'figure.lines', 'figure.pps'].map((key) => h('th.label', {}, t(key)));
  const head = h('tr', {}, h('td', { colspan: 2 }), ...heads);
  return h('table.standings', {}, h('thead', {}, head), h('tbody', {}, ...rows));
}
