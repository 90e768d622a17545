// The front page.

import { actions, modes } from '#catalog';
import { dailySeed, resolve } from '#engine';
import { choiceLabels, listed, optionsOf, progressLabel, standingLabel } from '../../lib/games/index.js';
import { controlsIn, legend } from '../../lib/keys/index.js';
import {
  ActionButtons,
  Blocks,
  Button,
  Frame,
  IconButton,
  Legend,
  useServices,
  useStored,
  useStyles,
} from '../../lib/ui/index.js';
import { keysOf } from '../../lib/values/index.js';
import { Hero } from './hero.jsx';
import css from './menu.css';

/** @import { Mode } from '#engine' */
/** @import { ComponentChildren } from 'preact' */
/** @import { Group } from '../../lib/contract/index.js' */
/** @import { OwnPage } from '../own-page.js' */

/** @type {[Group, code: number, pictures: Partial<Record<Mode, string>>][]} The groups, in the order shown. */
const GROUPS = [
  [
    'play',
    3,
    {
      marathon: '0000555065336633',
      sprint: '0000111100001111',
      dig: '0010001088188808',
      ultra: '0022022000220220',
      daily: '3003033003303003',
    },
  ],
  ['compete', 5, {}],
  ['learn', 7, { zen: '0000077077000000' }],
  ['friends', 4, { versus: '4000440640660006' }],
  ['classic', 1, { tall: '0700070007700770', wide: '0000000050225552' }],
];

/** @param {{ name: string, picture: string, about: string, onClick: () => void, beside?: ComponentChildren, children: ComponentChildren }} props */
const MenuTile = ({ name, picture, about, onClick, beside, children }) => (
  <li class="mode">
    <Button name={name} onClick={onClick}>
      <Blocks codes={picture} />
      <strong>{children}</strong>
      <span class="about">{about}</span>
    </Button>
    {beside}
  </li>
);

/** @param {{ mode: Mode, picture: string }} props */
function ModeTile({ mode, picture }) {
  const { t, go, settings, library } = useServices();
  const [options, name] = [optionsOf(mode, settings.values), t(`mode.${mode}`)];
  const { variant } = resolve({ ...options, seed: dailySeed(Date.now()) });
  const standing = useStored(() => library.standing(variant), [variant]);
  const beside = modes[mode].choices.length > 0 && go.has('options') && (
    <IconButton icon="options" label={t('menu.options', { mode: name })} onClick={() => go.run('options', mode)} />
  );
  return (
    <MenuTile name={mode} picture={picture} about={t(`about.${mode}`)} onClick={() => go.play(mode)} beside={beside}>
      {name} <span class="about">{listed(...choiceLabels(options, t), options.rules && t('customRules'))}</span>{' '}
      <span class="best">{standingLabel(standing, t)}</span>
    </MenuTile>
  );
}

/** @param {{ isOffered: (mode: Mode) => boolean }} props */
function Groups({ isOffered }) {
  const { t, offers } = useServices();
  const groups = GROUPS.map(([group, code, pictures]) => {
    const own = keysOf(pictures)
      .filter(isOffered)
      .map((mode) => <ModeTile mode={mode} picture={pictures[mode] ?? ''} />);
    const added = offers(group, undefined).map(({ name, icon = '', run }) => (
      <MenuTile name={name} picture={icon} about={t(`about.${name}`)} onClick={run}>
        {t(name)}
      </MenuTile>
    ));
    return (
      own.length + added.length > 0 && (
        <section class={`c${code}`} data-group={group} part="panel">
          <h3>{t(`group.${group}`)}</h3>
          <ul>
            {own}
            {added}
          </ul>
        </section>
      )
    );
  });
  return <div class="modes">{groups}</div>;
}

/** @param {{ isOffered: (mode: Mode) => boolean }} props The large button, and what goes beside it. */
function Offers({ isOffered }) {
  const { t, go, settings, library } = useServices();
  const { mode, lastCustom, welcomed } = settings.values;
  const [save] = useStored(() => library.saves(1), []) ?? [];
  const last = isOffered(mode) ? mode : 'marathon';
  const custom = go.has('playCustom') && lastCustom;
  const name = custom ? custom.name || t(custom.preset ? `custom.${custom.preset}` : 'customRules') : t(`mode.${last}`);
  return (
    <div class="offers">
      <Button primary data-focus="" onClick={() => (custom ? go.run('playCustom') : go.play(last))}>
        {t('menu.play', { mode: name })}
      </Button>
      {!welcomed && <ActionButtons at="welcome" subject={undefined} />}
      {save && (
        <Button onClick={() => go.continue(save.id)}>
          {t('menu.continue')}{' '}
          <span class="about">{listed(save.name || t(`mode.${save.mode}`), progressLabel(save, t))}</span>
        </Button>
      )}
    </div>
  );
}

/** @param {{ ownPage: OwnPage, isOffered: (mode: Mode) => boolean }} props */
export function Menu({ ownPage, isOffered }) {
  const services = useServices();
  const { t, library } = services;
  useStyles(css);
  // A reload would lose what a full disk has kept in memory.
  const update = library.hasUnsaved ? undefined : ownPage.update;
  return (
    <Frame class="page">
      <div class="menu">
        <div class="top">
          <ActionButtons at="menu" subject={undefined} />
        </div>
        <Hero />
        <Offers isOffered={isOffered} />
        <p class="update" aria-live="polite">
          {update && [t('update.ready'), <Button onClick={update}>{t('update')}</Button>]}
        </p>
        <Groups isOffered={isOffered} />
        <Legend rows={legend(controlsIn(services), { actions, classic: false })} />
      </div>
    </Frame>
  );
}
