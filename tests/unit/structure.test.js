// The shape of the page's source: which way imports run, and that every string and type is there.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { modes, rules } from '#catalog';
import * as engine from '#engine';

const WWW = fileURLToPath(new URL('../../www', import.meta.url));
const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant', 'ja'];
const read = (file) => readFileSync(join(WWW, file), 'utf8');
const load = async (file) =>
  existsSync(join(WWW, file)) ? (await import(pathToFileURL(join(WWW, file)))).default : {};
const sources = (folder) =>
  readdirSync(join(WWW, folder), { recursive: true })
    .filter((name) => /\.(js|ts|css)$/.test(name))
    .map((name) => join(folder, name));
const features = readdirSync(join(WWW, 'features')).filter((name) => name !== 'index.js');

test('imports run from a feature to the app to the core, and never between features', () => {
  const allowed = [
    ['core', ['core', 'types']],
    ['app', ['app', 'core', 'types']],
    ['diagram', ['diagram', 'app', 'core', 'types']],
    ...features.map((name) => [join('features', name), [join('features', name), 'app', 'core', 'types']]),
  ];
  let count = 0;
  for (const [folder, reachable] of allowed) {
    for (const file of sources(folder)) {
      for (const [, path] of read(file).matchAll(/['"](\.\.?\/[\w./-]+\.(?:js|css))['"]/g)) {
        const target = relative(WWW, join(WWW, dirname(file), path));
        assert.ok(
          reachable.some((place) => target.startsWith(place + sep)),
          `${file} imports ${target}`,
        );
        count++;
      }
    }
  }
  assert.ok(count > 200);
});

test('nothing that lasts is kept outside the database, where an export would miss it', () => {
  const users = ['core', 'app', 'features', 'site', 'diagram']
    .flatMap(sources)
    .filter((file) => /^(?!\s*(\/\/|\/?\*)).*\b(localStorage|indexedDB)\b/m.test(read(file)));
  const allowed = {
    'app/key-labels.js': 'the keyboard is learnt again',
    'app/storage/database.js': 'it is the database',
    'app/storage/from-release-2.js': 'it moves things into the database',
    'app/storage/parting-note.js': 'it moves things into the database',
    'app/storage/settings.js': 'settings are exported',
    'features/online/tickets.js': 'a seat is of no use on another device',
    'features/result/risk.js': 'a warning is given again on another device',
  };
  assert.deepEqual(users.map((file) => file.replaceAll(sep, '/')).sort(), Object.keys(allowed));
});

test('every feature has its one line', () => {
  assert.deepEqual(
    [...read('features/index.js').matchAll(/'\.\/(\w+)\/index\.js'/g)].map(([, name]) => name),
    features,
  );
});

test("the page compares no mode's name", () => {
  const name = `'(${Object.keys(modes).join('|')})'`;
  const comparison = new RegExp(`[=!]== ${name}|${name} [=!]==|case ${name}`);
  for (const file of ['core', 'app', 'features', 'site'].flatMap(sources))
    assert.doesNotMatch(read(file), comparison, file);
});

test("the engine's declarations name exactly what its module exports", () => {
  // The others are what the module imports.
  const isOwn = (name) => !name.startsWith('__');
  const declared = [...read('types/module.d.ts').matchAll(/^export (?:function|class) (\w+)/gm)].map(
    ([, name]) => name,
  );
  assert.deepEqual([...declared, 'Game', 'verify'].filter(isOwn).sort(), Object.keys(engine).filter(isOwn).sort());
  const overrides = read('types/engine.d.ts').split('interface Overrides')[1].split('\n}')[0];
  assert.deepEqual(
    [...overrides.matchAll(/^ {2}(\w+)\?:/gm)].map(([, name]) => name),
    Object.keys(rules),
  );
});

const merged = (...tables) =>
  Object.fromEntries(
    LANGUAGES.map((language) => [language, Object.assign({}, ...tables.map((table) => table[language]))]),
  );
const own = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (tag) => [tag, await load(`app/locales/${tag}.js`)])),
);
const shared = merged(
  own,
  ...(await Promise.all(
    ['shared', 'rules', 'clears', 'puzzle', 'round'].map((name) => load(`app/locales/${name}.js`)),
  )),
);
const strings = { app: shared, core: own, diagram: await load('diagram/strings.js') };
for (const name of features) {
  const folder = join('features', name);
  const parts = await Promise.all(['index.js', 'labels.js', 'strings.js'].map((file) => load(join(folder, file))));
  strings[folder] = merged(shared, { en: parts[0].labels }, parts[1], parts[2]);
}

test('every language has every string, with the same blanks', () => {
  const blanks = (table) =>
    Object.entries(table)
      .map(([key, text]) => [key, text.length > 0, text.match(/\{\w+\}/g)?.sort()])
      .sort();
  for (const tables of Object.values(strings)) {
    for (const language of LANGUAGES) assert.deepEqual(blanks(tables[language]), blanks(tables.en), language);
  }
});

test('each part has the strings that it uses, whichever other features there are', () => {
  let count = 0;
  for (const [folder, { en }] of Object.entries(strings)) {
    for (const file of sources(folder)) {
      for (const [, key] of read(file).matchAll(/\bt\('([\w.]+)'/g)) {
        // A button for another feature's action is shown only if that feature is there.
        assert.ok(key in en || read(file).includes(`go.has('${key}')`), `${file} uses ${key}`);
        count++;
      }
    }
  }
  assert.ok(count > 100);
});

test('every rule has its words', () => {
  const { en } = shared;
  const { version, ...shown } = rules;
  for (const [name, { words }] of Object.entries(shown)) {
    for (const key of ['', '.about', ...words.map((word) => `.${word}`)])
      assert.ok(`rule.${name}${key}` in en, name + key);
  }
});

test('the server takes from the page only what has no DOM', () => {
  const files = readdirSync(join(WWW, '../server')).filter((name) => name.endsWith('.js'));
  const imported = files.flatMap((name) => [...read(`../server/${name}`).matchAll(/from '\.\.\/www\/(.+)\.js';/g)]);
  const shared = ['app/bot/typist', 'app/fault', 'app/ladder', 'app/round/reporter', 'app/round/terms', 'app/run'];
  assert.deepEqual([...new Set(imported.map(([, path]) => path))].sort(), shared);
});
