import { deflateRawSync, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import {
  ContentError,
  copyBlueprint,
  createWorld,
  decodeBlueprint,
  encodeBlueprint,
  HOST,
  loadWorld,
} from 'groundplan';
import { applyBalanceSheet, importMap, readCatalog, readMap } from 'groundplan/importers';
import { expect, test } from 'vitest';
import { hashJson } from '../../src/kernel/hash.js';
import { damagedJson, damagedText } from './mutations.js';
import { base64, layer, ldtk, ldtkLevel, TILESET, tmx } from './samples.js';

const SETTINGS = {
  seed: Number(process.env.FUZZ_SEED ?? 8),
  numRuns: Number(process.env.FUZZ_RUNS ?? 250),
  endOnFailure: true,
};
const at = (x, y) => ({ x, y });

const catalog = {
  resources: ['gold', 'food'],
  terrains: { grass: {}, water: { buildable: false, walkable: false } },
  buildings: {
    wall: {
      cost: { gold: 2 },
      health: 9,
      connects: 'wall',
      upgrades: ['gate'],
      rules: [{ rule: 'keep-routes-open' }],
    },
    gate: { buildTime: 2, health: 20, door: true, placeable: false },
    farm: {
      footprint: ['xx', 'x+'],
      buildTime: 3,
      movable: true,
      queued: true,
      tags: ['field'],
      networks: { power: { demand: 1 } },
      yields: { food: 0.5 },
      adjacency: [{ from: { terrain: ['water'] }, yields: { food: 1 } }],
      rules: [
        {
          rule: 'any',
          rules: [
            { rule: 'limit', max: 2 },
            { rule: 'in-zone', zone: 'base' },
          ],
        },
      ],
    },
    hall: {
      city: { radius: 1 },
      networks: { power: { supply: 2, range: 2 } },
      workers: { max: 2 },
      buildTime: 9,
    },
    tree: { shape: { circle: 0.4 }, data: { age: 1 }, configurable: true },
  },
  settings: { undoWindow: 'unlimited' },
};
const map = {
  legend: { '.': 'grass', '~': 'water' },
  rows: ['......', '....~.', '......', '......'],
  zones: { base: [{ x: 0, y: 0, width: 3, height: 2 }] },
  routes: { creeps: { from: [at(0, 3)], via: [at(3, 3)], to: [at(5, 3)] } },
  buildings: [{ kind: 'wall', at: at(0, 0), player: 'red' }],
};
const players = { red: { resources: { gold: 50 } } };
const HISTORY = [
  ['red', { type: 'place', kind: 'farm', at: at(2, 0), rotation: 90 }],
  ['red', { type: 'place', kind: 'tree', at: at(1.5, 2.5), data: { age: 2 } }],
  [HOST, { type: 'advance', time: 4 }],
  ['red', { type: 'upgrade', id: 1, to: 'gate' }],
  ['red', { type: 'batch', partial: true, commands: [{ type: 'place', kind: 'wall', at: at(0, 1) }] }],
  [HOST, { type: 'reveal', player: 'red', visible: [{ x: 0, y: 0, width: 6, height: 4 }] }],
  [HOST, { type: 'place', kind: 'hall', at: at(5, 1), player: 'red' }],
  ['red', { type: 'move', id: 2, to: at(2, 1) }],
  ['red', { type: 'undo' }],
  [HOST, { type: 'set-units', units: [{ at: at(1, 3), route: 'creeps' }] }],
];
const FUTURE = [
  ['red', { type: 'redo' }],
  ['red', { type: 'undo' }],
  ['red', { type: 'undo' }],
  [HOST, { type: 'damage', id: 1, amount: 3 }],
  [HOST, { type: 'advance', time: 5 }],
  [HOST, { type: 'set-terrain', at: at(5, 0), terrain: 'water' }],
  [HOST, { type: 'set-zone', zone: 'base', add: [at(5, 0)] }],
  [HOST, { type: 'grant', player: 'red', resources: { gold: 1 } }],
  [HOST, { type: 'add-player', player: 'blue' }],
  [HOST, { type: 'capture', id: 5, player: 'blue' }],
  ['red', { type: 'set-data', id: 3, data: [1] }],
  ['red', { type: 'repair', id: 1 }],
  ['red', { type: 'demolish', id: 2 }],
];

function play(world, steps) {
  return steps.map(([actor, command]) => world.execute(actor, command));
}

function playedWorld() {
  const world = createWorld({ catalog, map, players });
  expect(play(world, HISTORY).flatMap(({ issues }) => issues)).toEqual([]);
  return world;
}

/** Whatever was accepted must also play on, and save in a form that loads. */
function exercise(world, withCatalog = catalog) {
  play(world, [...FUTURE, ...HISTORY]);
  expect(loadWorld(JSON.stringify(world.save()), { catalog: withCatalog }).hash()).toBe(world.hash());
}

/** Reading may fail only with a `ContentError`, and using what was read may not fail at all. */
async function fuzz(inputs, read, use = () => undefined) {
  let refused = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    let result: unknown;
    try {
      result = await read(input);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      refused++;
      return;
    }
    use(result, input);
  });
  await fc.assert(property, SETTINGS);
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(SETTINGS.numRuns);
}

const asFiles = (sample) =>
  fc.oneof(damagedText(JSON.stringify(sample)), {
    weight: 3,
    arbitrary: damagedJson(sample).map((value) => JSON.stringify(value) ?? ''),
  });

test('catalogs', async () => {
  const read = (text) => createWorld({ catalog: readCatalog(text), map, players });
  await fuzz(asFiles(catalog), read, (world, text) => exercise(world, readCatalog(text)));
});

test('maps', async () => {
  await fuzz(
    asFiles(map),
    (text) => createWorld({ catalog, map: readMap(text), players }),
    (world) => exercise(world),
  );
});

test('saves', async () => {
  await fuzz(
    asFiles(playedWorld().save()),
    (text) => loadWorld(text, { catalog }),
    (world) => exercise(world),
  );
});

const blueprint = () => copyBlueprint(playedWorld(), { x: 0, y: 0, width: 4, height: 3 });

/** A blueprint string with a correct check, whatever it holds. */
function sealed(value) {
  const body = deflateRawSync(JSON.stringify(value) ?? '').toString('base64url');
  return `gp1.${body}.${hashJson(body).slice(0, 6)}`;
}

test('blueprints', async () => {
  const world = playedWorld();
  const texts = fc.oneof(damagedText(encodeBlueprint(blueprint())), damagedJson(blueprint()).map(sealed));
  const paste = (read) => world.preview('red', { type: 'paste', blueprint: read, at: at(1, 1) });
  await fuzz(texts, (text) => decodeBlueprint(world, text), paste);
});

test('commands get a report, and a refused one changes nothing', () => {
  const paste = ['red', { type: 'paste', blueprint: blueprint(), at: at(2, 1), partial: true }];
  const steps = [...HISTORY, ...FUTURE, paste].map(([actor, command]) =>
    fc.tuple(fc.constant(actor), damagedJson(command)),
  );
  const save = playedWorld().save();
  const property = fc.property(fc.array(fc.oneof(...steps), { minLength: 5 }), (commands) => {
    const world = loadWorld(save, { catalog });
    for (const [actor, command] of commands) {
      const before = world.hash();
      if (!world.execute(actor, command).ok) expect(world.hash()).toBe(before);
    }
    expect(loadWorld(JSON.stringify(world.save()), { catalog }).hash()).toBe(world.hash());
  });
  fc.assert(property, SETTINGS);
});

test('balance sheets', async () => {
  await fuzz(damagedText('Prices\nkind;gold;time;yields food\nwall;"1.200";1,5;\nfarm;3;4;0,5\n'), (text) =>
    applyBalanceSheet(catalog, text),
  );
});

const OBJECTS = `<objectgroup offsetx="2"><object name="spawn" x="1" y="1"/><object name="exit" gid="1" x="20" y="30"/>
<object name="pond" x="9" y="9" rotation="10"><polygon points="0,0 20,0 0,20"/></object></objectgroup>`;
const CHUNK = `<chunk x="-3" y="0" width="3" height="2">${base64([1, 2, 3, 0, 1, 1], deflateSync)}</chunk>`;
const TILED_JSON = {
  type: 'map',
  orientation: 'hexagonal',
  ...{ width: 2, height: 1, tilewidth: 16, tileheight: 16, hexsidelength: 8 },
  properties: [{ name: 'tips', type: 'list', value: [{ type: 'int', value: 1 }] }],
  tilesets: [
    {
      ...{ firstgid: 1, name: 'land', tiles: [{ id: 0, type: 'grass' }], image: 'a.png', columns: 2 },
      wangsets: [
        { colors: [{ name: 'water' }], wangtiles: [{ tileid: 1, wangid: [0, 1, 0, 1, 0, 1, 0, 1] }] },
      ],
    },
  ],
  layers: [
    { type: 'group', name: 'all', layers: [{ type: 'tilelayer', name: 'ground', data: [1, 2] }] },
    {
      type: 'objectgroup',
      objects: [
        { name: 'road', x: 1, y: 1, polyline: [at(0, 0), at(9, 9)] },
        { name: 'checkpoint', x: 8, y: 8, properties: [{ name: 'order', value: 1 }] },
        { name: 'hut', class: 'building', x: 8, y: 8, properties: [{ name: 'rotation', value: 60 }] },
      ],
    },
  ],
};
const ENTITY = {
  __identifier: 'Spawn',
  px: [4, 4],
  __pivot: [0, 0],
  fieldInstances: [{ __identifier: 'route', __value: 'a' }],
};
const LDTK_TILES = {
  defs: { tilesets: [{ uid: 1, relPath: 'a.png', enumTags: [{ enumValueId: 'water', tileIds: [0] }] }] },
  levels: [
    {
      ...{ identifier: 'One', pxWid: 16, pxHei: 8, bgRelPath: 'b.png', __bgPos: { scale: [1, 1] } },
      layerInstances: [
        {
          ...{
            __identifier: 'Floor',
            __type: 'Tiles',
            __cWid: 2,
            __cHei: 1,
            __gridSize: 8,
            __tilesetDefUid: 1,
          },
          gridTiles: [{ px: [8, 0], src: [0, 0], f: 1, t: 0 }],
        },
      ],
    },
  ],
};

test.each([
  ['TMX', damagedText(tmx(TILESET + layer('1,2,3,0,1,1') + OBJECTS, { orientation: 'staggered' }))],
  [
    'infinite TMX',
    damagedText(
      tmx(TILESET + layer(CHUNK, { format: 'encoding="base64" compression="zlib"' }), { infinite: 1 }),
    ),
  ],
  ['Tiled JSON', asFiles(TILED_JSON)],
  ['LDtk', asFiles(JSON.parse(ldtk({ levels: [ldtkLevel('One', [1, 2, 3, 0, 1, 1], [ENTITY])] })))],
  ['LDtk tile', asFiles(LDTK_TILES)],
  ['Moving AI', damagedText('type octile\nheight 2\nwidth 3\nmap\n.GS\n@TW\n')],
])('%s files', async (_, files) => {
  for (const options of [{}, { guess: true, art: true, layers: { all: 'sand' } }]) {
    await fuzz(
      files,
      (text) => importMap(text, options),
      ({ map }) => readMap(JSON.stringify(map)),
    );
  }
});
