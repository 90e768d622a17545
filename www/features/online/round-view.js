// The round as the room sees it: every field while it is on, and the standings once it is over.

import { Gallery } from '../../app/round/gallery.js';
import { standingsTable, winnerWords } from '../../app/round/standings.js';
import { hasAttacks } from '../../app/round/terms.js';
import { button } from '../../app/ui/widgets.js';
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
  // In a duel this screen comes only at the end, and the other player is heard from within a moment.
  const isEnding = round.seat >= 0 && fields.length === 2 && hasAttacks({ mode });
  const [verdict, note, table] = [h('p.verdict', { role: 'status' }), h('p.about'), h('div')];
  const end = button(t('room.end'), () => visit.line.send('end'));
  // Kept here, since the lobby's wins go when the rules change, or with a player who leaves.
  const firstTo = visit.lobby?.terms.firstTo ?? 1;
  const wins = names.map(() => 0);
  const tallies = names.map(() => h('dd'));
  const score = h('dl.tallies', {}, ...names.map((name, seat) => h('div', {}, h('dt.label', {}, name), tallies[seat])));
  const node = h('div.section.round', { part: 'panel' }, h('div', {}, verdict, note, score, end), gallery.node, table);

  const update = () => {
    const { over, seats } = round.referee.standings();
    const members = visit.lobby?.members ?? [];
    const own = seats[round.seat];
    for (const [seat, { game }] of fields.entries()) round.referee.show(seat, game);
    gallery.paint();
    // Two places side by side would be read as a score.
    gallery.mark(seats.map(({ place }) => (over && seats.length > 2 ? t('room.place', { n: place }) : '')));
    const isPersonPlaying = members.some(({ id, bot }) => !bot && seats[round.seats.indexOf(id)]?.status === 'playing');
    end.hidden = over || isPersonPlaying || !visit.isHost;
    for (const [seat, id] of round.seats.entries()) {
      wins[seat] = Math.max(wins[seat], members.find((member) => member.id === id)?.wins ?? 0);
      setText(tallies[seat], `${wins[seat]}`);
    }
    score.hidden = firstTo === 1 || (over && !wins.some(Boolean));
    const isSet = firstTo > 1 && Math.max(...wins) >= firstTo;
    const isCut = visit.line.state === 'closed';
    const hasWon = over && own?.place === 1 && winnerWords(seats, names, t) !== t('round.tie');
    const outcome = hasWon ? t(isSet ? 'room.youWinSet' : 'result.win') : winnerWords(seats, names, t, isSet);
    const meanwhile = isCut ? 'room.cut' : isEnding ? 'result.over' : own ? 'room.othersPlay' : 'room.roundOn';
    setText(verdict, over ? outcome : t(meanwhile));
    const notes = [
      // Beside the winner's name it would read as theirs. The table has it then.
      !over && own?.forfeit && t(`forfeit.${own.forfeit}`),
      !score.hidden && t('round.firstTo', { n: firstTo }),
      round.filed && own?.time > 0 && t('round.filed'),
    ];
    setText(note, notes.filter(Boolean).join(' · '));
    node.classList.toggle('won', hasWon);
    node.classList.toggle('over', over || isCut || isEnding);
    if (over && !table.firstChild) table.append(standingsTable(seats, names, mode, t));
  };
  return { node, update };
}
