// Writes dist/ from www/ and the modules in build/. Everything but the public entries has its hash in its name, so that
// no cache can mix two releases.

import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { bundle, bundleAlone, css } from './bundle.mjs';
import { digest, ROOT } from './tools.mjs';

const DIST = join(ROOT, 'dist');
/** The generated classes have `Symbol.dispose`, which a host's own settings may not know. */
const DISPOSABLE = '/// <reference lib="esnext.disposable" />\n';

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

/** @returns {Promise<{ element: string, scripts: string[], wasm: string }>} The files that the first screen needs. */
async function bundleGame() {
  const wasm = emit('engine.wasm', source('build/engine/fourfall_bg.wasm'));
  const constants = {
    ENGINE_WASM: `./${wasm}`,
    READER_WASM: `./${emit('reader.wasm', source('build/reader/fourfall_bg.wasm'))}`,
    IMPORTER_WASM: `./${emit('importer.wasm', source('build/importer/fourfall_bg.wasm'))}`,
    ENCODER_WASM: `./${emit('encoder.wasm', source('build/encoder/fourfall_bg.wasm'))}`,
    BOT_WASM: `./${emit('bot.wasm', source('build/bot/fourfall_bg.wasm'))}`,
    BOT_WORKER: `./${emit('worker.js', await bundleAlone('www/lib/bot/worker.js'))}`,
  };
  /** @param {import('rolldown').PreRenderedChunk} chunk */
  const entryFileNames = ({ name }) => (name === 'main' ? 'main-[hash:7].js' : '[name].js');
  const chunks = await bundle(['www/main.js', 'www/engine.js'], constants, { entryFileNames });
  const [main] = chunks.filter(({ name }) => name === 'main');
  // These are bundled apart, so that the shell imports nothing from a file that has no hash in its name.
  chunks.push(...(await bundle(['www/fourfall.js'], constants, { paths: () => `./${main.fileName}` }, ['./main.js'])));
  chunks.push(...(await bundle(['www/coach.js'], constants, {})));
  // In this form it runs as a module and as a plain script alike.
  chunks.push(...(await bundle(['www/diagram.js'], constants, { format: 'iife' }, ['./fourfall.js'])));
  for (const { fileName, code } of chunks) writeFileSync(join(DIST, fileName), code);
  const element = emit('fourfall.js', readFileSync(join(DIST, 'fourfall.js')));
  const scripts = new Set([main.fileName]);
  for (const name of scripts)
    for (const next of chunks.find(({ fileName }) => fileName === name)?.imports ?? []) scripts.add(next);
  return { element, scripts: [...scripts], wasm };
}

/**
 * @returns {Promise<Record<string, string[]>>} Each page's scripts. The element's name changes with every file that it
 *   loads.
 */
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
    writeFileSync(join(DIST, page), html);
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

/** Writes the entries' declarations, with those that wasm-bindgen has generated from the crate. */
function writeTypes() {
  for (const name of ['coach', 'diagram', 'engine', 'fourfall', 'react']) {
    const text = `${source(`www/types/${name}.d.ts`)}`.replace(/'#(engine|bot|importer)'/g, "'./$1-module.js'");
    writeFileSync(join(DIST, `${name}.d.ts`), text);
  }
  for (const name of ['engine', 'bot', 'importer'])
    writeFileSync(join(DIST, `${name}-module.d.ts`), DISPOSABLE + source(`build/${name}/fourfall.d.ts`));
}

/** Writes a `.br` and a `.gz` beside each file that is worth it, for servers that send those in its place. */
async function writeCompressedCopies() {
  const names = readdirSync(DIST).filter((name) => /\.(js|wasm|html|css|svg)$/.test(name));
  const copies = names.map(async (name) => {
    const content = readFileSync(join(DIST, name));
    writeFileSync(join(DIST, `${name}.br`), await promisify(brotliCompress)(content));
    writeFileSync(join(DIST, `${name}.gz`), await promisify(gzip)(content, { level: 9 }));
  });
  await Promise.all(copies);
}

export async function buildSite() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  const pages = await writePages();
  for (const path of [
    'site/icon.svg',
    'site/icon-192.png',
    'site/icon-512.png',
    'site/manifest.webmanifest',
    'examples',
  ]) {
    cpSync(join(ROOT, 'www', path), join(DIST, basename(path)), { recursive: true });
  }
  writeTypes();
  const bundled = ['preact', 'tetris-fumen', '@streamparser/json', 'uqr'].map(
    (name) => `${name}\n\n${source(`node_modules/${name}/LICENSE`)}`,
  );
  const font = '@fontsource-variable/baloo-2';
  bundled.push(`${font}\n\n${readFileSync(new URL(import.meta.resolve(`${font}/LICENSE`)))}`);
  bundled.push(`${source('build/encoder/licenses.txt')}`);
  writeFileSync(join(DIST, 'licenses.txt'), [`Fourfall\n\n${source('LICENSE')}`, ...bundled].join('\n'));
  await writeServiceWorker(pages);
  await writeCompressedCopies();
}
