// The room's screen. Each part is built again only when what it shows has changed.

import { resolve } from '#engine';
import { termsForm, termsLabel } from '../../app/round/form.js';
import { nicknameField } from '../../app/round/names.js';
import { roundOptions } from '../../app/round/terms.js';
import { copy } from '../../app/share/copy.js';
import { section } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { filler } from './filler.js';
import { memberList, nameOf, noticeOf } from './members.js';
import { roundView } from './round-view.js';

/** @import { Lobby } from '../../app/round/terms.js' */
/** @import { Screen, Services } from '../../app/types.js' */
/** @import { Child } from '../../core/dom.js' */
/** @import { Stay } from './stay.js' */
/** @import { Visit } from './visit.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'tables' | 'linkBase' | 'notify' | 'append' | 'warn' | 'skin'>} Parts */

/** Why a line may have closed that is worth another try. Otherwise, a new room is offered. */
const PASSING = ['lost', 'unreachable', 'moved', 'roomFull', 'roomLocked', 'serverFull'];

/** @type {(parts: Parts, visit: Visit) => Child[]} */
function lineNews({ t, go, warn }, { line }) {
  const { state, why } = line;
  if (state !== 'closed') return [h('p', {}, t(`room.${state}`)), h('progress', { 'aria-label': t('loading') })];
  const remedy =
    why === 'version'
      ? undefined
      : PASSING.includes(why)
        ? button(t('retry'), () => line.connect(), '.primary')
        : button(t('room.new'), () => go.replace('online', { fresh: true }).catch(warn), '.primary');
  return [h('p.problem', { role: 'alert' }, t(`fault.${why}`)), remedy];
}

/** @type {(parts: Parts, id: string, isAlone: boolean) => Child[]} */
function invitation(parts, id, isAlone) {
  const { t, linkBase } = parts;
  const link = `${linkBase() ?? ''}#room=${id}`;
  const field = /** @type {HTMLInputElement} */ (
    h('input', { id: 'invitation', name: 'link', readonly: true, value: link })
  );
  field.onfocus = () => field.select();
  const onclick = () => copy(parts, link);
  const isLocal = /^https?:\/\/(localhost|127\.|\[::1\])/.test(link);
  return [
    h('label', { for: 'invitation' }, t(linkBase() ? 'room.invite' : 'room.inviteByCode')),
    h('div.invitation', {}, field, h(isAlone ? 'button.primary' : 'button', { name: 'copy', onclick }, t('room.copy'))),
    isLocal && h('p.about', {}, t('room.local')),
  ];
}

/** @type {(parts: Parts, visit: Visit, lobby: Lobby) => Child[]} Between rounds. */
function launcher({ t }, { line, self, isHost, round }, lobby) {
  const { starting, closing, members, host, terms } = lobby;
  const players = members.filter(({ seated, away }) => seated && !away);
  /** @param {string} text */
  const hint = (text) => h('p', { role: 'status' }, text);
  if (closing) return [hint(t('fault.shutdown'))];
  if (starting) return [h('p.starting', { role: 'status' }, t('room.starting'))];
  if (!isHost && members.some(({ id, away }) => id === host && away)) return [hint(t('room.hostAway'))];
  if (players.length < 2) return [hint(t(isHost ? 'room.alone' : 'room.tooFew'))];
  const beyondBot = players.some(({ bot }) => bot) && resolve(roundOptions(terms)).beyondBot;
  if (beyondBot) return [h('p.problem', { role: 'status' }, `${t('botRules')} · ${t(`rule.${beyondBot}`)}`)];
  /** @type {(classes: string, label: string, act: () => void) => HTMLElement} A double tap doesn't undo itself. */
  const control = (classes, label, act) =>
    h(
      `button${classes}`,
      { name: 'go', onclick: (/** @type {MouseEvent} */ { detail }) => detail > 1 || act() },
      t(label),
    );
  if (isHost) {
    const late = players.filter((member) => !member.ready && !member.bot && member !== self);
    const names = late.map((member) => nameOf(member, t)).join(', ');
    return [
      control('.primary', round ? 'room.rematch' : 'room.start', () => line.send('start')),
      hint(names ? t('room.notReady', { names }) : t('room.allReady')),
    ];
  }
  if (!self?.seated) return [hint(t('room.waitHost'))];
  const toggle = () => line.send('self', { ready: !self.ready });
  if (self.ready) return [control('', 'room.unready', toggle), hint(t('room.waitHost'))];
  return [control('.primary', round ? 'room.rematch' : 'room.imReady', toggle), hint(termsLabel(terms, t))];
}

/**
 * @param {Parts} parts
 * @param {Stay} stay
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
export function roomScreen(parts, stay, signal) {
  const { t, go } = parts;
  const { visit } = stay;
  const { line } = visit;
  stay.hold(signal);
  const leave = button(t('leave'), () => {
    stay.leave();
    go.home();
  });
  const title = h('h2', { tabindex: -1, 'data-focus': true }, t('room'));
  const [news, fields, launch, invite, list, rules] = [
    '.section.news',
    '',
    '.starter',
    '.section',
    '.stack',
    '.section.terms',
  ].map((classes) => h(`div${classes}`));
  const people = section(
    t('room.players'),
    nicknameField(parts, (name) => line.send('name', name)),
    list,
  );
  const sheet = h(
    'div.sheet',
    {},
    h('div.top', {}, title, leave),
    news,
    fields,
    launch,
    invite,
    h('div.pair', {}, people, rules),
  );
  const [fillNews, fillFields, fillLaunch, fillInvite, fillRules] = [news, fields, launch, invite, rules].map((part) =>
    filler(part, title),
  );
  const showMembers = memberList(list, visit, t);
  const more = { isOpen: false };
  let viewing = new AbortController();
  /** @type {ReturnType<typeof roundView> | undefined} */
  let view;
  let request = 0;
  let shown = visit.lobby;

  const update = () => {
    request = 0;
    const { round, isHost } = visit;
    const lobby = line.state === 'closed' ? undefined : visit.lobby;
    const isOn = Boolean(round && !round.referee.isOver);
    const isAlone = lobby?.members.length === 1;
    const notice = shown && lobby && noticeOf(shown, lobby, line.me);
    if (notice) parts.notify(t(notice));
    shown = lobby;
    fillNews(line.state !== 'open' && [line.state, line.why], () => lineNews(parts, visit));
    if (!round) viewing.abort();
    fillFields(round?.id, () => {
      viewing.abort();
      viewing = new AbortController();
      view = round && roundView(parts, visit, round, viewing.signal);
      sheet.parentElement?.scrollTo(0, 0);
      return [view?.node];
    });
    if (round) view?.update();
    people.hidden = !lobby;
    fillLaunch(!isOn && lobby && [lobby, line.me], () => (lobby ? launcher(parts, visit, lobby) : []));
    fillInvite(lobby && !lobby.locked && [isAlone], () => invitation(parts, `${line.ticket.id}`, isAlone));
    if (lobby) showMembers(lobby);
    fillRules(lobby && [lobby.terms, isHost, isOn], () => {
      if (!lobby) return [];
      const { terms } = lobby;
      const form = isHost && !isOn && termsForm(terms, more, t, (changes) => line.send('terms', changes));
      return [
        h('h3', {}, t('round.rules')),
        ...(form || [h('p', {}, termsLabel(terms, t)), !isHost && h('p.about', {}, t('room.hostSets'))]),
      ];
    });
  };
  const changed = () => {
    request ||= requestAnimationFrame(update);
  };
  visit.addEventListener('change', changed, { signal });
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    viewing.abort();
  });
  update();
  // Escape also pauses, and a press that comes just after a round shouldn't cost the seat.
  return { node: h('div.page.room', { part: 'screen' }, sheet), back: () => leave.focus(), inGame: true };
}
