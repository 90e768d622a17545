// The people in a room as cards, grouped by team, with what can be changed about one.

import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { round as facts } from '#catalog';
import { listed } from '../../lib/games/index.js';
import { hasAttacks, seatName } from '../../lib/round/index.js';
import { Avatar, HandicapSelect } from '../../lib/round-ui/index.js';
import { Button, classes, IconButton, Labelled, Select, SureButton, useServices } from '../../lib/ui/index.js';

/** @import { ComponentChildren } from 'preact' */
/** @import { Lobby, Member, MemberChange } from '#engine' */
/** @import { RoomClient } from './room-client.js' */

/** @typedef {{ client: RoomClient, lobby: Lobby, member: Member }} MemberProps */

const DOTS = 'M5 12h.1M12 12h.1M19 12h.1';
/** With more players than this, their cards are small. */
const MOST_LARGE = 8;

/** @param {Lobby} lobby */
export const seatsTaken = ({ members }) => members.filter(({ seated }) => seated).length;

/** @param {MemberProps} props What this player may change about a member. */
function choicesOf({ client: { connection, isHost }, lobby, member: { id, seated, team, bot, isStream } }) {
  const isMe = id === connection.me;
  const hasTerms = seated && !lobby.arena;
  return {
    team: hasTerms && (isHost || isMe) && hasAttacks(lobby.terms) && (team > 0 || seatsTaken(lobby) > 2),
    handicap: hasTerms && isHost && seatsTaken(lobby) > 1,
    seat: isHost && !isMe && !bot && !isStream && (seated || seatsTaken(lobby) < lobby.seats),
    removal: isHost && !isMe,
  };
}

/** @param {MemberProps & { name: string }} props */
function MemberChoices({ name, ...props }) {
  const { t } = useServices();
  const { id, team, handicap, seated, bot } = props.member;
  const [{ connection }, choices] = [props.client, choicesOf(props)];
  /** @param {MemberChange} changes */
  const change = (changes) => connection.send('member', { id, ...changes });
  const remove = () => connection.send('remove', id);
  return (
    <li class="choices">
      {choices.team && (
        <Labelled label={t('room.team', { name })}>
          <Select
            name="team"
            values={facts.teams}
            chosen={team}
            label={(n) => t(`team.${n}`)}
            choose={(n) => change({ team: n })}
          />
        </Labelled>
      )}
      {choices.handicap && (
        <Labelled label={t('room.handicap', { name })}>
          <HandicapSelect name="handicap" chosen={handicap} choose={(n) => change({ handicap: n })} />
        </Labelled>
      )}
      {choices.seat && (
        <Button onClick={() => change({ seated: !seated })}>{t(seated ? 'room.bench' : 'room.giveSeat')}</Button>
      )}
      {choices.removal && bot && <Button onClick={remove}>{t('room.removal')}</Button>}
      {choices.removal && !bot && <SureButton label={t('room.removal')} act={remove} />}
    </li>
  );
}

/** @param {MemberProps & { isOpen: boolean, toggle: () => void }} props */
function MemberCard({ isOpen, toggle, ...props }) {
  const { t } = useServices();
  const { client, lobby, member } = props;
  const { id, handicap, seated, ready, away, wins, isStream } = member;
  const [name, isMe] = [isStream ? t('room.stream') : seatName(member, t), id === client.connection.me];
  const notes = listed(
    isMe && t('room.you'),
    id === lobby.host && t('room.host'),
    away && t('room.away'),
    member.benched && t('room.onBench'),
    seated && handicap > 0 && t('round.handicapOf', { n: handicap }),
  );
  const hasChoices = Object.values(choicesOf(props)).some(Boolean);
  return (
    <>
      <li class={classes('player', isMe && 'own', ready && 'ready', away && 'away')}>
        {seated && <Avatar entrant={member} />}
        <div class="who">
          <strong>{name}</strong>
          <span class="about">{notes}</span>
        </div>
        {ready && <span class="badge tick" role="img" aria-label={t('room.ready')} title={t('room.ready')} />}
        {wins > 0 && <span class="figure">{t('menu.wins', { n: wins })}</span>}
        {hasChoices && (
          <IconButton
            icon={DOTS}
            label={t('room.choices', { name })}
            name={`choices ${id}`}
            aria-expanded={isOpen}
            onClick={toggle}
          />
        )}
      </li>
      {hasChoices && isOpen && <MemberChoices {...props} name={name} />}
    </>
  );
}

/** @param {{ client: RoomClient, lobby: Lobby, children?: ComponentChildren }} props A child is a card for a free seat. */
export function PlayerCards({ client, lobby, children }) {
  const { t } = useServices();
  const [open, setOpen] = useState(0);
  const { self, connection } = client;
  const seated = lobby.members.filter((member) => member.seated);
  const watchers = connection.ticket.isStream ? [] : lobby.members.filter((member) => !member.seated);
  /** @param {number} team */
  const playersOf = (team) => seated.filter((member) => (hasAttacks(lobby.terms) ? member.team : 0) === team);
  const teams = facts.teams.filter((team) => team && playersOf(team).length);
  /** @param {Member[]} members */
  const cards = (members) =>
    members.map((member) => (
      <MemberCard
        key={member.id}
        {...{ client, lobby, member }}
        isOpen={open === member.id}
        toggle={() => setOpen(open === member.id ? 0 : member.id)}
      />
    ));
  return (
    <div class={classes('members', seated.length > MOST_LARGE && 'many')} tabIndex={-1}>
      {teams.length > 0 && (
        <div class="teams">
          {teams.map((team) => (
            <div key={team} class={`side side${team}`}>
              <div class="top">
                <h4 class={`team${team}`}>{t(`team.${team}`)}</h4>
                {self?.seated && self.team !== team && (
                  <Button name={`join ${team}`} onClick={() => connection.send('member', { team })}>
                    {t('room.joinTeam')}
                  </Button>
                )}
              </div>
              <ul class="cards">{cards(playersOf(team))}</ul>
            </div>
          ))}
        </div>
      )}
      {(playersOf(0).length > 0 || children) && (
        <ul class="cards">
          {cards(playersOf(0))}
          <Fragment key="free">{children}</Fragment>
        </ul>
      )}
      {watchers.length > 0 && (
        <div>
          <h4 class="label">{t('room.watching')}</h4>
          <ul class="watchers">{cards(watchers)}</ul>
        </div>
      )}
    </div>
  );
}
