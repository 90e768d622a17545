// The Records screen: the player at a glance, then their games, and at the foot Export and Import.

import { useRef, useState } from 'preact/hooks';
import { seriesOf } from '#engine';
import { bestIn, isImported, rankOf, standingLabel } from '../../lib/games/index.js';
import { Button, Page, Section, Select, Tabs, useServices, useStored, useStyles } from '../../lib/ui/index.js';
import { Backup, SettingsOffer } from './backup.jsx';
import { Profile, Totals } from './profile.jsx';
import { FIRST_VIEW, readRecords } from './reading.js';
import css from './records.css';
import { RecordRow, SaveRow, variantName } from './rows.jsx';
import { MedalShelf } from './shelf.jsx';

/** @import { ComponentChildren } from 'preact' */
/** @import { Settings, Standing } from '../../lib/storage/index.js' */
/** @import { FoundRecords, RecordsView } from './reading.js' */

const TABS = /** @type {const} */ (['history', 'bests', 'progress']);

/**
 * @param {{ first: FoundRecords, offered?: Settings }} props `first` has been read already, so that the screen never
 *   comes up empty.
 */
export function RecordsScreen({ first, offered }) {
  const { t, go, library } = useServices();
  const [view, setView] = useState(FIRST_VIEW);
  const [tab, setTab] = useState(/** @type {(typeof TABS)[number]} */ (TABS[0]));
  // The first reading is used once, and storage is read again only when it or the view changes.
  const unused = useRef([first]);
  const { series, chosen, games, profiled, saves, achieved } =
    useStored(async () => unused.current.pop() ?? readRecords(library, view), [view]) ?? first;
  useStyles(css);
  const playedHere = series.filter(({ latest }) => !isImported(latest.variant));
  const bests = series.filter(bestIn);
  const names = new Map(series.map(({ latest }) => [seriesOf(latest.variant), variantName(latest, t)]));

  /** @type {<T>(name: keyof RecordsView['rows'], items: T[], rowOf: (item: T) => ComponentChildren) => ComponentChildren} */
  const list = (name, items, rowOf) => (
    <>
      <ul class="list">{items.slice(0, view.rows[name]).map(rowOf)}</ul>
      {items.length > view.rows[name] && (
        <Button name={name} onClick={() => setView({ ...view, rows: { ...view.rows, [name]: view.rows[name] * 3 } })}>
          {t('more')}
        </Button>
      )}
    </>
  );
  /** @type {(part: 'profile' | 'history', label: string, keys: string[]) => ComponentChildren} */
  const filter = (part, label, keys) => (
    <Select
      name={`${part} series`}
      aria-label={label}
      values={keys}
      chosen={view[part] ?? chosen}
      label={(key) => names.get(key) ?? t('records.all')}
      choose={(key) => setView({ ...view, [part]: key })}
    />
  );
  /** @param {Required<Standing>} standing */
  const bestRow = ({ best, counted }) => (
    <RecordRow
      key={best.id}
      record={best}
      list="bests"
      figure={rankOf(best)?.countsWins ? standingLabel({ best, counted }, t) : undefined}
    />
  );
  const panels = {
    history: () => (
      <>
        {names.size > 1 && filter('history', t('records.history'), ['', ...names.keys()])}
        {list('history', games, (record) => (
          <RecordRow key={record.id} record={record} list="history" />
        ))}
      </>
    ),
    bests: () => (bests.length ? list('bests', bests, bestRow) : <p class="empty">{t('records.noBests')}</p>),
    progress: () => (
      <>
        {filter('profile', t('records.progress'), [...names.keys()])}
        {profiled.length > 0 && !isImported(chosen) && <Profile games={profiled} />}
        {go.has('trends') && (
          <Button onClick={() => go.run('trends', isImported(chosen) ? chosen : undefined)}>{t('trends.open')}</Button>
        )}
      </>
    ),
  };
  return (
    <Page title={t('records')}>
      {offered && <SettingsOffer offered={offered} />}
      <Section>
        {playedHere.length > 0 && <Totals series={playedHere} />}
        {series.length === 0 && <p class="unrecorded">{t('records.none')}</p>}
        <MedalShelf achieved={achieved} series={series} />
      </Section>
      {saves.length > 0 && (
        <Section title={t('records.unfinished')}>
          {list('saves', saves, (save) => (
            <SaveRow key={save.id} save={save} />
          ))}
        </Section>
      )}
      {series.length > 0 && (
        <Tabs
          name="records"
          title={t('records')}
          values={TABS}
          chosen={tab}
          label={(each) => t(`records.${each}`)}
          choose={setTab}
        >
          <Section>{panels[tab]()}</Section>
        </Tabs>
      )}
      <Backup />
    </Page>
  );
}
