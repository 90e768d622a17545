// The server behind a real nginx and a real Caddy, with TLS, on the configurations that `docs/hosting.md` gives.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { test } from 'node:test';
import { findNginx, ROOT } from '../../../scripts/tools.mjs';
import { certificateIn, folderFor, freePort, serverFor, until } from '../kit.js';
import { knock, party, play, Socket } from '../scripted.js';

const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');

/** Each gives its command. Only the ports, the name and the certificate differ from the manual's. */
const PROXIES = {
  nginx(site, { folder, port, cert, key }) {
    const own = site
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace(/ {2}listen \[::\].*\n/, '')
      .replace(/\S+fullchain.pem/, cert)
      .replace(/\S+privkey.pem/, key);
    const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${folder};`);
    const file = join(folder, 'nginx.conf');
    const main = `daemon off; master_process off; pid ${folder}/pid; error_log stderr; events {}`;
    writeFileSync(file, `${main} http { access_log off; ${paths.join(' ')} ${own} }`);
    return [findNginx(), ['-e', 'stderr', '-c', file]];
  },
  caddyfile(site, { folder, port, cert, key }) {
    const own = site.replace('rooms.example.com {', `localhost:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`);
    const file = join(folder, 'Caddyfile');
    writeFileSync(file, `{\nadmin off\nauto_https disable_redirects\n}\n${own}`);
    return ['caddy', ['run', '--config', file]];
  },
};

for (const [language, configure] of Object.entries(PROXIES)) {
  test(`the page loads, a link has its picture, a round is played and addresses are told apart, with the manual’s ${language}`, async (t) => {
    const rooms = await serverFor(t, '--page', join(ROOT, 'dist'), '--proxied', 'roomsPerAddress=1');
    const [folder, port] = [folderFor(t), await freePort()];
    const certificate = certificateIn(folder);
    const [, site] = new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(manual);
    const command = configure(site.replace('4404', rooms.port), { folder, port, ...certificate });
    const proxy = spawn(...command, { stdio: 'ignore', env: { PATH: process.env.PATH, HOME: folder } });
    t.after(() => proxy.kill('SIGKILL'));
    const [url, ca] = [`https://localhost:${port}/`, readFileSync(certificate.cert)];
    const [page] = await until(() => once(get(url, { ca, family: 4 }), 'response').catch(() => {}));
    assert.match(`${await page.toArray()}`, /<fourfall-game server="\.\/"/);
    const replay = readFileSync(join(ROOT, 'tests/samples/replays/v1/sprint.fourfall'));
    const { id } = await (await fetch(`${rooms.url}api/links`, { method: 'POST', body: replay })).json();
    const [preview] = await once(get(`${url}s/${id}`, { ca, family: 4 }), 'response');
    // nginx's `$host` has no port, which the manual's 443 doesn't need.
    const address = language === 'nginx' ? 'https://localhost/' : url;
    assert.ok(`${await preview.toArray()}`.includes(`"og:image" content="${address}s/${id}.png"`));

    Socket.options = { ca, family: 4, origin: url.slice(0, -1) };
    const [ann, bob] = await party(t, url, [{}, {}]);
    await play(ann);
    await until(() => ann.standings.seats[1].pieces > 1);
    bob.send('giveUp');
    await until(() => ann.standings.over);
    assert.equal((await knock(t, url, {}, { 'x-forwarded-for': '192.0.2.1' })).why, 'tooManyRooms');
    if (process.platform !== 'linux') return;
    // Only on Linux is the whole of 127.0.0.0/8 this machine's.
    Socket.options.localAddress = '127.0.0.2';
    assert.ok((await knock(t, url)).room);
  });
}
