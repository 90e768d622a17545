// Bundles www/ and the modules in build/ into dist/. Everything but the public entries has its hash in
// its name, so that no cache can mix two releases.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { digest, ROOT } from './tools.mjs';

const DIST = join(ROOT, 'dist');
const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

/** @type {import('esbuild').BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: BROWSERS,
  alias: { '#engine': './build/engine/fourfall.js', '#bot': './build/bot/fourfall.js' },
};

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
async function bundle(entry, options) {
  const { outputFiles = [] } = await build({ ...COMMON, entryPoints: [entry], write: false, ...options });
  return outputFiles[0].text;
}

/** @type {import('esbuild').Plugin} Style sheets are imported as text, for `adoptedStyleSheets`. */
const cssAsText = {
  name: 'css-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: 'text' })),
};

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @returns {string} The hashed name that it was written under.
 */
function emit(name, content) {
  const hashed = name.replace('.', `-${digest(content).slice(0, 8)}.`);
  writeFileSync(join(DIST, hashed), content);
  return hashed;
}

/** @param {string} path */
const source = (path) => readFileSync(join(ROOT, path));

/** @returns {Promise<Record<string, string>>} The built name of each script that the pages use. */
async function bundleScripts() {
  const assets = {
    ENGINE_WASM: emit('engine.wasm', source('build/engine/fourfall_bg.wasm')),
    BOT_WASM: emit('bot.wasm', source('build/bot/fourfall_bg.wasm')),
    BOT_WORKER: emit('worker.js', await bundle('www/bot/worker.js', { format: 'iife' })),
  };
  const entries = ['fourfall', 'engine', 'site/app', 'site/embed'];
  await build({
    ...COMMON,
    entryPoints: entries.map((entry) => ({ in: `www/${entry}.js`, out: basename(entry) })),
    outdir: DIST,
    format: 'esm',
    splitting: true,
    plugins: [cssAsText],
    define: Object.fromEntries(Object.entries(assets).map(([name, file]) => [name, JSON.stringify(`./${file}`)])),
  });
  const pageScripts = ['app.js', 'embed.js'].map((name) => {
    const hashed = emit(name, readFileSync(join(DIST, name)));
    rmSync(join(DIST, name));
    return [`site/${name}`, hashed];
  });
  return Object.fromEntries(pageScripts);
}

/** @param {string} app */
async function writeServiceWorker(app) {
  const names = readdirSync(DIST).filter((name) => statSync(join(DIST, name)).isFile() && !/\.(ts|txt)$/.test(name));
  const hash = (name = '') =>
    createHash('sha256')
      .update(readFileSync(join(DIST, name)))
      .digest('base64');
  const files = Object.fromEntries(names.map((name) => [name, `sha256-${hash(name)}`]));
  const release = { id: digest(JSON.stringify(files)).slice(0, 12), app, files };
  writeFileSync(join(DIST, 'sw.js'), await bundle('www/site/sw.js', { define: { RELEASE: JSON.stringify(release) } }));
}

export async function buildSite() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  const names = { ...(await bundleScripts()), 'site/page.css': emit('page.css', await bundle('www/site/page.css')) };
  for (const page of ['index.html', 'embed.html']) {
    const html = `${source(`www/${page}`)}`.replace(/site\/[\w.]+/g, (name) => names[name]).replace(/^ +/gm, '');
    writeFileSync(join(DIST, page), html);
  }
  const copies = ['site/icon.svg', 'site/icon-192.png', 'site/icon-512.png', 'site/manifest.webmanifest'];
  for (const path of [...copies, 'types/engine.d.ts', 'types/fourfall.d.ts', 'examples']) {
    cpSync(join(ROOT, 'www', path), join(DIST, basename(path)), { recursive: true });
  }
  const notice = `Fourfall\n\n${source('LICENSE')}\ntetris-fumen\n\n${source('node_modules/tetris-fumen/LICENSE')}`;
  writeFileSync(join(DIST, 'licenses.txt'), notice);
  await writeServiceWorker(names['site/app.js']);
}
