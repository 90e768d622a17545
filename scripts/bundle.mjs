// How the page's scripts and styles are bundled.

import { basename, dirname, join } from 'node:path';
import { bundle as bundleCss, Features } from 'lightningcss';
import { build } from 'rolldown';
import { LANGUAGES } from '../www/locales/index.js';
import { ROOT } from './tools.mjs';

const BROWSERS = { chrome: [111, 0], firefox: [115, 0], safari: [16, 4] };

/** @param {string} filename */
export function css(filename) {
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
 * Gives `#locales/all/NAME` and `#locales/lazy/NAME`, which `www/types/build.d.ts` describes.
 * @type {import('rolldown').Plugin}
 */
const locales = {
  name: 'locales',
  resolveId: (id) => (id.startsWith('#locales/') ? `\0${id}` : null),
  load(id) {
    const [, manner, name] = /^\0#locales\/(all|lazy)\/(\w+)$/.exec(id) ?? [];
    if (!name) return null;
    const languages = Object.keys(LANGUAGES);
    const paths = languages.map((language) => JSON.stringify(join(ROOT, 'www/locales', language, `${name}.json`)));
    const imports = manner === 'all' ? paths.map((path, at) => `import file${at} from ${path};`) : [];
    const files = languages.map(
      (language, at) => `'${language}': ${imports.length ? `file${at}` : `() => import(${paths[at]})`}`,
    );
    return `${imports.join('')} export default { ${files} };`;
  },
};

/** @param {import('rolldown').PreRenderedChunk} chunk A file of strings is named after its language too. */
function chunkFileNames({ facadeModuleId }) {
  const language = facadeModuleId?.endsWith('.json') ? `${basename(dirname(facadeModuleId))}-` : '';
  return `${language}[name]-[hash:7].js`;
}

/**
 * @param {string[]} entries
 * @param {Record<string, unknown>} constants
 * @param {import('rolldown').OutputOptions} output
 * @param {string[]} [external] Imports to leave as they are.
 */
export async function bundle(entries, constants, output, external = []) {
  const target = Object.entries(BROWSERS).map(([name, version]) => name + version.join('.'));
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const built = await build({
    cwd: ROOT,
    // Its paths lead to declarations, and package.json's imports lead to the code.
    tsconfig: false,
    input: entries,
    external,
    plugins: [cssAsText, locales],
    moduleTypes: { '.woff2': 'binary' },
    // Importing one name from a library brings none of the library's other files.
    treeshake: { moduleSideEffects: (id) => id.includes('node_modules') },
    transform: { target, define, jsx: { runtime: 'automatic', importSource: 'preact' } },
    preserveEntrySignatures: 'allow-extension',
    // English is built in, and is also among the languages that can be fetched.
    checks: { ineffectiveDynamicImport: false },
    write: false,
    output: { minify: true, comments: false, hashCharacters: 'hex', chunkFileNames, ...output },
  });
  return built.output.filter((file) => file.type === 'chunk');
}

/** @type {(entry: string, constants?: Record<string, unknown>) => Promise<string>} As one file that imports nothing. */
export const bundleAlone = async (entry, constants = {}) =>
  (await bundle([entry], constants, { format: 'iife' }))[0].code;
