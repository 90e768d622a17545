// What lies behind one of the front page's doors: a tile for each mode and each feature.

import { actions, ladder, modes } from '#catalog';
import { dailySeed, resolve } from '#engine';
import { choiceLabels, listed, optionsOf, standingLabel } from '../../lib/games/index.js';
import { controlsIn, legend } from '../../lib/keys/index.js';
import { Face } from '../../lib/opponents/index.js';
import { medalHeld } from '../../lib/storage/index.js';
import {
  Blocks,
  Button,
  classes,
  IconButton,
  Legend,
  Medal,
  Page,
  useServices,
  useStored,
  useStyles,
} from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';
import { DOORS, MODE_TILES } from '../doors.js';
import css from './door.css';
import { SuggestionRow, useSuggestions } from './suggestions.jsx';

/** @import { Mode, Options } from '#engine' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Door, Group } from '../../lib/contract/index.js' */
/** @import { Features } from '../features.js' */

/**
 * @typedef {object} TileProps
 * @property {string} name
 * @property {ComponentChildren} picture
 * @property {string} title
 * @property {string} about
 * @property {() => void} onClick
 * @property {ComponentChildren} [standing] How the player stands in it.
 * @property {ComponentChildren} [beside]
 */

/** @param {TileProps} props */
const Tile = ({ name, picture, title, about, onClick, standing, beside }) => (
  <li class="mode">
    <Button name={name} onClick={onClick}>
      <span class="picture">{picture}</span>
      <strong>{title}</strong> <span class="about">{about}</span> <span class="standing">{standing}</span>
    </Button>
    {beside}
  </li>
);

/** @param {Options} options Gives the player's best in such games, in words, and the medal that they hold. */
export function useStanding(options) {
  const { t, library } = useServices();
  const setup = resolve({ ...options, seed: dailySeed(Date.now()) });
  const read = () => Promise.all([library.standing(setup.variant), medalHeld(setup, library)]);
  const [standing, medal = 0] = useStored(read, [setup.variant]) ?? [];
  return { best: standingLabel(standing, t), medal };
}

/** @param {{ mode: Mode, opponent?: number }} props For a match, it shows the bots in their order. */
function OptionsButton({ mode, opponent }) {
  const { t, go } = useServices();
  const [label, open] = [t('menu.options', { mode: t(`mode.${mode}`) }), () => go.run('options', mode)];
  if (!modes[mode].choices.length || !go.has('options')) return null;
  if (!opponent) return <IconButton icon="options" label={label} onClick={open} />;
  return (
    <Button class="bots" onClick={open}>
      <span aria-hidden="true">
        {ladder.map((each) => (
          <span class={classes(each === opponent && 'chosen')}>
            <Face opponent={each} />
          </span>
        ))}
      </span>
      {t('door.opponents')}
    </Button>
  );
}

/** @param {{ mode: Mode, picture: string }} props */
function ModeTile({ mode, picture }) {
  const { t, go, settings } = useServices();
  const options = optionsOf(mode, settings.values);
  const { best, medal } = useStanding(options);
  const { opponent, rules } = options;
  const choices = listed(...(opponent ? [] : choiceLabels(options, t)), rules && t('customRules'));
  return (
    <Tile
      name={mode}
      picture={opponent ? <Face opponent={opponent} /> : <Blocks codes={picture} />}
      title={opponent ? t('door.against', { name: t(`opponent.${opponent}`) }) : t(`mode.${mode}`)}
      about={t(`about.${mode}`)}
      onClick={() => go.play(mode)}
      standing={[medal > 0 && <Medal medal={medal} isWon />, ' ', choices, ' ', <span class="best">{best}</span>]}
      beside={<OptionsButton mode={mode} opponent={opponent} />}
    />
  );
}

/** @param {{ group: Group, hasHeading: boolean, features: Features }} props */
function TileGroup({ group, hasHeading, features }) {
  const { t, offers } = useServices();
  const pictures = MODE_TILES[group] ?? {};
  const tiles = [
    ...keysOf(pictures)
      .filter((mode) => features.canPlay(mode))
      .map((mode) => <ModeTile mode={mode} picture={pictures[mode] ?? ''} />),
    ...offers(group, undefined).map(({ name, icon = '', run }) => (
      <Tile name={name} picture={<Blocks codes={icon} />} title={t(name)} about={t(`about.${name}`)} onClick={run} />
    )),
  ];
  return tiles.length ? (
    <section data-group={group} part="panel">
      {hasHeading && <h3>{t(`group.${group}`)}</h3>}
      <ul class="modes">{tiles}</ul>
    </section>
  ) : null;
}

/** @param {{ door: Door, features: Features }} props */
export function DoorScreen({ door, features }) {
  const services = useServices();
  const { t } = services;
  const { groups } = DOORS[door];
  const suggested = useSuggestions(features, door) ?? [];
  useStyles(css);
  return (
    <Page class="behind-door" title={t(`door.${door}`)}>
      {groups.map((group, at) => (
        <TileGroup group={group} hasHeading={at > 0} features={features} />
      ))}
      {suggested.length > 0 && (
        <section>
          <h3>{t(`suggested.${door}`)}</h3>
          <ul class="suggestions">
            {suggested.map((suggestion) => (
              <SuggestionRow {...suggestion} />
            ))}
          </ul>
        </section>
      )}
      {groups.includes('modes') && <Legend rows={legend(controlsIn(services), { actions, classic: false })} />}
    </Page>
  );
}
