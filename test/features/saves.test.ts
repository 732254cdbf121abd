import { createWorld, defineFeature, getState, getTimer, HOST, loadWorld } from 'groundplan';
import { readCatalog } from 'groundplan/importers';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, faultsOf, must, stored } from '../core/example.js';
import { DO, doing, paint, UNDO, worldOf } from './paint.js';

const catalog = catalogWith(
  { hut: { movable: true, health: 10 } },
  { undoWindow: 'unlimited' },
  { rubble: {} },
);

function painted() {
  const world = worldOf(paint);
  must(world, 'red', { type: 'game:paint', id: build(world, 'hut', 0, 0), color: 'blue' });
  return world;
}

describe('a save', () => {
  it('keeps state through a move, a capture and a load, with its undo', () => {
    const world = painted();
    const loaded = loadWorld(stored(world), { catalog, features: [paint] });
    expect(loaded.hash()).toBe(world.hash());
    must(loaded, 'red', UNDO);
    must(world, HOST, {
      type: 'batch',
      commands: [
        { type: 'move', id: 1, to: { x: 3, y: 3 } },
        { type: 'capture', id: 1, player: 'blue' },
      ],
    });
    expect([loaded, world].map((one) => getState(one, paint).color.get(1))).toEqual(['white', 'blue']);
  });

  it('names its features, and loads without one only with onDrop', () => {
    const save = stored(painted());
    expect(faultsOf(() => loadWorld(save, { catalog }))).toEqual([
      'features["game:paint"]: the save needs the feature "game:paint"; pass it in "features", or "onDrop" to load without it',
    ]);
    const losses = [];
    const world = loadWorld(save, { catalog, onDrop: (loss) => losses.push(loss) });
    expect([losses.length, world.buildings().length, codes(world.execute('red', UNDO))]).toEqual([
      1,
      1,
      ['nothing-to-undo'],
    ]);
  });

  it('is refused with a value of the wrong type, or from a later version', () => {
    const damaged = (change) => {
      const save = stored(painted());
      change(save.features['game:paint']);
      return faultsOf(() => loadWorld(save, { catalog, features: [paint] }));
    };
    expect(damaged(({ state }) => Object.assign(state.color, { 1: 5 }))).toEqual([
      'features["game:paint"].state.color["1"]: expected text, not 5',
    ]);
    expect(damaged((feature) => Object.assign(feature, { version: 2 }))[0]).toContain(
      'is version 2, but this game has version 1',
    );
  });

  it("goes through a feature's migrations, timers included", () => {
    const first = doing(
      (tx) => {
        tx.state.gold.set('red', 3);
        tx.schedule(5, DO, { key: 'next' });
      },
      { state: { gold: { per: 'player', default: 0 } } },
    );
    const world = worldOf(first);
    must(world, 'red', DO);
    const third = defineFeature({
      name: 'game:test',
      version: 3,
      state: { cents: { per: 'player', default: 0 } },
      commands: { 'game:pay': { run() {} } },
      migrations: {
        2: ({ state, timers }) => ({ state: { cents: { red: state.gold.red * 100 } }, timers }),
        3: ({ state, timers }) => ({
          state,
          timers: timers.map((timer) => ({ ...timer, command: { type: 'game:pay' } })),
        }),
      },
    });
    const loaded = loadWorld(world.save(), { catalog, features: [third] });
    expect([
      getState(loaded, third).cents.get('red'),
      getTimer(loaded, third, { key: 'next' }).command,
    ]).toEqual([300, { type: 'game:pay' }]);
    expect(codes(loaded.execute('red', UNDO))).toEqual(['nothing-to-undo']);
  });

  it("puts the names in state into today's", () => {
    const feature = doing((tx) => tx.state.liked.set(['hut', 'wall']), {
      state: { liked: { per: 'world', type: 'kind[]', default: [] } },
    });
    const world = worldOf(feature);
    must(world, 'red', DO);
    const renamed = {
      catalog: catalogWith({ shed: {} }, {}, { rubble: {} }),
      renames: { kinds: { hut: 'shed' } },
      features: [feature],
    };
    expect(getState(loadWorld(world.save(), renamed), feature).liked.get()).toEqual(['shed', 'wall']);
  });

  it('sets a feature up once, when it first has it', () => {
    const census = defineFeature({
      name: 'game:census',
      state: { counts: { per: 'world', default: [] } },
      setup: (tx) => tx.state.counts.set([...tx.state.counts.get(), tx.buildings().length]),
    });
    const options = { catalog, features: [paint, census] };
    const gained = loadWorld(painted().save(), options);
    const fresh = worldOf(census, {
      map: { buildings: [0, 1].map((x) => ({ kind: 'hut', at: { x, y: 0 } })) },
    });
    expect(
      [gained, loadWorld(gained.save(), options), fresh].map((world) => getState(world, census).counts.get()),
    ).toEqual([[1], [1], [2]]);
  });
});

describe("a feature's catalog fields and rules", () => {
  const permits = defineFeature({
    name: 'game:permits',
    state: { level: { per: 'player', default: 0 } },
    fields: { kind: { 'game:level': 'count' } },
    commands: { 'game:do': { run: (tx) => tx.state.level.set(tx.actor, 2) } },
    rules: {
      'game:permit': {
        anywhere: true,
        check: ({ kind, owner }, { state, fields }) =>
          state.level.get(owner) >= (fields.kind(kind)['game:level'] ?? 0),
      },
    },
  });
  const kinds = (level) => ({ hut: { 'game:level': level, rules: [{ rule: 'game:permit' }] } });

  it('are read by its rules, with its state', () => {
    const world = worldOf(permits, { kinds: kinds(2) });
    expect(codes(world.preview('red', at('hut', 0, 0)))).toEqual(['game:permit']);
    for (const command of [DO, at('hut', 0, 0)]) must(world, 'red', command);
  });

  it('are checked with the catalog, and left alone by a reader that lacks the feature', () => {
    expect(faultsOf(() => worldOf(permits, { kinds: kinds(-1) }))).toEqual([
      'buildings.hut["game:level"]: must be at least 0, not -1',
    ]);
    const text = JSON.stringify({ buildings: { hut: { 'game:level': 'high' } } });
    const read = readCatalog(text);
    expect(faultsOf(() => readCatalog(text, { features: [permits] }))).toHaveLength(1);
    expect(faultsOf(() => createWorld({ catalog: read, map: { rows: [['void']] } }))[0]).toContain(
      'pass the feature that defines it',
    );
  });
});
