// Finds or installs the tools. One on PATH is used if its version fits; others go in a per-user cache.
// Only Node's own modules are imported, since this runs before `npm ci` has.

import { spawn as spawnAsync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { constants, homedir, setPriority } from 'node:os';
import { delimiter, dirname, join, posix, resolve, win32 } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
export const WASM = 'wasm32-unknown-unknown';
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fourfall');
const WASM_PACK = '0.15.1';
/** The oldest Rust that builds the test tools; wasm-pack's `cargo-platform` sets it. */
export const TOOLS_RUST = '1.91';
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
  new Promise((done) => {
    const child = spawnAsync(command, args, { cwd: ROOT, stdio: [0, 2, 2] });
    if (spare && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    child.on('error', (error) => fail(command, args, error));
    child.on('exit', (status) => (status === 0 ? done() : fail(command, args)));
  });

/** @type {(command: string, ...args: string[]) => string} What it prints; nothing if it is missing. */
export const ask = (command, ...args) => `${spawn(command, args, { stdio: 'pipe' }).stdout ?? ''}`.trim();

/** @type {(tool: string, ...args: string[]) => [string, string[]]} A package's command, for `run`. */
export const npmTool = (tool, ...args) => ['npm', ['exec', '--no', '--', tool, ...args]];

/**
 * @typedef {object} Machine Where to look for programs. Tests pass one that isn't this one.
 * @property {string} platform
 * @property {Record<string, string | undefined>} env
 * @property {(path: string) => boolean} exists
 */

/** @type {Machine} */
const HERE = { platform: process.platform, env: process.env, exists: existsSync };

/**
 * @param {string[]} names
 * @param {Machine} [machine]
 */
function onPath(names, { platform, env, exists } = HERE) {
  const [path, suffix] = platform === 'win32' ? [win32, '.exe'] : [posix, ''];
  const folders = (env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name + suffix))).find(exists);
}

/** @param {string} name */
export const which = (name) => onPath([name]);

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

/** @type {(text: string) => string} */
const versionIn = (text) => /\d+\.\d+\.\d+/.exec(text)?.[0] ?? '';

/** @type {(version: string, least: string) => boolean} */
const atLeast = (version, least) => version.localeCompare(least, 'en', { numeric: true }) >= 0;

/**
 * @param {string} rustc What `rustc --version` prints.
 * @returns {string | undefined} What to do, if it is too old to build the test tools.
 */
export const rustAdvice = (rustc) =>
  atLeast(versionIn(rustc), TOOLS_RUST)
    ? undefined
    : `Building the test tools needs Rust ${TOOLS_RUST} or later, and this is ${versionIn(rustc)}: rustup update`;

/**
 * @param {string} tool
 * @param {string} crate
 * @param {string} version
 * @param {(found: string) => boolean} fits
 * @param {string[]} flags For `cargo install`.
 * @returns {string | undefined} What to do, if it can't be built.
 */
function fromCargo(tool, crate, version, fits, ...flags) {
  const present = () => fits(versionIn(ask(tool, '--version')));
  if (present()) return undefined;
  const root = useCached(`${tool}-${version}`);
  if (present()) return undefined;
  const advice = rustAdvice(ask('rustc', '--version'));
  if (advice) return advice;
  say(`building ${tool} ${version}; this takes a few minutes, once`);
  run('cargo', ['install', crate, '--version', version, '--debug', '--root', root, ...flags], { cwd: homedir() });
  return undefined;
}

/**
 * Whether `prepare` was started by `npm install` or `npm ci` in the checkout itself, which needs no build.
 * Only npm can be trusted to say so: Yarn names no project, and pnpm installs a git dependency's clone as its own.
 * @param {Machine['env']} env
 */
export function isOwnInstall({ npm_config_user_agent: agent, npm_command: command, npm_config_local_prefix: project }) {
  if (!agent?.startsWith('npm/') || !project || command === 'pack' || command === 'publish') return false;
  return realpathSync(project) === realpathSync(ROOT);
}

export function ensurePackages() {
  const stamp = join(ROOT, 'node_modules', '.fourfall-lock');
  const wanted = digest(readFileSync(join(ROOT, 'package-lock.json')));
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  // Packages without a stamp are someone's own `npm ci`; `npm ls` says whether they will do.
  if (existsSync(stamp) || spawn('npm', ['ls', '--include=dev'], { stdio: 'ignore' }).status !== 0) {
    say('installing npm packages');
    run('npm', ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error']);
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

/** @returns {string | undefined} What to do, if it or its test runner can't be had. */
export const ensureWasmPack = () =>
  fromCargo('wasm-bindgen', 'wasm-bindgen-cli', bindgenVersion(), (found) => found === bindgenVersion()) ??
  // Locked, or the Rust that it needs would rise with each release of a dependency.
  fromCargo('wasm-pack', 'wasm-pack', WASM_PACK, (found) => atLeast(found, '0.14'), '--locked');

/**
 * A browser's installer on macOS or Windows leaves it off PATH.
 * @param {Machine} machine
 * @param {{ commands: string[], mac: string[], windows: string[] }} places The last two within a folder of programs.
 */
function findBrowser(machine, { commands, mac, windows }) {
  const { platform, env, exists } = machine;
  const [path, folders, files] =
    platform === 'win32'
      ? [win32, [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA], windows]
      : [posix, platform === 'darwin' ? ['/Applications', `${env.HOME}/Applications`] : [], mac];
  const usual = files.flatMap((file) => folders.flatMap((folder) => (folder ? path.join(folder, file) : [])));
  return onPath(commands, machine) ?? usual.find(exists);
}

/**
 * The browser for Playwright: `CHROME`, or else Chrome, Chromium or Edge.
 * @param {Machine} [machine]
 */
export const findChrome = (machine = HERE) =>
  machine.env.CHROME ??
  findBrowser(machine, {
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
    mac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    windows: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  });

/** @param {Machine} [machine] */
export const findFirefox = (machine = HERE) =>
  findBrowser(machine, {
    commands: ['firefox', 'firefox-esr'],
    mac: ['Firefox.app/Contents/MacOS/firefox'],
    windows: ['Mozilla Firefox/firefox.exe'],
  });

/** @type {Record<string, { apt: string[], darwin?: string, win32?: string }>} */
const SOURCES = {
  Chrome: { apt: ['chromium'], darwin: 'brew install --cask google-chrome', win32: 'winget install Google.Chrome' },
  ChromeDriver: {
    apt: ['chromium-driver'],
    darwin: 'brew install --cask chromedriver',
    win32: 'winget install Chromium.ChromeDriver',
  },
  Firefox: { apt: ['firefox-esr'], darwin: 'brew install --cask firefox', win32: 'winget install Mozilla.Firefox' },
  Redis: { apt: ['redis-server'], darwin: 'brew install redis' },
  PostgreSQL: { apt: ['postgresql'], darwin: 'brew install postgresql' },
  SQLite: { apt: ['sqlite3'], darwin: 'brew install sqlite' },
  nginx: { apt: ['nginx-light'], darwin: 'brew install nginx' },
  Caddy: { apt: ['caddy'], darwin: 'brew install caddy', win32: 'winget install CaddyServer.Caddy' },
  OpenSSL: { apt: ['openssl'], darwin: 'brew install openssl', win32: 'winget install ShiningLight.OpenSSL.Light' },
  // Its window needs a display, and xvfb-run needs xauth.
  WebKitGTK: { apt: ['webkit2gtk-driver', 'xvfb', 'xauth'] },
};

/**
 * @param {string} name One of {@link SOURCES}.
 * @param {string} [platform]
 */
export function installAdvice(name, platform = process.platform) {
  const sources = SOURCES[name];
  if (platform !== 'darwin' && platform !== 'win32')
    return `Install ${name} (Debian: apt install ${sources.apt.join(' ')})`;
  return sources[platform] ? `Install ${name}: ${sources[platform]}` : `${name}'s driver runs only on Linux`;
}

/**
 * @param {string} name One of {@link SOURCES}.
 * @param {() => unknown} present
 * @returns {string | undefined} What to install, if it can't be had.
 */
function ensure(name, present) {
  if (!present()) fromApt(...SOURCES[name].apt);
  return present() ? undefined : installAdvice(name);
}

export const ensureChrome = () => ensure('Chrome', findChrome);

export const ensureChromeDriver = () => ensure('ChromeDriver', () => which('chromedriver'));

export const ensureRedis = () => ensure('Redis', () => which('redis-server'));

/** The folder of PostgreSQL's programs. Debian keeps each version's off the PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const program = which('initdb') ?? versions.map((each) => join(debian, each, 'bin/initdb')).find(existsSync);
  return program && dirname(realpathSync(program));
}

export const ensurePostgres = () => ensure('PostgreSQL', findPostgres);

/** The server has SQLite built in. The tests look into its files with this. */
export const ensureSqlite = () => ensure('SQLite', () => which('sqlite3'));

/** Debian keeps nginx off the PATH of all but root. */
export const findNginx = () => which('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

export const ensureProxies = () => ensure('nginx', findNginx) ?? ensure('Caddy', () => which('caddy'));

export const ensureOpenSsl = () => ensure('OpenSSL', () => which('openssl'));

export const ensureWebKit = () => ensure('WebKitGTK', () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every(which));

/** @returns {string | undefined} What to install, if it or its driver can't be had. */
export function ensureFirefox() {
  if (!findFirefox() || !which('geckodriver')) fromConda('firefox', 'firefox', 'geckodriver');
  return ensure('Firefox', findFirefox) ?? fromCargo('geckodriver', 'geckodriver', '0.36.0', Boolean, '--locked');
}

/**
 * @typedef {'chrome' | 'chromeDriver' | 'firefox' | 'webKit' | 'wasmPack' | 'redis' | 'proxies' | 'openSsl'
 *   | 'sqlite' | 'postgres'} Need
 * @typedef {{ name: string, needs: Need[], vital?: boolean }} Suite
 */

/** @satisfies {Record<string, Suite>} The tests that need a browser or another program, in the order that they run. */
const SUITES = {
  apiOnSqlite: { name: "the server's API on SQLite", needs: ['sqlite'] },
  apiOnPostgres: { name: "the server's API on PostgreSQL", needs: ['postgres', 'sqlite'] },
  apiOnCluster: { name: 'two processes on PostgreSQL and Redis', needs: ['postgres', 'redis'] },
  roomsOnRedis: { name: 'the rooms on Redis', needs: ['redis', 'openSsl'] },
  roomsBehindProxies: { name: 'the rooms behind nginx and Caddy', needs: ['proxies', 'openSsl'] },
  engineInChrome: { name: 'the engine in Chrome', needs: ['chrome', 'chromeDriver', 'wasmPack'] },
  engineInFirefox: { name: 'the engine in Firefox', needs: ['firefox', 'wasmPack'] },
  engineInWebKit: { name: 'the engine in WebKit', needs: ['webKit', 'wasmPack'] },
  wasmPackBuild: { name: "wasm-pack's own build", needs: ['chrome', 'wasmPack'] },
  walkthrough: { name: "the walkthrough's code", needs: ['chrome', 'chromeDriver', 'wasmPack'] },
  pageInChrome: { name: 'the page in Chrome', needs: ['chrome'], vital: true },
  pageInFirefox: { name: 'the page in Firefox', needs: ['firefox'] },
  pageInWebKit: { name: 'the page in WebKit', needs: ['webKit'] },
};

/**
 * Which suites can run. Leaving one out fails the run in CI, and anywhere if it holds most of the page's tests.
 * @param {Partial<Record<Need, string>>} missing What to do about each thing that is missing.
 * @param {Machine['env']} env
 */
export function planSuites(missing, { CI = '' }) {
  const plan = { run: /** @type {string[]} */ ([]), skipped: /** @type {string[]} */ ([]), fails: false };
  for (const [key, { name, needs, vital }] of /** @type {[string, Suite][]} */ (Object.entries(SUITES))) {
    const advice = needs.flatMap((need) => missing[need] ?? []);
    if (advice.length === 0) plan.run.push(key);
    else plan.skipped.push(`Skipped ${name}. ${advice.join('. ')}`);
    if (advice.length > 0 && (vital || !['', '0', 'false'].includes(CI))) plan.fails = true;
  }
  return plan;
}
