// A game as a link: one that shows it, and one that challenges a friend to beat it.

import { useMemo, useState } from 'preact/hooks';
import { packGhost } from '#engine';
import { nickname } from '../../lib/round/index.js';
import { NicknameField } from '../../lib/round-ui/index.js';
import { challengeFragment, toCode } from '../../lib/share/index.js';
import { Switch, useServices } from '../../lib/ui/index.js';
import { SendText } from './send-buttons.jsx';

/** @import { Recorded, Shared } from '../../lib/contract/index.js' */

/** @typedef {{ game: Shared & Recorded }} Props */

/** Discord's limit for a message, which is the lowest in common use. */
const CHAT_LETTERS = 2000;

/** @param {Props} props Without a page to link to, a replay's bare code stands in for its link. */
export function LinkPanel({ game: { replay } }) {
  const { t, linkBase } = useServices();
  const base = linkBase();
  const text = useMemo(() => (base ? `${base}#replay=${toCode(replay)}` : toCode(replay)), [base]);
  return (
    <>
      <p class="about">{t(base ? 'share.link.about' : 'share.code.about')}</p>
      <SendText text={() => text} label={base ? 'share.copyLink' : 'share.copyCode'} isLink={Boolean(base)} />
    </>
  );
}

/** @param {Props} props */
export function ChallengePanel({ game: { setup, replay, name } }) {
  const services = useServices();
  const { t, go, linkBase } = services;
  const canRace = go.has('race') && setup.canRace;
  const [isRace, setRace] = useState(canRace);
  const link = () =>
    linkBase() +
    (isRace
      ? `#ghost=${toCode(packGhost(replay, nickname(services)))}`
      : challengeFragment({ options: setup.options, name }));
  const isLong = useMemo(() => link().length > CHAT_LETTERS, [isRace]);
  return (
    <>
      <p class="about">{t(isRace ? 'share.race.about' : 'share.pieces.about')}</p>
      {isRace && <NicknameField />}
      {canRace && (
        // biome-ignore lint/a11y/noLabelWithoutControl: the switch is its control
        <label class="choice">
          {t('share.piecesOnly')}
          <Switch name="pieces only" isOn={!isRace} turn={(isOn) => setRace(!isOn)} />
        </label>
      )}
      <SendText text={link} label="share.copyLink" isLink />
      {isLong && <p class="about">{t('share.long')}</p>}
    </>
  );
}
