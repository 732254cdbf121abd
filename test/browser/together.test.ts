import { expect, test } from 'vitest';
import { buildingAt, choose, click, hover, resources, usePlayground } from './play.js';

const open = usePlayground();
const CELL = { x: 10, y: 5 };

/** Runs in the page. While `line.held` is a list, messages to the server wait in it. */
function tapLine() {
  const { send } = WebSocket.prototype;
  const line = {};
  WebSocket.prototype.send = function (message) {
    if (!this.url.includes('/rooms/')) return send.call(this, message);
    line.socket = this;
    // The client writes its next message into the same buffer.
    if (line.held) line.held.push(new Uint8Array(message));
    else send.call(this, message);
  };
  line.release = () => {
    for (const message of line.held) send.call(line.socket, message);
    line.held = undefined;
  };
  window.line = line;
}

/** Opens a page whose messages can be held back, and whose extra ghosts can be read. */
async function join(query = '') {
  const prepare = (page) => page.addInitScript(tapLine);
  const page = await open('together', { query, prepare });
  await page.evaluate(() => {
    const { view } = window.playground.board;
    const { setGhosts } = view;
    window.ghosts = {};
    view.setGhosts = (name, pieces, options) => {
      window.ghosts[name.split(' ')[0]] = pieces.map(({ kind, at }) => ({ kind, at }));
      setGhosts(name, pieces, options);
    };
  });
  return { page, ghosts: expect.poll(() => page.evaluate(() => window.ghosts)) };
}

test('two pages race for one cell, and exactly one wins and pays', async () => {
  const first = await join();
  const link = await first.page.getByRole('link', { name: 'Open a second tab' }).getAttribute('href');
  const second = await join(`room=${new URL(link).searchParams.get('room')}`);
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
  const { page, ghosts } = await join();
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
