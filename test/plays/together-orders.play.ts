import { expect, test } from 'vitest';
import { buildingAt, choose, click, hover, resources, usePlayground } from '../browser/play.js';
import { CELL, join } from '../browser/together-support.js';

const open = usePlayground();

test('two pages race for one cell, and exactly one wins and pays', async () => {
  const first = await join(open);
  const link = await first.page.getByRole('link', { name: 'Open a second tab' }).getAttribute('href');
  const second = await join(open, `room=${new URL(link).searchParams.get('room')}`);
  const both = [first, second];
  const chest = [{ kind: 'chest', at: CELL }];

  for (const { page } of both) {
    await choose(page, 'chest');
    await hover(page, CELL);
  }
  for (const { ghosts } of both) await ghosts.toMatchObject({ player: chest });

  for (const { page, ghosts } of both) {
    await page.evaluate(() => {
      window.line.held = [];
    });
    await click(page, CELL);
    await ghosts.toMatchObject({ pending: chest });
    expect(await buildingAt(page, CELL)).toBeUndefined();
  }
  await Promise.all(both.map(({ page }) => page.evaluate(() => window.line.release())));
  for (const { ghosts } of both) await ghosts.toMatchObject({ pending: [] });

  const { owner } = await buildingAt(first.page, CELL);
  const isFirsts = owner === (await first.page.evaluate(() => window.playground.tool.player));
  const [winner, loser] = isFirsts ? both : both.toReversed();
  expect(await loser.page.locator('.toast').innerText()).toContain('Too late');
  expect(await winner.page.locator('.toast').count()).toBe(0);
  expect((await resources(winner.page)).wood).toBe(500 - 15);
  expect((await resources(loser.page)).wood).toBe(500);
  for (const { page } of both) {
    expect(await page.evaluate(() => window.playground.world.buildings())).toMatchObject([
      { ...chest[0], owner },
    ]);
  }

  const redialling = new Promise((resolve) => loser.page.route('**/rooms/**', resolve, { times: 1 }));
  await loser.page.evaluate(() => window.line.socket.close());
  const request = await redialling;
  await loser.page.getByText('Reconnecting').waitFor();
  await click(loser.page, { x: 12, y: 5 });
  await request.continue();
  await expect.poll(() => buildingAt(winner.page, { x: 12, y: 5 })).toBeDefined();
  await loser.page.getByText('Connected', { exact: true }).waitFor();
});

test('a double click pays once, and is not told that it came too late', async () => {
  const { page, ghosts } = await join(open);
  await choose(page, 'chest');
  await page.evaluate(() => {
    window.line.held = [];
  });
  await click(page, CELL);
  await click(page, CELL);
  await ghosts.toMatchObject({ pending: [{ at: CELL }, { at: CELL }] });
  await page.evaluate(() => window.line.release());
  await ghosts.toMatchObject({ pending: [] });
  expect((await resources(page)).wood).toBe(500 - 15);
  expect(await page.locator('.toast').count()).toBe(0);
});

test('a page with no room server says so', async () => {
  const prepare = (page) => page.route('**/rooms/**', (route) => route.fulfill({ status: 404 }));
  const page = await open('together', { prepare, expectedErrors: /404/ });
  expect(await page.locator('.notice').innerText()).toMatch(/No room server.*npm start/s);
});
