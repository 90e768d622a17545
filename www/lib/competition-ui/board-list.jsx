// A board's entries, a page at a time. Pressing one offers what can be done with it.

import { useState } from 'preact/hooks';
import { clock } from '../../core/clock.js';
import { Button, classes, Problem, SureButton, useLife, useServices } from '../ui/index.js';
import { Asked, useAsked, useCompetition, useDoing } from './asking.jsx';
import { dateLabel } from './words.js';

/** @import { BoardEntry, BoardPage, ReportReason, Setup } from '#engine' */

/**
 * @typedef {object} Listing
 * @property {Setup} setup
 * @property {boolean} [isSealed] The server won't give this player the others' replays yet.
 * @property {(entry: BoardEntry) => Promise<unknown>} [remove] It is an organiser's.
 */

const [PAGE, AROUND] = [25, 11];
/** @type {ReportReason[]} */
const REASONS = ['name', 'cheating'];

/** @param {Listing & { entry: BoardEntry, isOwn: boolean }} props */
function EntryActions({ entry, setup, isSealed, remove, isOwn }) {
  const { t, go } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const [report, setReport] = useState('');
  const { player, replay, posted } = entry;
  const canSee = isOwn || !isSealed;
  const source = () => competition.replay(replay);
  /** @param {ReportReason} reason */
  const send = (reason) =>
    doing.run(() =>
      competition.ask(`replays/${replay}/reports`, { method: 'POST', body: { reason } }).then(() => setReport('sent')),
    );
  return (
    <div class="row entry-actions">
      {report === 'asking' ? (
        [
          ...REASONS.map((reason) => <Button onClick={() => send(reason)}>{t(`report.${reason}`)}</Button>),
          <Button onClick={() => setReport('')}>{t('cancel')}</Button>,
        ]
      ) : (
        <>
          {canSee && go.has('watch') && (
            <Button onClick={() => go.run('watch', { source, name: player.name })}>{t('board.watch')}</Button>
          )}
          {canSee && go.has('race') && setup.canRace && (
            <Button onClick={() => go.run('race', { source, name: player.name })}>{t('race')}</Button>
          )}
          {go.has('profile') && <Button onClick={() => go.run('profile', player.id)}>{t('profile')}</Button>}
          {!isOwn && !report && <Button onClick={() => setReport('asking')}>{t('report')}</Button>}
          {remove && (
            <SureButton label={t('contest.remove')} name="remove" act={() => doing.run(() => remove(entry))} />
          )}
        </>
      )}
      <span class="about" role="status">
        {report === 'sent' ? t('report.sent') : dateLabel(posted, t)}
      </span>
      {!canSee && <p class="about">{t('contest.sealed')}</p>}
      {doing.problem && <Problem>{doing.problem}</Problem>}
    </div>
  );
}

/** @param {Listing & { first: BoardPage, path: string }} props */
function Entries({ first, path, ...listing }) {
  const { t } = useServices();
  const [competition, doing] = [useCompetition(), useDoing()];
  const [later, setLater] = useState(/** @type {BoardPage[]} */ ([]));
  const [opened, setOpened] = useState('');
  useLife(() => setLater([]), [first.next]);
  const { own, of } = first;
  const { next } = later.at(-1) ?? first;
  // Someone who has moved between two pages' fetching is listed once.
  const byPlayer = new Map(
    [first, ...later].flatMap(({ entries }) => entries.map((entry) => [entry.player.id, entry])),
  );
  const more = () =>
    doing.run(async () => {
      /** @type {BoardPage} */
      const page = await competition.ask(`${path}&after=${next}&limit=${2 * PAGE}`);
      setLater([...later, page]);
    });
  /** @param {BoardEntry} entry */
  const row = (entry) => {
    const { rank, player, replay, score, time } = entry;
    const [isOwn, isOpen] = [player.id === own?.player.id, opened === replay];
    return (
      <li key={replay} class={classes(isOwn && 'own', !byPlayer.has(player.id) && 'apart')}>
        <Button class="entry" aria-expanded={isOpen} onClick={() => setOpened(isOpen ? '' : replay)}>
          <span class={`rank rank${rank}`}>{t.number(rank)}</span> <bdi>{player.name}</bdi>{' '}
          {isOwn && <span class="about">{t('race.you')}</span>}{' '}
          <span class="figure">{listing.setup.rank?.figure === 'time' ? clock(time) : t.number(score)}</span>
        </Button>
        {isOpen && <EntryActions entry={entry} isOwn={isOwn} {...listing} />}
      </li>
    );
  };
  if (!of) return <p class="empty">{t('board.empty')}</p>;
  return (
    <>
      <ul class="entries">{[...byPlayer.values(), ...(own && !byPlayer.has(own.player.id) ? [own] : [])].map(row)}</ul>
      <div class="row list-end">
        <span class="about">{t('board.players', { n: t.number(of), count: of })}</span>
        {next && <Button onClick={more}>{t('more')}</Button>}
      </div>
      {doing.problem && <Problem>{doing.problem}</Problem>}
    </>
  );
}

/** @param {Listing & { board: string, week?: boolean, around?: boolean, stamp?: unknown }} props */
export function BoardList({ board, week = false, around = false, stamp, setup, isSealed, remove }) {
  const { t } = useServices();
  const competition = useCompetition();
  const player = competition.account?.id ?? '';
  const path = `boards/${board}?${new URLSearchParams({ week: `${week}`, player })}`;
  /** @type {() => Promise<BoardPage>} */
  const ask = () => competition.ask(`${path}&around=${around}&limit=${around ? AROUND : PAGE}`);
  const answer = useAsked(ask, [path, around], `${competition.outbox.size} ${stamp}`);
  const removeAndAsk = remove && ((/** @type {BoardEntry} */ entry) => remove(entry).then(answer.again));
  return (
    <Asked answer={answer}>
      {(first) =>
        around && !first.own ? (
          <p class="empty">{t('board.absent')}</p>
        ) : (
          <Entries first={first} path={path} setup={setup} isSealed={isSealed} remove={removeAndAsk} />
        )
      }
    </Asked>
  );
}
