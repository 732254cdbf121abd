import { findPath, getQueue, getWorkers, HOST, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { migrate } from '../../src/world/save.js';
import { at, build, catalogWith, faultsOf, must, RICH, stored, worldWith } from './example.js';

describe('saves', () => {
  it('forget nothing', () => {
    const kinds = { hall: { buildTime: 9, workers: { max: 3 } }, tree: { shape: { circle: 0.4 } } };
    const world = worldWith(kinds, { players: { red: { ...RICH, workers: 3 } } });
    const commands = [
      at('wall', 1, 0),
      at('hall', 5, 5),
      at('wall', 7, 7, { queue: true }),
      at('wall', 9, 9, { queue: true }),
      at('tree', 7.5, 3.2, { rotation: 33 }),
    ];
    must(world, 'red', {
      type: 'batch',
      commands: [...commands, { type: 'assign-workers', id: 2, workers: 2 }],
    });
    world.advance(0.5);
    must(world, 'red', { type: 'pause', id: 1 });

    const loaded = loadWorld(JSON.stringify(world.save()), { catalog: catalogWith(kinds) });
    expect([loaded.buildings(), loaded.hash()]).toEqual([world.buildings(), world.hash()]);
    expect([getWorkers(loaded, 'red').free, getQueue(loaded, { player: 'red' }).map(({ id }) => id)]).toEqual(
      [1, [3, 4]],
    );
    expect(findPath(loaded, { x: 0, y: 0 }, { x: 2, y: 0 }).length).toBe(4);
    expect(loaded.advance(9)).toEqual(world.advance(9));
  });

  it('survive a rebalanced catalog', () => {
    const world = worldWith();
    const ids = [build(world, 'wall', 0, 0), build(world, 'wall', 2, 0)];
    must(world, HOST, { type: 'damage', id: ids[0], amount: 65 });
    const healthUnder = (health) =>
      loadWorld(stored(world), { catalog: catalogWith({ wall: { health } }) })
        .buildings()
        .map((one) => one.health);
    expect([healthUnder(200), healthUnder(50), healthUnder(-1)]).toEqual([
      [140, 200],
      [1, 50],
      [null, null],
    ]);
  });

  describe('whose catalog has lost things', () => {
    const world = worldWith({ hut: {} });
    for (const command of [at('hut', 0, 0), at('hut', 2, 0), at('wall', 4, 0), at('wall', 5, 0)])
      must(world, 'red', command);
    const catalog = catalogWith({ wall: { size: [2, 1] }, cabin: {} });

    it('list them, and drop nothing', () => {
      const remedy = '; pass "renames", or "onDrop" to load without it';
      expect(faultsOf(() => loadWorld(stored(world), { catalog }))).toEqual([
        `buildings.rows[0]: the catalog has no building "hut", which the save names 2 times${remedy}`,
        `buildings.rows[3]: "wall" 4 at 5,0 now collides with "wall" 3${remedy}`,
      ]);
    });

    it('drop them when asked, and tell', () => {
      const losses = [];
      const loaded = loadWorld(stored(world), { catalog, onDrop: (loss) => losses.push(loss) });
      expect([loaded.buildings().map(({ id }) => id), losses.length]).toEqual([[3], 2]);
    });

    it('follow renames, in undo too', () => {
      const renamed = {
        resources: ['gold', 'timber', 'food'],
        terrains: { meadow: {} },
        buildings: { cabin: {}, wall: {} },
      };
      const renames = {
        kinds: { hut: 'cabin' },
        resources: { wood: 'timber' },
        terrains: { grass: 'meadow' },
      };
      const loaded = loadWorld(stored(world), { catalog: renamed, renames });
      expect([loaded.building(1).kind, loaded.terrainAt({ x: 0, y: 0 })]).toEqual(['cabin', 'meadow']);
      expect(loaded.execute('red', { type: 'undo' }).refund).toEqual({ timber: 10 });
    });
  });

  it('do not bring a step back into reach under a longer window', () => {
    const world = worldWith();
    must(world, 'red', at('farm', 0, 0));
    world.advance(50);
    const loaded = loadWorld(stored(world), { catalog: catalogWith({}, { undoWindow: 60 }) });
    expect(loaded.execute('red', { type: 'undo' }).ok).toBe(false);
  });

  it('list what has lost its city, or now needs a tile', () => {
    const world = worldWith({ town: { city: { radius: 1 } }, store: { needsTile: false } });
    must(world, 'red', { type: 'place', kind: 'store', city: build(world, 'town', 5, 5) });
    const faults = (kinds) =>
      faultsOf(() => loadWorld(stored(world), { catalog: catalogWith(kinds) })).join();
    expect(faults({ town: {}, store: { needsTile: false } })).toContain('"store" 2 has lost its city');
    expect(faults({ town: { city: { radius: 1 } }, store: {} })).toContain('now needs a tile');
  });

  it('say what is wrong with them', () => {
    const save = stored(worldWith());
    const faults = (input) => faultsOf(() => loadWorld(input, { catalog: catalogWith() })).join('\n');
    expect(faults(JSON.stringify(save).slice(0, -20))).toContain('truncated');
    expect(faults({ ...save, buildings: undefined })).toContain(
      'buildings: is missing; the save is truncated',
    );
    expect(faults({ ...save, version: 2 })).toContain('newer version');
    expect(faults({ ...save, land: { ...save.land, cells: [1, 5] } })).toContain(
      'land.cells: does not cover the map',
    );
    for (const foreign of [null, 7, [], { rows: [] }])
      expect(faults(foreign)).toBe('is not a Groundplan save');
  });

  it('pass through each migration after their own version, in order', () => {
    const migrations = ['a', 'b', 'c'].map((letter) => (save) => ({ trail: save.trail + letter }));
    const from = (version) => migrate({ format: 'groundplan-save', version, trail: '' }, migrations);
    expect([from(1), from(3), from(4)]).toEqual(
      ['abc', 'c', ''].map((trail) => ({ format: 'groundplan-save', version: 4, trail })),
    );
  });
});
