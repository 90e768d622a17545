// The set-up's decisions, on machines that aren't this one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  findChrome,
  findFirefox,
  installAdvice,
  isOwnInstall,
  planSuites,
  ROOT,
  rustAdvice,
  TOOLS_RUST,
} from '../../scripts/tools.mjs';

const ENV = {
  linux: { PATH: '/usr/local/bin:/usr/bin' },
  darwin: { PATH: '/usr/bin', HOME: '/Users/ada' },
  win32: {
    PATH: 'C:\\Windows;D:\\tools',
    ProgramFiles: 'C:\\Program Files',
    'ProgramFiles(x86)': 'C:\\Program Files (x86)',
    LOCALAPPDATA: 'C:\\Users\\ada\\AppData\\Local',
  },
};
const machine = (platform, ...files) => ({ platform, env: ENV[platform], exists: (path) => files.includes(path) });

test('browsers are found where their installers put them', () => {
  for (const [find, platform, path] of [
    [findChrome, 'linux', '/usr/bin/chromium'],
    [findChrome, 'darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    [findChrome, 'darwin', '/Users/ada/Applications/Chromium.app/Contents/MacOS/Chromium'],
    [findChrome, 'win32', 'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe'],
    [findChrome, 'win32', 'C:\\Users\\ada\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe'],
    [findChrome, 'win32', 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe'],
    [findChrome, 'win32', 'D:\\tools\\chrome.exe'],
    [findFirefox, 'linux', '/usr/bin/firefox-esr'],
    [findFirefox, 'darwin', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    [findFirefox, 'win32', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  ]) {
    assert.equal(find(machine(platform, path)), path);
    assert.equal(find(machine(platform)), undefined);
  }
});

test('CHROME wins over an installed browser', () => {
  const env = { ...ENV.linux, CHROME: '/opt/beta' };
  assert.equal(findChrome({ ...machine('linux', '/usr/bin/chromium'), env }), '/opt/beta');
});

test("advice is one line, for the platform's own installer", () => {
  for (const name of ['Chrome', 'ChromeDriver', 'Firefox']) {
    assert.match(installAdvice(name, 'linux'), /^Install \w+ \(Debian: apt install .+$/);
    assert.match(installAdvice(name, 'darwin'), /^Install \w+: brew install .+$/);
    assert.match(installAdvice(name, 'win32'), /^Install \w+: winget install .+$/);
  }
  assert.match(installAdvice('WebKitGTK', 'linux'), /apt install webkit2gtk-driver xvfb xauth/);
  for (const platform of ['darwin', 'win32']) assert.match(installAdvice('WebKitGTK', platform), /only on Linux/);
});

test('a missing tool skips only the suites that need it, and says what to do', () => {
  assert.deepEqual(planSuites({ chromeDriver: 'Get it' }, {}), {
    run: [
      'apiOnSqlite',
      'apiOnPostgres',
      'apiOnCluster',
      'roomsOnRedis',
      'roomsBehindProxies',
      'engineInFirefox',
      'engineInWebKit',
      'wasmPackBuild',
      'pageInChrome',
      'pageInFirefox',
      'pageInWebKit',
    ],
    skipped: ['Skipped the engine in Chrome. Get it', "Skipped the walkthrough's code. Get it"],
    fails: false,
  });
  assert.deepEqual(planSuites({ wasmPack: 'Update' }, {}).run, [
    'apiOnSqlite',
    'apiOnPostgres',
    'apiOnCluster',
    'roomsOnRedis',
    'roomsBehindProxies',
    'pageInChrome',
    'pageInFirefox',
    'pageInWebKit',
  ]);
});

test('without PostgreSQL, the API is still tested on SQLite', () => {
  const { run } = planSuites({ postgres: 'Get it' }, {});
  assert.deepEqual(
    run.filter((suite) => suite.startsWith('api')),
    ['apiOnSqlite'],
  );
});

test('a skip fails the run in CI, and anywhere if there is no Chrome', () => {
  assert.equal(planSuites({}, { CI: 'true' }).fails, false);
  const ofServer = ['redis', 'proxies', 'openSsl', 'sqlite', 'postgres'];
  for (const need of ['chrome', 'chromeDriver', 'firefox', 'webKit', 'wasmPack', ...ofServer]) {
    const fails = (env) => planSuites({ [need]: 'Get it' }, env).fails;
    assert.deepEqual([{ CI: 'true' }, { CI: 'false' }, {}].map(fails), [true, need === 'chrome', need === 'chrome']);
  }
});

test('a Rust too old for the test tools is named, and the README gives the same version', () => {
  for (const old of ['1.88.0', '1.90.1']) assert.match(rustAdvice(`rustc ${old} (0 2025-06-23)`), /rustup update/);
  for (const version of [`${TOOLS_RUST}.0`, '1.100.0-nightly']) assert.equal(rustAdvice(`rustc ${version}`), undefined);
  assert.ok(readFileSync(join(ROOT, 'README.md'), 'utf8').includes(`${TOOLS_RUST} for the tests`));
});

test("prepare builds for everyone but npm's install in the checkout", () => {
  const by = (agent, command, project) =>
    isOwnInstall({ npm_config_user_agent: agent, npm_command: command, npm_config_local_prefix: project });
  const npm = 'npm/11.13.0 node/v24.16.0 linux x64';
  assert.equal(by(npm, 'install', ROOT), true);
  assert.equal(by(npm, 'ci', ROOT), true);
  assert.equal(by(npm, 'pack', ROOT), false);
  assert.equal(by(npm, 'publish', ROOT), false);
  // What each sets when it installs from git.
  assert.equal(by(npm, 'install', tmpdir()), false);
  assert.equal(by('yarn/1.22.22 npm/? node/v24.16.0 linux x64'), false);
  assert.equal(by('pnpm/12.30.1 npm/? node/? linux x64', 'install', ROOT), false);
});
