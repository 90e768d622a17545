// Builds the WebAssembly modules, their glue and the engine's catalog into build/.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ask, bindgenVersion, CACHE, digest, ROOT, runBeside, say, TARGET, WASM } from './tools.mjs';

/**
 * @typedef {object} Recipe
 * @property {string} feature The crate's, which decides what the module exports.
 * @property {string} rustc How far rustc optimises the crate itself.
 * @property {string} wasmOpt
 */

/** @type {Record<string, Recipe>} A player waits for the engine's download, and for the bot's thinking. */
const MODULES = {
  engine: { feature: 'page', rustc: '-Copt-level=z', wasmOpt: '-Oz' },
  bot: { feature: 'worker', rustc: '-Copt-level=3', wasmOpt: '-O3' },
  // The smallest code takes three times as long over a large paste, to save 3 kB.
  reader: { feature: 'reader', rustc: '-Copt-level=s', wasmOpt: '-Oz' },
  importer: { feature: 'importer', rustc: '-Copt-level=s', wasmOpt: '-Oz' },
  encoder: { feature: 'encoder', rustc: '-Copt-level=3', wasmOpt: '-O3' },
};

const CARGO_HOME = process.env.CARGO_HOME ?? join(homedir(), '.cargo');

/** @returns {Promise<string>} The program that writes the glue. It is cached for every checkout to use. */
async function buildBindgen() {
  // By its source too, since cargo goes by dates and would take one checkout's build for another's.
  const source = digest(readFileSync(join(ROOT, 'scripts/bindgen/main.rs'))).slice(0, 8);
  const folder = join(CACHE, `bindgen-${bindgenVersion()}-${source}`);
  const manifest = join(ROOT, 'scripts/bindgen/Cargo.toml');
  await runBeside('cargo', ['build', '--quiet', '--locked', '--manifest-path', manifest, '--target-dir', folder], true);
  return join(folder, 'debug', 'fourfall-bindgen');
}

/**
 * @param {Recipe} recipe
 * @param {string} to All modules are compiled to one place, so each is copied from there.
 */
async function compile({ feature, rustc }, to) {
  // As a cdylib alone: beside an rlib, cargo skips link-time optimisation.
  const cargo = `rustc --lib --crate-type cdylib --profile wasm --target ${WASM} --no-default-features`.split(' ');
  // Panics name their files, and the builder's home folder is nobody's business.
  const sources = join(CARGO_HOME, 'registry/src');
  // On a fresh machine, this fetches the sources whose folders are to be left out.
  if (!existsSync(sources)) ask('cargo', 'tree', '--edges', 'normal', '--target', WASM);
  const folders = [CARGO_HOME, ...(existsSync(sources) ? readdirSync(sources) : []).map((name) => join(sources, name))];
  const remap = `target.${WASM}.rustflags=${JSON.stringify(folders.map((folder) => `--remap-path-prefix=${folder}=`))}`;
  await runBeside('cargo', [...cargo, '--features', feature, '--target-dir', TARGET, '--config', remap, '--', rustc]);
  copyFileSync(join(TARGET, WASM, 'wasm', 'fourfall.wasm'), to);
}

/**
 * @param {Recipe} recipe
 * @param {string} compiled
 * @param {Promise<string>} bindgen
 */
async function bindAndOptimise({ wasmOpt }, compiled, bindgen) {
  const wasm = resolve(compiled, '../fourfall_bg.wasm');
  await runBeside(await bindgen, [compiled, resolve(compiled, '..')]);
  await runBeside(process.execPath, [join(ROOT, 'node_modules/binaryen/bin/wasm-opt'), wasm, '-o', wasm, wasmOpt]);
}

/** Writes what the engine offers as a script, so that the page has it before any wasm has come. */
async function writeCatalog() {
  const engine = await import(pathToFileURL(join(ROOT, 'build/engine/fourfall.js')).href);
  engine.initSync({ module: readFileSync(join(ROOT, 'build/engine/fourfall_bg.wasm')) });
  const parts = Object.entries(engine.catalog());
  const values = parts.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  const types = parts.map(([name]) => `export const ${name}: import('./engine/fourfall.js').Catalog['${name}'];\n`);
  writeFileSync(join(ROOT, 'build/catalog.js'), values.join(''));
  writeFileSync(join(ROOT, 'build/catalog.d.ts'), types.join(''));
}

/** Writes the licences of the crates that write GIFs, for `licenses.txt`. */
function writeEncoderLicenses() {
  const sources = join(CARGO_HOME, 'registry/src');
  const lock = readFileSync(join(ROOT, 'Cargo.lock'), 'utf8');
  const licenses = [...lock.matchAll(/name = "(gif|weezl)"\s+version = "(.+)"/g)].map(([, name, version]) => {
    const paths = readdirSync(sources).map((registry) => join(sources, registry, `${name}-${version}/LICENSE-MIT`));
    return `${name}\n\n${readFileSync(paths.find(existsSync) ?? paths[0])}`;
  });
  writeFileSync(join(ROOT, 'build/encoder/licenses.txt'), licenses.join('\n'));
}

/** Everything that the modules are made from. */
function inputs() {
  // The crate includes files that aren't Rust, such as the bot's network.
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => extname(name) && !/\b(tests|simulation|machine)\b/.test(name))
    .map((name) => join('src', name));
  const files = [
    ...sources,
    'Cargo.toml',
    'Cargo.lock',
    'package-lock.json',
    'scripts/wasm.mjs',
    'scripts/bindgen/main.rs',
  ];
  return digest(ask('rustc', '--version') + files.sort().map((file) => digest(readFileSync(join(ROOT, file)))));
}

export async function buildWasm() {
  const [stamp, wanted] = [join(ROOT, 'build/stamp'), inputs()];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(join(ROOT, 'build'), { recursive: true, force: true });
  // A module's last steps use one core, so the generator and the optimiser run beside them.
  const bindgen = buildBindgen();
  const finishing = [];
  for (const [name, recipe] of Object.entries(MODULES)) {
    say(`compiling the ${name}`);
    const compiled = join(ROOT, 'build', name, 'compiled.wasm');
    mkdirSync(resolve(compiled, '..'), { recursive: true });
    await compile(recipe, compiled);
    finishing.push(bindAndOptimise(recipe, compiled, bindgen));
  }
  await Promise.all(finishing);
  await writeCatalog();
  writeEncoderLicenses();
  writeFileSync(stamp, wanted);
}
