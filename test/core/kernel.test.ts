import fc from 'fast-check';
import { createWorld, defineRule, HOST, LIMITS } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, catalogWith, codes, faultsOf, must, worldWith } from './example.js';

describe('listeners', () => {
  it('all hear an event although the first throws', () => {
    const logged = [];
    const world = worldWith(
      {},
      { logger: { level: 'error', write: ({ error }) => logged.push(error.message) } },
    );
    const heard = [];
    world.on('added', () => {
      throw new Error('first');
    });
    world.on('added', () => heard.push('second'));
    world.on('added', () => heard.push('third'));
    expect(world.execute('red', at('wall', 0, 0)).ok).toBe(true);
    expect([heard, logged, world.buildings().length]).toEqual([['second', 'third'], ['first'], 1]);
  });

  it('may run a command at once, whose events join the end of the queue', () => {
    const world = worldWith();
    const heard = [];
    const stop = world.on('added', () => {
      stop();
      heard.push(`placed ${world.execute('red', at('tower', 5, 5)).placed}`);
    });
    world.on('added', ({ building }) => heard.push(building.kind));
    world.on('resources', ({ delta }) => heard.push(delta));
    world.execute('red', at('wall', 0, 0));
    expect(heard).toEqual(['placed 2', 'wall', { wood: -10 }, 'tower', { gold: -50 }]);
  });

  it('hear each command as it was, though a listener reuses one object', () => {
    const world = worldWith();
    const columns = [];
    const stop = world.on('resources', () => {
      stop();
      const command = at('wall', 0, 0);
      for (const x of [1, 2]) world.execute('red', Object.assign(command, { at: { x, y: 0 } }));
    });
    world.on('executed', ({ command }) => columns.push(command.at.x));
    world.execute('red', at('wall', 0, 0));
    expect(columns).toEqual([0, 1, 2]);
  });

  it("keep a game's own counter in step", () => {
    const world = worldWith();
    const report = must(world, HOST, { type: 'set-resources', player: 'red', resources: { gold: 70 } });
    expect(report.events).toEqual([
      { type: 'resources', player: 'red', delta: { gold: -930 }, cause: 'set' },
    ]);
    expect(world.resources('red')).toEqual({ gold: 70, wood: 1000, food: 0 });
  });
});

describe('batches', () => {
  const commands = [at('wall', 0, 0), at('tower', 0, 0), at('wall', 1, 0)];

  it('are all or nothing, judged on what came before', () => {
    const world = worldWith();
    const report = world.execute('red', { type: 'batch', commands });
    expect(report).toMatchObject({
      ok: false,
      cost: { wood: 20, gold: 50 },
      placed: [],
      kept: [false, false, false],
    });
    expect([codes(report), report.pieces.map(({ ok }) => ok), world.buildings()]).toEqual([
      ['occupied'],
      [true, false, true],
      [],
    ]);
  });

  it('keep what they can when partial, and warn of the rest', () => {
    const world = worldWith();
    const report = world.execute('red', { type: 'batch', commands: [...commands, 'junk'], partial: true });
    expect(report).toMatchObject({ ok: true, placed: [1, 2], kept: [true, false, true, false] });
    expect([report.cost, report.issues.map(({ severity }) => severity)]).toEqual([
      { wood: 20 },
      ['warning', 'warning'],
    ]);
    expect(world.execute('red', { type: 'batch', commands, partial: true }).ok).toBe(false);
  });

  it('say once what the whole of them lacks', () => {
    const world = worldWith({}, { players: { red: { resources: { wood: 25 } } } });
    const walls = [0, 1, 2, 3, 4].map((x) => at('wall', x, 0));
    expect(world.preview('red', { type: 'batch', commands: walls }).issues).toMatchObject([
      { message: 'Short of 25 wood' },
    ]);
  });

  it('hold no undo, and have limits of size and depth', () => {
    const world = worldWith();
    const grant = { type: 'grant', player: 'red', resources: { gold: 1 } };
    const nest = (depth) => (depth === 0 ? grant : { type: 'batch', commands: [nest(depth - 1)] });
    const flat = (count) => ({ type: 'batch', commands: Array(count).fill(grant) });
    const endless = { type: 'batch', commands: [] };
    endless.commands.push(endless);
    expect([nest(LIMITS.nesting), flat(LIMITS.batch)].map((batch) => world.preview(HOST, batch).ok)).toEqual([
      true,
      true,
    ]);
    const split = { type: 'batch', commands: [flat(6000), flat(6000)], partial: true };
    const paste = {
      type: 'paste',
      at: { x: 0, y: 0 },
      blueprint: { grid: 'square', pieces: Array(6000).fill({ kind: 'wall', at: { x: 0, y: 0 } }) },
    };
    for (const batch of [
      { type: 'batch', commands: [paste, paste] },
      nest(33),
      flat(10_001),
      split,
      endless,
      { type: 'batch', commands: [{ type: 'undo' }] },
    ]) {
      expect(codes(world.execute(HOST, batch))).toEqual(['invalid-command']);
    }
  });
});

describe('bad input', () => {
  it('gets a report for any value at all', () => {
    const world = worldWith();
    const hash = world.hash();
    const anything = fc.anything({
      withBigInt: true,
      withMap: true,
      withNullPrototype: true,
      withSparseArray: true,
    });
    const types = fc.constantFrom('place', 'move', 'paste', 'grant', 'damage', 'set-zone', 'set-terrain');
    const shaped = fc.record({
      type: types,
      kind: anything,
      at: anything,
      id: anything,
      resources: anything,
    });
    fc.assert(
      fc.property(fc.oneof(anything, shaped), fc.constantFrom('red', HOST), (command, actor) => {
        expect(codes(world.execute(actor, command))).toContain('invalid-command');
      }),
      { seed: 3, numRuns: 500 },
    );
    const trap = new Proxy({}, { get: () => JSON.parse('') });
    for (const command of [
      trap,
      Symbol(),
      () => 1,
      at('wall', Number.NaN, 0),
      at('wall', 0.5, 0),
      { type: 'place', kind: 'wall' },
    ]) {
      expect(codes(world.execute('red', command))).toEqual(['invalid-command']);
    }
    expect(world.hash()).toBe(hash);
  });

  it('lists every fault of a catalog with its path and a remedy', () => {
    const catalog = catalogWith({
      wall: { upgrades: ['gait'], health: 0, range: 4 },
      tower: {
        footprint: ['xx', 'x'],
        cost: { glod: 1.5 },
        rules: [{ rule: 'nera' }, { rule: 'near', tags: ['towr'] }],
      },
    });
    expect(faultsOf(() => createWorld({ catalog, map: { rows: [['grass']] } }))).toEqual([
      'buildings.wall.health: cannot be 0; use -1, or leave it out, for the indestructible',
      'buildings.wall.upgrades[0]: no building "gait"; did you mean "gate"?',
      `buildings.wall.range: no field "range"; put the game's own fields under "properties"`,
      'buildings.tower.footprint: has rows of unequal length; pad them with .',
      'buildings.tower.cost.glod: no resource "glod"; did you mean "gold"?',
      'buildings.tower.cost.glod: expected a whole number, not 1.5',
      'buildings.tower.rules[0].rule: no rule "nera"; did you mean "near"?',
      'buildings.tower.rules[1].tags[0]: no tag "towr"; did you mean "tower"?',
      'buildings.tower.rules[1].distance: is missing; add a whole number',
    ]);
  });

  it('lets no fault of a catalog hide another', () => {
    const kinds = { wall: { cost: { wood: Number.NaN }, helth: 1 }, tower: { size: [1, 1] } };
    expect(faultsOf(() => worldWith(kinds)).map((fault) => fault.split(':')[0])).toEqual([
      'buildings.wall.cost.wood',
      'buildings.wall.helth',
      'buildings.tower',
    ]);
  });

  it("takes an engine's vector for a cell", () => {
    const vector = Object.assign(Object.create({ isVector2: true }), { x: 1, y: 1 });
    expect(worldWith().execute('red', { type: 'place', kind: 'wall', at: vector }).ok).toBe(true);
  });

  it('lists every fault of a map', () => {
    expect(
      faultsOf(() => worldWith({}, { map: { legend: { '.': 'gras' }, rows: ['..', '.#', '.'] } })),
    ).toEqual([
      'legend["."]: no terrain "gras"; did you mean "grass"?',
      'rows[1]: "#" at column 1 is not in the legend; add it there',
      'rows[2]: has 1 cells, but the first row has 2; make them equal',
    ]);
    const map = {
      rows: ['.~'],
      zones: { camp: [{ x: 2, y: 0 }] },
      buildings: [{ kind: 'wall', at: { x: 1, y: 0 } }],
    };
    expect(faultsOf(() => worldWith({}, { map }))).toEqual([
      'zones.camp[0]: lies off the map, whose cells run from 0,0 to 1,0',
      'buildings[0]: "wall" at 1,0: Cannot build on water',
    ]);
  });

  it('refuses a map or a rule past the limits', () => {
    for (const rows of [['.'.repeat(4097)], Array(4097).fill('.')]) {
      expect(faultsOf(() => worldWith({}, { map: { rows } }))[0]).toContain('the limit is 4096 by 4096');
    }
    const nest = (depth) => (depth === 0 ? { rule: 'at-edge' } : { rule: 'not', rules: [nest(depth - 1)] });
    expect(faultsOf(() => worldWith({ wall: { rules: [nest(LIMITS.nesting - 1)] } }))).toEqual([]);
    for (const depth of [LIMITS.nesting, 1000])
      expect(faultsOf(() => worldWith({ wall: { rules: [nest(depth)] } }))[0]).toContain(
        'nested more than 32',
      );
  });

  it('does not let a rule run commands on its own world', () => {
    const meddler = defineRule({
      name: 'test:meddler',
      check: () => world.execute('red', at('farm', 9, 9)).ok,
    });
    const world = worldWith({ wall: { rules: [{ rule: 'test:meddler' }] } }, { rules: [meddler] });
    expect(() => world.execute('red', at('wall', 0, 0))).toThrow('A rule cannot run commands');
    expect(must(world, 'red', at('farm', 9, 9)).placed).toEqual([1]);
  });
});
