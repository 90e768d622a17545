// A game as a link: one that shows it, and one that challenges a friend to beat it.

import { useMemo, useState } from 'preact/hooks';
import { packGhost } from '#engine';
import { nickname } from '../../lib/round/index.js';
import { NicknameField } from '../../lib/round-ui/index.js';
import { challengeFragment, toCode } from '../../lib/share/index.js';
import { shortLink } from '../../lib/short-links/index.js';
import { Problem, Switch, useLife, useServices } from '../../lib/ui/index.js';
import { SendText, Waiting } from './send-buttons.jsx';

/** @import { Recorded, Shared } from '../../lib/contract/index.js' */

/** Discord's limit for a message, which is the lowest in common use. */
const CHAT_LETTERS = 2000;

/** @param {{ name: string, label: string, about?: string, isOn: boolean, turn: (isOn: boolean) => void }} props */
const Choice = ({ name, label, about, isOn, turn }) => (
  <div class="choice">
    <label for={`share-${name}`}>{label}</label>
    {about && (
      <p class="about" id={`share-${name}-about`}>
        {about}
      </p>
    )}
    <Switch id={`share-${name}`} name={name} aria-describedby={about && `share-${name}-about`} {...{ isOn, turn }} />
  </div>
);

/**
 * A short link is made only when the player asks, so a change to what it would hold has to give this another key.
 * @param {{ text: () => string, stored: () => { replay: Uint8Array, at?: number }, isLong: boolean }} props
 */
function SendLink({ text, stored, isLong }) {
  const services = useServices();
  const { t, server, linkBase, report } = services;
  const [short, setShort] = useState(/** @type {{ isWanted?: boolean, link?: string, problem?: string }} */ ({}));
  const { isWanted = false, link, problem } = short;
  useLife(
    async (signal) => {
      if (!isWanted) return;
      try {
        setShort({ isWanted, link: await shortLink(services, stored(), signal) });
      } catch (error) {
        if (!signal.aborted) setShort({ problem: report(error) });
      }
    },
    [isWanted],
  );
  const isLink = isWanted || linkBase() !== undefined;
  return (
    <>
      {server() && (
        <Choice
          name="short"
          label={t('share.short')}
          about={link ?? t('share.short.about')}
          isOn={isWanted}
          turn={(isWanted) => setShort({ isWanted })}
        />
      )}
      {problem && <Problem>{problem}</Problem>}
      {isWanted && !link ? (
        <Waiting label="share.copyLink" />
      ) : (
        <SendText text={() => link ?? text()} label={isLink ? 'share.copyLink' : 'share.copyCode'} isLink={isLink} />
      )}
      {isLong && !isWanted && <p class="about">{t('share.long')}</p>}
    </>
  );
}

/** @param {{ game: Shared & Recorded }} props Without a page to link to, a replay's bare code stands in for its link. */
export function LinkPanel({ game: { replay, piece } }) {
  const { t, linkBase } = useServices();
  const [opensThere, setOpensThere] = useState(true);
  const [base, at] = [linkBase(), opensThere ? piece : undefined];
  const code = useMemo(() => toCode(replay), []);
  const text = (base ? `${base}#replay=` : '') + code + (at === undefined ? '' : `&at=${at}`);
  return (
    <>
      <p class="about">{t(base ? 'share.link.about' : 'share.code.about')}</p>
      {piece !== undefined && (
        <Choice name="at" label={t('share.at', { n: piece + 1 })} isOn={opensThere} turn={setOpensThere} />
      )}
      <SendLink key={at} text={() => text} stored={() => ({ replay, at })} isLong={text.length > CHAT_LETTERS} />
    </>
  );
}

/** @param {{ game: Recorded }} props A game that can't be raced gives only its pieces and rules. */
export function ChallengePanel({ game: { setup, replay, name } }) {
  const services = useServices();
  const { t, go, linkBase, surface } = services;
  const canRace = go.has('race') && setup.canRace;
  const [isRace, setRace] = useState(canRace);
  const [sender, setSender] = useState(nickname(services));
  // Packing plays the game several times, which is too much to do for each letter of a name.
  const ghost = () => packGhost(replay, nickname(services));
  const link = () => `${linkBase()}#ghost=${toCode(ghost())}`;
  const sendNow = () => /** @type {HTMLElement | null} */ (surface.controls().querySelector('.primary'))?.click();
  const isLong = useMemo(() => canRace && link().length > CHAT_LETTERS, []);
  return (
    <>
      <p class="about">{t(isRace ? 'share.race.about' : 'share.pieces.about')}</p>
      {isRace && <NicknameField changed={setSender} onEnter={sendNow} />}
      {canRace && (
        <Choice
          key="pieces"
          name="pieces"
          label={t('share.piecesOnly')}
          isOn={!isRace}
          turn={(isOn) => setRace(!isOn)}
        />
      )}
      {isRace ? (
        <SendLink key={`from ${sender}`} text={link} stored={() => ({ replay: ghost() })} isLong={isLong} />
      ) : (
        <SendText
          text={() => linkBase() + challengeFragment({ options: setup.options, name })}
          label="share.copyLink"
          isLink
        />
      )}
    </>
  );
}
