import {
  createWorld,
  defineRule,
  findLegalCells,
  findNearestLegalCell,
  getBuildingsIn,
  getKinds,
  HOST,
  loadWorld,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, catalogWith, codes, faultsOf, must, stored, text, worldWith } from './example.js';

describe('placing', () => {
  it('changes nothing by hovering', () => {
    const world = worldWith();
    const wall = build(world, 'wall', 1, 1);
    const hash = world.hash();
    const report = world.preview('red', at('tower', 1, 1));
    expect(report).toMatchObject({ ok: false, cost: { gold: 50 }, placed: [], events: [] });
    expect(report.issues).toMatchObject([{ code: 'occupied', cells: [{ x: 1, y: 1 }] }]);
    expect([world.buildingAt({ x: 1, y: 1 })?.id, world.hash()]).toEqual([wall, hash]);
  });

  it('looks again at the commit', () => {
    const world = worldWith();
    expect(['red', 'blue'].map((player) => world.preview(player, at('wall', 1, 1)).ok)).toEqual([true, true]);
    must(world, 'red', at('wall', 1, 1));
    expect(codes(world.execute('blue', at('wall', 1, 1)))).toEqual(['occupied']);
    expect(world.resources('blue').wood).toBe(1000);
  });

  it('charges nothing when a custom rule throws', () => {
    const broken = defineRule({
      name: 'test:broken',
      check() {
        throw new Error('broken');
      },
    });
    const world = worldWith({ tower: { rules: [{ rule: 'test:broken' }] } }, { rules: [broken] });
    const hash = world.hash();
    expect(() => world.execute('red', at('tower', 1, 1))).toThrow('broken');
    expect([world.hash(), world.resources('red').gold, world.buildingAt({ x: 1, y: 1 })]).toEqual([
      hash,
      1000,
      undefined,
    ]);
    expect(must(world, 'red', at('wall', 1, 1)).placed).toEqual([1]);
  });

  it('never takes half a price', () => {
    const players = { red: { resources: { wood: 10, gold: 9 } } };
    const world = worldWith({ hut: { cost: { wood: 10, gold: 10 } } }, { players });
    expect(world.execute('red', at('hut', 0, 0)).issues).toMatchObject([
      { code: 'cannot-afford', message: 'Short of 1 gold', params: { missing: { gold: 1 } } },
    ]);
    expect(world.resources('red')).toEqual({ wood: 10, gold: 9, food: 0 });
  });

  it.each([90, -270, 450])('turns by %i in the ghost, the rules and the save', (rotation) => {
    const world = worldWith({}, { map: { rows: ['...', '...', '^^^'] } });
    const cells = '0,0 1,0 2,0 0,1 1,1 2,1';
    expect(codes(world.preview('red', at('farm', 0, 0)))).toEqual(['terrain']);
    expect(text(must(world, 'red', at('farm', 0, 0, { rotation })).pieces[0].cells)).toBe(cells);
    const loaded = loadWorld(stored(world), { catalog: catalogWith() }).building(1);
    expect([text(loaded.cells), loaded.rotation]).toEqual([cells, 90]);
  });

  it('mirrors first and then turns clockwise, and comes full circle', () => {
    const world = worldWith({ hook: { footprint: ['xxx', 'x.+'] } });
    const shape = (rotation, mirrored) => {
      const [{ cells, clear }] = world.preview('red', at('hook', 0, 0, { rotation, mirrored })).pieces;
      return `${text(cells)} + ${text(clear)}`;
    };
    expect(shape(90, false)).toBe('0,0 1,0 1,1 1,2 + 0,2');
    expect(shape(0, true)).toBe('0,0 1,0 2,0 2,1 + 0,1');
    expect(shape(90, true)).toBe('1,0 1,1 0,2 1,2 + 0,0');
    expect([shape(360, false), shape(-720, true)]).toEqual([shape(0, false), shape(0, true)]);
    expect(codes(world.preview('red', at('hook', 0, 0, { rotation: 60 })))).toEqual(['invalid-command']);
  });

  it('turns about the first taken cell on a hex grid, in any row', () => {
    const world = worldWith({ pair: { footprint: ['.xx'] } }, { map: { grid: 'hex-odd-r' } });
    const cells = (y, rotation) => text(world.preview('red', at('pair', 4, y, { rotation })).pieces[0].cells);
    expect([cells(4, 0), cells(4, 60), cells(5, 60), cells(4, 180)]).toEqual([
      '4,4 5,4',
      '4,4 4,5',
      '4,5 5,6',
      '3,4 4,4',
    ]);
    expect(codes(world.preview('red', at('pair', 4, 4, { rotation: 90 })))).toEqual(['invalid-command']);
  });

  it('does not count a corner as a side', () => {
    const nextTo = { rule: 'next-to', kinds: ['wall'] };
    const world = worldWith({ door: { rules: [nextTo] }, lamp: { rules: [{ ...nextTo, diagonal: true }] } });
    build(world, 'wall', 1, 1);
    const verdicts = [at('door', 2, 2), at('door', 2, 1), at('lamp', 2, 2)].map(
      (one) => world.preview('red', one).ok,
    );
    expect(verdicts).toEqual([false, true, true]);
  });

  it('keeps exits clear both ways, and lets exits and walkable cells share one', () => {
    const world = worldWith({ depot: { footprint: ['x+'] }, rug: { walkable: true } });
    const depot = build(world, 'depot', 0, 0);
    build(world, 'wall', 6, 0);
    expect(world.building(depot).clear).toEqual([{ x: 1, y: 0 }]);
    expect(codes(world.preview('red', at('wall', 1, 0)))).toEqual(['blocks-exit']);
    expect(codes(world.preview('red', at('depot', 5, 0)))).toEqual(['blocks-exit']);
    expect(world.preview('red', at('depot', 1, 0, { rotation: 180 })).ok).toBe(true);
    expect(world.preview('red', at('rug', 1, 0)).ok).toBe(true);
    must(world, 'red', { type: 'demolish', id: depot });
    expect(world.preview('red', at('wall', 1, 0)).ok).toBe(true);
  });

  it('lets layers share a cell', () => {
    const world = worldWith({ floor: { layer: 'floor', walkable: true }, pipe: { layer: 'conduit' } });
    const [wall, floor] = ['wall', 'floor', 'pipe'].map((kind) => build(world, kind, 2, 2));
    expect([world.buildingAt({ x: 2, y: 2 })?.id, world.buildingAt({ x: 2, y: 2 }, 'floor')?.id]).toEqual([
      wall,
      floor,
    ]);
    expect(getBuildingsIn(world, { x: 0, y: 0, width: 3, height: 3 })).toHaveLength(3);
    expect(getBuildingsIn(world, { x: 3, y: 0, width: 3, height: 3 })).toEqual([]);
    expect(codes(world.preview('red', at('floor', 2, 2)))).toEqual(['occupied']);
  });

  it('lists every problem, each with its own cells', () => {
    const world = worldWith({}, { map: { rows: ['..', '.~'] }, players: { red: {} } });
    must(world, HOST, at('wall', 0, 0));
    expect(
      world.preview('red', at('farm', 0, 0)).issues.map(({ code, cells }) => `${code} ${text(cells)}`),
    ).toEqual(['out-of-bounds 0,2 1,2', 'occupied 0,0', 'terrain 1,1', 'cannot-afford ', 'terrain 1,1']);
  });

  it('gives for the game without cost, time or rules, but not without room or ground', () => {
    const world = worldWith({}, { map: { rows: ['^^~', '^^.', '^^.'] } });
    const { placed, cost } = must(world, HOST, at('farm', 0, 0, { player: 'red' }));
    expect([cost, world.building(placed[0])]).toMatchObject([{}, { owner: 'red', active: true }]);
    expect(codes(world.execute(HOST, at('wall', 2, 0)))).toEqual(['terrain']);
    expect(world.building(must(world, HOST, at('gate', 2, 1)).placed[0])).toMatchObject({
      owner: null,
      work: null,
    });
  });

  it('lets no player cheat by default', () => {
    const world = worldWith();
    const id = build(world, 'wall', 0, 0);
    const tries = [
      ['red', at('gate', 5, 5)],
      ['red', at('wall', 5, 5, { player: 'blue' })],
      ['red', at('wall', 5, 5, { data: { gold: 99 } })],
      ['red', { type: 'move', id, to: { x: 3, y: 3 } }],
      ['red', { type: 'set-data', id, data: 1 }],
      ['red', { type: 'batch', commands: [{ type: 'grant', player: 'red', resources: { gold: 1 } }] }],
      ['red', { type: 'advance', time: 1 }],
      ['blue', { type: 'demolish', id }],
      ['nobody', at('wall', 5, 5)],
    ];
    for (const [actor, command] of tries) expect(codes(world.execute(actor, command))).toEqual(['forbidden']);
  });

  it.each(['constructor', '__proto__', 'toString'])('refuses the name %s by name', (name) => {
    const named = (value) => JSON.parse(`{"${name}": ${JSON.stringify(value)}}`);
    const map = { rows: [['void']] };
    const tries = [
      { catalog: { buildings: named({}) }, map },
      { catalog: { buildings: {}, resources: [name] }, map },
      { catalog: { buildings: {} }, map, players: named({}) },
      { catalog: { buildings: {} }, map: { ...map, zones: named([]) } },
    ];
    for (const options of tries)
      expect(faultsOf(() => createWorld(options))[0]).toContain(`"${name}" is reserved`);
    const world = worldWith();
    expect(codes(world.execute('red', at(name, 0, 0)))).toEqual(['unknown-kind']);
    expect(codes(world.execute(name, at('wall', 0, 0)))).toEqual(['forbidden']);
    expect(codes(world.execute(HOST, { type: 'grant', player: 'red', resources: named(1) }))).toEqual([
      'invalid-command',
    ]);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });

  it('hands out nothing that can alter the world', () => {
    const world = worldWith({ chest: { cost: { wood: 1 }, data: { items: [] } } });
    const command = at('chest', 1, 1);
    const report = must(world, 'red', command);
    const [hash, before] = [
      world.hash(),
      JSON.stringify([world.save(), world.preview('red', at('chest', 1, 1))]),
    ];
    function vandalise(value) {
      for (const key of Object.keys(value ?? {})) {
        if (typeof value[key] === 'object') vandalise(value[key]);
        if (typeof value === 'object') Reflect.set(value, key, 7);
      }
    }
    for (const value of [
      command,
      report,
      world.buildings(),
      world.resources('red'),
      world.save(),
      getKinds(world),
    ])
      vandalise(value);
    vandalise(world.preview('red', at('chest', 1, 1)));
    expect([world.hash(), JSON.stringify([world.save(), world.preview('red', at('chest', 1, 1))])]).toEqual([
      hash,
      before,
    ]);
  });

  it('finds the legal cells, and the nearest, whatever the wallet holds', () => {
    const world = worldWith({}, { map: { rows: ['~~~.', '~.~~', '~~~~'] }, players: { red: {} } });
    expect(text(findLegalCells(world, 'red', { kind: 'wall' }))).toBe('3,0 1,1');
    expect(findNearestLegalCell(world, 'red', { kind: 'wall' }, { x: 3, y: 1 })).toEqual({ x: 3, y: 0 });
    expect(findNearestLegalCell(world, 'red', { kind: 'farm' }, { x: 3, y: 1 })).toBeUndefined();
    expect(() => findLegalCells(world, 'red', { kind: 'wal' })).toThrow('did you mean "wall"?');
  });
});
