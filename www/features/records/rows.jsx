// A record, or an unfinished game, as a line in a list.

import { modes } from '#catalog';
import { medalOf } from '#engine';
import { clock } from '../../core/clock.js';
import {
  fellShort,
  headline,
  listed,
  modeLabel,
  progressLabel,
  rulesLabel,
  setupOfVariant,
  sourceLabel,
} from '../../lib/games/index.js';
import { chosenRules, entrantsOf, placeWords, seatName } from '../../lib/round/index.js';
import { removeSave, replayOf } from '../../lib/storage/index.js';
import { Button, IconButton, Medal, SureButton, useServices } from '../../lib/ui/index.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Translate } from '../../core/types.js' */
/** @import { GameRecord, Save } from '../../lib/storage/index.js' */

/**
 * @param {GameRecord} record
 * @param {Translate} t
 * @param {boolean} [ofDay] Without this, it names the whole series.
 */
export function variantName({ variant, mode, name }, t, ofDay) {
  const setup = setupOfVariant(variant);
  // Each puzzle has a name of its own, and their series has none.
  if (modes[mode].needsGoal && !ofDay) return t(`mode.${mode}`);
  if (name || !setup) return name ?? t(`mode.${mode}`);
  if (setup.options.source) return listed(sourceLabel(setup.options.source), modeLabel(setup.options, t));
  return listed(modeLabel(setup.options, t), ofDay && setup.day, rulesLabel(chosenRules(setup.options), t));
}

/** @type {Record<string, Intl.DateTimeFormat>} Making one takes longer than a whole list's formatting. */
const formats = {};

/** @type {(date: number, t: Translate) => string} */
function when(date, { language }) {
  formats[language] ??= new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return Number.isNaN(new Date(date).getTime()) ? '' : formats[language].format(date);
}

/** @param {{ title: string, note: string, figure: ComponentChildren, children: ComponentChildren }} props */
const ListRow = ({ title, note, figure, children }) => (
  <li>
    <div>
      <strong>{title.split(/(?<= ·) /).flatMap((part) => [<span>{part}</span>, ' '])}</strong>
      <span class="about">{note}</span>
    </div>
    <span class="figure">{figure}</span>
    {children}
  </li>
);

/** More players than this are counted, and not named. */
const MOST_NAMED = 7;

/** @type {(record: GameRecord, t: Translate) => string} */
function recordNote(record, t) {
  const { round, match, name, status, ranked } = record;
  const setup = setupOfVariant(record.variant);
  const isImported = Boolean(setup?.options.source);
  // An imported game may be someone else's.
  const outcomes = isImported ? ['bring.lost', 'bring.won'] : ['result.loss', 'result.win'];
  const others = round && entrantsOf(round).flatMap((other, seat) => (seat === round.seat ? [] : seatName(other, t)));
  return listed(
    // Two sets of rules can have one name.
    name && setup && rulesLabel(setup.options.rules, t),
    when(record.date, t),
    match?.rival && t('imported.against', { name: match.rival }),
    match && t('bring.round', { n: match.round }),
    others && placeWords(round, others.length + 1, t),
    others &&
      t('round.against', {
        names: others.length > MOST_NAMED ? t('room.several', { n: others.length }) : others.join(', '),
      }),
    !round && setup?.rank?.countsWins && t(outcomes[Number(status === 'won')]),
    setup && fellShort({ setup, record }) && listed(t('result.over'), clock(record.time, 0)),
    !round && setup?.rank && !ranked && t(isImported ? 'imported.unranked' : 'records.unranked'),
  );
}

/** @param {{ record: GameRecord, list: 'bests' | 'history', figure?: string }} props */
export function RecordRow({ record, list, figure }) {
  const { t, go, library, warn } = useServices();
  const { id, name, mode, status } = record;
  const setup = setupOfVariant(record.variant);
  const source = () => replayOf(library, id);
  const watch = go.has('watch') && (
    <IconButton
      icon="play"
      label={t('watch')}
      name={`${list} ${id}`}
      onClick={() => go.run('watch', { source, name, id })}
    />
  );
  const race = list === 'bests' && go.has('race') && setup?.canRace && (
    <Button name={`race ${id}`} onClick={() => go.run('race', { source, id })}>
      {t('race')}
    </Button>
  );
  const review = setup?.options.source && !setup.beyondBot && go.has('review') && (
    <Button name={`review ${id}`} onClick={() => source().then((replay) => go.run('review', { replay, id }), warn)}>
      {t('review')}
    </Button>
  );
  const other = race || review;
  const medal = list === 'bests' ? medalOf(record) : 0;
  const result = setup && fellShort({ setup, record }) ? '–' : (figure ?? headline(record, t));
  const shown = modes[mode].needsGoal
    ? t(status === 'won' ? 'puzzle.solved' : 'puzzle.unsolved')
    : [medal > 0 && <Medal medal={medal} isWon />, result];
  return (
    <ListRow title={variantName(record, t, true)} note={recordNote(record, t)} figure={shown}>
      {other ? (
        <span class="row">
          {other}
          {watch}
        </span>
      ) : (
        watch
      )}
    </ListRow>
  );
}

/** @param {{ save: Save }} props */
export function SaveRow({ save }) {
  const { t, go, library, warn } = useServices();
  const { id, mode, name, date, abandonedAt } = save;
  const discard = () =>
    library.database.transact('readwrite', (stores) => removeSave(stores, id)).then(() => library.changed(id), warn);
  return (
    <ListRow
      title={name || t(`mode.${mode}`)}
      note={listed(when(date, t), abandonedAt !== undefined && t('records.abandoned'))}
      figure={progressLabel(save, t)}
    >
      <span class="row">
        <Button onClick={() => go.continue(id)}>{t('menu.continue')}</Button>
        <SureButton label={t('records.discard')} act={discard} />
      </span>
    </ListRow>
  );
}
