// The round as the room sees it: every field while it is on, and the standings once it is over.

import { Gallery } from '../../app/round/gallery.js';
import { standingsTable, winnerWords } from '../../app/round/standings.js';
import { h, setText } from '../../core/dom.js';
import { namesOf } from './members.js';

/** @import { Services } from '../../app/types.js' */
/** @import { Round, Visit } from './visit.js' */

/**
 * @param {Pick<Services, 't' | 'skin'>} services
 * @param {Visit} visit
 * @param {Round} round
 * @param {AbortSignal} signal Ends before the round does.
 * @returns {{ node: HTMLElement, update: () => void }}
 */
export function roundView({ t, skin }, visit, round, signal) {
  const names = namesOf(visit, t);
  const fields = round.referee
    .standings()
    .seats.map(({ team }, seat) => ({ team, name: names[seat], game: round.referee.game(seat) }));
  const gallery = new Gallery(fields, skin, signal);
  signal.addEventListener('abort', () => {
    for (const { game } of fields) game.free();
  });
  const { mode } = fields[0].game.options;
  const [verdict, note, table] = [h('p.verdict', { role: 'status' }), h('p.about'), h('div')];
  const node = h('div.section.round', { part: 'panel' }, h('div', {}, verdict, note), gallery.node, table);

  const update = () => {
    const { over, seats } = round.referee.standings();
    const { members = [], terms } = visit.lobby ?? {};
    const own = seats[round.seat];
    for (const [seat, { game }] of fields.entries()) round.referee.show(seat, game);
    gallery.paint();
    gallery.mark(seats.map(({ place, status }) => (over || status !== 'playing' ? `${place}` : '')));
    const firstTo = terms?.firstTo ?? 1;
    const isSet = firstTo > 1 && members.some(({ wins }) => wins >= firstTo);
    const isCut = visit.line.state === 'closed';
    const hasWon = over && own?.place === 1 && winnerWords(seats, names, t) !== t('round.tie');
    const outcome = hasWon ? t(isSet ? 'room.youWinSet' : 'result.win') : winnerWords(seats, names, t, isSet);
    setText(verdict, over ? outcome : t(isCut ? 'room.cut' : own ? 'room.othersPlay' : 'room.roundOn'));
    const score = firstTo > 1 && members.filter(({ seated }) => seated).map(({ wins }) => wins);
    const notes = [
      own?.forfeit && t(`forfeit.${own.forfeit}`),
      score && `${t('round.firstTo', { n: firstTo })}: ${score.join(' – ')}`,
      round.filed && own?.time > 0 && t('round.filed'),
    ];
    setText(note, notes.filter(Boolean).join(' · '));
    node.classList.toggle('won', hasWon);
    node.classList.toggle('over', over || isCut);
    if (over && !table.firstChild) table.append(standingsTable(seats, names, mode, t));
  };
  return { node, update };
}
