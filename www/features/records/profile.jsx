// A player's totals, and the averages and trends of one kind of game.

import { clock } from '../../core/clock.js';
import { competes, rankOf } from '../../lib/games/index.js';
import { byGesture } from '../../lib/keys/index.js';
import { FigureTable, LineChart, Tiles, useLoaded, useServices } from '../../lib/ui/index.js';
import { countFaults, finesseFaults } from './reading.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { GameRecord, Standing } from '../../lib/storage/index.js' */

/** @typedef {{ name: string, of: (game: GameRecord) => number | undefined, format: (value: number) => string }} Measure */

const AVERAGED_GAMES = [5, 50];

/** @param {{ series: Standing[] }} props */
export function Totals({ series }) {
  const { t } = useServices();
  /** @param {(standing: Standing) => number | undefined} figure */
  const sum = (figure) => series.reduce((total, standing) => total + (figure(standing) || 0), 0);
  return (
    <Tiles
      figures={[
        [t('profile.games'), t.number(sum(({ played }) => played))],
        [
          t('profile.time'),
          clock(
            sum(({ totals }) => totals?.time),
            0,
          ),
        ],
        [t('figure.lines'), t.number(sum(({ totals }) => totals?.lines))],
        [t('profile.pieces'), t.number(sum(({ totals }) => totals?.pieces))],
      ]}
    />
  );
}

/**
 * Only games that compete have a time or score worth comparing.
 * @type {(sample: GameRecord, t: Translate) => Measure[]}
 */
function measuresOf(sample, t) {
  const rank = rankOf(sample);
  const figure = rank?.figure ?? 'score';
  const format = figure === 'time' ? (y = 0) => clock(y, 2) : (y = 0) => t.number(Math.round(y));
  return [
    { name: t(`figure.${figure}`), of: (game) => (!rank || competes(game) ? game[figure] : undefined), format },
    {
      name: t('figure.pps'),
      of: ({ pieces, time }) => (pieces && time ? (pieces * 1000) / time : undefined),
      format: (y) => y.toFixed(2),
    },
    {
      name: t('profile.finesse'),
      of: ({ id, pieces }) => (100 * (finesseFaults.get(id) ?? Number.NaN)) / pieces,
      format: (y) => y.toFixed(1),
    },
  ];
}

/** @param {{ games: GameRecord[] }} props The games are of one series, newest first. */
export function Profile({ games }) {
  const services = useServices();
  const { t, library } = services;
  const hasFinesse = !byGesture(services);
  // The row for finesse is there from the start, so that nothing moves when its figures come.
  useLoaded((signal) => countFaults(hasFinesse ? games : [], library, signal), [games, hasFinesse]);
  /** @param {GameRecord} game */
  const day = ({ date }) => new Date(date).toLocaleDateString(t.language);
  const lines = measuresOf(games[0], t)
    .slice(0, hasFinesse ? 3 : 2)
    .map(({ name, of, format }) => {
      const measured = games.filter((game) => Number.isFinite(of(game)));
      const values = measured.map((game) => Number(of(game)));
      /** @param {number} count */
      const mean = (count) =>
        values.length ? format(values.slice(0, count).reduce((a, b) => a + b) / Math.min(count, values.length)) : '–';
      const chart = values.length > 1 && (
        <LineChart
          title={name}
          points={values.map((value, age) => [-age, value]).reverse()}
          ends={[day(measured[values.length - 1]), day(measured[0])]}
          format={format}
        />
      );
      return { row: [name, ...AVERAGED_GAMES.map(mean)], chart };
    });
  return (
    <div class="stack">
      <FigureTable columns={AVERAGED_GAMES.map((n) => t('profile.last', { n }))} rows={lines.map(({ row }) => row)} />
      <div class="trends">{lines.map(({ chart }) => chart)}</div>
    </div>
  );
}
