// The server's command line. `npm start` in the folder above builds first, and then runs this with `--page`.

import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { LIMITS } from './limits.js';
import { startServer } from './server.js';

const HELP = `Options:
  --port N              PORT, or else 4404; 0 for any free one
  --lan                 listen on every address, not only on this machine's own
  --page                serve the game too
  --origin URL          let that site's pages use the rooms; repeat it, or give *
  --proxied             take each client's address from X-Forwarded-For
  --redis URL           share rooms with other processes
  --public-address A    with --redis: how a browser reaches this process, as rooms.example.com/1
  --limit NAME=N        change a limit: ${Object.keys(LIMITS).join(', ')}`;

/** @param {string} text As `rooms=100`. */
function limitIn(text) {
  const [name, value] = text.split('=');
  if (!Object.hasOwn(LIMITS, name)) throw new Error(`there is no limit called ${name}`);
  const most = name === 'seats' ? LIMITS.seats : 1e9;
  if (!/^\d+$/.test(value) || Number(value) > most) throw new Error(`${name} must be a whole number up to ${most}`);
  return [name, Number(value)];
}

function readFlags() {
  const [text, texts, flag] = [
    { type: 'string' },
    { type: 'string', multiple: true, default: [] },
    { type: 'boolean' },
  ];
  const texted = { port: text, redis: text, 'public-address': text, origin: texts, limit: texts };
  const { values } = parseArgs({ options: { ...texted, lan: flag, page: flag, proxied: flag, help: flag } });
  const port = values.port ?? process.env.PORT ?? '4404';
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`the port must be from 0 to 65535, not ${port}`);
  if (values.redis && !values['public-address']) throw new Error('--redis needs --public-address');
  const bad = values.origin.find((origin) => origin !== '*' && !(/^https?:/.test(origin) && URL.canParse(origin)));
  if (bad) throw new Error(`an origin is as https://example.com, not ${bad}`);
  return {
    help: values.help,
    port: Number(port),
    host: values.lan ? '0.0.0.0' : '127.0.0.1',
    page: values.page ? fileURLToPath(new URL('../dist', import.meta.url)) : undefined,
    origins: values.origin.map((origin) => (origin === '*' ? origin : new URL(origin).origin)),
    proxied: values.proxied,
    redis: values.redis,
    publicAddress: values['public-address'],
    limits: Object.fromEntries(values.limit.map(limitIn)),
  };
}

try {
  const settings = readFlags();
  if (settings.help) {
    console.log(HELP);
    process.exit();
  }
  const port = await startServer(settings);
  const others = Object.values(settings.host === '127.0.0.1' ? {} : networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal);
  console.log(`\n${settings.page ? 'Fourfall is' : 'Rooms are'} at http://localhost:${port}/`);
  for (const each of others) console.log(`To play with others on this network, open http://${each?.address}:${port}/`);
  if (settings.page) console.log(`Examples are at http://localhost:${port}/examples/`);
  console.log('Ctrl+C stops it, once the rounds that are on have ended.');
} catch (error) {
  console.error(`${Object(error).message}\n--help lists the options.`);
  process.exit(2);
}
