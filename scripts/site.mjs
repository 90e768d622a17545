// Bundles www/ and the modules in build/ into dist/. Everything but the public entries has its hash in
// its name, so that no cache can mix two releases.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundle as bundleCss, Features } from 'lightningcss';
import { build } from 'rolldown';
import { digest, ROOT } from './tools.mjs';

const DIST = join(ROOT, 'dist');
const BROWSERS = { chrome: [111, 0], firefox: [115, 0], safari: [16, 4] };
const [MAIN, LOAD] = ['www/main.js', 'www/app/load.js'].map((path) => join(ROOT, path));

/** @param {string} filename */
function css(filename) {
  const versions = Object.entries(BROWSERS).map(([name, [major, minor]]) => [name, (major << 16) | (minor << 8)]);
  // No sheet uses `light-dark()`, so none needs its stand-in.
  const options = { minify: true, targets: Object.fromEntries(versions), exclude: Features.LightDark };
  return `${bundleCss({ filename, ...options }).code}`;
}

/** @type {import('rolldown').Plugin} Style sheets are imported as text, for `adoptedStyleSheets`. */
const cssAsText = {
  name: 'css-as-text',
  load: (id) => (id.endsWith('.css') ? { code: css(id), moduleType: 'text' } : null),
};

/**
 * @param {string[]} entries
 * @param {Record<string, unknown>} constants
 * @param {import('rolldown').OutputOptions} output
 * @param {string[]} [external] Imports to leave as they are.
 */
async function bundle(entries, constants, output, external = []) {
  const target = Object.entries(BROWSERS).map(([name, version]) => name + version.join('.'));
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const built = await build({
    cwd: ROOT,
    // Its paths lead to declarations; package.json's imports lead to the code.
    tsconfig: false,
    input: entries,
    external,
    plugins: [cssAsText],
    // So that the later part of the engine's glue goes only where it is used.
    treeshake: { moduleSideEffects: (id) => !id.startsWith(join(ROOT, 'build')) },
    transform: { target, define },
    preserveEntrySignatures: 'allow-extension',
    write: false,
    output: { minify: true, comments: false, hashCharacters: 'hex', chunkFileNames: '[name]-[hash:7].js', ...output },
  });
  return built.output.filter((file) => file.type === 'chunk');
}

/** @type {(entry: string, constants?: Record<string, unknown>) => Promise<string>} As one file that imports nothing. */
const bundleAlone = async (entry, constants = {}) => (await bundle([entry], constants, { format: 'iife' }))[0].code;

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

/** @returns {Promise<{ element: string, scripts: string[], wasm: string }>} The files that the first piece needs. */
async function bundleGame() {
  const wasm = emit('first.wasm', source('build/engine/first.wasm'));
  const constants = {
    FIRST_WASM: `./${wasm}`,
    REST_WASM: `./${emit('rest.wasm', source('build/engine/rest.wasm'))}`,
    ENGINE_WASM: `./${emit('engine.wasm', source('build/engine/whole.wasm'))}`,
    READER_WASM: `./${emit('reader.wasm', source('build/reader/fourfall_bg.wasm'))}`,
    BOT_WASM: `./${emit('bot.wasm', source('build/bot/fourfall_bg.wasm'))}`,
    BOT_WORKER: `./${emit('worker.js', await bundleAlone('www/app/bot/worker.js'))}`,
  };
  const chunks = await bundle(['www/fourfall.js', 'www/engine.js'], constants, {});
  for (const { fileName, code } of chunks) writeFileSync(join(DIST, fileName), code);
  // Apart, so that they share no chunk with the first piece.
  for (const [entry, format] of /** @type {const} */ ([
    ['www/coach.js', 'es'],
    // In this form it runs as a module and as a plain script alike.
    ['www/diagram.js', 'iife'],
  ])) {
    const [{ fileName, code }] = await bundle([entry], constants, { format }, ['./fourfall.js']);
    writeFileSync(join(DIST, fileName), code);
  }
  const first = chunks.filter(({ moduleIds }) => moduleIds.includes(MAIN) || moduleIds.includes(LOAD));
  const scripts = [...new Set(first.flatMap(({ fileName, imports }) => [fileName, ...imports]))];
  return { element: emit('fourfall.js', readFileSync(join(DIST, 'fourfall.js'))), scripts, wasm };
}

/** @returns {Promise<Record<string, string[]>>} Each page's scripts. The element's name changes with every file that it loads. */
async function writePages() {
  const { element, scripts, wasm } = await bundleGame();
  /** @type {Record<string, string>} */
  const names = {
    'site/app.js': emit('app.js', await bundleAlone('www/site/app.js')),
    'site/embed.js': emit('embed.js', await bundleAlone('www/site/embed.js')),
    'site/page.css': emit('page.css', css(join(ROOT, 'www/site/page.css'))),
  };
  // Named in the page, they are fetched together, and not each after the one that would ask for it.
  const head = [
    `<link rel="preload" href="${wasm}" as="fetch" crossorigin>`,
    ...scripts.map((name) => `<link rel="modulepreload" href="${name}">`),
    `<script type="module" src="${element}"></script>`,
  ];
  for (const page of ['index.html', 'embed.html']) {
    const html = `${source(`www/${page}`)}`
      .replace('<script type="module" src="fourfall.js"></script>', head.join('\n'))
      .replace(/site\/[\w.]+/g, (name) => names[name]);
    writeFileSync(join(DIST, page), html.replace(/^ +|<!--.*-->\n/gm, '').replaceAll('>\n<', '><'));
  }
  return { 'index.html': [element, names['site/app.js']], 'embed.html': [element, names['site/embed.js']] };
}

/** @param {Record<string, string[]>} pages The scripts by which this release's pages are known. */
async function writeServiceWorker(pages) {
  const names = readdirSync(DIST).filter((name) => statSync(join(DIST, name)).isFile() && !/\.(ts|txt)$/.test(name));
  const hash = (name = '') =>
    createHash('sha256')
      .update(readFileSync(join(DIST, name)))
      .digest('base64');
  const files = Object.fromEntries(names.map((name) => [name, `sha256-${hash(name)}`]));
  const RELEASE = { id: digest(JSON.stringify(files)).slice(0, 12), pages, files };
  writeFileSync(join(DIST, 'sw.js'), await bundleAlone('www/site/sw.js', { RELEASE }));
}

export async function buildSite() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  const pages = await writePages();
  const copies = ['site/icon.svg', 'site/icon-192.png', 'site/icon-512.png'];
  writeFileSync(
    join(DIST, 'manifest.webmanifest'),
    JSON.stringify(JSON.parse(`${source('www/site/manifest.webmanifest')}`)),
  );
  const types = ['coach', 'diagram', 'engine', 'fourfall', 'react'].map((name) => `types/${name}.d.ts`);
  for (const path of [...copies, ...types, 'examples']) {
    cpSync(join(ROOT, 'www', path), join(DIST, basename(path)), { recursive: true });
  }
  const bundled = ['tetris-fumen', '@streamparser/json', '@colyseus/sdk', '@colyseus/schema', 'msgpackr'].map(
    (name) => `${name}\n\n${source(`node_modules/${name}/LICENSE`)}`,
  );
  writeFileSync(join(DIST, 'licenses.txt'), [`Fourfall\n\n${source('LICENSE')}`, ...bundled].join('\n'));
  await writeServiceWorker(pages);
}
