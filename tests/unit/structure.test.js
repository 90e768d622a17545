// The shape of the page's source: which way imports run, and that every string and type is there.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { modes, rules } from '#catalog';
import * as engine from '#engine';
import { SCENES } from '../../www/core/paint/sky-scenes.js';
import features from '../../www/features/index.js';
import { CHOICES } from '../../www/lib/storage/settings.js';
import { LANGUAGES } from '../../www/locales/index.js';
import { DOORS, MODE_TILES } from '../../www/shell/doors.js';
import { ENGLISH } from './english.js';
import { foldersIn, namesIn, reachedFrom, read, SOURCES, sourceOf } from './sources.js';

const FEATURES = foldersIn('features');
const under = (...folders) => SOURCES.filter(({ file }) => folders.some((folder) => file.startsWith(`${folder}/`)));
const filesOf = (sources) => sources.map(({ file }) => file).sort();

/** The imports of some sources that `isAllowed` refuses. */
const strayImports = (sources, isAllowed) =>
  sources.flatMap(({ file, imports }) =>
    imports.filter((target) => !isAllowed(target, file)).map((target) => `${file} imports ${target}`),
  );

test('imports run from the shell and the features to the libraries to the core, and never between features', () => {
  const below = ['lib/', 'core/', 'types/', 'locales/'];
  const allowed = {
    core: ['core/', 'types/'],
    lib: below,
    shell: ['shell/', ...below],
    diagram: ['diagram/', ...below],
    // The features' actions are declared in one file, which has no code.
    ...Object.fromEntries(
      FEATURES.map((name) => [`features/${name}`, [`features/${name}/`, 'features/actions.js', ...below]]),
    ),
  };
  const stray = Object.entries(allowed).flatMap(([folder, reachable]) =>
    strayImports(under(folder), (target) => reachable.some((place) => target.startsWith(place))),
  );
  assert.deepEqual(stray, []);
  assert.ok(under(...Object.keys(allowed)).flatMap(({ imports }) => imports).length > 200);
});

test('a library is imported only by its entry', () => {
  const isAllowed = (target, file) => {
    const [library] = /^lib\/[\w-]+\//.exec(target) ?? [];
    if (!library || file.startsWith(library) || (file.endsWith('.css') && target.endsWith('.css'))) return true;
    return target === `${library}index.js` || target === 'lib/bot/worker.js';
  };
  assert.deepEqual(strayImports(SOURCES, isAllowed), []);
  for (const name of foldersIn('lib')) assert.match(`${namesIn(`lib/${name}`)}`, /\bindex\.(js|d\.ts)\b/, name);
});

test("the core doesn't use Preact", () => {
  const usesPreact = ({ file, text }) => file.endsWith('.jsx') || /['"]preact[/'"]/.test(text);
  assert.deepEqual(filesOf(under('core').filter(usesPreact)), []);
  assert.ok(under('lib').some(usesPreact));
});

/** What a JSDoc comment has between braces after a tag. */
function typesIn(comment) {
  return [...comment.matchAll(/@\w+\s+\{/g)].map(({ index, 0: opening }) => {
    let end = index + opening.length;
    for (let depth = 1; depth && end < comment.length; end++) depth += { '{': 1, '}': -1 }[comment[end]] ?? 0;
    return comment.slice(index + opening.length, end - 1);
  });
}

test('no type is any, and no value is cast to it by Object()', () => {
  const isLoose = ({ nodes, calls, comments }) =>
    nodes.some(({ type }) => type === 'TSAnyKeyword') ||
    calls.some(({ callee }) => callee.name === 'Object') ||
    comments.flatMap(typesIn).some((type) => /\bany\b|^[*?]$/.test(type));
  assert.deepEqual(filesOf(SOURCES.filter(isLoose)), []);
  assert.ok(SOURCES.flatMap(({ comments }) => comments.flatMap(typesIn)).length > 1000);
});

test('nothing that lasts is kept outside the database, where an export would miss it', () => {
  const users = SOURCES.filter(({ nodes }) =>
    nodes.some(({ name }) => name === 'localStorage' || name === 'indexedDB'),
  );
  const allowed = {
    'features/online/tickets.js': 'a seat is of no use on another device',
    'lib/server-items/items.js': 'a key must stay out of exports, and a run is of no use to another player',
    'lib/storage/database.js': 'it is the database',
    'lib/storage/from-release-2.js': 'it moves things into the database',
    'lib/storage/parting-note.js': 'it moves things into the database',
    'lib/storage/persist.js': 'each browser is asked for itself',
    'lib/storage/settings.js': 'settings are exported',
    'shell/key-labels.js': 'the keyboard is learnt again',
  };
  assert.deepEqual(filesOf(users), Object.keys(allowed));
});

test('every feature has its one line', () => {
  assert.deepEqual(
    sourceOf('features/index.js').imports,
    FEATURES.map((name) => `features/${name}/index.js`),
  );
});

test("the page compares no mode's name", () => {
  const name = `'(${Object.keys(modes).join('|')})'`;
  const comparison = new RegExp(`[=!]== ${name}|${name} [=!]==|case ${name}`);
  assert.deepEqual(filesOf(SOURCES.filter(({ text }) => comparison.test(text))), []);
});

test("the engine's declarations name exactly what its module exports", () => {
  const declarations = read('../build/engine/fourfall.d.ts');
  const declared = [...declarations.matchAll(/^export (?:function|class) (\w+)/gm)].map(([, name]) => name);
  assert.deepEqual([...new Set(declared), 'default'].sort(), Object.keys(engine).sort());
  const overrides = declarations.split('interface Overrides')[1].split('\n}')[0];
  assert.deepEqual(
    [...overrides.matchAll(/^ +(\w+)\?:/gm)].map(([, name]) => name),
    Object.keys(rules),
  );
});

const stringsOf = (language, file) => JSON.parse(read(`locales/${language}/${file}`));
const blanksIn = (text) => text.match(/\{\w+\}/g)?.sort() ?? [];
const usualForm = (phrase) => phrase.other ?? phrase;

/** Each phrase of each language, with the English one. */
const PHRASES = Object.keys(LANGUAGES).flatMap((language) =>
  namesIn('locales/en').flatMap((file) => {
    const english = stringsOf('en', file);
    return Object.entries(stringsOf(language, file)).map(([key, phrase]) => ({
      language,
      phrase,
      english: english[key],
      name: `${key} in ${language}/${file}`,
    }));
  }),
);

test('every language has every file and every string, with the same blanks', () => {
  assert.deepEqual(foldersIn('locales'), Object.keys(LANGUAGES).sort());
  for (const language of Object.keys(LANGUAGES)) {
    assert.deepEqual(namesIn(`locales/${language}`), namesIn('locales/en'), language);
    for (const file of namesIn('locales/en')) {
      const [own, english] = [language, 'en'].map((each) => Object.keys(stringsOf(each, file)).sort());
      assert.deepEqual(own, english, `${language}/${file}`);
    }
  }
  for (const { phrase, english, name } of PHRASES) {
    assert.ok(usualForm(phrase).length > 0, name);
    assert.deepEqual(blanksIn(usualForm(phrase)), blanksIn(usualForm(english)), name);
  }
});

test("no key is in both of the element's files, where the later would replace the earlier", () => {
  const start = stringsOf('en', 'start.json');
  assert.deepEqual(
    Object.keys(stringsOf('en', 'features.json')).filter((key) => key in start),
    [],
  );
});

/**
 * The forms that a phrase must have. Every phrase has `other`, which stands in for any form that it lacks. So a form
 * that only millions take, as Spanish's `many`, may be left out.
 */
function pluralFormsFor(forms, language) {
  const plurals = new Intl.PluralRules(language);
  const numbers = [...Array(1000).keys(), ...(plurals.select(1e6) in forms ? [1e6] : [])];
  return [...new Set([...numbers.map((number) => plurals.select(number)), 'other'])].sort();
}

test('a phrase that counts has the plural forms of its language', () => {
  const counting = PHRASES.filter(({ phrase, english }) => phrase.other || english?.other);
  assert.ok(counting.length > 20);
  for (const { language, phrase, name } of counting) {
    const forms = typeof phrase === 'string' ? { other: phrase } : phrase;
    assert.deepEqual(Object.keys(forms).sort(), pluralFormsFor(forms, language), name);
    const blanks = blanksIn(forms.other);
    // The form for one may spell its number out, so it may lack that blank and no other.
    const lessOne = blanks.map((_, at) => `${blanks.toSpliced(at, 1)}`);
    for (const [form, text] of Object.entries(forms)) {
      const allowed = [`${blanks}`, ...(form === 'one' ? lessOne : [])];
      assert.ok(text.length > 0 && allowed.includes(`${blanksIn(text)}`), `${form} of ${name}`);
    }
  }
});

/** The keys that some sources ask for and `strings` lacks. A key with a part that is worked out must match at least one. */
function missingKeys(sources, strings) {
  const known = Object.keys(strings);
  const exists = (key) => {
    const pattern = new RegExp(`^${key.replaceAll('.', '\\.').replaceAll('*', '.*')}$`);
    return known.some((each) => pattern.test(each));
  };
  return sources.flatMap(({ file, keys }) => keys.filter((key) => !exists(key)).map((key) => `${file} uses ${key}`));
}

test('every string that the code asks for is there', () => {
  const [game, diagram] = [under('core', 'lib', 'shell', 'features', 'site'), under('diagram')];
  assert.deepEqual(missingKeys(game, ENGLISH), []);
  assert.deepEqual(missingKeys(diagram, stringsOf('en', 'diagram.json')), []);
  assert.ok(game.flatMap(({ keys }) => keys).length > 300 && diagram.flatMap(({ keys }) => keys).length > 5);
});

test('the shell, and all that it imports, asks only for the strings that the first screen has', () => {
  const first = reachedFrom(['main.js', 'fourfall.js', ...filesOf(under('shell'))]);
  // The translator looks for a refused option's own words first, and has a general phrase in their place.
  const optional = ['lib/i18n/translate.js uses fault.invalid.*'];
  assert.deepEqual(missingKeys(first, stringsOf('en', 'start.json')), optional);
  assert.ok(filesOf(first).includes('lib/games/titles.js') && first.flatMap(({ keys }) => keys).length > 50);
});

test('every rule has its words', () => {
  const { version, ...shown } = rules;
  for (const [name, { words }] of Object.entries(shown)) {
    for (const key of ['', '.about', ...words.map((word) => `.${word}`)])
      assert.ok(`rule.${name}${key}` in ENGLISH, name + key);
  }
});

const lackedBy = (strings, keys) => keys.filter((key) => !(key in strings));

test('every mode that can be played from the menu has a tile', () => {
  const playable = Object.keys(modes).filter((mode) => !modes[mode].needsGoal);
  assert.deepEqual(Object.values(MODE_TILES).flatMap(Object.keys).sort(), playable.sort());
});

test('every tile has its words before any feature is loaded', () => {
  const groups = Object.values(DOORS).flatMap((door) => door.groups);
  const actions = features.flatMap((feature) => Object.entries(feature.actions ?? {}));
  const tiles = actions.filter(([, { at = [] }]) => at.some((place) => groups.includes(place)));
  const keys = [
    ...Object.values(MODE_TILES)
      .flatMap(Object.keys)
      .flatMap((mode) => [`mode.${mode}`, `about.${mode}`]),
    ...tiles.flatMap(([name]) => [name, `about.${name}`]),
  ];
  assert.deepEqual(lackedBy(stringsOf('en', 'start.json'), keys), []);
  assert.ok(tiles.length > 5);
});

test('every sky has a scene and a name', () => {
  assert.deepEqual(Object.keys(SCENES).sort(), CHOICES.sky.toSorted());
  const names = CHOICES.sky.map((sky) => `set.sky.${sky}`);
  assert.deepEqual(lackedBy(ENGLISH, names), []);
});
