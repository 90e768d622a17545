// How a player's recent games have gone, and the one habit to work on.

import { useState } from 'preact/hooks';
import { trendOf } from '#engine';
import { listed, modeLabel, rankOf, setupOfVariant } from '../../lib/games/index.js';
import { quietTask } from '../../lib/loading/index.js';
import { gameOf, replayOf } from '../../lib/storage/index.js';
import {
  Button,
  LineChart,
  Page,
  Section,
  Select,
  useLoaded,
  useServices,
  useSignal,
  useStyles,
} from '../../lib/ui/index.js';
import { recentReviews, seriesWithTrends } from './findings.js';
import { HabitWords } from './habit.jsx';
import css from './trends.css';
import { useCoach } from './use-coach.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Library } from '../../lib/storage/index.js' */
/** @import { Reviewed } from './findings.js' */

/** @typedef {Reviewed & { attack: number }} Measured */
/** @typedef {{ name: string, of: (game: Measured) => number, format: (value: number) => string }} Measure */

const MOST_GAMES = 30;

/** @param {number} value */
const hundredths = (value) => value.toFixed(2);

/** @type {Measure[]} More is better in each. */
const MEASURES = [
  { name: 'review.accuracy', of: ({ review }) => review.accuracy, format: (value) => `${Math.round(value)}%` },
  { name: 'figure.pps', of: ({ record }) => (record.pieces * 1000) / record.time, format: hundredths },
  { name: 'figure.app', of: ({ record, attack }) => attack / record.pieces, format: hundredths },
];

/** @type {(series: string, t: Translate) => string} Whose imported games they are, and of which mode. */
function seriesLabel(series, t) {
  const options = setupOfVariant(series)?.options;
  return listed(options?.source?.name, options && modeLabel(options, t));
}

/** @type {(game: Reviewed, library: Library, signal: AbortSignal) => Promise<Measured>} A record doesn't hold its attack. */
async function withAttack(reviewed, library, signal) {
  if (!rankOf(reviewed.record)?.countsWins) return { ...reviewed, attack: Number.NaN };
  const game = await gameOf({ replay: await replayOf(library, reviewed.record.id) }, quietTask(signal));
  const { attack } = game.stats();
  game.free();
  return { ...reviewed, attack };
}

/** @param {{ measure: Measure, games: Measured[] }} props The games are oldest first. */
function TrendSection({ measure: { name, of, format }, games }) {
  const { t } = useServices();
  const measured = games.filter((game) => Number.isFinite(of(game)));
  const values = measured.map(of);
  const trend = trendOf(Float64Array.from(values));
  if (!trend) return null;
  const day = (/** @type {Reviewed} */ { record }) => new Date(record.date).toLocaleDateString(t.language);
  return (
    <Section>
      <LineChart
        title={t(name)}
        points={values.map((value, index) => [index, value])}
        ends={[day(measured[0]), day(measured[measured.length - 1])]}
        format={format}
      />
      <p class={`trend ${trend.way}`}>
        {t(`trends.${trend.way}`, {
          before: format(trend.before),
          lately: format(trend.lately),
          mean: format(trend.mean),
        })}
      </p>
    </Section>
  );
}

/** @param {{ series: string, whose?: string }} props The series is empty for the games that were played here. */
function Trends({ series, whose }) {
  const { t, library, settings } = useServices();
  const life = useSignal();
  const { result, progress, failure, retry } = useCoach(async (bot, onProgress) => {
    const games = await recentReviews({ library, settings, bot }, { series, most: MOST_GAMES }, onProgress);
    return Promise.all(games.map((game) => withAttack(game, library, life)));
  });
  return (
    <>
      {result && (
        <>
          {result.length > 0 && <p class="about">{listed(whose, t('trends.games', { n: result.length }))}</p>}
          <Section title={t('review.habit')}>
            <HabitWords reviews={result.map(({ review }) => review)} isMain />
          </Section>
          <div class="measures">
            {MEASURES.map((measure) => (
              <TrendSection measure={measure} games={[...result].reverse()} />
            ))}
          </div>
        </>
      )}
      {failure && [<p class="problem">{failure}</p>, <Button onClick={retry}>{t('retry')}</Button>]}
      {!result &&
        !failure && [
          <p class="empty">{t('review.recent')}</p>,
          <progress value={progress} aria-label={t('review.recent')} />,
        ]}
    </>
  );
}

/** @param {{ series?: string }} props The imported series to open on. */
export function TrendsScreen({ series }) {
  const { t, library } = useServices();
  const offered = useLoaded(() => seriesWithTrends(library), []);
  const [picked, pick] = useState(series || undefined);
  const choices = [...new Set([...(offered ?? []), ...(series ? [series] : [])])];
  const chosen = picked ?? offered?.[0];
  const hasChoice = choices.length > 1;
  const whose = chosen && !hasChoice ? seriesLabel(chosen, t) : undefined;
  useStyles(css);
  return (
    <Page class="trends-page" title={t('trends')}>
      {hasChoice && (
        <Select
          name="series"
          aria-label={t('trends.whose')}
          values={choices}
          chosen={chosen ?? ''}
          label={(each) => (each ? seriesLabel(each, t) : t('trends.own'))}
          choose={pick}
        />
      )}
      {chosen !== undefined && <Trends key={chosen} series={chosen} whose={whose} />}
    </Page>
  );
}
