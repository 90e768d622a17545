// Asks for the player's name, once for each server, and leads to their profile after that.

import { useRef } from 'preact/hooks';
import { cleanName } from '#engine';
import { fault } from '../faults/index.js';
import { nickname, rememberNickname } from '../round/index.js';
import { Button, Problem, useLife, useServices } from '../ui/index.js';
import { useCompetition, useDoing } from './asking.jsx';

/** @import { Credentials } from '#engine' */

/**
 * @param {object} props
 * @param {string} props.action The button's words.
 * @param {string} props.about Who will see the name.
 * @param {boolean} [props.takesFocus] The player has just pressed something that led here.
 * @param {() => unknown} [props.named] It is awaited, and its failure is shown here.
 */
export function NameForm({ action, about, takesFocus, named }) {
  const services = useServices();
  const { t, tables } = services;
  const [competition, doing] = [useCompetition(), useDoing()];
  const { others } = competition;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLife(async () => {
    if (takesFocus) field.current?.focus();
    await tables.load();
    // In a browser that is shared, the name that it remembers is somebody else's.
    if (field.current && !others.length) field.current.value ||= nickname(services);
  }, []);
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const name = cleanName(field.current?.value ?? '');
    doing.run(async () => {
      if (!name) throw fault('noName', 'a name is needed');
      // A pupil who types their name again, and doesn't press it, still wants the work that they have done.
      const known = others.find((player) => player.name.toLowerCase() === name.toLowerCase());
      if (known) competition.makeWayFor(known);
      else await competition.join(name);
      if (!nickname(services)) rememberNickname(services, name);
      await named?.();
    });
  };
  /** @param {Credentials} player */
  const comeBack = (player) =>
    doing.run(async () => {
      competition.makeWayFor(player);
      await named?.();
    });
  return (
    <form class="naming" onSubmit={submit}>
      <input
        ref={field}
        data-focus={takesFocus ? '' : undefined}
        name="playerName"
        aria-label={t('player.name')}
        placeholder={t('player.name')}
        maxLength={20}
        autoComplete="off"
        spellcheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" primary={takesFocus} class={takesFocus ? undefined : 'chosen'} aria-busy={doing.isBusy}>
        {action}
      </Button>
      {doing.problem ? <Problem>{doing.problem}</Problem> : <p class="about">{about}</p>}
      {others.length > 0 && (
        <fieldset class="row returning">
          <legend>{t('player.returning')}</legend>
          {others.map((player) => (
            <Button onClick={() => comeBack(player)}>
              <bdi>{player.name}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
    </form>
  );
}

/**
 * Says whose results these will be, and lets the next person at a shared computer take a turn.
 * @param {{ left: () => void }} props
 */
export function PlayingAs({ left }) {
  const { t } = useServices();
  const competition = useCompetition();
  const { account, outbox } = competition;
  const leave = () => {
    left();
    competition.makeWayFor();
  };
  return account ? (
    <div class="row playing-as">
      <span>
        {t('player.current')} <bdi>{account.name}</bdi>
      </span>
      {/* A result is sent only while its player is here. */}
      <Button name="changePlayer" disabled={outbox.size > 0} onClick={leave}>
        {t('player.change')}
      </Button>
    </div>
  ) : null;
}

export function ProfileButton() {
  const { t, go } = useServices();
  const { account } = useCompetition();
  return go.has('profile') ? (
    <Button class="own-profile" name="profile" title={t('profile.own')} onClick={() => go.run('profile')}>
      {account ? <bdi>{account.name}</bdi> : t('profile.own')}
    </Button>
  ) : null;
}
