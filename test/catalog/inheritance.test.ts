import { createWorld, defineFeature, getCatalog, getKind, getKinds, HOST, loadWorld } from 'groundplan';
import { readCatalog } from 'groundplan/importers';
import { describe, expect, it } from 'vitest';
import { at, codes, faultsOf, must, RICH, stored } from '../core/example.js';

const map = { legend: { '.': 'grass', '^': 'hill', '~': 'water' }, rows: ['....^^~~', '........'] };
const catalogOf = (buildings) => ({
  resources: ['gold', 'wood'],
  terrains: { grass: {}, hill: {}, water: { buildable: false } },
  buildings,
  settings: { undoWindow: 'unlimited' },
});
const worldOf = (buildings, more = {}) =>
  createWorld({ catalog: catalogOf(buildings), map, players: { red: RICH }, ...more });
const resolved = (buildings, kind) => getKind(worldOf(buildings), kind).definition;

const onGrass = { rule: 'on-terrain', terrain: ['grass'] };
const limit = (max, more = {}) => ({ rule: 'limit', max, ...more });

describe('extends', () => {
  it('appends lists, merges records by key and replaces the rest', () => {
    const base = {
      abstract: true,
      tags: ['home'],
      rules: [onGrass],
      adjacency: [{ yields: { gold: 1 } }],
      cost: { gold: 5, wood: 10 },
      properties: { range: 1, look: { color: 'red' } },
      networks: { power: { demand: 1, range: 2 }, water: { demand: 1 } },
      data: { a: 1 },
      health: 10,
      armor: 1,
    };
    const villa = {
      extends: 'base',
      tags: ['rich', 'home'],
      rules: [limit(1)],
      adjacency: [{ yields: { gold: 2 } }],
      cost: { wood: 0 },
      properties: { look: { roof: 'flat' } },
      networks: { power: { demand: 3 } },
      data: { b: 2 },
      health: 20,
    };
    expect(resolved({ villa, base }, 'villa')).toEqual({
      extends: [],
      tags: ['home', 'rich'],
      rules: [onGrass, limit(1)],
      adjacency: [{ yields: { gold: 1 } }, { yields: { gold: 2 } }],
      cost: { gold: 5, wood: 0 },
      properties: { range: 1, look: { roof: 'flat' } },
      networks: { power: { demand: 3 }, water: { demand: 1 } },
      data: { b: 2 },
      health: 20,
      armor: 1,
    });
  });

  it('leaves a parent and its other heirs as they were', () => {
    const hut = { cost: { wood: 1 }, rules: [onGrass] };
    const kinds = { hut, a: { extends: 'hut', cost: { gold: 2 }, rules: [limit(1)] }, b: { extends: 'hut' } };
    expect(resolved(kinds, 'hut')).toEqual({ cost: { wood: 1 }, rules: [onGrass] });
    expect(resolved(kinds, 'b')).toEqual({ extends: [], cost: { wood: 1 }, rules: [onGrass] });
  });

  it("inherits once through a diamond, and keeps a parent's override of the top", () => {
    const kinds = {
      top: { abstract: true, rules: [onGrass], health: 1, armor: 1 },
      left: { abstract: true, extends: 'top', rules: [limit(1)], health: 2, armor: 2 },
      right: { abstract: true, extends: 'top', rules: [limit(2)], armor: 3 },
      bottom: { extends: ['left', 'right'] },
    };
    expect(resolved(kinds, 'bottom')).toMatchObject({
      rules: [onGrass, limit(1), limit(2)],
      health: 2,
      armor: 3,
    });
  });

  it("replaces a rule that has the same id, and the parent's room", () => {
    const kinds = {
      hut: { size: [2, 2], rules: [limit(1, { id: 'cap' }), onGrass] },
      barn: { extends: 'hut', footprint: ['x+'], rules: [limit(3, { id: 'cap' })] },
    };
    expect(resolved(kinds, 'barn')).toEqual({
      extends: [],
      footprint: ['x+'],
      rules: [limit(3, { id: 'cap' }), onGrass],
    });
  });

  it("inherits a game's own fields", () => {
    const loot = defineFeature({ name: 'game:loot', fields: { kind: { 'game:loot': 'amounts' } } });
    const kinds = { a: { 'game:loot': { gold: 1 } }, b: { extends: 'a', 'game:loot': { wood: 2 } } };
    expect(getKind(worldOf(kinds, { features: [loot] }), 'b').definition['game:loot']).toEqual({
      gold: 1,
      wood: 2,
    });
  });

  it('does not make a kind count as its parent', () => {
    const world = worldOf({
      hut: { rules: [limit(1)] },
      villa: { extends: 'hut' },
      shop: { rules: [{ rule: 'requires', kinds: ['hut'] }] },
    });
    must(world, 'red', at('villa', 0, 0));
    expect(codes(world.preview('red', at('villa', 1, 0)))).toEqual(['limit']);
    expect(codes(world.preview('red', at('shop', 1, 0)))).toEqual(['requires']);
    must(world, 'red', at('hut', 1, 0));
  });

  it('keeps abstract kinds out of the world', () => {
    const world = worldOf({ base: { abstract: true }, hut: { extends: 'base' } });
    expect(getKinds(world).map(({ kind }) => kind)).toEqual(['hut']);
    expect(codes(world.execute(HOST, at('base', 0, 0)))).toEqual(['unknown-kind']);
  });

  it("gives a catalog that makes the same world, as the autosave's replay needs", () => {
    const world = worldOf({ base: { abstract: true, rules: [onGrass] }, hut: { extends: 'base' } });
    const twin = createWorld({ catalog: getCatalog(world), map, players: { red: RICH } });
    for (const one of [world, twin]) {
      const [id] = must(one, HOST, at('hut', 4, 0, { player: 'red' })).placed;
      must(one, 'red', { type: 'demolish', id });
    }
    expect(getCatalog(twin)).toEqual(getCatalog(world));
    expect(twin.hash()).toBe(world.hash());
  });
});

describe('faults', () => {
  const faults = (kinds) => faultsOf(() => worldOf(kinds));

  it('names a cycle once', () => {
    expect(
      faults({
        a: { extends: 'b' },
        b: { extends: ['d', 'c'] },
        c: { extends: 'a' },
        d: {},
        e: { extends: 'a' },
      }),
    ).toEqual(['buildings.c.extends: makes a cycle: "c" -> "a" -> "b" -> "c"; remove one link']);
    expect(faults({ a: { extends: ['a'] } })).toEqual([
      'buildings.a.extends[0]: makes a cycle: "a" -> "a"; remove one link',
    ]);
  });

  it('names an unknown parent, and an abstract kind where a real one is needed', () => {
    expect(
      faults({
        base: { abstract: true },
        a: { extends: 'bsae' },
        b: { upgrades: ['base'] },
        c: { extends: 3 },
      }),
    ).toEqual([
      'buildings.a.extends: no building "bsae"; did you mean "base"?',
      'buildings.b.upgrades[0]: "base" is abstract, so no building is one; name the kinds that extend it, or a tag',
      'buildings.c.extends: expected text, not 3',
    ]);
  });

  it('survives parents that are no objects, or have names that objects have', () => {
    expect(faults({ a: null, b: { extends: 'a' }, c: { extends: 'constructor' } })).toHaveLength(2);
  });

  it("gives a parent's fault once, where it is written, with its line and column", () => {
    const text = `{ "resources": ["gold"], "buildings": {
  "a": { "extends": "base", "takes": "edge" },
  "b": { "extends": "base", "takes": "edge" },
  "c": { "extends": "paid" }, "d": { "extends": "paid" }, "e": { "extends": "odd" },
  "base": { "abstract": true, "rotatable": false },
  "paid": { "abstract": true, "cost": { "glod": 1 } },
  "odd": { "abstract": true, "size": [1, 1], "footprint": ["x"] }
} }`;
    expect(() => readCatalog(text, { file: 'game.json' })).toThrow(
      `The catalog has 3 faults:
  game.json:6:41: buildings.paid.cost.glod: no resource "glod"; did you mean "gold"?
  game.json:5:31: buildings.base.rotatable: cannot be false with takes: "edge", since its rotation picks the side (inherited by "a" and 1 more)
  game.json:7:3: buildings.odd: has both size and footprint; keep one (inherited by "e")`,
    );
  });

  it('traces a key of a merged record, and names no heir when the parent has the fault too', () => {
    const pump = { networks: { water: { priority: 1, whenShort: 'work' } } };
    const found = faults({ big: { extends: 'pump', networks: { power: { demand: 1 } } }, pump });
    expect(found).toEqual([
      expect.stringMatching(/^buildings\.pump\.networks\.water\.priority: .*keep one$/),
    ]);
  });

  it('lets an abstract kind be incomplete', () => {
    const kinds = {
      joined: { abstract: true, sockets: [[1, 0]] },
      fence: { extends: 'joined', shape: { circle: 1 } },
    };
    expect(faults(kinds)).toEqual([]);
  });

  it('refuses a chain that is too long, in either order, and a catalog that would grow too large', () => {
    const chain = (length) => Array.from({ length }, (_, n) => [`k${n}`, n ? { extends: `k${n - 1}` } : {}]);
    expect(faults(Object.fromEntries(chain(33)))).toEqual([]);
    expect(faults(Object.fromEntries(chain(33).reverse()))).toEqual([]);
    for (const entries of [chain(34), chain(20_000).reverse()])
      expect(faults(Object.fromEntries(entries))[0]).toMatch(/extends: is nested more than 32 deep/);
    const base = { properties: { list: Array(50_000).fill(0) } };
    const heirs = Array.from({ length: 5000 }, (_, n) => [`k${n}`, { extends: 'base' }]);
    expect(faults({ base, ...Object.fromEntries(heirs) })).toEqual([
      expect.stringMatching(/^is too large with/),
    ]);
  });
});

describe('a saved undo step', () => {
  const nearWater = { rule: 'near', terrain: ['water'], distance: 1 };
  const nearGrass = { rule: 'near', terrain: ['grass'], distance: 9 };
  const parent = (...rules) => ({ abstract: true, rules });
  const layouts = {
    flat: { hut: { rules: [nearGrass, nearWater, limit(9)] } },
    'all in a parent': { base: parent(nearGrass, nearWater, limit(9)), hut: { extends: 'base' } },
    'one in a parent': { base: parent(nearWater), hut: { extends: 'base', rules: [nearGrass, limit(9)] } },
    'more inherited': {
      base: parent(onGrass, { ...nearGrass, distance: 8 }),
      hut: { extends: 'base', rules: [nearGrass, nearWater, limit(9)] },
    },
  };

  /** A gift that breaks a rule is sold, so the undo must be excused that rule. */
  function savedAfterSale(kinds) {
    const world = worldOf(kinds);
    const [id] = must(world, HOST, at('hut', 0, 0, { player: 'red' })).placed;
    must(world, 'red', { type: 'demolish', id });
    expect(stored(world).history.steps[0].excused).toHaveLength(1);
    return world;
  }
  const names = Object.keys(layouts);

  it.each(names.flatMap((from) => names.map((to) => [from, to])))('survives from %s to %s', (from, to) => {
    const world = savedAfterSale(layouts[from]);
    const loaded = loadWorld(stored(world), { catalog: catalogOf(layouts[to]) });
    if (from === to) expect(loaded.hash()).toBe(world.hash());
    expect(codes(loaded.execute('red', { type: 'undo' }))).toEqual([]);
    expect(loaded.buildingAt({ x: 0, y: 0 })?.kind).toBe('hut');
  });

  it('is excused no other rule than before', () => {
    const save = stored(savedAfterSale(layouts['one in a parent']));
    const loaded = loadWorld(save, { catalog: catalogOf(layouts['more inherited']) });
    expect(stored(loaded).history.steps[0].excused).toEqual(save.history.steps[0].excused);
    const stricter = { base: parent(limit(0)), hut: { extends: 'base', rules: [nearGrass, nearWater] } };
    const flatSave = stored(savedAfterSale(layouts.flat));
    expect(
      codes(loadWorld(flatSave, { catalog: catalogOf(stricter) }).execute('red', { type: 'undo' })),
    ).toEqual(['limit']);
  });

  it("survives a change to the rule's numbers, and a new name for the kind", () => {
    const save = stored(savedAfterSale(layouts['all in a parent']));
    const catalog = catalogOf({ base: parent({ ...nearWater, distance: 2 }), cabin: { extends: 'base' } });
    const loaded = loadWorld(save, { catalog, renames: { kinds: { hut: 'cabin' } } });
    expect(codes(loaded.execute('red', { type: 'undo' }))).toEqual([]);
  });
});
