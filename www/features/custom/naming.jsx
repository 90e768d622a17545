// The name of the rules in the form, and the buttons that save, share and delete them.

import { useRef, useState } from 'preact/hooks';
import { challengeFragment, copy, MAX_NAME } from '../../lib/share/index.js';
import { addNamed } from '../../lib/storage/index.js';
import { Button, Problem, SureButton, TextField, useServices } from '../../lib/ui/index.js';

/** @import { Setup } from '#engine' */
/** @import { Choice, Services } from '../../lib/contract/index.js' */
/** @import { RuleSet } from '../../lib/rule-sets/index.js' */

/**
 * The typed name if it will do, or else the first free one like it.
 * @type {(typed: string, isPreset: boolean, services: Services) => string}
 */
function nameToSave(typed, isPreset, { t, tables }) {
  if (typed && !isPreset) return typed;
  const numbered = (/** @type {number} */ n) => (typed ? `${typed} ${n + 1}` : t('custom.numbered', { n }));
  let count = 1;
  while (tables.get('custom', numbered(count))) count++;
  return numbered(count);
}

/**
 * @param {object} props
 * @param {string} props.name As it has been typed.
 * @param {Setup} [props.setup] Absent while the engine refuses the rules.
 * @param {Choice} props.choice
 * @param {RuleSet[]} props.sets
 * @param {(name: string) => void} props.rename
 */
export function Naming({ name, setup, choice, sets, rename }) {
  const services = useServices();
  const { t, tables, notify, linkBase } = services;
  const buttons = useRef(/** @type {HTMLDivElement | null} */ (null));
  const typed = name.trim();
  const state = `${name} ${setup?.variant}`;
  /** The state of the form in which Enter found the name taken. */
  const [takenIn, setTakenIn] = useState('');
  const named = sets.filter((set) => set.name === typed);
  const own = named.find(({ preset }) => !preset);
  const same = named.find((set) => set.setup.variant === setup?.variant);

  /** @type {(under: string, news: string) => void} */
  const tell = (under, news) => {
    rename(under);
    notify(t(news, { name: under }));
    buttons.current?.focus({ preventScroll: true });
  };
  const save = () => {
    const under = nameToSave(
      typed,
      named.some(({ preset }) => preset),
      services,
    );
    const entry = { value: choice.options, at: Date.now() };
    // Another tab may have just taken the name, and then both sets stay.
    tables.change(['custom'], (table) => addNamed(table, under, entry));
    tell(under, 'custom.saved');
  };
  const replace = () => {
    tables.put('custom', typed, { value: choice.options });
    tell(typed, 'custom.saved');
  };
  const remove = () => {
    tables.change(['custom'], (table) => table.delete(typed));
    tell(typed, 'custom.deleted');
  };
  const enter = () => {
    if (!setup) return;
    if (!own || own.setup.variant === setup.variant) return save();
    setTakenIn(state);
    buttons.current?.scrollIntoView({ block: 'center' });
  };
  return (
    <div class="naming">
      <label for="set-name">{t('custom.name')}</label>
      <TextField
        id="set-name"
        name="set-name"
        maxLength={MAX_NAME}
        placeholder={t('custom.unnamed')}
        value={name}
        typed={rename}
        onEnter={enter}
      />
      <Problem>{takenIn === state && !same && t('custom.taken', { name: typed })}</Problem>
      <div class="row" tabIndex={-1} ref={buttons}>
        {setup && !same && <Button onClick={own ? replace : save}>{t(own ? 'custom.replace' : 'custom.save')}</Button>}
        {setup && (
          <Button onClick={() => copy(services, (linkBase() ?? '') + challengeFragment(choice))}>
            {t(linkBase() ? 'custom.link' : 'custom.code')}
          </Button>
        )}
        {own && !same?.preset && <SureButton key={typed} label={t('custom.delete')} act={remove} />}
      </div>
    </div>
  );
}
