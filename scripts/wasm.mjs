// Builds the WebAssembly modules, their glue and the engine's catalog into build/.

import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ask, bindgenVersion, CACHE, digest, ROOT, runBeside, say, WASM } from './tools.mjs';

/** @typedef {{ features: string, rustc: string[], glue: string[], optimise: string[] }} Recipe */

/** @returns {Record<string, Recipe>} */
function recipes() {
  // Data before the stack has shorter addresses, and a struct is copied by one instruction. Both need LLVM 22.
  const recent = Number(/LLVM version: (\d+)/.exec(ask('rustc', '-vV'))?.[1]) >= 22;
  const small = ['-Clink-arg=--no-stack-first', '-Clink-arg=--global-base=1024', '-Cllvm-args=-max-store-memcpy=1'];
  // Working a value out early on some paths makes code quicker, and longer.
  const noPre = ['-Cllvm-args=-enable-pre=false', '-Cllvm-args=-enable-load-pre=false'];
  // Control flow that is built afresh comes out shorter.
  const reshape = ['--flatten', '--rereloop'];
  const optimise = ['--zero-filled-memory', '--skip-pass=merge-similar-functions', '-Oz', ...reshape, '-Oz', '-Oz'];
  return {
    engine: {
      features: 'lean',
      rustc: ['--cfg=split', ...(recent ? [...small, ...noPre] : [])],
      glue: ['bare'],
      optimise: recent ? ['--low-memory-unused', ...optimise] : optimise,
    },
    bot: { features: 'bot', rustc: ['-Copt-level=3'], glue: [], optimise: ['-O3'] },
    // The smallest code takes three times as long over a large paste, to save 3 kB.
    reader: { features: 'reader', rustc: ['-Copt-level=s'], glue: [], optimise: ['-Oz'] },
  };
}

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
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
async function compile({ features, rustc }, to) {
  // As a cdylib alone: beside an rlib, cargo skips link-time optimisation.
  const cargo = `rustc --lib --crate-type cdylib --profile small --target ${WASM} --no-default-features`.split(' ');
  // Panics name their files, and the builder's home folder is nobody's business.
  const sources = join(CARGO_HOME, 'registry/src');
  // On a fresh machine, this fetches the sources whose folders are to be left out.
  if (!existsSync(sources)) ask('cargo', 'tree', '--edges', 'normal', '--target', WASM);
  const folders = [CARGO_HOME, ...(existsSync(sources) ? readdirSync(sources) : []).map((name) => join(sources, name))];
  const remap = `target.${WASM}.rustflags=${JSON.stringify(folders.map((folder) => `--remap-path-prefix=${folder}=`))}`;
  await runBeside('cargo', [
    ...cargo,
    '--features',
    features,
    '--target-dir',
    TARGET,
    '--config',
    remap,
    '--',
    ...rustc,
  ]);
  copyFileSync(join(TARGET, WASM, 'small', 'fourfall.wasm'), to);
}

/**
 * @param {Recipe} recipe
 * @param {string} compiled
 * @param {Promise<string>} bindgen
 */
async function bindAndOptimise({ glue, optimise }, compiled, bindgen) {
  const wasm = resolve(compiled, '../fourfall_bg.wasm');
  await runBeside(await bindgen, [compiled, resolve(compiled, '..'), ...glue]);
  const wasmOpt = join(ROOT, 'node_modules/binaryen/bin/wasm-opt');
  await runBeside(process.execPath, [wasmOpt, wasm, '-o', wasm, ...optimise, '--strip-target-features']);
}

/** What the engine offers, as a script, so that the page has it before any wasm. */
async function writeCatalog() {
  const bot = await import(pathToFileURL(join(ROOT, 'build/bot/fourfall.js')).href);
  bot.initSync({ module: readFileSync(join(ROOT, 'build/bot/fourfall_bg.wasm')) });
  const parts = Object.entries(JSON.parse(bot.catalog()));
  // A file for each part, so that one which only a feature needs is fetched with that.
  const lines = parts.map(([name, value]) => {
    writeFileSync(join(ROOT, `build/catalog-${name}.js`), `export default ${JSON.stringify(value)};\n`);
    return `export { default as ${name} } from './catalog-${name}.js';\n`;
  });
  writeFileSync(join(ROOT, 'build/catalog.js'), lines.join(''));
}

async function splitEngine() {
  // Imported now, since it needs a package that may only just have been installed.
  const { numberImports, shortenExports, split, splitGlue } = await import('./split.mjs');
  const { whole, imports } = numberImports(readFileSync(join(ROOT, 'build/engine/fourfall_bg.wasm')));
  const glue = splitGlue(readFileSync(join(ROOT, 'build/engine/fourfall_bg.js'), 'utf8'));
  const { modules, scripts } = shortenExports({ whole, ...split(whole) }, { imports, ...glue });
  for (const [name, bytes] of modules) writeFileSync(join(ROOT, `build/engine/${name}.wasm`), bytes);
  for (const [name, text] of scripts) writeFileSync(join(ROOT, `build/engine/${name}.js`), text);
}

/** Everything that the modules are made from. */
function inputs() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rs'))
    .map((name) => join('src', name));
  const files = [
    ...sources,
    'Cargo.toml',
    'Cargo.lock',
    'package-lock.json',
    'scripts/wasm.mjs',
    'scripts/split.mjs',
    'scripts/bindgen/main.rs',
  ];
  return digest(ask('rustc', '--version') + files.sort().map((file) => digest(readFileSync(join(ROOT, file)))));
}

export async function buildWasm() {
  const [stamp, wanted] = [join(ROOT, 'build/stamp'), inputs()];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(stamp, { force: true });
  // A module's last steps use one core, so the generator and the optimiser run beside them.
  const bindgen = buildBindgen();
  const finishing = [];
  for (const [name, recipe] of Object.entries(recipes())) {
    say(`compiling the ${name}`);
    const compiled = join(ROOT, 'build', name, 'compiled.wasm');
    mkdirSync(resolve(compiled, '..'), { recursive: true });
    await compile(recipe, compiled);
    finishing.push(bindAndOptimise(recipe, compiled, bindgen));
  }
  await Promise.all(finishing);
  await Promise.all([splitEngine(), writeCatalog()]);
  writeFileSync(stamp, wanted);
}
