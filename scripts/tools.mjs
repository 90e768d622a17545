// Finds or installs the tools. One on PATH is used if its version fits; others go in a per-user cache.
// Only Node's own modules are imported, since this runs before `npm ci` has.

import { spawn as spawnAsync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { constants, homedir, setPriority } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const WASM = 'wasm32-unknown-unknown';
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fourfall');
const WASM_PACK = '0.15.1';
const CONDA_RUST = '1.96.0';
const WINDOWS = process.platform === 'win32';

/** @param {string} text On standard error, which leaves `npm pack --json` readable. */
export const say = (text) => console.error(`» ${text}`);

/** @param {string | Uint8Array} content */
export const digest = (content) => createHash('sha256').update(content).digest('hex');

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
const spawn = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, stdio: [0, 2, 2], shell: WINDOWS && command === 'npm', ...options });

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Error} [error]
 * @returns {never}
 */
function fail(command, args, error) {
  say(`failed: ${command} ${args.join(' ')}${error ? ` (${error.message})` : ''}`);
  process.exit(1);
}

/** @type {typeof spawn} Ends the process if the command fails. */
export function run(command, args, options) {
  const result = spawn(command, args, options);
  if (result.status === 0) return result;
  if (result.stdout) console.error(`${result.stdout}`);
  return fail(command, args, result.error);
}

/**
 * As {@link run}, beside other work.
 * @param {string} command
 * @param {string[]} args
 * @param {boolean} [spare] It takes only the processor time that other work leaves.
 * @returns {Promise<void>}
 */
export const runBeside = (command, args, spare) =>
  new Promise((resolve) => {
    const child = spawnAsync(command, args, { cwd: ROOT, stdio: [0, 2, 2] });
    if (spare && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    child.on('error', (error) => fail(command, args, error));
    child.on('exit', (status) => (status === 0 ? resolve() : fail(command, args)));
  });

/** @type {(command: string, ...args: string[]) => string} What it prints; nothing if it is missing. */
export const ask = (command, ...args) => `${spawn(command, args, { stdio: 'pipe' }).stdout ?? ''}`.trim();

/** @type {(tool: string, ...args: string[]) => [string, string[]]} A package's command, for `run`. */
export const npmTool = (tool, ...args) => ['npm', ['exec', '--no', '--', tool, ...args]];

/** @param {string[]} names */
function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)))
    .find(existsSync);
}

/** @param {string} name A folder of the cache, to put first on PATH. */
function useCached(name) {
  process.env.PATH = join(CACHE, name, 'bin') + delimiter + process.env.PATH;
  return join(CACHE, name);
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function fromConda(name, ...packages) {
  const prefix = useCached(name);
  if (existsSync(join(prefix, 'bin')) || !which('micromamba')) return;
  say(`installing ${packages.join(' and ')} from conda-forge`);
  spawn('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages]);
}

/** @param {string[]} packages Only as root, on a Debian-like system. */
function fromApt(...packages) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return;
  say(`installing ${packages.join(' and ')}`);
  spawn('apt-get', ['update']);
  spawn('apt-get', ['install', '-y', ...packages], { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/**
 * @param {string} tool
 * @param {string} crate
 * @param {string} version
 * @param {(found: string) => boolean} fits
 */
function fromCargo(tool, crate, version, fits) {
  const present = () => fits(/\d+\.\d+\.\d+/.exec(ask(tool, '--version'))?.[0] ?? '');
  if (present()) return;
  const root = useCached(`${tool}-${version}`);
  if (present()) return;
  say(`building ${tool} ${version}; this takes a few minutes, once`);
  run('cargo', ['install', crate, '--version', version, '--debug', '--root', root], { cwd: homedir() });
}

export function ensurePackages() {
  const stamp = join(ROOT, 'node_modules', '.fourfall-lock');
  const wanted = digest(readFileSync(join(ROOT, 'package-lock.json')));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // Packages without a stamp are someone's own `npm ci`; `npm ls` says whether they will do.
  if (existsSync(stamp) || spawn('npm', ['ls', '--include=dev'], { stdio: 'ignore' }).status !== 0) {
    say('installing npm packages');
    run('npm', ['ci', '--ignore-scripts', '--include=dev']);
  }
  writeFileSync(stamp, wanted);
}

export function ensureWasmTarget() {
  const present = () => existsSync(ask('rustc', '--print', 'target-libdir', '--target', WASM));
  if (present()) return;
  if (!existsSync(join(CACHE, 'rust'))) {
    say(`adding Rust's ${WASM} target`);
    spawn('rustup', ['target', 'add', WASM]);
  }
  if (!present()) fromConda('rust', `rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`);
  if (present()) return;
  say(`Install Rust from rustup.rs, then run: rustup target add ${WASM}`);
  process.exit(1);
}

/** The generator must be the very version of the crate. */
export const bindgenVersion = () =>
  /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(ROOT, 'Cargo.lock'), 'utf8'))?.[1] ?? '';

export function ensureWasmPack() {
  // For its test runner.
  fromCargo('wasm-bindgen', 'wasm-bindgen-cli', bindgenVersion(), (found) => found === bindgenVersion());
  fromCargo('wasm-pack', 'wasm-pack', WASM_PACK, (found) => found.localeCompare('0.14', 'en', { numeric: true }) >= 0);
}

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser for Playwright: `CHROME`, or one on PATH. */
export const findChrome = () =>
  process.env.CHROME ??
  which('chromium', 'chromium-browser', 'google-chrome', 'chrome') ??
  [MAC_CHROME].find(existsSync);

/** @returns {string | undefined} What to install, if it can't be had. */
export function ensureChrome() {
  const present = () => findChrome() && which('chromedriver');
  if (!present()) fromApt('chromium', 'chromium-driver');
  return present() ? undefined : 'Install Chromium and ChromeDriver (Debian: apt install chromium chromium-driver).';
}

/** @returns {string | undefined} What to install, if it can't be had. */
export function ensureFirefox() {
  const hasFirefox = () => which('firefox', 'firefox-esr') || existsSync('/Applications/Firefox.app');
  if (!hasFirefox() || !which('geckodriver')) fromConda('firefox', 'firefox', 'geckodriver');
  if (!hasFirefox()) fromApt('firefox-esr');
  if (!hasFirefox()) return 'Install Firefox (Debian: apt install firefox-esr).';
  fromCargo('geckodriver', 'geckodriver', '0.36.0', Boolean);
  return undefined;
}
