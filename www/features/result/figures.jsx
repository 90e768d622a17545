// A game's figures: three for anyone, and the rest on request, with the other things that can be done with the game.

import { useMemo } from 'preact/hooks';
import { clock } from '../../core/clock.js';
import { FIGURES } from '../../core/paint/hud.js';
import { bestIn, fellShort } from '../../lib/games/index.js';
import { ActionButtons, Button, FigureTable, LineChart, Tiles, useServices } from '../../lib/ui/index.js';
import { raceBest } from './next-step.js';
import { SplitsTable } from './splits.jsx';
import { bestAfter } from './storing.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { Game } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { ActionName, Ending } from '../../lib/contract/index.js' */
/** @import { News } from './storing.jsx' */

/** Fewer points than this draw no shape worth seeing. */
const LEAST_SPANS = 4;

/** @type {[string, (side: Game) => string][]} */
const MATCH_MEASURES = [
  ['sent', (side) => `${side.stats().attack}`],
  ['apm', FIGURES.apm],
  ['app', FIGURES.app],
  ['pps', FIGURES.pps],
];

/** @param {{ ending: Ending }} props */
function MatchFigures({ ending: { setup, game } }) {
  const { t } = useServices();
  const opponent = game.opponent();
  const rows = MATCH_MEASURES.map(([name, measure]) => {
    const values = [game, opponent ?? game].map(measure);
    return [
      t(`figure.${name}`),
      ...values.map((value, side) =>
        Number(value) > Number(values[1 - side]) ? <span class="ahead">{value}</span> : value,
      ),
    ];
  });
  opponent?.free();
  return <FigureTable columns={[t('result.you'), t(`opponent.${setup.options.opponent}`)]} rows={rows} />;
}

/**
 * The most telling come first.
 * @type {(ending: Ending, byKeys: boolean, t: Translate) => [label: string, value: string | number][]}
 */
function figureTiles(ending, byKeys, t) {
  const { setup, game, record } = ending;
  const [stats, isMatch] = [game.stats(), Boolean(setup.options.opponent)];
  const headsWithTime = setup.rank?.figure === 'time' && !fellShort(ending) && !isMatch;
  const figures = {
    ...(setup.isEndlessDig && { dug: FIGURES.dug(game) }),
    ...(isMatch && { sent: stats.attack }),
    lines: record.lines,
    ...(headsWithTime ? { pieces: record.pieces } : !isMatch && { time: clock(record.time, 0) }),
    pps: stats.piecesPerSecond.toFixed(2),
    ...(headsWithTime ? { score: t.number(record.score) } : { pieces: record.pieces }),
    ...(isMatch && { time: clock(record.time, 0) }),
    ...(byKeys && { keys: stats.keysPerPiece.toFixed(2) }),
    ...(byKeys && setup.hasFinesse && { faults: stats.finesseFaults }),
    ...(!setup.rules.classic && !isMatch && { apm: FIGURES.apm(game) }),
    ...(setup.rank?.countsWins && !isMatch && { app: FIGURES.app(game) }),
  };
  return Object.entries(figures).map(([name, value]) => [
    t(name === 'faults' ? 'result.faults' : `figure.${name}`),
    value,
  ]);
}

/** @param {{ ending: Ending }} props */
function ClearsAndPace({ ending: { setup, game, record } }) {
  const { t } = useServices();
  const { clears, pace } = useMemo(() => game.stats(), []);
  const [mini, spin] = [t(setup.rules.spins === 'all' ? 'result.minis' : 'spin.mini'), t('spin.full')];
  const sizes = [1, 2, 3, 4].map((lines) => t(`clear.${lines}`));
  const names = [...sizes, mini, spin, ...sizes.slice(0, 3).map((size) => `${spin} ${size}`), t('clear.all')];
  const chips = Object.values(clears).map(
    (count, kind) =>
      count > 0 && (
        <li>
          {names[kind]} <strong>{`×${count}`}</strong>
        </li>
      ),
  );
  return (
    <>
      {chips.some(Boolean) && <ul class="chips">{chips}</ul>}
      {pace.length >= LEAST_SPANS && (
        <LineChart
          title={t('result.pace')}
          points={pace}
          floor={0}
          format={(y) => y.toFixed(1)}
          ends={[clock(0, 0), clock(record.time, 0)]}
        />
      )}
    </>
  );
}

/**
 * @param {object} props
 * @param {Ending} props.ending
 * @param {News} [props.news]
 * @param {boolean} props.byKeys
 * @param {boolean} props.isOpen
 * @param {(isOpen: boolean) => void} props.toggled
 * @param {ActionName} [props.offered] The action that has a button elsewhere on the card.
 * @param {ComponentChildren} props.children They go among the rest.
 */
export function Figures({ ending, news, byKeys, isOpen, toggled, offered, children }) {
  const services = useServices();
  const { t, go } = services;
  const { setup, record } = ending;
  const tiles = figureTiles(ending, byKeys, t);
  const best = bestAfter(record, news?.before);
  const canRace = setup.canRace && go.has('race') && offered !== 'race';
  return (
    <div class="details">
      <Tiles figures={tiles.slice(0, 3)} />
      <details open={isOpen} onToggle={({ currentTarget: { open } }) => open !== isOpen && toggled(open)}>
        <summary>{t('result.more')}</summary>
        <div class="stack">
          <div class="row">
            <ActionButtons at="result" subject={ending} except={offered} />
            {canRace && best?.lines ? <Button onClick={() => raceBest(services, best)}>{t('race.best')}</Button> : null}
          </div>
          {setup.options.opponent ? <MatchFigures ending={ending} /> : null}
          <SplitsTable ending={ending} best={bestIn(news?.before)} />
          <Tiles figures={tiles.slice(3)} />
          <ClearsAndPace ending={ending} />
          {children}
        </div>
      </details>
    </div>
  );
}
