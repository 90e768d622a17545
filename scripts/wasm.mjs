// Builds the two WebAssembly modules and their glue into build/.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ask, digest, ROOT, run, say, WASM } from './tools.mjs';

/** @typedef {{ profile: string, features: string, rustc: string[], optimise: string }} Recipe */

/** @type {(lowData: boolean) => Record<string, Recipe>} */
const recipes = (lowData) => ({
  engine: {
    profile: 'small',
    features: 'lean',
    rustc: lowData ? ['-Clink-arg=--no-stack-first', '-Clink-arg=--global-base=1024'] : [],
    optimise: `${lowData ? '--low-memory-unused ' : ''}--zero-filled-memory --skip-pass=merge-similar-functions --flatten --rereloop -Oz -Oz --gufa -Oz`,
  },
  bot: { profile: 'release', features: 'bot', rustc: [], optimise: '-O3' },
});

/**
 * wasm-opt has shortened the module's import and export names; the glue has to follow.
 * @param {string} glue
 * @param {{ imports: string[][], exports: [string, string][] }} names
 */
function rename(glue, names) {
  const imports = new Map(names.imports.map(([, long, short]) => [long, short]));
  const exports = new Map(names.exports);
  return glue
    .replace(/\w+(?=: function)/g, (name) => imports.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exports.get(name) ?? name)
    .replace('"./fourfall_bg.js":', 'a:');
}

/**
 * @param {string} name
 * @param {Recipe} recipe
 */
function buildModule(name, recipe) {
  const { profile, features, rustc, optimise } = recipe;
  say(`compiling the ${name}`);
  // As a cdylib alone: beside an rlib, cargo skips link-time optimisation.
  const cargo = `rustc --lib --crate-type cdylib --profile ${profile} --target ${WASM} --no-default-features`;
  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
  run('cargo', [...cargo.split(' '), '--features', features, '--target-dir', target, '--', ...rustc]);

  const compiled = join(target, WASM, profile, 'fourfall.wasm');
  const out = join(ROOT, 'build', name);
  const [stamp, wasm, glue] = ['stamp', 'fourfall_bg.wasm', 'fourfall.js'].map((file) => join(out, file));
  const wanted = [compiled, new URL(import.meta.url), join(ROOT, 'package-lock.json')]
    .map((file) => digest(readFileSync(file)))
    .join();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  say(`optimising the ${name}`);
  const bindgen = '--target web --remove-name-section --remove-producers-section --omit-default-module-path';
  run('wasm-bindgen', [...bindgen.split(' '), '--out-dir', out, compiled]);
  const flags = `${optimise} --strip-target-features --minify-imports-and-exports-and-modules`.split(' ');
  const wasmOpt = join(ROOT, 'node_modules/binaryen/bin/wasm-opt');
  const { stdout } = run(process.execPath, [wasmOpt, wasm, '-o', wasm, ...flags], { stdio: [0, 'pipe', 2] });
  writeFileSync(glue, rename(readFileSync(glue, 'utf8'), JSON.parse(`${stdout}`)));
  writeFileSync(stamp, wanted);
}

export function buildWasm() {
  // Data before the stack has shorter addresses; the linker can do that from LLVM 22 on.
  const lowData = Number(/LLVM version: (\d+)/.exec(ask('rustc', '-vV'))?.[1]) >= 22;
  for (const [name, recipe] of Object.entries(recipes(lowData))) buildModule(name, recipe);
}
