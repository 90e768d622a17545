// Other players on a server, by its API alone, and the steps that a page takes to a board or a contest.

import { Game } from '#engine';
import { sleep } from '../server/kit.js';
import { tap } from '../server/scripted.js';
import { expect } from './kit.js';

export async function call(server, method, path, body, key) {
  const response = await fetch(`${server.url}api/${path}`, {
    method,
    body: body instanceof Uint8Array ? body : JSON.stringify(body),
    headers: key ? { authorization: `Bearer ${key}` } : {},
  });
  const text = await response.text();
  expect(response.ok, text).toBe(true);
  return text && JSON.parse(text);
}

export const signUp = (server, name) => call(server, 'POST', 'players', { name });

/** Posts a game of plain drops. With `spread`, the pieces go to both sides too, which scores more. */
export async function postDrops(server, { key }, board, spread = 0) {
  const { run, options } = await call(server, 'POST', 'runs', { board });
  const game = new Game(options);
  while (game.status === 'playing') {
    for (let step = 0; step < spread && game.pieces % 3; step++) tap(game, game.pieces % 3 > 1 ? 'left' : 'right');
    tap(game, 'hardDrop', game.time + 1);
  }
  await sleep(game.time);
  return call(server, 'PUT', `runs/${run}`, game.replay(), key);
}

export const namesOn = async (server, board) =>
  (await call(server, 'GET', `boards/${board}`)).entries.map(({ player }) => player.name);

export const control = ({ page }, name) => page.locator(`[name="${name}"]`);
export const rowsOf = ({ page }) => page.locator('.entries bdi');
export const postingOf = ({ page }) => page.locator('.posting [role=status]');

/** Unless it `isApart` from what the player last pressed, the box has to have the keys already. */
export async function giveName(player, name, isApart) {
  if (isApart) await control(player, 'playerName').click();
  await expect(control(player, 'playerName')).toBeFocused();
  await player.keys('Control+a');
  await player.page.keyboard.type(name);
  await player.keys('Enter');
}

/** Presses a button that starts a game, and tops out. */
export async function playOut(player, button) {
  await button.click();
  await player.playing();
  await player.topOut();
}

/** The paths that a page has asked the API for. */
export function apiCalls({ page }) {
  const paths = [];
  page.on('request', (request) => paths.push(...(/\/api\/([^?]*)/.exec(request.url())?.slice(1) ?? [])));
  return paths;
}

/** Opens Ultra's board, and waits for its runs. */
export async function openBoards(player, url) {
  await player.page.goto(url);
  await Promise.all([player.page.waitForResponse(/deals/), player.enter('boards')]);
  await control(player, 'board').selectOption({ label: 'Ultra' });
}

/** Leaves the player on the result of their first post. */
export async function postFirst(player, url, name) {
  await openBoards(player, url);
  await playOut(player, player.button('Play'));
  await control(player, 'post').click();
  await giveName(player, name);
  await expect(postingOf(player)).toHaveText(/ of /);
}
