// The example of a site with a contest, as `npm start` serves it and as a site owner copies it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit.js';
import { call, control, giveName, playOut, postDrops, postingOf, signUp } from './competition.js';
import { DIST, expect } from './kit.js';
import { test } from './rooms.js';

const EXAMPLE = 'examples/contest.html';
const cellsOf = (page) => page.locator('#standings td');
const namesOf = (page) => page.locator('#standings td:nth-child(2)');
const problemOf = (page) => page.locator('#problem');

/** Makes a contest in which Cy has a result. */
async function contestOn(server) {
  const cy = await signUp(server, 'Cy');
  const plan = { name: 'Cup', options: { mode: 'ultra' }, ends: Date.now() + 3_600_000 };
  const { id } = await call(server, 'POST', 'contests', plan, cy.key);
  await postDrops(server, cy, `contest:${id}`);
  return id;
}

test('it makes a contest, and a game played by keys reaches its standings', async ({ player, page, rooms }) => {
  await page.goto(`${rooms.url}examples/`);
  await page.locator('a[href="contest.html"]').click();
  await player.button('Make a contest').waitFor();
  await audit(page, 'setup');
  await player.button('Make a contest').click();
  await expect(page.locator('#count')).toHaveText(/^Nobody has played yet/);

  await giveName(player, '<b>Ann</b>', true);
  await playOut(player, control(player, 'play'));
  await expect(postingOf(player)).toHaveText('1st of 1');
  await expect(player.text('How to claim it')).toBeVisible();
  const [{ score }] = await player.heard('end');
  await expect(cellsOf(page)).toHaveText(['1', '<b>Ann</b>', `${score}`, /^\d+\.\d\ss$/]);
  await audit(page, 'result');

  const id = new URL(page.url()).searchParams.get('contest');
  await postDrops(rooms, await signUp(rooms, 'Cy'), `contest:${id}`, 4);
  await expect(namesOf(page)).toHaveText(['Cy', '<b>Ann</b>']);
  expect(await player.heard('error')).toEqual([]);
});

test('it takes a pasted link, and says when a link names no contest', async ({ player, page, rooms }) => {
  const paste = async (link) => {
    await page.getByLabel('paste its link').fill(link);
    await player.button('Show it').click();
  };
  await page.goto(rooms.url + EXAMPLE);
  await paste(`${rooms.url}#contest=0123`);
  await expect(problemOf(page)).toHaveText('The server refused: there is no such contest.');
  await paste(`${rooms.url}#contest=${await contestOn(rooms)}`);
  await expect(namesOf(page)).toHaveText(['Cy']);
  await expect(player.text('Cup')).toBeVisible();
});

test('a copy on another site needs only its tag filled in', async ({ player, page, site, ownRooms }) => {
  const server = await ownRooms('--origin', site.url);
  const attributes = `server="${server.url.slice(0, -1)}" contest="${await contestOn(server)}"`;
  const body = readFileSync(join(DIST, EXAMPLE), 'utf8').replace('server="../" contest=""', attributes);
  site.routes[`/game/${EXAMPLE}`] = { body, headers: { 'content-type': 'text/html' } };
  await page.goto(site.game + EXAMPLE);
  await expect(namesOf(page)).toHaveText(['Cy']);
  await expect(control(player, 'playerName')).toBeVisible();

  // Its visitors are told of an outage, and are never offered the making of a contest.
  server.stop();
  await page.reload();
  await expect(problemOf(page)).toHaveText(`No Fourfall server answers at ${server.url}.`);
  await expect(page.locator('#setup')).toBeHidden();
});

test('on a static host it says that there is no server', async ({ page, site }) => {
  await page.goto(site.game + EXAMPLE);
  await expect(problemOf(page)).toHaveText(`No Fourfall server answers at ${site.game}.`);
  await expect(page.getByText('npm start')).toBeVisible();
});
