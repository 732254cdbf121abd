import { type Cell, defineCatalog, rankCells, type World } from 'groundplan';
import { type Result, race, ratio, type Suite } from './harness.js';
import { accepted, grassWorld, latticeCell, populate } from './worlds.js';

const SIDE = 1024;

const catalog = defineCatalog({
  resources: ['gold'],
  buildings: {
    farm: { yields: { gold: 0.5 }, adjacency: [{ from: { kinds: ['forge'] }, yields: { gold: 1 } }] },
    forge: {
      cost: { gold: 10 },
      buildTime: 3,
      yields: { gold: 2 },
      adjacency: [
        { from: { kinds: ['farm'] }, yields: { gold: 1 } },
        { from: { terrain: ['grass'] }, yields: { gold: 1 }, per: 2 },
      ],
    },
  },
});

function farmland(side: number, count: number): World {
  return populate(grassWorld(side, catalog, { grid: 'hex-odd-r' }), 'farm', count, (at) =>
    latticeCell(at, 3, side),
  );
}

/** Beside one of the first `count` farms, a different one each time. */
function besideFarm(call: number, count: number): Cell {
  const { x, y } = latticeCell(call % count, 3, SIDE);
  return { x: x + 1, y };
}

function scaling(): Result[] {
  const [few, many] = [farmland(SIDE, 100), farmland(SIDE, 100_000)];
  const times = race(
    {
      previewFew: (call) => accepted(few, { type: 'place', kind: 'forge', at: besideFarm(call, 100) }),
      previewMany: (call) => accepted(many, { type: 'place', kind: 'forge', at: besideFarm(call, 100_000) }),
      turnFew: () => few.advance(1),
      turnMany: () => many.advance(1),
    },
    500,
  );
  return [
    ratio('Yield preview among 100,000 buildings, against 100', times.previewMany, times.previewFew, {
      atMost: 2,
    }),
    ratio("A turn's income among 100,000 buildings, against 100", times.turnMany, times.turnFew, {
      atMost: 2,
    }),
  ];
}

function ranking(): Result {
  const world = farmland(64, 400);
  function previewEach(): unknown {
    return Array.from({ length: 4096 }, (_, at) => {
      return world.preview('red', { type: 'place', kind: 'forge', at: latticeCell(at, 1, 64) }).yields;
    });
  }
  const times = race({ rank: () => rankCells(world, 'red', { kind: 'forge' }), previewEach }, 1, 24);
  return ratio('Ranking a 64x64 hex map, against 4,096 previews', times.rank, times.previewEach, {
    atMost: 1,
  });
}

export const run: Suite = () => [...scaling(), ranking()];
