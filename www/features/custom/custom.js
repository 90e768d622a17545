// The Custom screen: sets of rules to pick from, the form that changes them, and a field to try them on.

import { resolve } from '#engine';
import { challengeFragment, MAX_NAME } from '../../app/share/code.js';
import { copy } from '../../app/share/copy.js';
import { addNamed } from '../../app/storage/named.js';
import { standingLabel } from '../../app/titles.js';
import { refuse } from '../../app/ui/actions.js';
import { gameLabel } from '../../app/ui/rules.js';
import { page, section, sureButton } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h, icon } from '../../core/dom.js';
import { liveField } from './field.js';
import { rulesForm } from './form.js';
import { essentials, presets, savedSets, TABLE } from './sets.js';

/** @import { Setup } from '#engine' */
/** @import { Given, Request, Screen, Subject } from '../../app/types.js' */
/** @import { Options } from '../../types/engine.js' */
/** @import { RuleSet } from './sets.js' */
/** @typedef {Omit<RuleSet, 'setup'>} Draft What the form holds. The engine may refuse it. */

export { default as css } from './custom.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'settings',
  'library',
  'tables',
  'sceneOf',
  'linkBase',
  'notify',
  'append',
  'warn',
]);

/** @type {WeakMap<object, Draft>} By element, so that the form is as it was left after a game. */
const drafts = new WeakMap();

/**
 * @param {Options} options
 * @returns {{ setup?: Setup, refusal?: string }}
 */
function judge(options) {
  try {
    return { setup: resolve(options) };
  } catch (error) {
    return { refusal: Object(error).message };
  }
}

/**
 * @param {Pick<Given<typeof needs>, 't' | 'library'>} given
 * @param {RuleSet} set
 * @param {() => void} onclick
 */
function setButton({ t, library }, { name, preset, setup }, onclick) {
  const best = h('span.best');
  library.standing(setup.variant).then((standing) => {
    best.textContent = standingLabel(standing, t);
  });
  return h(
    'button',
    { onclick },
    h('strong', {}, name),
    ' ',
    h('span.about', {}, preset ? t(`custom.${preset}.about`) : gameLabel(setup.options, t)),
    ' ',
    best,
  );
}

/**
 * @param {Given<typeof needs>} given
 * @param {Draft} draft Changed in place.
 * @param {AbortSignal} signal
 * @returns {Screen}
 */
function customScreen(given, draft, signal) {
  const { t, go, linkBase, notify, tables, settings } = given;
  const builtIn = presets(t);
  // The language may have changed since a preset was picked.
  draft.name = builtIn.find(({ preset }) => preset === draft.preset)?.name ?? draft.name;
  /** @type {{ set: RuleSet, node: HTMLElement }[]} */
  let listed = [];
  /** The last that the engine took, which stays on show while a value is refused. */
  let shown = builtIn[0].setup;
  const list = h('div.sets');
  const field = liveField(given, signal);
  const form = rulesForm({ options: () => draft.options, change: edit }, t);
  const name = /** @type {HTMLInputElement} */ (
    h('input', {
      id: 'set-name',
      name: 'set-name',
      maxlength: MAX_NAME,
      placeholder: t('custom.unnamed'),
      autocomplete: 'off',
    })
  );
  const [launch, keeping, problem] = [h('div.launch'), h('div.row'), h('p.problem', { role: 'alert' })];
  const typedName = () => draft.name.trim();
  /** @param {string} text */
  const namesPreset = (text) => builtIn.some((set) => set.name === text);
  const chosen = () => ({
    options: essentials({ ...draft.options, rules: shown.options.rules }),
    name: typedName() || undefined,
  });

  /** @param {Options} options */
  function edit(options) {
    // A preset that has been changed is no longer that preset.
    Object.assign(draft, { options, name: namesPreset(draft.name) ? '' : draft.name, preset: undefined });
    update(true);
  }

  function start() {
    const { preset } = draft;
    // A preset is remembered by its id, so that the front page names it in the language of the day.
    const lastCustom = { options: chosen().options, name: preset ? '' : typedName(), preset };
    settings.remember({ lastCustom, welcomed: true });
    go.start(chosen());
  }

  /** Another tab may have just taken the name, and then both sets stay. */
  function save() {
    const [under, entry] = [nameToSave(), { value: chosen().options, at: Date.now() }];
    tables.change([TABLE], (table) => addNamed(table, under, entry));
    kept(under, 'custom.saved');
  }

  function replace() {
    tables.put(TABLE, typedName(), { value: chosen().options });
    kept(typedName(), 'custom.saved');
  }

  function remove() {
    const under = typedName();
    tables.change([TABLE], (table) => table.delete(under));
    kept(under, 'custom.deleted');
  }

  /** @type {(under: string, news: string) => void} */
  function kept(under, news) {
    Object.assign(draft, { name: under, preset: undefined });
    notify(t(news, { name: under }));
    // Its button is about to be replaced, and the name may have changed under the cursor.
    keeping.focus({ preventScroll: true });
    listSets();
    update(false);
  }

  /** The name that was typed, unless that is none or a preset's: then the first like it that is free. */
  function nameToSave() {
    const typed = typedName();
    if (typed && !namesPreset(typed)) return typed;
    const taken = Object.keys(tables.table(TABLE));
    const numbered = (/** @type {number} */ n) => (typed ? `${typed} ${n + 1}` : t('custom.numbered', { n }));
    let count = 1;
    while (taken.includes(numbered(count))) count++;
    return numbered(count);
  }

  function listSets() {
    listed = [...builtIn, ...savedSets(tables)].map((set) => {
      const pick = () => {
        Object.assign(draft, { name: set.name, options: set.options, preset: set.preset });
        update(true);
      };
      return { set, node: setButton(given, set, pick) };
    });
    list.replaceChildren(...listed.map(({ node }) => node));
  }

  /** @param {RuleSet} set */
  const isDraft = (set) => set.name === typedName() && set.setup.variant === judge(draft.options).setup?.variant;

  function markChosen() {
    for (const { set, node } of listed) node.setAttribute('aria-pressed', `${isDraft(set)}`);
  }

  /** @param {boolean} rulesChanged */
  function update(rulesChanged) {
    const { setup, refusal } = judge(draft.options);
    shown = setup ?? shown;
    problem.textContent = '';
    if (rulesChanged) {
      form.show(shown.rules, shown.options.rules ?? {}, refusal);
      field.load(essentials(shown.options));
    }
    if (!name.matches(':focus')) name.value = draft.name;
    markChosen();

    const label = typedName() ? t('menu.play', { mode: typedName() }) : t('play');
    const play = h('button.primary', { onclick: start }, icon('play'), h('span', {}, label));
    const reason = refusal
      ? t('custom.mend')
      : shown.options.opponent && shown.beyondBot && t('custom.bot', { rule: t(`rule.${shown.beyondBot}`) });
    launch.replaceChildren(reason ? refuse(play, reason) : play);

    const namesake = listed.find(({ set }) => !set.preset && set.name === typedName())?.set;
    const isStored = listed.some(({ set }) => isDraft(set));
    const base = linkBase();
    const ways = [
      setup && !isStored && button(t(namesake ? 'custom.replace' : 'custom.save'), namesake ? replace : save),
      setup &&
        button(t(base ? 'custom.link' : 'custom.code'), () => copy(given, (base ?? '') + challengeFragment(chosen()))),
      namesake && !builtIn.some(isDraft) && sureButton(t, t('custom.delete'), remove),
    ];
    keeping.replaceChildren(...ways.filter((way) => way instanceof HTMLElement));
  }

  keeping.tabIndex = -1;
  name.oninput = () => {
    Object.assign(draft, { name: name.value, preset: undefined });
    update(false);
  };
  name.onkeydown = ({ key, isComposing }) => {
    const { setup } = judge(draft.options);
    if (key !== 'Enter' || isComposing || !setup) return;
    const isTaken = listed.some(
      ({ set }) => !set.preset && set.name === typedName() && set.setup.variant !== setup.variant,
    );
    if (!isTaken) return save();
    problem.textContent = t('custom.taken', { name: typedName() });
    keeping.scrollIntoView({ block: 'center' });
  };
  // Escape pauses a game, so in the field it only stops playing.
  field.node.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    launch.querySelector('button')?.focus();
  };
  listSets();
  update(true);
  const naming = h('div.naming', {}, h('label', { for: 'set-name' }, t('custom.name')), name, problem, keeping);
  const editor = h(
    'div.stack',
    {},
    section(t('custom.game'), form.modeNode),
    section(t('custom.rules'), form.rulesNode, form.resetNode),
  );
  const screen = page(
    t,
    t('custom'),
    go.back,
    list,
    h('div.workshop', {}, h('div.bench', {}, launch, field.node, naming), editor),
  );
  screen.node.classList.add('custom');
  const refresh = () => {
    // Building the list again would drop the focus in it.
    if (!list.matches(':focus-within')) listSets();
    markChosen();
  };
  return { ...screen, refresh };
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  custom(given) {
    const [{ name, options, preset }] = presets(given.t);
    const draft = drafts.get(given.settings) ?? { name, options, preset };
    drafts.set(given.settings, draft);
    return { screen: (signal) => customScreen(given, draft, signal) };
  },

  /** @type {(given: Given<typeof needs>) => Request} Starts the game that was last started from Custom. */
  playCustom(given) {
    const last = given.settings.values.lastCustom;
    if (!last || !judge(last.options).setup) return actions.custom(given);
    const name = presets(given.t).find(({ preset }) => preset === last.preset)?.name ?? last.name;
    return { start: { options: last.options, name: name || undefined } };
  },

  /** @type {(given: Given<typeof needs>, subject: Subject) => Request} */
  seeRules(given, { name = '', setup }) {
    drafts.set(given.settings, { name, options: essentials(setup.options) });
    return actions.custom(given);
  },
};
