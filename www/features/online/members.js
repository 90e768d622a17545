// The people in a room, as a list with the host's controls.

import { maxSeats } from '#catalog';
import { LADDER } from '../../app/ladder.js';
import { handicapSelect } from '../../app/round/form.js';
import { seatName } from '../../app/round/names.js';
import { hasAttacks, TEAMS } from '../../app/round/terms.js';
import { select, sureButton } from '../../app/ui/sheet.js';
import { h } from '../../core/dom.js';
import { filler } from './filler.js';

/** @import { Lobby, Member } from '../../app/round/terms.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Text } from '../../core/types.js' */
/** @import { Visit } from './visit.js' */

/** @param {Lobby} lobby */
const seatsTaken = ({ members }) => members.filter(({ seated }) => seated).length;

/** @type {(member: Member, t: Text) => string} */
export const nameOf = ({ bot, name, number }, t) => seatName(bot ? `🤖${bot}` : name, number - 1, t);

/** @type {(visit: Visit, t: Text) => string[]} Of the round's seats, as the list has them. */
export function namesOf({ round, lobby }, t) {
  return (round?.referee.standings().seats ?? []).map(({ name }, seat) => {
    const member = lobby?.members.find(({ id }) => id === round?.seats[seat]);
    return member ? nameOf(member, t) : seatName(name, seat, t);
  });
}

/**
 * @param {Visit} visit
 * @param {Lobby} lobby
 * @param {Member} member
 * @param {Text} t
 */
function memberRow({ line, isHost }, lobby, member, t) {
  const { id, team, handicap, seated, ready, away, wins, bot } = member;
  const [name, isMe] = [nameOf(member, t), id === line.me];
  const hasTeams = seated && hasAttacks(lobby.terms) && (team > 0 || seatsTaken(lobby) > 2);
  const notes = [
    isMe && t('room.you'),
    id === lobby.host && t('room.host'),
    !seated && t('room.watching'),
    away && t('room.away'),
    hasTeams && team > 0 && !isHost && !isMe && t(`team.${team}`),
    seated && handicap > 0 && !isHost && t('round.handicapOf', { n: handicap }),
  ];
  /** @param {string} control */
  const named = (control) => ({ name: `${control} ${id}`, 'aria-label': t(`room.${control}`, { name }) });
  /** @param {object} changes */
  const change = (changes) => line.send(isHost ? 'member' : 'self', { id, ...changes });
  const remove = () => line.send('remove', id);
  const removal = bot ? h('button', { onclick: remove }, t('room.removal')) : sureButton(t, t('room.removal'), remove);
  removal.setAttribute('name', `remove ${id}`);
  const controls = [
    hasTeams &&
      (isHost || isMe) &&
      select(
        named('team'),
        TEAMS,
        team,
        (n) => t(`team.${n}`),
        (n) => change({ team: n }),
      ),
    isHost &&
      seated &&
      seatsTaken(lobby) > 1 &&
      handicapSelect(named('handicap'), handicap, t, (n) => change({ handicap: n })),
    isHost && !isMe && removal,
  ].filter(Boolean);
  return [
    h(
      away ? 'div.who.away' : 'div.who',
      {},
      h(`strong.team${hasTeams ? team : 0}`, {}, name),
      h('span.about', {}, notes.filter(Boolean).join(' · ')),
    ),
    ready && h('span.ready', {}, `✓ ${t('room.ready')}`),
    wins > 0 && h('span.figure', {}, t('menu.wins', { n: wins })),
    controls.length > 0 && h('div.row', {}, ...controls),
  ];
}

/** @type {(visit: Visit, lobby: Lobby, level: HTMLSelectElement, t: Text) => Child[]} */
function listControls({ line, self, isHost }, lobby, level, t) {
  const hasSeat = seatsTaken(lobby) < maxSeats;
  const addBot = () => line.send('bot', LADDER[level.selectedIndex]);
  /** @type {(name: string, label: string, act: () => void) => HTMLElement} */
  const control = (name, label, onclick) => h('button', { name, onclick }, t(label));
  return [
    isHost && hasSeat && h('div.row', {}, level, control('bot', 'room.addBot', addBot)),
    (self?.seated || hasSeat) &&
      control('seat', self?.seated ? 'room.watch' : 'room.sit', () => line.send('self', { seated: !self?.seated })),
    isHost && control('lock', lobby.locked ? 'room.unlock' : 'room.lock', () => line.send('lock', !lobby.locked)),
  ];
}

/**
 * @param {HTMLElement} node
 * @param {Visit} visit
 * @param {Text} t
 * @returns {(lobby: Lobby) => void}
 */
export function memberList(node, visit, t) {
  // The list holds the focus when what had it has gone.
  const [list, controls] = [h('ul.members', { tabindex: -1 }), h('div.row')];
  const fillControls = filler(controls, list);
  const levelName = (/** @type {number} */ strength) => t(`opponent.${strength}`);
  // Arrow keys change a closed list, so choosing a level adds nothing by itself.
  const level = select({ name: 'level', 'aria-label': t('room.botLevel') }, LADDER, LADDER[0], levelName, () => {});
  /** @type {ReturnType<typeof filler>[]} */
  const fillRows = [];
  node.append(list, controls);
  return (lobby) => {
    const { members, host, terms, locked } = lobby;
    const shared = [visit.line.me, host, seatsTaken(lobby)];
    while (fillRows.length < members.length) fillRows.push(filler(list.appendChild(h('li')), list));
    for (const [at, fill] of fillRows.entries())
      fill(members[at] && [members[at], shared, terms.mode], () => memberRow(visit, lobby, members[at], t));
    fillControls([shared, visit.self?.seated, locked], () => listControls(visit, lobby, level, t));
  };
}

/**
 * What a player might miss of a change that somebody else has made.
 * @param {Lobby} before
 * @param {Lobby} after
 * @param {string} me
 * @returns {string | undefined} The string that says so.
 */
export function noticeOf(before, after, me) {
  if (after.host === me) return before.host === me ? undefined : 'room.nowHost';
  const wasReady = before.members.some(({ id, ready }) => id === me && ready);
  return wasReady && JSON.stringify(before.terms) !== JSON.stringify(after.terms) ? 'room.newRules' : undefined;
}
