// Before a duel: the terms, and each side's name, keys and handling.

import { useState } from 'preact/hooks';
import { actions, handling as ranges, round } from '#catalog';
import { seatName } from '../../lib/round/index.js';
import { HandicapSelect, NameField, TermsForm } from '../../lib/round-ui/index.js';
import {
  Button,
  classes,
  Fold,
  Labelled,
  Page,
  Section,
  Segments,
  TextField,
  useServices,
  useStyles,
} from '../../lib/ui/index.js';
import { Duel } from './duel.js';
import css from './duo.css';
import { loadPlayers, savePlayers, withKey } from './players.js';

/** @import { Action, SoftDrop } from '#engine' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Terms } from '#engine' */
/** @import { Player } from './players.js' */

/** @type {SoftDrop[]} */
const SOFT_DROPS = [5, 10, 20, 40, 'instant'];
/** @type {Action[]} Their keys tell a player which side of the keyboard is theirs. */
const MOVES = ['hardDrop', 'left', 'softDrop', 'right'];
/** Escape pauses, Tab leaves, and the others would turn the other player's keys into the browser's shortcuts. */
const RESERVED = /^(Escape|Tab|Control|Alt|Meta|$)/;

/** @type {WeakMap<Services, Terms>} Each element's, so that Back from a duel finds them as they were. */
const lastTerms = new WeakMap();

/** @param {{ name: string, action: Action, code: string, bind: (code: string) => void }} props */
function KeyButton({ name, action, code, bind }) {
  const { t, keyName } = useServices();
  const [isListening, setListening] = useState(false);
  /** @param {KeyboardEvent} event */
  const hear = (event) => {
    if (!isListening || event.code === 'Tab' || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    setListening(false);
    if (!RESERVED.test(event.code)) bind(event.code);
  };
  /** @param {{ currentTarget: HTMLElement }} event Safari doesn't focus a button on a click. */
  const listen = ({ currentTarget }) => {
    currentTarget.focus();
    setListening(true);
  };
  return (
    <Button
      class={classes('binding', isListening && 'listening')}
      name={name}
      onClick={listen}
      onBlur={() => setListening(false)}
      onKeyDown={hear}
    >
      <span>{t(`command.${action}`)}</span> <kbd>{isListening ? t('duo.press') : keyName(code)}</kbd>
    </Button>
  );
}

/** @param {{ side: number, players: Player[], save: (players: Player[]) => void }} props */
function PlayerSection({ side, players, save }) {
  const { t, keyName } = useServices();
  const { name, keys, handling, handicap } = players[side];
  /** @param {Partial<Player>} changes */
  const change = (changes) => save(players.with(side, { ...players[side], ...changes }));
  /** @param {'das' | 'arr'} setting */
  const timeField = (setting) => {
    const { min, max } = ranges[setting];
    /** @param {string} text */
    const entered = (text) =>
      text && change({ handling: { ...handling, [setting]: Math.min(Math.max(Math.round(Number(text)), min), max) } });
    return (
      <Labelled label={t(`duo.${setting}`)}>
        <TextField isNumber min={min} max={max} value={handling[setting]} entered={entered} />
      </Labelled>
    );
  };
  return (
    <Section title={t(`duo.side${side}`)}>
      <div class="fields">
        <NameField
          label={t('duo.name')}
          value={name}
          placeholder={seatName({ name: '', number: side + 1 }, t)}
          changed={(typed) => change({ name: typed })}
        />
        <Labelled label={t('duo.handicap')}>
          <HandicapSelect chosen={handicap} choose={(chosen) => change({ handicap: chosen })} />
        </Labelled>
      </div>
      <Fold name={`keys ${side}`} title={t('duo.keys')} note={MOVES.map((action) => keyName(keys[action])).join(' ')}>
        <p class="about">{t('duo.rebind')}</p>
        <div class="fields">
          {actions.map((action) => (
            <KeyButton
              name={`${side} ${action}`}
              action={action}
              code={keys[action]}
              bind={(code) => save(withKey(players, side, action, code))}
            />
          ))}
        </div>
        <div class="fields">
          {timeField('das')}
          {timeField('arr')}
        </div>
        <Segments
          name={`sdf ${side}`}
          title={t('command.softDrop')}
          values={SOFT_DROPS}
          chosen={handling.sdf}
          label={(n) => (n === 'instant' ? t('rule.gravity.instant') : `${n}×`)}
          choose={(sdf) => change({ handling: { ...handling, sdf } })}
        />
      </Fold>
    </Section>
  );
}

export function DuelSetupScreen() {
  const services = useServices();
  const { t, go, tables, settings, isTouch } = services;
  const [terms, setTerms] = useState(lastTerms.get(services) ?? { ...round.usual, rotation: settings.values.rotation });
  const players = loadPlayers(tables);
  useStyles(css);
  const start = () => {
    lastTerms.set(services, terms);
    go.start(new Duel(services, { terms, players, score: [0, 0] }).choice);
  };
  return (
    <Page title={t('duo')}>
      <Section class="terms">
        {isTouch() && <p class="problem">{t('duo.noTouch')}</p>}
        <TermsForm terms={terms} change={(changes) => setTerms({ ...terms, ...changes })} />
        <Button primary onClick={start}>
          {t('play')}
        </Button>
        <p class="about">{t('duo.pads')}</p>
      </Section>
      <div class="sides">
        {players.map((_, side) => (
          <PlayerSection side={side} players={players} save={(changed) => savePlayers(tables, changed)} />
        ))}
      </div>
    </Page>
  );
}
