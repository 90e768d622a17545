// `npm test`: Rust natively, the page's units and the server's edge in Node, then Rust and the
// built site in Chrome, Firefox and WebKit.

import './build.mjs';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildServer } from './server.mjs';
import {
  ensureChrome,
  ensureChromeDriver,
  ensureFirefox,
  ensureOpenSsl,
  ensurePostgres,
  ensureProxies,
  ensureRedis,
  ensureSqlite,
  ensureWasmPack,
  ensureWebKit,
  npmTool,
  planSuites,
  ROOT,
  run,
  say,
  which,
} from './tools.mjs';

const ON_A_DISPLAY = ['xvfb-run', '--auto-servernum'];
const ENGINE_TEST = ['--mode', 'no-install', '--', '--features', 'page', '--test', 'web'];

/**
 * @param {string} browser
 * @param {string[]} flags That name it to wasm-pack.
 * @param {string[]} wrapper A command to run the tests under.
 */
function testEngine(browser, flags = [`--${browser}`], wrapper = []) {
  say(`wasm-pack test in ${browser}`);
  const [command, ...args] = [...wrapper, 'wasm-pack', 'test', '--headless', ...flags, ...ENGINE_TEST];
  const log = `${run(command, args, { stdio: [0, 'pipe', 2] }).stdout}`;
  console.log(log);
  // A suite that isn't marked for the browser is skipped, and that exits 0.
  if (/test result: ok\. [1-9]/.test(log)) return;
  say(`no test ran in ${browser}`);
  process.exit(1);
}

/**
 * @param {string} browser
 * @param {string[]} wrapper A command to run the tests under.
 */
function testPage(browser, ...wrapper) {
  say(`the page's main jobs in ${browser}`);
  const [command, ...args] = [...wrapper, process.execPath, '--test', `tests/browsers/${browser}.test.js`];
  run(command, args, { stdio: 'inherit' });
}

/**
 * @param {string} folder Of tests.
 * @param {string[]} flags
 */
function testInNode(folder, ...flags) {
  say(`node --test in ${folder}`);
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith('.test.js'));
  run(process.execPath, ['--test', ...flags, ...names.map((name) => join(folder, name))], { stdio: 'inherit' });
}

/** @param {'sqlite' | 'postgres'} kind */
function testOnDatabase(kind) {
  say(`the database is ${kind}`);
  process.env.TEST_DATABASE = kind;
  testInNode('tests/server/database', '--test-concurrency=3');
}

/** @type {Record<string, () => void>} */
const RUNNERS = {
  apiOnSqlite: () => testOnDatabase('sqlite'),
  apiOnPostgres: () => testOnDatabase('postgres'),
  apiOnCluster: () => testInNode('tests/server/cluster'),
  roomsOnRedis: () => testInNode('tests/server/redis'),
  roomsBehindProxies: () => testInNode('tests/server/proxies'),
  engineInChrome: () => testEngine('chrome'),
  engineInFirefox: () => testEngine('firefox'),
  // The runner knows only Safari's driver, and WebKitGTK's speaks the same protocol.
  engineInWebKit: () =>
    testEngine('webkit', ['--safari', '--safaridriver', `${which('WebKitWebDriver')}`], ON_A_DISPLAY),
  wasmPackBuild: () => run(process.execPath, ['--test', 'tests/browsers/wasm-pack.test.js'], { stdio: 'inherit' }),
  walkthrough: () => run(process.execPath, ['--test', 'tests/browsers/walkthrough.test.js'], { stdio: 'inherit' }),
  pageInChrome: () => run(...npmTool('playwright', 'test'), { stdio: 'inherit' }),
  pageInFirefox: () => testPage('firefox'),
  pageInWebKit: () => testPage('webkit', ...ON_A_DISPLAY),
};

const missing = {
  wasmPack: ensureWasmPack(),
  chrome: ensureChrome(),
  chromeDriver: ensureChromeDriver(),
  firefox: ensureFirefox(),
  webKit: ensureWebKit(),
  redis: ensureRedis(),
  sqlite: ensureSqlite(),
  postgres: ensurePostgres(),
  proxies: ensureProxies(),
  openSsl: ensureOpenSsl(),
};
const plan = planSuites(missing, process.env);

say('cargo test');
run('cargo', ['test', '--workspace', '--features', 'cli,encoder'], { stdio: 'inherit' });
testInNode('tests/unit');
await buildServer();
// Rounds mostly wait for the wall clock, so they can share the processor.
testInNode('tests/server', '--test-concurrency=3');
for (const suite of plan.run) RUNNERS[suite]();

for (const line of plan.skipped) say(line);
if (plan.fails) process.exitCode = 1;
