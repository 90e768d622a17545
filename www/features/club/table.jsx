// A club's ranking, with names that the player can correct.

import { useMemo, useState } from 'preact/hooks';
import { cleanName } from '#engine';
import { clock } from '../../core/clock.js';
import { gameLabel } from '../../lib/games/index.js';
import { paceOf } from '../../lib/round/index.js';
import { saveFile } from '../../lib/share/index.js';
import { Button, IconButton, Section, Switch, TextField, useServices } from '../../lib/ui/index.js';
import { csvOf } from './csv.js';
import { entryName, exclusionWords, rankEntries } from './entries.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { PastedLink, Played } from './entries.js' */

/** So many rows of a long list are shown at first. */
const FIRST_ROWS = 100;

/** @type {(played: Played, t: Translate) => string} */
function resultWords({ setup, status, time, score }, t) {
  if (setup.rank?.needsWin && status !== 'won') return t(setup.isRace ? 'club.unfinished' : 'club.lost');
  return setup.rank?.figure === 'time' ? clock(time) : t.number(score);
}

/** @param {{ entry: PastedLink, place?: number, note: string, rename: (entry: PastedLink, name: string) => void }} props */
function EntryRow({ entry, place, note, rename }) {
  const { t, go } = useServices();
  const { name, number, played, replay } = entry;
  return (
    <li>
      {place && <b class={`place place${place}`}>{place}</b>}
      <div>
        <TextField
          name={`name ${number}`}
          value={name}
          placeholder={t('club.entry', { n: number })}
          aria-label={t('club.name', { n: number })}
          entered={(text) => rename(entry, cleanName(text))}
        />
        <span class="about">{note}</span>
      </div>
      {played && <span class="figure">{resultWords(played, t)}</span>}
      {played && go.has('watch') && (
        <IconButton
          icon="play"
          label={t('club.watch', { name: entryName(entry, t) })}
          onClick={() => go.run('watch', { replay, name })}
        />
      )}
    </li>
  );
}

/** @param {{ checked: PastedLink[] }} props */
export function ClubRanking({ checked }) {
  const { t } = useServices();
  const [entries, setEntries] = useState(checked);
  const [wantsSamePieces, setWantsSamePieces] = useState(/** @type {boolean | undefined} */ (undefined));
  const [rows, setRows] = useState(FIRST_ROWS);
  const table = useMemo(() => rankEntries(entries, wantsSamePieces), [entries, wantsSamePieces]);
  const { ranked, excluded, samePieces, hasOtherPieces } = table;
  const placed = ranked.map(({ index }) => entries[index]);
  const names = placed.map(({ name }) => name).filter(Boolean);
  const first = placed[0]?.played;

  /** @type {(entry: PastedLink, name: string) => void} */
  const rename = (entry, name) => setEntries(entries.with(entry.number - 1, { ...entry, name, isGuess: false }));
  const confirm = () => setEntries(entries.map((entry) => ({ ...entry, isGuess: false })));
  /** @type {(list: unknown[], name: string) => ComponentChildren} */
  const more = ({ length }, name) =>
    length > rows && (
      <Button name={name} onClick={() => setRows(rows * 3)}>
        {t('more')}
      </Button>
    );
  /** @param {PastedLink} entry */
  const pace = ({ played }) => (played ? `${t('figure.pps')} ${paceOf(played)}` : '');
  return (
    <>
      {first && (
        <Section title={gameLabel(first.setup.options, t)}>
          <p class="about">{t(hasOtherPieces && !samePieces ? 'club.mixed' : 'club.checked')}</p>
          {placed.some(({ isGuess }) => isGuess) && (
            <div class="row apart">
              <p class="about">{t('club.guessed')}</p>
              {new Set(names).size < names.length && <Button onClick={confirm}>{t('club.confirm')}</Button>}
            </div>
          )}
          <ol class="ranking">
            {ranked.slice(0, rows).map(({ index, place }) => (
              <EntryRow key={index} entry={entries[index]} place={place} note={pace(entries[index])} rename={rename} />
            ))}
          </ol>
          {more(ranked, 'more ol')}
          <div class="row apart">
            <Button onClick={() => saveFile('fourfall-club.csv', csvOf(table, entries, t))}>{t('club.csv')}</Button>
            {hasOtherPieces && (
              <label class="row" for="same">
                {t('club.samePieces')}
                <Switch name="same" id="same" isOn={samePieces} turn={setWantsSamePieces} />
              </label>
            )}
          </div>
        </Section>
      )}
      {excluded.length > 0 && (
        <Section title={t('club.aside')}>
          <ul class="ranking">
            {excluded.slice(0, rows).map((each) => (
              <EntryRow
                key={each.index}
                entry={entries[each.index]}
                note={exclusionWords(each, entries, t)}
                rename={rename}
              />
            ))}
          </ul>
          {more(excluded, 'more ul')}
        </Section>
      )}
    </>
  );
}
