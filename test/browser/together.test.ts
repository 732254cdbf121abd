import { expect, test } from 'vitest';
import {
  buildingAt,
  button,
  choose,
  click,
  hash,
  hover,
  pageAt,
  resources,
  rest,
  usePlayground,
} from './play.js';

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

/** Reads the canvas in the middle of a cell. */
async function isDrawnAsWater(page, cell) {
  const { x, y } = await pageAt(page, cell);
  return page.evaluate(
    (point) => {
      window.playground.paint();
      const canvas = document.elementFromPoint(point.x, point.y);
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(canvas, -Math.round((point.x - left) * scale), -Math.round((point.y - top) * scale));
      const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
      return blue > red && blue > green;
    },
    { x, y },
  );
}

test("two tabs send the game's own commands, undo one, and agree", async () => {
  const { page: ann } = await join();
  const { page: bob } = await join(`room=${new URL(ann.url()).searchParams.get('room')}`);
  async function agree(cell, isWater) {
    for (const page of [ann, bob]) {
      await page.mouse.move(0, 0);
      await expect.poll(() => isDrawnAsWater(page, cell)).toBe(isWater);
    }
    // The server's clock runs on, so one tab's hash is compared with all that the other has had.
    const now = await hash(ann);
    await expect.poll(() => bob.evaluate(() => window.hashes)).toContain(now);
  }
  await bob.evaluate(() => {
    const { world } = window.playground;
    window.hashes = [world.hash()];
    world.on('executed', () => window.hashes.push(world.hash()));
  });
  const pond = { x: 15, y: 4 };
  expect(await isDrawnAsWater(bob, pond)).toBe(false);

  await button(ann, 'Dig').click();
  await hover(ann, { x: 14, y: 3 });
  await ann.mouse.down();
  await hover(ann, { x: 16, y: 4 });
  expect(await ann.locator('[part~=tooltip]').innerText()).toMatch(/^Dig\s+Cost\s+12\s+wood/);
  expect(await ann.locator('[part~=tool][part~=active]').count()).toBe(0);
  await ann.mouse.up();
  await agree(pond, true);
  expect((await resources(ann)).wood).toBe(500 - 12);

  await bob.keyboard.press('l');
  await click(bob, pond);
  await agree(pond, false);
  await button(ann, 'Undo').click();
  expect(await ann.locator('.toast').innerText()).toContain('has been changed since');

  await choose(bob, 'chest');
  await click(bob, CELL);
  await bob.keyboard.press('Escape');
  await expect.poll(() => buildingAt(bob, CELL)).toBeDefined();
  await rest(bob);
  await click(bob, CELL);
  const [dig, fill] = ['dig', 'fill'].map((verb) => bob.locator(`[data-action="together:${verb}"]`));
  expect(await dig.innerText()).toMatch(/Dig a moat\s+16/);
  expect(await fill.innerText()).toContain('No water to fill in');
  await dig.click();
  const moat = { x: 9, y: 4 };
  await agree(moat, true);
  expect([await dig.getAttribute('aria-disabled'), await fill.getAttribute('aria-disabled')]).toEqual([
    'true',
    null,
  ]);

  await button(bob, 'Undo').click();
  await agree(moat, false);
  expect((await resources(bob)).wood).toBe(500 - 15);
});

test('a page with no room server says so', async () => {
  const prepare = (page) => page.route('**/rooms/**', (route) => route.fulfill({ status: 404 }));
  const page = await open('together', { prepare, expectedErrors: /404/ });
  expect(await page.locator('.notice').innerText()).toMatch(/No room server.*npm start/s);
});
