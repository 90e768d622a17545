// A keen player's library. How long things take is in `npm run bench`; these count what is read.

import { codeOf, expect, replayOf, test } from './kit.js';

const DAY = 864e5;

/** Release 1's rows for this many games: a daily for each day, and marathons between. */
function games(count) {
  const ids = Array.from({ length: count }, (_, index) => `game${index}.1.a`);
  const record = (id, index) => {
    // They are all long past, since a streak that is still on has a row read for each of its days.
    const date = Date.UTC(2024, 0, 1) + (index * DAY) / 4;
    const day = new Date(date).toISOString().slice(0, 10).replaceAll('-', '');
    const kind =
      index % 4 ? { mode: 'marathon', variant: 'marathon:1:150' } : { mode: 'daily', variant: `daily:${day}` };
    return [
      id,
      { id, date, ...kind, score: index, lines: 1, pieces: 9, time: 9, status: 'over', ranked: true, splits: [] },
    ];
  };
  return {
    records: ids.map(record),
    replays: ids.map((id) => [id, { base64: replayOf('marathon').toString('base64') }]),
  };
}

async function openWith(player, count) {
  await player.storeAsRelease1(games(count));
  await player.visit();
  await expect.poll(() => player.stored('records', 'fourfall'), { timeout: 60_000 }).toEqual([]);
}

function countRows() {
  window.rowsRead = 0;
  const result = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
  Object.defineProperty(IDBRequest.prototype, 'result', {
    get() {
      const value = result.get.call(this);
      if (!(this instanceof IDBOpenDBRequest)) window.rowsRead += Array.isArray(value) ? value.length : 1;
      return value;
    },
  });
}

test('the menu, a start, a restart and Records read as much at 2,000 games as at 200', async ({ player, friend }) => {
  const read = [];
  for (const [each, count] of [
    [player, 200],
    [friend, 2000],
  ]) {
    await openWith(each, count);
    await each.page.addInitScript(countRows);
    await each.visit();
    await each.keys('Enter r Escape');
    await each.button('Menu').click();
    await each.button('Records').click();
    await each.tab('Progress').click();
    // The last to be read are the replays for the third chart, finesse, which may be drawn before it has them all.
    const charts = each.page.locator('.trends .chart');
    const pointsIn = async (chart) => (await chart.locator('path').last().getAttribute('d')).split('L').length;
    await expect(charts).toHaveCount(3);
    await expect.poll(() => pointsIn(charts.last())).toBe(await pointsIn(charts.first()));
    read.push(await each.page.evaluate(() => window.rowsRead));
  }
  expect(read[0]).toBeGreaterThan(100);
  expect(read[1]).toBeLessThanOrEqual(read[0] + 5);
});

test('the dailies share one row of bests, and Back from a replay finds Records as it was', async ({ player, page }) => {
  await openWith(player, 400);
  await player.button('Records').click();
  const [filter, rows] = [page.getByRole('combobox', { name: 'History' }), page.locator('.list li')];
  await player.tab('Personal bests').click();
  await expect(rows).toHaveCount(2);
  await player.tab('History').click();
  await expect(filter).toHaveValue('');
  await expect(rows.nth(3)).toContainText('Daily');
  await filter.selectOption('daily');
  await player.button('More').click();
  await expect(rows).toHaveCount(30);
  await player.button('More').click();
  await expect(rows).toHaveCount(90);
  const watch = rows.nth(60).getByRole('button');
  await watch.scrollIntoViewIfNeeded();
  const box = await watch.boundingBox();
  await watch.click();
  await player.until({ status: 'playing' });
  await player.keys('Escape');
  await expect(filter).toHaveValue('daily');
  await expect(watch).toBeFocused();
  expect(await watch.boundingBox()).toEqual(box);
});

test('a long import shows its progress and can be cancelled, with nothing changed', async ({ player, page }) => {
  const replay = codeOf(replayOf('match'));
  const records = Array.from({ length: 5000 }, (_, index) => ({ id: `${index}`, date: index, ranked: true, replay }));
  await player.visit();
  await player.button('Records').click();
  await player.choose('Import', 'export.json', JSON.stringify({ fourfall: 1, records, saves: [] }));
  await expect(page.getByRole('status')).toContainText('Importing…');
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0.13);
  await player.button('Cancel').click();
  await expect(page.getByRole('status')).toBeEmpty();
  // An import that went on would work between frames.
  await player.frames(30);
  expect([await player.stored('records'), await player.heard('error')]).toEqual([[], []]);
});

test('a migration whose tab is killed halfway is finished by the next', async ({ player, page, tab }) => {
  await player.storeAsRelease1(games(3000));
  await player.visit();
  await expect(page.getByRole('status')).toContainText('Updating your records…');
  await tab.page.goto(`${tab.site.url}blank`);
  await player.crash();
  const next = await tab.another();
  await next.page.goto(`${tab.site.url}blank`);
  expect((await next.stored('records', 'fourfall')).length).toBeGreaterThan(0);
  await next.visit();
  await expect.poll(() => next.stored('records', 'fourfall'), { timeout: 60_000 }).toEqual([]);
  const marathons = (await next.stored('standings')).find(({ latest }) => latest?.mode === 'marathon');
  expect([(await next.stored('replays')).length, marathons.played, marathons.best.score]).toEqual([3000, 2250, 2999]);
});
