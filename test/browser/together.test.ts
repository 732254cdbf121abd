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
import { CELL, join } from './together-support.js';

const open = usePlayground();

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
  const { page: ann } = await join(open);
  const { page: bob } = await join(open, `room=${new URL(ann.url()).searchParams.get('room')}`);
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
