// The Custom screen: sets of rules to pick from, the form that changes them, and a field to try them on.

import { resolve } from '#engine';
import { challengeFragment, MAX_NAME } from '../../app/share/code.js';
import { copy } from '../../app/share/copy.js';
import { Shelves } from '../../app/storage/shelves.js';
import { standingLabel } from '../../app/titles.js';
import { refuse } from '../../app/ui/actions.js';
import { gameLabel } from '../../app/ui/rules.js';
import { page, section, sureButton } from '../../app/ui/sheet.js';
import { button } from '../../app/ui/widgets.js';
import { h, icon } from '../../core/dom.js';
import { liveField } from './field.js';
import { rulesForm } from './form.js';
import { essentials, presets, SHELF, savedSets } from './sets.js';

/** @import { Setup } from '#engine' */
/** @import { Given, Request, Screen, Subject } from '../../app/types.js' */
/** @import { Options } from '../../types/engine.js' */
/** @import { RuleSet } from './sets.js' */
/** @typedef {{ name: string, options: Options }} Draft What the form holds. The engine may refuse it. */

export { default as css } from './custom.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'settings',
  'library',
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
function setButton({ t, library }, { name, about, setup }, onclick) {
  const best = h('span.best');
  library.standing(setup.variant).then((standing) => {
    best.textContent = standingLabel(standing, t);
  });
  return h(
    'button',
    { onclick },
    h('strong', {}, name),
    ' ',
    h('span.about', {}, about ?? gameLabel(setup.options, t)),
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
  const { t, go, linkBase, notify, warn } = given;
  const shelves = new Shelves(given.library.key);
  const builtIn = presets(t);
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
  const [launch, keeping] = [h('div.launch'), h('div.row')];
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
    if (namesPreset(draft.name)) draft.name = '';
    draft.options = options;
    update(true);
  }

  /** @param {Options} [options] Without them, the set of that name is deleted. */
  function keep(options) {
    try {
      const under = options ? nameToSave() : typedName();
      shelves.put(SHELF, under, options);
      draft.name = under;
      notify(t(options ? 'custom.saved' : 'custom.deleted', { name: draft.name }));
    } catch (error) {
      warn(error);
    }
    // Its button is about to be replaced, and the name may have changed under the cursor.
    keeping.focus({ preventScroll: true });
    listSets();
    update(false);
  }

  /** The name that was typed, unless that is none or a preset's: then the first like it that is free. */
  function nameToSave() {
    const typed = typedName();
    if (typed && !namesPreset(typed)) return typed;
    const taken = shelves.list(SHELF).map(([each]) => each);
    const numbered = (/** @type {number} */ n) => (typed ? `${typed} ${n + 1}` : t('custom.numbered', { n }));
    let count = 1;
    while (taken.includes(numbered(count))) count++;
    return numbered(count);
  }

  function listSets() {
    listed = [...builtIn, ...savedSets(shelves)].map((set) => {
      const pick = () => {
        Object.assign(draft, { name: set.name, options: set.options });
        update(true);
      };
      return { set, node: setButton(given, set, pick) };
    });
    list.replaceChildren(...listed.map(({ node }) => node));
  }

  /** @param {boolean} rulesChanged */
  function update(rulesChanged) {
    const { setup, refusal } = judge(draft.options);
    shown = setup ?? shown;
    if (rulesChanged) {
      form.show(shown.rules, shown.options.rules ?? {}, refusal);
      field.load(essentials(shown.options));
    }
    if (!name.matches(':focus')) name.value = draft.name;
    /** @param {RuleSet} set */
    const isDraft = (set) => set.name === typedName() && set.setup.variant === setup?.variant;
    for (const { set, node } of listed) node.setAttribute('aria-pressed', `${isDraft(set)}`);

    const label = typedName() ? t('menu.play', { mode: typedName() }) : t('play');
    const play = h('button.primary', { onclick: () => go.start(chosen()) }, icon('play'), h('span', {}, label));
    const reason = refusal
      ? t('custom.mend')
      : shown.options.opponent && shown.beyondBot && t('custom.bot', { rule: t(`rule.${shown.beyondBot}`) });
    launch.replaceChildren(reason ? refuse(play, reason) : play);

    const namesake = listed.find(({ set }) => !set.about && set.name === typedName())?.set;
    const isStored = listed.some(({ set }) => isDraft(set));
    const base = linkBase();
    const ways = [
      setup && !isStored && button(t(namesake ? 'custom.replace' : 'custom.save'), () => keep(chosen().options)),
      setup &&
        button(t(base ? 'custom.link' : 'custom.code'), () => copy(given, (base ?? '') + challengeFragment(chosen()))),
      namesake && !builtIn.some(isDraft) && sureButton(t, t('custom.delete'), () => keep()),
    ];
    keeping.replaceChildren(...ways.filter((way) => way instanceof HTMLElement));
  }

  keeping.tabIndex = -1;
  name.oninput = () => {
    draft.name = name.value;
    update(false);
  };
  name.onkeydown = ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing && judge(draft.options).setup) keep(chosen().options);
  };
  // Escape pauses a game, so in the field it only stops playing.
  field.node.onkeydown = (event) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    launch.querySelector('button')?.focus();
  };
  listSets();
  update(true);
  const naming = h('div.naming', {}, h('label', { for: 'set-name' }, t('custom.name')), name, keeping);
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
  return screen;
}

export const actions = {
  /** @type {(given: Given<typeof needs>) => Request} */
  custom(given) {
    const [{ name, options }] = presets(given.t);
    const draft = drafts.get(given.settings) ?? { name, options };
    drafts.set(given.settings, draft);
    return { screen: (signal) => customScreen(given, draft, signal) };
  },

  /** @type {(given: Given<typeof needs>, subject: Subject) => Request} */
  seeRules(given, { name = '', setup }) {
    drafts.set(given.settings, { name, options: essentials(setup.options) });
    return actions.custom(given);
  },
};
