// Real databases of both kinds, and a way to look into them that doesn't go through the server.

import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serverPath } from '../../../scripts/server.mjs';
import { findPostgres } from '../../../scripts/tools.mjs';
import { freePort, until } from '../kit.js';

const execute = promisify(execFile);
const output = async (program, args) => (await execute(program, args, { maxBuffer: 1 << 28 })).stdout;

/** Gives what one of the server's commands prints. If it fails, the error's message is what it has said. */
const commandOn =
  (url) =>
  (...args) =>
    output(serverPath(), [...args, '--database', url]).catch(({ stderr }) => Promise.reject(new Error(stderr)));

export function sqliteAt(path) {
  const url = `sqlite://${path}`;
  const run = (sql) => output('sqlite3', ['-bail', '-json', '-cmd', '.timeout 20000', path, sql]);
  return { url, path, run, rows: async (sql) => JSON.parse((await run(sql)) || '[]'), command: commandOn(url) };
}

/** PostgreSQL refuses to run as root. */
function ownerOfPostgres() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** Starts a server of its own in an empty folder. It has PostgreSQL's usual settings, but for those given. */
export async function startPostgres(folder, settings = []) {
  const [programs, port, owner] = [findPostgres(), await freePort(), ownerOfPostgres()];
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { LC_ALL: 'C' } };
  const data = ['-D', join(folder, 'data')];
  await execute(join(programs, 'initdb'), [...data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '-N'], options);
  const all = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  const urlOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  const ask = (name, sql) => output(join(programs, 'psql'), ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-c', sql, urlOf(name)]);
  let [child, exited, count] = [undefined, undefined, 0];

  const postgres = {
    async start() {
      child = spawn(join(programs, 'postgres'), [...data, ...all.flatMap((each) => ['-c', each])], options);
      exited = once(child, 'exit');
      let log = '';
      child.stderr.on('data', (text) => (log += text));
      const isReady = () => {
        if (child.exitCode !== null) throw new Error(log);
        return log.includes('ready to accept connections');
      };
      await until(isReady, 'PostgreSQL started', 60_000);
    },
    /** The ids of the processes that its first has started. */
    children() {
      const processes = `${execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='])}`.matchAll(/(\d+) +(\d+)/g);
      return [...processes].filter(([, , parent]) => Number(parent) === child.pid).map(([, pid]) => Number(pid));
    },
    /** Signals each of its processes. The first is signalled before they are listed, so that it starts no more. */
    signal(signal) {
      if (!child.kill(signal)) return;
      for (const pid of postgres.children()) {
        try {
          process.kill(pid, signal);
        } catch (error) {
          if (error.code !== 'ESRCH') throw error;
        }
      }
    },
    /** It stops as in a crash, and recovers from its log when it next starts. */
    async stop() {
      postgres.signal('SIGCONT');
      child.kill('SIGQUIT');
      await exited;
    },
    async newDatabase() {
      const name = `fourfall${count++}`;
      await ask('postgres', `create database ${name}`);
      const [url, run] = [urlOf(name), (sql) => ask(name, sql)];
      const rows = async (sql) =>
        JSON.parse(await run(`select coalesce(json_agg(found), '[]') from (${sql}) as found`));
      return { url, run, rows, command: commandOn(url) };
    },
  };
  await postgres.start();
  return postgres;
}
