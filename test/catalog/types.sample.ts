import { type CatalogDefinition, createWorld, defineCatalog } from 'groundplan';

const catalog = defineCatalog({
  resources: ['wood'],
  terrains: { grass: {}, hill: {} },
  terrainGroups: { land: ['grass', 'hill'] },
  buildings: {
    piece: { abstract: true, size: [2, 1], rules: [{ rule: 'on-terrain', terrain: ['land'] }] },
    wall: { extends: 'piece', cost: { wood: 1 }, upgrades: ['gate'] },
    gate: { extends: ['piece', 'wall'], abstract: false },
  },
});
const world = createWorld({ catalog, map: { rows: [['grass']] } });
world.execute('red', { type: 'place', kind: 'gate', at: { x: 0, y: 0 } });
// @ts-expect-error An abstract kind is no kind to place.
world.execute('red', { type: 'place', kind: 'piece', at: { x: 0, y: 0 } });

// @ts-expect-error The parent is misspelt.
defineCatalog({ buildings: { piece: { abstract: true }, wall: { extends: 'peice' } } });
// @ts-expect-error The field is misspelt.
defineCatalog({ buildings: { piece: { abstract: true, helth: 1 } } });

defineCatalog({ ...catalog, buildings: { ...catalog.buildings, tower: { extends: 'wall' } } });
defineCatalog<'hut', 'wood'>({ resources: ['wood'], buildings: { hut: { cost: { wood: 1 } } } });

export function passOn<Kind extends string, Resource extends string>(
  given: CatalogDefinition<Kind, Resource>,
): CatalogDefinition<Kind, Resource> {
  return defineCatalog(given);
}
