import { expect, test } from 'vitest';
import { colourAt, dropImage, MAP, PINK, PLUM } from '../browser/own-map-support.js';
import { buildingAt, choose, click, dropFiles, reload, usePlayground } from '../browser/play.js';

const open = usePlayground();

test('a map that is dropped with its image shows its own tiles, and is built on', async () => {
  const page = await open('sandbox');
  await dropFiles(page, { 'bay.tmx': MAP });
  await page.getByText("To see the map's own pictures, drop land.png too.").waitFor();
  await dropImage(page);
  await colourAt(page, { x: 3, y: 3 }).toEqual(PINK);
  await colourAt(page, { x: 13, y: 3 }).toEqual(PLUM);

  await choose(page, 'watchtower');
  await click(page, { x: 13, y: 8 });
  await click(page, { x: 5, y: 8 });
  await reload(page);
  expect(await buildingAt(page, { x: 13, y: 8 })).toBeUndefined();
  expect(await buildingAt(page, { x: 5, y: 8 })).toMatchObject({ kind: 'watchtower' });
  await colourAt(page, { x: 3, y: 3 }).toEqual(PINK);
});
