import type { Page } from 'playwright-core';

const POND_ROWS = Array.from({ length: 12 }, (_, y) =>
  Array.from({ length: 16 }, (_, x) => (x >= 12 ? 2 : y === 0 ? 3 : 1)).join(),
);
export const POND = {
  'pond.tmx': `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="16" height="12" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="ground.tsx"/>
 <layer id="1" name="Ground" width="16" height="12"><data encoding="csv">${POND_ROWS.join(',\n')}</data></layer>
</map>`,
  'ground.tsx': `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ground" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <tile id="1" type="Lake"/>
</tileset>`,
};

export const terrainsAt = (page: Page, ...cells: { x: number; y: number }[]) =>
  page.evaluate((all) => all.map((cell) => window.playground.world.terrainAt(cell)), cells);
