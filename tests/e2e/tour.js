// Visits every screen, and calls `look(name)` at each. It finds controls by place, so any language will do.

import { codeOf, expect, replayOf, sample } from './kit.js';

/** The first minute, a lesson, a puzzle, the drills and the editor. */
async function learning(player, at) {
  const { page } = player;
  const press = (selector) => page.locator(selector).first().click();
  const enter = async (name, selector) => {
    await player.visit();
    await player.enter(name);
    await at(name, selector);
  };
  await enter('course', '.pictured-list');
  await press('.onward button:last-child');
  await at('first minute', '.briefing.first');
  await enter('course', '.pictured-list');
  await player.unfold('spins');
  await press('[name=double]');
  await at('showing', '.showing');
  await player.keys('Enter');
  await player.until({ status: 'playing', pieces: 0 });
  await player.keys('h');
  await at('lesson', '.cue kbd');
  await player.keys('Space');
  await at('not solved', '.judged');
  await enter('puzzles', '.pictured');
  await enter('drills', '.pictured-list');
  await player.unfold('adding');
  await at('own drill', '#fumen');
  await press('[name=dt]');
  await at('opener', '.sketch .edge');
  await enter('editor', '.painted-board');
  for (const fold of ['documents', 'exchange']) await player.unfold(fold);
  await at('editor unfolded', '#fumen');
}

/** A ghost, two on one device, the club table and a round's replay. */
async function friends(player, at) {
  const { page } = player;
  const press = (selector) => page.locator(selector).first().click();
  const ghost = codeOf(sample('replays/v4/sprint.fourfall'));
  await player.visit(`#ghost=${ghost}`);
  await at('challenge', '.card .headline');
  await press('.card .primary');
  await player.until({ status: 'playing' });
  await at('race', '.lead');
  await player.topOut();
  await at('raced', '.raced');
  await press('.card .primary + button');
  await at('dare', '.named');
  await player.visit();
  await player.enter('club');
  await page.locator('#links').fill(`${ghost}\nAnn: ${codeOf(replayOf('dig'))}`);
  await press('[name=rank]');
  await at('club', '.ranking');
  await player.visit();
  await player.enter('duo');
  await at('duo', '.terms');
  for (const fold of ['rules', 'keys 0']) await player.unfold(fold);
  await at('duo unfolded', '.binding');
  await press('.terms .primary');
  await at('duel', '.half');
  while (!(await page.locator('.standings').count())) await player.keys('w');
  await at('duel over', '.standings');
  await player.element.evaluate((game, code) => game.open(code), codeOf(sample('replays/v3/teams.fourfall')));
  await at('round', '.gallery canvas');
}

export async function tour(player, look) {
  const { page, element } = player;
  const at = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    const blank = (paths) => paths.filter((path) => !path.getTotalLength()).map((path) => path.getAttribute('d'));
    expect(await page.locator('.icon path').evaluateAll(blank), name).toEqual([]);
    await look(name);
  };
  const open = (what) => element.evaluate((game, text) => game.open(text), what);
  const leave = () => player.keys('Escape');

  await player.visit();
  await at('newcomer', '.newcomer');
  await open(`${sample('export-v1.json')}`);
  await at('records', '.list');
  await page.locator('[name="records progress"]').click();
  await at('progress', '.chart');
  await leave();
  await at('menu', '.day');
  for (const door of ['play', 'versus', 'learn', 'analyse']) {
    await player.door(door).click();
    await at(`door ${door}`, '.mode');
    await leave();
  }
  await player.enter('open');
  await at('open', 'textarea');
  await open('#/');
  await page.locator('[name=settings]').click();
  await at('settings', '.bindings');
  await player.unfold('handling');
  await at('handling', '#dcd');
  for (const tab of ['look', 'sound', 'game', 'access']) {
    await page.locator(`[name="settings ${tab}"]`).click();
    await at(`settings ${tab}`, '[role=tabpanel] .field');
  }
  await leave();
  await player.chooseFor('versus');
  await at('options', '.options .medals');
  await open('#/');
  await player.enter('custom');
  await at('custom', '.live canvas');
  await player.unfold('rules');
  await at('custom unfolded', '[name=dealer]');
  await open(codeOf(replayOf('match')));
  await page.locator('.seek input').fill('20000');
  await element.evaluate((game) => game.pause());
  await at('viewer', '.seek');
  await open('#mode=ultra&seed=5');
  await at('ready', '.card');
  await player.keys('Enter');
  await player.until({ status: 'playing' });
  await player.keys('ArrowLeft ArrowLeft ArrowLeft Space c ArrowRight ArrowRight ArrowRight Space Space');
  await at('play', '.well');
  await leave();
  await at('pause', '.card');
  await leave();
  await player.topOut();
  await at('result', '.headline');
  await expect(page.locator('.storing')).not.toBeEmpty();
  await page.locator('.ways-on button').last().click();
  await at('share', '[role=dialog] [role=tablist]');
  await leave();
  await page.locator('.result summary').click();
  await at('figures', '.result .row');
  await page.locator('.card .row button').first().click();
  await at('review', '.study');
  await page.locator('[name=retry]').click();
  await at('attempt', '.trying');
  await player.keys('Space');
  await at('verdict', '[name=line]');
  await open('#mode=zen&seed=1');
  await player.until({ mode: 'zen', status: 'idle' });
  await player.keys('Enter h');
  await at('hint', '.advice kbd');
  await learning(player, at);
  await friends(player, at);
  for (const mode of ['tall', 'wide']) {
    await open(`#mode=${mode}&seed=1`);
    await player.until({ mode, status: 'idle' });
    await player.keys('Enter');
    await player.topOut();
    await at(mode, '.classic');
  }
  await element.evaluate((game) => game.setAttribute('board', 'XXQ'));
  await at('fault', '.fault');
}
