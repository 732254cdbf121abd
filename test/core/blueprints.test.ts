import { deflateRawSync } from 'node:zlib';
import {
  copyBlueprint,
  decodeBlueprint,
  encodeBlueprint,
  getGrid,
  HOST,
  isWalkable,
  loadWorld,
  snapToSockets,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { hashJson } from '../../src/kernel/hash.js';
import { at, build, catalogWith, codes, faultsOf, must, stored, text, worldWith } from './example.js';

const EVERYWHERE = { x: 0, y: 0, width: 16, height: 16 };
const paste = (blueprint, x, y, more = {}) => ({ type: 'paste', blueprint, at: { x, y }, ...more });
const pieces = (...commands) => ({
  grid: 'square',
  pieces: commands.map(({ type: _type, ...piece }) => piece),
});

describe('building over', () => {
  const kinds = {
    wall: { replaceGroup: 'wall' },
    arch: { size: [3, 1], cost: { wood: 25 }, replaceGroup: 'wall' },
  };

  it('costs what demolishing and then building does', () => {
    const [over, apart] = [worldWith(kinds), worldWith(kinds)];
    for (const world of [over, apart]) for (const x of [0, 1, 2]) build(world, 'wall', x, 0);
    for (const id of [1, 2, 3]) must(apart, 'red', { type: 'demolish', id });
    const [report] = [over, apart].map((world) => must(world, 'red', at('arch', 0, 0)));
    expect([report.cost, report.refund]).toEqual([{ wood: 25 }, { wood: 15 }]);
    expect([over.resources('red'), over.buildings()]).toEqual([apart.resources('red'), apart.buildings()]);
  });

  it("replaces nothing that is another's, of another group, or the very same", () => {
    const world = worldWith(kinds);
    build(world, 'wall', 0, 0);
    build(world, 'tower', 2, 0);
    const tries = [
      ['blue', at('wall', 0, 0)],
      ['red', at('wall', 0, 0)],
      ['red', at('arch', 0, 0)],
    ];
    for (const [actor, command] of tries)
      expect(world.execute(actor, command)).toMatchObject({ issues: [{ code: 'occupied' }], refund: {} });
  });
});

describe('blueprints', () => {
  const kinds = {
    belt: {},
    hook: { footprint: ['xxx', 'x.+'] },
    door: { rules: [{ rule: 'next-to', kinds: ['wall'] }] },
    rug: { layer: 'floor', walkable: true },
    sign: { configurable: true },
    fence: { shape: { box: [1.5, 0.2] } },
  };

  it.each(['square', 'hex-odd-r', 'hex-even-q'])(
    'come back the same after a full circle or two mirrors on a %s grid',
    (grid) => {
      const { turnStep } = getGrid(grid);
      const fresh = () => worldWith(kinds, { map: { grid } });
      const source = fresh();
      const layout = [
        at('hook', 6, 6, { rotation: turnStep, mirrored: true }),
        at('belt', 9, 5, { rotation: 2 * turnStep }),
        at('rug', 9, 5),
        at('fence', 9.5, 8.25, { rotation: 30 }),
      ];
      must(source, 'red', { type: 'batch', commands: layout });
      const shape = (world) =>
        world
          .buildings()
          .map(({ kind, cells, rotation, mirrored }) => [
            kind,
            kind === 'fence' || text(cells),
            rotation,
            mirrored,
          ]);

      for (const turns of [
        Array(360 / turnStep).fill({ rotation: turnStep }),
        [{ mirrored: true }, { mirrored: true }],
      ]) {
        // Each paste is about cell 8,8, and is then read back as offsets from it.
        let world = source;
        for (const turn of turns) {
          const standing = {
            grid,
            pieces: world
              .buildings()
              .map(({ kind, at: cell, rotation, mirrored }) => ({ kind, at: cell, rotation, mirrored })),
          };
          const shifted = world.preview(HOST, paste(standing, -8, -8)).pieces;
          world = fresh();
          must(
            world,
            'red',
            paste(
              {
                grid,
                pieces: shifted.map(({ kind, at: cell, rotation, mirrored }) => ({
                  kind,
                  at: cell,
                  rotation,
                  mirrored,
                })),
              },
              8,
              8,
              turn,
            ),
          );
        }
        expect(shape(world)).toEqual(shape(source));
        expect(world.building(4).at).toEqual({ x: expect.closeTo(9.5, 9), y: expect.closeTo(8.25, 9) });
      }
    },
  );

  it('turn as one body', () => {
    const world = worldWith(kinds);
    must(
      world,
      'red',
      paste(pieces(at('hook', 0, 0), at('belt', 3, 0, { rotation: 90 })), 8, 8, { rotation: 90 }),
    );
    expect(world.buildings().map(({ cells, rotation }) => [text(cells), rotation])).toEqual([
      ['7,8 8,8 8,9 8,10', 90],
      ['8,11', 180],
    ]);
  });

  it('are judged on the final state, with each mask changing once', () => {
    const world = worldWith(kinds);
    build(world, 'wall', 5, 4);
    const { events } = must(
      world,
      'red',
      paste(pieces(at('door', -1, 0), at('wall', 0, 0), at('wall', 1, 0), at('wall', 1, -1)), 5, 5),
    );
    expect(
      events
        .filter(({ building }) => building)
        .map(({ type, building }) => `${type} ${building.id} ${building.mask}`),
    ).toEqual(['added 2 undefined', 'added 3 3', 'added 4 9', 'added 5 12', 'changed 1 6']);
    must(world, 'red', { type: 'undo' });
    expect(world.buildings()).toHaveLength(1);
  });

  it("let pieces meet one another's rules, unless the kind cannot be pasted", () => {
    const tower = { rules: [{ rule: 'near', owner: 'self', distance: 3 }] };
    const pair = paste(pieces(at('tower', 0, 0), at('tower', 2, 0)), 5, 5);
    const map = { buildings: [{ kind: 'wall', at: { x: 11, y: 5 }, player: 'red' }] };
    const accepts = (pasteable) =>
      worldWith({ tower: { ...tower, pasteable } }, { map }).preview('red', pair).ok;
    expect([true, false].map(accepts)).toEqual([true, false]);
  });

  it('keep as many as fit when partial, and drop what leaned on the others', () => {
    const world = worldWith(kinds, {
      players: { red: { resources: { wood: 20 } } },
      map: { rows: ['.~......'] },
    });
    const blueprint = pieces(
      at('door', 0, 0),
      at('wall', 1, 0),
      at('door', 3, 0),
      at('wall', 4, 0),
      at('wall', 5, 0),
      at('wall', 6, 0),
    );
    expect(world.preview('red', paste(blueprint, 0, 0)).ok).toBe(false);
    const report = must(world, 'red', paste(blueprint, 0, 0, { partial: true }));
    expect([text(world.buildings().map((one) => one.at)), report.cost]).toEqual([
      '3,0 4,0 5,0',
      { wood: 20 },
    ]);
    expect(text(report.pieces.filter(({ ok }) => !ok).map((one) => one.at))).toBe('0,0 1,0 6,0');
  });

  it("carry data, but not a chest's contents for a player", () => {
    const world = worldWith(kinds);
    for (const command of [at('sign', 0, 0), at('belt', 1, 0), at('rug', 1, 0)])
      must(world, HOST, { ...command, player: 'red', data: 'kept' });
    const blueprint = decodeBlueprint(world, encodeBlueprint(copyBlueprint(world, EVERYWHERE)));
    const dataBy = (actor) =>
      world.preview(actor, paste(blueprint, 5, 5)).events.map(({ building }) => building.data);
    expect([dataBy('red'), dataBy(HOST)]).toEqual([
      ['kept', null, null],
      ['kept', 'kept', 'kept'],
    ]);
  });

  it('copy for a player its own buildings, as kinds that it can place', () => {
    const world = worldWith();
    must(world, HOST, { type: 'upgrade', id: build(world, 'wall', 4, 4) });
    must(world, 'blue', at('wall', 5, 5));
    expect(copyBlueprint(world, EVERYWHERE, { owner: 'red' }).pieces).toEqual([
      { kind: 'wall', at: { x: 0, y: 0 } },
    ]);
  });

  it('say why a string cannot be read', () => {
    const world = worldWith();
    const walls = pieces(...Array.from({ length: 100 }, (_, x) => at('wall', x, 0)));
    const good = encodeBlueprint(walls);
    const body = deflateRawSync(Buffer.alloc(50_000_000, ' ')).toString('base64url');
    const faults = (string) => faultsOf(() => decodeBlueprint(world, string)).join('\n');
    expect(good.length).toBeLessThan(500);
    expect(decodeBlueprint(world, ` "${good.slice(0, 40)}\r\n${good.slice(40)}"\n`)).toEqual(walls);
    expect(faults(good.slice(0, -12))).toContain('damaged');
    expect(faults(`${good.slice(0, 20)}A${good.slice(20)}`)).toContain('damaged');
    expect(faults('0eNqrVkrOzytJzStRslIqS8wpTVWqBQBWdgcY')).toContain('not a Groundplan blueprint');
    expect(faults(good.replace('gp1', 'gp3'))).toContain('newer version');
    expect(faults(`gp1.${'A'.repeat(1_000_001)}.0`)).toContain('too large');
    expect(faults(`gp1.${body}.${hashJson(body).slice(0, 6)}`)).toContain('too large');
    expect(faults(encodeBlueprint({ ...walls, grid: 'hex-odd-r' }))).toContain('made on a hex-odd-r grid');
    expect(faults(encodeBlueprint(pieces(at('moat', 0, 0), at('keep', 1, 0), at('moat', 2, 0))))).toMatch(
      /^.*"moat".*\n.*"keep".*$/,
    );
  });
});

describe('free-form buildings', () => {
  const kinds = {
    crate: { shape: { box: [1, 1] }, cost: { wood: 4 } },
    tree: { shape: { circle: 0.25 }, spacing: 1 },
    fence: {
      shape: { box: [2, 0.2] },
      spacing: 1,
      sockets: [
        [-1, 0],
        [1, 0],
      ],
    },
  };

  it('do not own cell 0,0', () => {
    const world = worldWith(kinds);
    build(world, 'wall', 0, 0);
    const id = build(world, 'crate', 7.5, 3.2);
    expect([text(world.building(id).cells), isWalkable(world, { x: 7, y: 2 })]).toEqual(['7,2 7,3', false]);
    expect(must(world, 'red', { type: 'demolish', id }).refund).toEqual({ wood: 2 });
    const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds) });
    expect([loaded.buildingAt({ x: 0, y: 0 }).kind, loaded.buildingAt({ x: 7, y: 3 })]).toEqual([
      'wall',
      undefined,
    ]);
  });

  it('may be flush with each other, with the grid and with the rim, but no closer', () => {
    const world = worldWith(kinds);
    build(world, 'wall', 4, 4);
    build(world, 'crate', 8.3, 8.3);
    const verdict = (...where) => codes(world.preview('red', at(...where))).join();
    expect([
      verdict('crate', 5.5, 4.5),
      verdict('crate', 9.3, 8.3),
      verdict('crate', 0.5, 0.5),
      verdict('wall', 9, 8),
    ]).toEqual(['', '', '', '']);
    expect([
      verdict('crate', 5.49, 4.5),
      verdict('crate', 9.3, 8.3, { rotation: 45 }),
      verdict('wall', 7, 7),
    ]).toEqual(Array(3).fill('occupied'));
    expect(verdict('crate', 0.49, 0.5)).toBe('out-of-bounds');
  });

  it('are all found in a crowd, and none that has gone', () => {
    const world = worldWith({ pebble: { shape: { circle: 0.1 } } });
    const spots = Array.from({ length: 40 }, (_, index) => [
      3.5 + (index % 8) / 4,
      3.5 + Math.floor(index / 8) / 4,
    ]);
    const ids = spots.map((spot) => build(world, 'pebble', ...spot));
    for (const id of ids.filter((one) => one % 3 === 0)) must(world, 'red', { type: 'demolish', id });
    expect(spots.map((spot) => world.preview('red', at('pebble', ...spot)).ok)).toEqual(
      ids.map((id) => id % 3 === 0),
    );
  });

  it('keep their spacing, unless their sockets are joined', () => {
    const world = worldWith(kinds);
    build(world, 'tree', 2, 2);
    build(world, 'fence', 8, 8);
    expect([3.5, 3.49].map((x) => codes(world.preview('red', at('tree', x, 2))))).toEqual([[], ['spacing']]);
    const loose = { kind: 'fence', at: { x: 10.25, y: 8.25 } };
    expect(codes(world.preview('red', { type: 'place', ...loose }))).toEqual(['spacing']);
    expect(snapToSockets(world, 'red', loose)).toEqual({ x: 10, y: 8 });
    expect(snapToSockets(world, 'red', loose, 0.3)).toBeUndefined();
    expect(world.preview('red', at('fence', 10, 8)).ok).toBe(true);
  });
});
