import { expect, test } from 'vitest';
import {
  advance,
  buildingAt,
  choose,
  click,
  dropFiles,
  hash,
  hover,
  resources,
  toolState,
  usePlayground,
} from './play.js';
import { POND, terrainsAt } from './shell-support.js';

const open = usePlayground();

test('a Tiled map opens, and is built on: place, rotate, be refused, demolish', async () => {
  const page = await open('survival');
  await dropFiles(page, POND);
  expect(await page.getByRole('combobox', { name: 'Lake' }).inputValue()).toBe('water');
  await page.getByRole('combobox', { name: 'ground:2' }).selectOption('rock');
  await page.getByRole('dialog').getByRole('button', { name: 'Open map' }).click();
  await page.getByText('Opened pond.tmx.').waitFor();
  const terrains = await terrainsAt(page, { x: 5, y: 5 }, { x: 12, y: 5 }, { x: 5, y: 0 }, { x: 16, y: 5 });
  expect(terrains).toEqual(['grass', 'water', 'rock', 'void']);

  await choose(page, 'hall');
  await hover(page, { x: 6, y: 6 });
  await page.keyboard.press('r');
  await click(page, { x: 6, y: 6 });
  const hall = await buildingAt(page, { x: 7, y: 7 });
  expect(hall).toMatchObject({ kind: 'hall', rotation: 90, at: { x: 5, y: 5 } });
  expect(await resources(page)).toEqual({ wood: 180, stone: 60, food: 20 });

  const before = await hash(page);
  await click(page, { x: 11, y: 6 });
  const { report, cells } = await toolState(page);
  expect(report?.issues.map(({ code }) => code)).toEqual(['terrain']);
  expect(cells.filter(({ verdict }) => verdict === 'fault').map(({ x }) => x)).toEqual([12, 12, 12]);
  await page.locator('groundplan-tooltip').getByText(/water/i).first().waitFor();
  expect(await hash(page)).toBe(before);

  await advance(page, 12);
  await page.keyboard.press('x');
  await click(page, { x: 7, y: 7 });
  expect(await buildingAt(page, { x: 7, y: 7 })).toBeUndefined();
  expect(await resources(page)).toEqual({ wood: 210, stone: 70, food: 25 });
});
