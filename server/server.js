// The room server: Colyseus behind a gate, a health check and, if it is asked for, the page.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import compressedFiles from 'express-static-gzip';
import './engine.js';
import { VERSION } from '../www/lib/round/index.js';
import { LIMITS } from './limits.js';
import { roomClass } from './room.js';

/** @import { IncomingMessage } from 'node:http' */
/** @import { Limits } from './limits.js' */

/**
 * @typedef {object} Settings
 * @property {number} port Any free one if 0.
 * @property {string} host
 * @property {string} [page] A built site to serve, with its game told of these rooms.
 * @property {string[]} [origins] Other sites whose pages may use the rooms; `*` for any.
 * @property {boolean} [proxied] A proxy in front gives each client's address.
 * @property {string} [redis] Its URL.
 * @property {string} [publicAddress] How a browser reaches this process and no other, as `rooms.example.com/1`.
 * @property {Partial<Limits>} [limits]
 */

/** Where a request's address is left for the room. Whatever the client put there is written over. */
const ADDRESS = 'x-fourfall-address';

/**
 * @param {IncomingMessage} request
 * @param {string[]} origins
 * @returns {boolean} Whether it is from no page, from this server's own, or from one that is allowed.
 */
function isWelcome({ headers: { origin, host } }, origins) {
  return !origin || origins.includes('*') || origins.includes(origin) || origin.split('//')[1] === host;
}

/**
 * Puts checks before all of Colyseus's routes, which take any origin and a body of any size.
 * @param {import('node:http').Server} http
 * @param {Settings} settings
 * @param {Limits} limits
 */
function gate(http, { origins = [], proxied }, limits) {
  const routes = http.listeners('request');
  http.removeAllListeners('request').on('request', (request, response) => {
    const { headers, socket, method } = request;
    /** @type {(status: number, code: string) => void} In a form that the page can read, and so say why. */
    const refuse = (status, code) => {
      const cors = { 'access-control-allow-origin': headers.origin ?? '*', 'access-control-allow-credentials': 'true' };
      response.writeHead(status, { ...cors, 'content-type': 'application/json', connection: 'close' });
      response.end(JSON.stringify({ code: status, error: code }));
    };
    if (method === 'POST') {
      if (!isWelcome(request, origins)) return refuse(403, 'origin');
      if (!(Number(headers['content-length']) <= limits.requestBytes)) return refuse(413, 'requestTooLarge');
    }
    // The last address is the one that our own proxy added.
    headers[ADDRESS] = (proxied && `${headers['x-forwarded-for'] ?? ''}`.split(',').at(-1)) || socket.remoteAddress;
    for (const route of routes) route.call(http, request, response);
  });
}

/**
 * @param {import('express').Application} app
 * @param {Settings} settings
 * @param {() => boolean} isDraining
 */
function addRoutes(app, { page }, isDraining) {
  app.disable('x-powered-by');
  app.get('/health', (_, response) => {
    const { roomCount: rooms, ccu: people } = matchMaker.stats.local;
    response
      .status(isDraining() ? 503 : 200)
      .json({ status: isDraining() ? 'draining' : 'ok', version: VERSION, rooms, people });
  });
  if (!page) return;
  app.get(['/', '/index.html'], async (_, response) => {
    const html = await readFile(join(page, 'index.html'), 'utf8');
    response.type('html').set('cache-control', 'no-cache').send(html.replace('<fourfall-game', '$& server="./"'));
  });
  app.use(compressedFiles(page, { enableBrotli: true, orderPreference: ['br'] }));
}

/** @param {string} [url] */
async function sharedState(url) {
  if (!url) return {};
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  return { presence: new RedisPresence(url), driver: new RedisDriver(url) };
}

/**
 * Only one can run in a process. It drains and exits on SIGINT or SIGTERM.
 * @param {Settings} settings
 * @returns {Promise<number>} Its port.
 */
export async function startServer(settings) {
  const limits = { ...LIMITS, ...settings.limits };
  const http = createServer();
  const FourfallRoom = roomClass(limits, ({ headers }) => `${headers.get(ADDRESS)}`.trim());
  const server = new Server({
    transport: new WebSocketTransport({
      server: http,
      maxPayload: limits.messageBytes,
      verifyClient: ({ req }) => isWelcome(req, settings.origins ?? []),
    }),
    ...(await sharedState(settings.redis)),
    publicAddress: settings.publicAddress,
    greet: false,
    express: (app) => addRoutes(app, settings, () => FourfallRoom.isDraining),
    // Its own way turns away players who are coming back to a round.
    gracefullyShutdown: false,
    // The balancer in front has chosen, and it knows which processes are draining.
    selectProcessIdToCreateRoom: async () => matchMaker.processId,
  });
  // The others would put a stranger into a room that they have no link to.
  matchMaker.controller.exposedMethods = ['create', 'joinById'];
  server.define('fourfall', FourfallRoom);
  await new Promise((resolve, reject) => {
    http.once('error', reject);
    server.listen(settings.port, settings.host).then(resolve, reject);
  });
  gate(http, settings, limits);
  const stop = () => FourfallRoom.isDraining || FourfallRoom.drain().then(() => server.gracefullyShutdown());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // One room's fault must not end the others.
  process.on('uncaughtException', console.error);
  return Object(http.address()).port;
}
