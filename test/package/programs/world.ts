// A user's program, which the package test compiles and runs against each installed copy.
import { createWorld, defineCatalog, defineMap } from 'groundplan';
import 'groundplan/importers';
import 'groundplan/net';

const catalog = defineCatalog({
  resources: ['wood'],
  terrains: { grass: {} },
  buildings: { wall: { cost: { wood: 10 } } },
});
const map = defineMap({ grid: 'square', legend: { '.': 'grass' }, rows: ['...', '...'] });
const world = createWorld({ catalog, map, players: { red: { resources: { wood: 50 } } } });
const at = { x: 1, y: 1 };

// @ts-expect-error The installed types must catch a misspelt kind.
world.preview('red', { type: 'place', kind: 'wal', at });
world.execute('red', { type: 'place', kind: 'wall', at });

console.log(JSON.stringify({ kind: world.buildingAt(at)?.kind, wood: world.resources('red').wood }));
