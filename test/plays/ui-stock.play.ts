import { expect, it } from 'vitest';
import type { game as pageGame } from '../browser/stock-page/main.js';
import { button, pixel, tooltip, useUiPage } from '../browser/ui-support.js';
import { accessFaults } from '../support/axe.js';

declare const game: typeof pageGame;

const openGame = useUiPage('stock-page/');
const textOf = async (page, selector) =>
  (await page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();
const item = (page, kind) => textOf(page, `[data-kind=${kind}]`);
const note = (page) => textOf(page, 'header [part~=note]');
const advance = (page, time) => page.evaluate((by) => game.world.advance(by), time);
const host = (page, command) => page.evaluate((sent) => game.host(sent).ok, command);
const mode = (page) => page.evaluate(() => game.tool.state.mode);

it('orders a prebuilt kind from the menu, shows each stage in words, and places it', async () => {
  const page = await openGame();
  const boxOfBed = () => page.locator('[data-kind=bed]').boundingBox();
  const before = await boxOfBed();
  expect(await textOf(page, '[data-resource=gold]')).toBe('50 / 500 gold');
  await page.click('[data-kind=tower]');
  await page.click('[data-kind=bunker]');
  await advance(page, 3);
  expect([await item(page, 'tower'), await item(page, 'bunker'), await mode(page)]).toEqual([
    'T Tower 30%',
    'B Bunker Queued',
    'idle',
  ]);
  await advance(page, 5);
  expect(await item(page, 'tower')).toBe('T Tower Cannot pay');
  expect(await boxOfBed()).toEqual(before);
  await button(page, 'Tower: 0 in stock, 1 on order').click();
  expect(await page.locator('[data-action=place]').isEnabled()).toBe(false);

  await host(page, { type: 'grant', resources: { gold: 90 } });
  await advance(page, 6);
  expect([await item(page, 'tower'), await note(page)]).toEqual(['T Tower Ready', 'Ready to place']);
  expect(await textOf(page, '[data-action=cancel]')).toBe('Cancel +100 gold');
  expect(await accessFaults(page, 'groundplan-menu')).toEqual([]);
  await page.click('[data-kind=tower]');
  await page.mouse.move(...pixel(5, 5));
  expect(await tooltip(page)).toMatch(/^Tower\s+From stock: 1$/);
  await page.mouse.click(...pixel(5, 5));
  await advance(page, 1);
  expect([await item(page, 'tower'), await item(page, 'bunker'), await mode(page)]).toEqual([
    'T Tower 100 gold',
    'B Bunker 10%',
    'idle',
  ]);
});

it('packs a building away, counts the stock, and places the very one that is selected', async () => {
  const page = await openGame({ viewport: { width: 390, height: 700 } });
  for (const kind of ['bed', 'statue']) await host(page, { type: 'prebuild', kind });
  await host(page, { type: 'place', kind: 'bed', at: { x: 2, y: 3 } });
  await page.mouse.click(...pixel(2, 3));
  await button(page, 'Pack away').click();
  expect([await note(page), await item(page, 'bed'), await item(page, 'statue')]).toEqual([
    'In stock',
    'B Bed In stock',
    'S Statue In stock',
  ]);
  expect(await textOf(page, '[data-stock=bed]')).toBe('2');
  await page.locator('[data-action=place]').press('Enter');
  await page.mouse.click(...pixel(4, 4));
  expect(await page.evaluate(() => game.world.buildingAt({ x: 4, y: 4 })?.id)).toBe(3);
  expect([await textOf(page, '[data-stock=bed]'), await mode(page)]).toEqual(['1', 'idle']);
});

it('switches a building off and on from its panel', async () => {
  const page = await openGame();
  await host(page, { type: 'place', kind: 'radar', at: { x: 2, y: 3 } });
  await page.mouse.click(...pixel(2, 3));
  await button(page, 'Switch off').click();
  expect(await note(page)).toBe('Switched off');
  await button(page, 'Switch on').press('Enter');
  expect(await page.evaluate(() => game.world.building(1)?.active)).toBe(true);
});
