// The main jobs on the built site, for the browsers that Playwright's suite doesn't run in.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { Key } from 'selenium-webdriver';
import { fileAnswer, serve } from '../../scripts/serve.mjs';
import { ROOT } from '../../scripts/tools.mjs';
import { startRooms } from '../server/kit.js';
import { Scripted } from '../server/scripted.js';
import { eventually, Player } from './player.js';

const sample = (name) => readFileSync(join(ROOT, 'tests/samples/replays/v1', name));
const html = (body) => ({
  body: `<!doctype html><title>Host</title>${body}`,
  headers: { 'content-type': 'text/html' },
});
const SCRIPT = '<script type="module" src="fourfall.js"></script>';
/** The first piece clears a line if it is moved one column to the right. */
const ONE_LINE = { mode: 'marathon', queue: 'I', board: 'XXXX....XX' };

export function testMainJobs(browser, launch) {
  let driver;

  /** Each job has a server on a port of its own, and so empty storage. */
  const job = (name, body) =>
    test(name, { timeout: 180_000 }, async (t) => {
      const pages = {};
      const site = await serve((path) => pages[path] ?? fileAnswer(join(ROOT, 'dist'), path));
      t.after(site.close);
      const player = new Player(driver);
      await body(player, { ...site, pages });
      assert.deepEqual(await player.heard('error|rejection'), []);
    });

  describe(browser, () => {
    before(async () => {
      driver = await launch();
      await driver.manage().window().setRect({ width: 1100, height: 900 });
    });
    after(() => driver?.quit());

    job('a game is played to its result, and Records lists it and shows it', async (player, site) => {
      await player.visit(site.url);
      await player.play('Play Marathon');
      const { score, pieces, time } = await player.topOut();
      const [end] = await player.heard('fourfall-end');
      assert.deepEqual([end.score, end.pieces, score > 0], [score, pieces, true]);
      await player.sees('Play again');
      await player.click('Menu', ({ status }) => status === 'idle');
      await player.click('Records', () => player.shows('Personal bests'));

      await player.visit(site.url);
      await player.click('Records', () => player.shows('Personal bests'));
      await player.click('Watch replay', ({ status }) => status !== 'idle');
      await player.until({ mode: 'marathon', status: 'over', score, pieces, time });
    });

    job('a game goes on after a reload', async (player, site) => {
      await player.visit(site.url);
      await player.play('Play Marathon');
      await player.press(Key.ARROW_LEFT, Key.SPACE, Key.ARROW_UP, Key.SPACE, Key.ESCAPE);
      const { score } = await player.until({ status: 'paused', pieces: 2 });
      await driver.navigate().refresh();
      await player.ready();
      await player.click('Continue.*', ({ status }) => status !== 'idle');
      await player.until({ status: 'paused', pieces: 2, score });
      await player.click('Resume', ({ status }) => status !== 'paused');
      await player.until({ status: 'playing' });
      await player.press(Key.SPACE);
      await player.until({ pieces: 3 });
    });

    job("a replay's link opens, and ends as it was played", async (player, site) => {
      const { score, lines, pieces, time } = JSON.parse(sample('endings.json')).sprint;
      await player.visit(`${site.url}#replay=${sample('sprint.fourfall').toString('base64url')}`);
      await player.until({ mode: 'sprint', status: 'playing' });
      await player.look((game) => game.shadowRoot.querySelector('input[type=range]').focus());
      await player.press(Key.END);
      await player.until({ status: 'won', score, lines, pieces, time });
    });

    job("a replay's card and GIF are made, in the page's colours", async (player, site) => {
      await player.visit(`${site.url}#replay=${sample('match.fourfall').toString('base64url')}&at=12`);
      await player.until({ status: 'paused', pieces: 12 });
      await player.click('Share', () => player.shows('Copy link'));
      const cardHasFace = (game) => {
        const pen = game.shadowRoot.querySelector('.picture canvas')?.getContext('2d');
        // The opponent is a red cat, which fills much of its square.
        const rgba = [...(pen?.getImageData(620, 498, 112, 112).data ?? [])];
        return rgba.filter((red, at) => at % 4 === 0 && red > 180 && rgba[at + 1] < 120).length > 2000;
      };
      await eventually('the card', () => player.look(cardHasFace));
      await player.click('GIF', () => player.shows('Save GIF'));
    });

    job('the bot places pieces in a match', async (player, site) => {
      site.pages['/host'] = html(`${SCRIPT}<fourfall-game mode="versus" level="3"></fourfall-game>`);
      await player.visit(`${site.url}host`);
      await player.play();
      await player.seesBotPlace();
      await player.topOut();
      await player.sees('You lose');
    });

    job("the element plays in a host's page", async (player, site) => {
      const attributes = Object.entries(ONE_LINE).map(([name, value]) => `${name}="${value}"`);
      site.pages['/host'] = html(`${SCRIPT}<fourfall-game ${attributes.join(' ')}></fourfall-game>`);
      await player.visit(`${site.url}host`);
      await player.play();
      await player.press(Key.ARROW_RIGHT, Key.SPACE);
      await player.until({ pieces: 1, lines: 1 });
      assert.equal((await player.heard('fourfall-start')).length, 1);
    });

    job("the frame plays in another site's page, and reports to it", async (player, site) => {
      site.pages['/host'] = html(`
        <script>types = []; onmessage = ({ data }) => types.push(data.type)</script>
        <iframe width="640" height="560" src="${site.url}embed.html?${new URLSearchParams(ONE_LINE)}"></iframe>`);
      await driver.get(`${site.url.replace('localhost', '127.0.0.1')}host`);
      await driver.switchTo().frame(0);
      await player.ready();
      await player.play();
      await player.press(Key.ARROW_RIGHT, Key.SPACE);
      await player.topOut();
      await driver.switchTo().defaultContent();
      const types = () => driver.executeScript("return types.filter((type) => type !== 'fourfall-status')");
      await eventually('the last message', async () => (await types()).includes('fourfall-end'));
      assert.deepEqual(await types(), ['fourfall-start', 'fourfall-clear', 'fourfall-end']);
      await driver.switchTo().frame(0);
    });

    job('a room is joined by its link, and its round is played through a reload', async (player) => {
      const rooms = await startRooms(['--page']);
      const host = await Scripted.enter(rooms.url, {}, { name: 'Ann', pieceMs: 0 });
      try {
        await player.visit(`${rooms.url}#room=${host.room.id}`);
        await player.sees('Ann');
        host.send('start');
        await player.until({ status: 'playing' });
        await player.press(Key.SPACE);
        await eventually('the piece to arrive', async () => host.standings.seats[1].pieces === 1);
        await driver.navigate().refresh();
        await player.ready();
        await player.until({ status: 'playing', pieces: 1 });
        await player.topOut();
        await player.sees('Ann wins');
        assert.equal(host.standings.seats[1].forfeit, undefined);
      } finally {
        host.leave();
        rooms.stop();
      }
    });

    job('after one visit, a match plays with the server gone', async (player, site) => {
      await player.visit(site.url);
      await eventually('the offline cache', () => player.look(() => Boolean(navigator.serviceWorker.controller)));
      site.close();
      await driver.get('about:blank');
      await player.visit(site.url);
      await player.look((game) => Object.assign(game, { mode: 'versus', level: 3 }).focus());
      await player.play();
      await player.seesBotPlace();
      await player.topOut();
      await player.sees('You lose');
    });
  });
}
