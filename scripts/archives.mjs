// Packs a built server and dist/ for hosting.

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT, run } from './tools.mjs';

const README = `# Fourfall's server

Run \`./fourfall-server --page\`, and open <http://localhost:4404/>. [Hosting](docs/hosting.md) says how to serve other people.
`;

/** The host's pages link to the others, so the whole manual goes in. */
const MANUAL = ['docs', 'CHANGELOG.md', 'CONTRIBUTING.md', 'www/examples'];

/** @param {string[]} args */
const cargo = (...args) => `${run('cargo', args, { stdio: [0, 'pipe', 2], maxBuffer: 1 << 26 }).stdout}`;

/** The licences of the crates in the server. Each text stands once, under the crates that have it. */
function licences() {
  const tree = cargo('tree', '--package', 'fourfall-server', '--edges', 'normal,no-proc-macro', '--prefix', 'none');
  const used = new Set(tree.match(/^\S+ v\S+/gm));
  const platform = cargo('-vV').match(/^host: (.+)/m)?.[1] ?? '';
  /** @type {Map<string, string[]>} */
  const texts = new Map();
  for (const crate of JSON.parse(cargo('metadata', '--format-version', '1', '--filter-platform', platform)).packages) {
    if (!used.has(`${crate.name} v${crate.version}`)) continue;
    const folder = dirname(crate.manifest_path);
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name),
    );
    const own = files.map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
    for (const text of own.length ? own : [`Under the licence ${crate.license}.`])
      texts.set(text, [...(texts.get(text) ?? []), crate.name]);
  }
  return [...texts].map(([text, crates]) => `${crates.join(', ')}\n\n${text}\n`).join('\n');
}

/**
 * @param {string} parent
 * @param {string} name Of the archive, and of the one folder in it.
 * @param {(folder: string) => void} fill
 */
function pack(parent, name, fill) {
  const folder = join(parent, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  fill(folder);
  run('tar', ['-czf', `${name}.tar.gz`, name], { cwd: parent });
  rmSync(folder, { recursive: true });
  return `${folder}.tar.gz`;
}

/**
 * @param {string} program The server.
 * @param {string} parent The folder to write them in.
 * @returns {{ server: string, game: string }} Their paths.
 */
export function writeArchives(program, parent) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const copyGame = (/** @type {string} */ to) => cpSync(join(ROOT, 'dist'), to, { recursive: true });
  const server = pack(parent, `fourfall-server-${version}-${process.platform}-${process.arch}`, (folder) => {
    cpSync(program, join(folder, basename(program)));
    for (const path of MANUAL) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
    writeFileSync(join(folder, 'README.md'), README);
    writeFileSync(join(folder, 'licenses.txt'), licences());
    copyGame(join(folder, 'dist'));
  });
  return { server, game: pack(parent, `fourfall-${version}`, copyGame) };
}
