// Before a race, after it, and passing one on.

import { packGhost, resolve } from '#engine';
import { nickname, nicknameField } from '../../app/round/names.js';
import { outcomeOf, paceOf } from '../../app/round/outcome.js';
import { challengeFragment, toCode } from '../../app/share/code.js';
import { copy } from '../../app/share/copy.js';
import { card, homeButton, resultScreen } from '../../app/ui/cards.js';
import { gameLabel } from '../../app/ui/rules.js';
import { table } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h } from '../../core/dom.js';
import { figureOf, gapWords, nameOf } from './words.js';

/** @import { Ending, Screen, Services, Subject } from '../../app/types.js' */
/** @import { Outcome } from '../../app/round/outcome.js' */
/** @import { Ghost } from './rival.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'tables' | 'buttons' | 'linkBase' | 'notify' | 'append'>} Parts */

/** Discord's limit for a message, which is the lowest in common use. */
const CHAT_LETTERS = 2000;

/** @type {(parts: Parts, ghost: Ghost) => Screen} */
export function offerCard({ t, go }, ghost) {
  const { options, replay, name, isOwn } = ghost;
  const setup = resolve(options);
  const brief = { back: 'race', ghost };
  const watch = go.has('watch') && button(t('watch'), () => go.run('watch', { replay, name }));
  const node = card(
    '',
    isOwn ? t('race.offer.own') : t('race.offer', { name: nameOf(ghost, t) }),
    h('p.about', {}, gameLabel(setup.options, t)),
    h('p.headline', {}, figureOf(ghost.outcome, setup, t)),
    h('p', {}, t('race.about')),
    button(t('race'), () => go.start({ options, brief }), '.primary'),
    h('div.row', {}, watch, isOwn ? button(t('back'), go.back) : homeButton({ t, go })),
  );
  return { node, back: go.back, resting: true };
}

/** @type {(parts: Parts, ending: Ending, ghost: Ghost) => Screen} */
export function verdictCard({ t, go, buttons }, ending, ghost) {
  const { setup } = ending;
  const [ours, theirs, name] = [outcomeOf(ending.game), ghost.outcome, nameOf(ghost, t)];
  const hasWon = ours.merit > theirs.merit;
  const title = hasWon ? t('result.win') : ours.merit < theirs.merit ? t('round.wins', { name }) : t('round.tie');
  /** @type {(label: string, measure: (outcome: Outcome) => string | number) => (string | number)[]} */
  const row = (label, measure) => [t(label), measure(ours), measure(theirs)];
  const figures = table([
    [t('race.you'), name],
    row('race.result', (outcome) => figureOf(outcome, setup, t)),
    row('race.pieces', ({ pieces }) => pieces),
    row('figure.pps', paceOf),
  ]);
  const gap = gapWords(ours, theirs, setup, t);
  const leadsOn = hasWon && !ghost.isOwn;
  const ways = [
    button(t('race.again'), go.restart, leadsOn ? '' : '.primary'),
    button(t(ghost.isOwn ? 'race.dare' : 'race.sendBack'), () => go.run('dare', ending), leadsOn ? '.primary' : ''),
  ];
  const node = card(
    hasWon ? '.raced.won' : '.raced',
    title,
    gap && h('p.headline', {}, gap),
    h('p.about', {}, gameLabel(setup.options, t)),
    figures,
    hasWon && ghost.isOwn && h('p.about', {}, t('race.practice')),
    ...(leadsOn ? ways.reverse() : ways),
    h('div.row', {}, ...buttons('result', ending), homeButton({ t, go })),
  );
  return resultScreen(node, go);
}

/** @type {(parts: Parts, subject: Required<Subject>) => Screen} */
export function dareCard(parts, { setup, replay, name: title }) {
  const { t, go, linkBase } = parts;
  let name = nickname(parts);
  const link = () => `${linkBase() ?? ''}#ghost=${toCode(packGhost(replay, name))}`;
  const short = (linkBase() ?? '') + challengeFragment({ options: setup.options, name: title });
  const isLong = link().length > CHAT_LETTERS;
  const field = nicknameField(parts, (typed) => {
    name = typed;
  });
  field.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && copy(parts, link()));
  const node = card(
    '',
    t('race.dare'),
    h('p', {}, t('race.dare.about')),
    field,
    button(t('race.copy'), () => copy(parts, link()), '.primary'),
    isLong && h('p.about', {}, t('race.long')),
    h(
      'div.row',
      {},
      button(t('race.copyShort'), () => copy(parts, short)),
      button(t('back'), go.back),
    ),
  );
  return { node, back: go.back };
}
