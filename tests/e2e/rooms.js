// Pages that meet in a room.

import { join } from 'node:path';
import { Game } from '#engine';
import { ROOT } from '../../scripts/tools.mjs';
import { badLine, startRooms } from '../server/kit.js';
import { keysFor, Scripted, tap } from '../server/scripted.js';
import { KEYS } from './autoplay.js';
import { test as base, expect } from './kit.js';

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  rooms: async ({}, use) => {
    const rooms = await startRooms(['--page', join(ROOT, 'dist')]);
    await use(rooms);
    rooms.stop();
    expect(rooms.output).not.toMatch(/panicked/);
  },
  /** Starts a server with other flags. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  ownRooms: async ({}, use) => {
    const servers = [];
    await use(async (...flags) => servers[servers.push(await startRooms(flags)) - 1]);
    for (const server of servers) server.stop();
  },
  /** Brings a player with no page into a room, until the test ends. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  scripted: async ({}, use) => {
    const players = [];
    await use(async (...given) => players[players.push(await Scripted.enter(...given)) - 1]);
    for (const player of players) player.leave();
  },
  /** Makes a line of 150 ms with jitter to the server, which serves the page too. */
  far: async ({ rooms }, use) => {
    const lines = [];
    await use(async (delay) => lines[lines.push(await badLine(rooms.port, delay)) - 1]);
    for (const line of lines) line.close();
  },
});

export const verdictOf = ({ page }) => page.locator('.round .verdict');

/** The ticket for a room's fragment. */
export const idOf = (fragment) => ({ id: fragment.split('=')[1] });

/** Returns the room's fragment. */
export async function makeRoom(player, url, name) {
  await player.page.goto(url);
  await player.enter('online');
  const link = await player.page.locator('#invitation').inputValue();
  if (name) await player.page.locator('[name=nickname]').fill(name);
  return new URL(link).hash;
}

export async function joinRoom(player, link, name) {
  await player.page.goto(link);
  await player.page.locator('.members').waitFor();
  if (name) await player.page.locator('[name=nickname]').fill(name);
}

/** Opens the options on a member's card. */
export const optionsOf = (player, name) => player.button(`Options: ${name}`).click();

export async function startRound(host, ...others) {
  await host.page.locator('[name=go]').click();
  for (const player of [host, ...others]) await player.until({ status: 'playing' });
}

/** Each of some pieces' keys, for a game in which no garbage rises and nothing falls far. */
export function plannedKeys(options, pieces, names = KEYS) {
  const game = new Game(options);
  const plans = [];
  while (plans.length < pieces && game.status === 'playing') {
    const keys = [];
    for (const action of keysFor(game)) {
      tap(game, action);
      keys.push(names[action]);
    }
    plans.push(keys.join(' '));
  }
  game.free();
  return plans;
}

/** Each well on the room's screen, as rows of blocks. */
export const fieldsOf = ({ page }) =>
  page.locator('.round .well canvas').evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const size = canvas.height / 23;
      const pen = canvas.getContext('2d');
      const cell = (x, y) => (pen.getImageData((x + 0.5) * size, (y + 0.5) * size, 1, 1).data[3] > 200 ? '#' : '.');
      const row = (y) => Array.from({ length: Math.round(canvas.width / size) }, (_, x) => cell(x, y)).join('');
      return Array.from({ length: 23 }, (_, y) => row(y)).join('/');
    }),
  );
