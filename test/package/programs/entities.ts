// Mirrors a building site into koota, and follows it until it is finished and demolished.
import { createWorld } from 'groundplan';
import { attachKoota, Building, Construction, Position } from 'groundplan/koota';
import { createWorld as createEcs } from 'koota';

const catalog = { terrains: { grass: {} }, buildings: { tower: { buildTime: 2 } } };
const world = createWorld({ catalog, map: { rows: [['grass', 'grass']] }, players: { you: {} } });
const ecs = createEcs();
const mirror = attachKoota({ world, ecs });

world.execute('you', { type: 'place', kind: 'tower', at: { x: 1, y: 0 } });
world.advance(1);
const seen = [mirror.entityOf(1)?.get(Position)?.x, mirror.entityOf(1)?.get(Construction)?.progress];
world.advance(1);
seen.push(ecs.query(Construction).length, ecs.query(Building).length);
world.execute('you', { type: 'demolish', id: 1 });
console.log(...seen, ecs.query(Building).length);
