import fc from 'fast-check';
import {
  getGrid,
  getIncome,
  getNetworkRange,
  getNetworks,
  getNetworksOf,
  getQueue,
  getSight,
  HOST,
  isKnown,
} from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, faultsOf, must, RICH, text, worldWith } from './example.js';

describe('capture', () => {
  it('hands over limits, yields and work under way', () => {
    const world = worldWith({ farm: { rules: [{ rule: 'limit', max: 1 }] } });
    build(world, 'farm', 0, 0);
    must(world, 'red', at('wall', 5, 5, { queue: true }));
    world.advance(1);
    must(world, 'blue', at('wall', 9, 9, { queue: true }));
    for (const id of [1, 2]) must(world, HOST, { type: 'capture', id, player: 'blue' });
    expect(
      ['red', 'blue'].map((player) => [
        codes(world.preview(player, at('farm', 12, 0))),
        getIncome(world, player),
      ]),
    ).toEqual([
      [[], {}],
      [['limit'], { food: 0.5 }],
    ]);
    expect(getQueue(world, { player: 'blue' }).map(({ id, progress }) => [id, progress])).toEqual([
      [3, 0],
      [2, 0.5],
    ]);
  });

  it('allows a tech tree to have a cycle', () => {
    const needs = (kind) => ({ rules: [{ rule: 'requires', kinds: [kind] }] });
    expect(faultsOf(() => worldWith({ hen: needs('egg'), egg: needs('hen') }))).toEqual([]);
  });
});

describe('fog', () => {
  const kinds = {
    post: { sight: 3, health: 5, movable: true },
    ore: {},
    depot: { footprint: ['x+'] },
    tree: { shape: { circle: 0.6 }, spacing: 1 },
    city: { city: { radius: 4 } },
    wall: { buildTime: 0, rules: [{ rule: 'away-from', owner: 'enemy', distance: 2, severity: 'warning' }] },
    mine: {
      size: [2, 1],
      adjacency: [
        {
          from: [{ kinds: ['ore', 'wall'] }, { terrain: ['hill'] }, { zones: ['rich'] }],
          yields: { gold: 1 },
        },
      ],
      rules: [{ rule: 'near', kinds: ['ore'], distance: 3, severity: 'warning' }],
    },
    fort: { rules: [{ rule: 'explored' }, { rule: 'in-territory' }] },
  };
  function foggy() {
    const world = worldWith(kinds, {
      players: { red: { ...RICH, team: 'west' }, green: { team: 'west' }, blue: RICH },
    });
    for (const command of [at('post', 3, 3), at('city', 4, 4), at('mine', 5, 5), at('wall', 6, 2)])
      must(world, 'red', command);
    return world;
  }

  it('tracks what is seen and explored, for allies too, and tells of changes', () => {
    const world = foggy();
    const heard = [];
    world.on('sight', ({ player, cells }) => heard.push(`${player} ${cells.length}`));
    const sights = (player) => [0, 10].map((x) => getSight(world, player, { x, y: 0 }));
    expect([sights('green'), sights('blue')]).toEqual([
      ['visible', 'unexplored'],
      ['unexplored', 'unexplored'],
    ]);
    expect(codes(world.preview('red', at('fort', 8, 8)))).toEqual(['explored']);
    must(world, HOST, { type: 'reveal', player: 'green', visible: [{ x: 10, y: 0, radius: 1 }] });
    expect([sights('red'), heard]).toEqual([
      ['visible', 'visible'],
      ['green 6', 'red 6'],
    ]);
    must(world, HOST, {
      type: 'batch',
      commands: [
        { type: 'reveal', player: 'green', visible: [] },
        { type: 'destroy', id: 1 },
      ],
    });
    expect(sights('red')).toEqual(['explored', 'explored']);
  });

  it('previews as if nothing hidden were there, and refuses at the commit at no cost', () => {
    const world = foggy();
    const [hidden] = must(world, 'blue', at('ore', 12, 12)).placed;
    expect(world.preview('red', at('wall', 12, 12))).toMatchObject({
      ok: true,
      placed: [],
      events: [{ building: { id: 0 } }, {}],
    });
    expect([
      isKnown(world, 'red', hidden),
      codes(world.preview('red', { type: 'demolish', id: hidden })),
    ]).toEqual([false, ['unknown-building']]);
    expect([codes(world.execute('red', at('wall', 12, 12))), world.resources('red').wood]).toEqual([
      ['occupied'],
      990,
    ]);
  });

  it('gives nothing away through a refused command, or a building that comes and goes in one', () => {
    const world = foggy();
    for (const x of [10, 12]) must(world, 'blue', at('ore', x, 12));
    const probes = [at('wall', 10, 12), at('wall', 12, 12)];
    expect(codes(world.execute('red', { type: 'batch', commands: [...probes, 'junk'] }))).toEqual([
      'invalid-command',
    ]);
    expect(world.execute('red', { type: 'batch', commands: probes }).issues).toEqual([
      {
        code: 'occupied',
        severity: 'error',
        message: 'Something out of sight is in the way',
        params: {},
        cells: [{ x: 10, y: 12 }],
      },
    ]);
    const moves = [14, 3].map((x) => ({ type: 'move', id: 1, to: { x, y: x } }));
    must(world, 'red', { type: 'batch', commands: moves });
    expect(getSight(world, 'red', { x: 14, y: 14 })).toBe('unexplored');
  });

  it('gives equal previews in two worlds that differ only in what the player cannot see', () => {
    const cell = fc.record({ x: fc.nat(11), y: fc.nat(11) });
    const kind = fc.constantFrom(...Object.keys(kinds));
    const secret = fc.oneof(
      {
        weight: 4,
        arbitrary: fc.record({
          type: fc.constant('place'),
          kind,
          at: cell,
          player: fc.constantFrom('blue', undefined),
        }),
      },
      fc.record({ type: fc.constant('set-terrain'), at: cell, terrain: fc.constantFrom('hill', 'water') }),
      fc.record({ type: fc.constant('set-zone'), zone: fc.constant('rich'), add: fc.tuple(cell) }),
    );
    const place = fc.record({ type: fc.constant('place'), kind, at: cell });
    const hover = fc.oneof(
      place,
      fc.record({ type: fc.constant('batch'), commands: fc.array(place), partial: fc.boolean() }),
      fc.record({ type: fc.constant('demolish'), id: fc.nat(12) }),
    );
    let realDifferences = 0;
    fc.assert(
      fc.property(
        fc.array(secret, { minLength: 40, maxLength: 60 }),
        fc.array(hover, { minLength: 30, maxLength: 40 }),
        (secrets, hovers) => {
          const [plain, secretive] = [foggy(), foggy()];
          for (const command of secrets) {
            const cells = command.add ?? secretive.preview(HOST, command).pieces[0]?.cells ?? [command.at];
            if (cells.every((one) => getSight(plain, 'red', one) === 'unexplored'))
              secretive.execute(HOST, command);
          }
          for (const command of hovers) {
            expect(secretive.preview('red', command)).toEqual(plain.preview('red', command));
            if (secretive.preview(HOST, command).ok !== plain.preview(HOST, command).ok) realDifferences++;
          }
        },
      ),
      { seed: 7, numRuns: 30 },
    );
    expect(realDifferences).toBeGreaterThan(50);
  });
});

describe('networks', () => {
  const kinds = {
    plant: { networks: { power: { supply: 3 } } },
    wire: { connects: 'wire', networks: { power: {} } },
    pylon: { networks: { power: { range: 2 } } },
    mill: { size: [2, 1], buildTime: 1, networks: { power: { demand: 2 } }, yields: { food: 1 } },
  };

  it('show whether a ghost would be powered, and what it would join or cut off', () => {
    const world = worldWith(kinds);
    build(world, 'plant', 0, 0);
    expect(world.preview('red', at('mill', 2, 0)).networks.links).toMatchObject([
      { supplied: false, neighbors: [] },
    ]);
    const mill = build(world, 'mill', 2, 0);
    expect([world.building(mill).active, getIncome(world, 'red')]).toEqual([false, {}]);

    const joining = must(world, 'red', at('wire', 1, 0));
    expect(joining).toMatchObject({
      networks: { activated: [mill], joined: 1 },
      yields: { total: { food: 1 } },
    });
    expect(joining.events.at(-1)).toMatchObject({
      type: 'changed',
      cause: 'activated',
      building: { id: mill, active: true },
    });
    expect(getNetworksOf(world, mill)).toEqual([
      { network: 'power', size: 3, supply: 3, demand: 2, supplied: true, building: mill, neighbors: [3] },
    ]);
    expect(world.preview('red', { type: 'demolish', id: 3 }).networks).toMatchObject({
      deactivated: [mill],
      split: 1,
    });
    expect(world.preview('red', at('mill', 1, 1)).networks).toMatchObject({
      deactivated: [mill],
      links: [{ supplied: false }],
    });
    expect(text(getNetworkRange(world, build(world, 'pylon', 15, 15), 'power'))).toMatch(/^13,13 .* 15,15$/);
  });

  it('can be one grid for each player', () => {
    const world = worldWith(kinds, { settings: { playerWideNetworks: ['power'] } });
    const mill = build(world, 'mill', 9, 9);
    must(world, 'blue', at('plant', 5, 5));
    expect(world.building(mill).active).toBe(false);
    build(world, 'plant', 0, 0);
    expect(world.building(mill).active).toBe(true);
  });

  it('supply only while they have what they need from another sort, which may not go round in a circle', () => {
    const boiler = { networks: { power: { supply: 9 }, water: { demand: 1 } } };
    const settings = { playerWideNetworks: ['power', 'water'] };
    const world = worldWith({ ...kinds, boiler, well: { networks: { water: { supply: 1 } } } }, { settings });
    const [mill] = [build(world, 'mill', 0, 0), build(world, 'boiler', 4, 4)];
    expect(world.building(mill).active).toBe(false);
    expect(must(world, 'red', at('well', 8, 8)).networks.activated).toEqual([1, 2]);
    const pump = { networks: { water: { supply: 1 }, power: { demand: 1 } } };
    expect(faultsOf(() => worldWith({ boiler, pump }))[0]).toContain('break the circle');
  });

  it.each(['square', 'hex-odd-r'])('match a plain search on a %s grid, with removals interleaved', (type) => {
    const grid = getGrid(type);
    const touch = (a, b) => grid.sides(a).some(({ x, y }) => a.x + x === b.x && a.y + y === b.y);
    function linked(a, b) {
      const some = (test) => a.cells.some((ours) => b.cells.some((theirs) => test(ours, theirs)));
      const either = (kind) => a.kind === kind || b.kind === kind;
      return (either('wire') && some(touch)) || (either('pylon') && some((p, q) => grid.distance(p, q) <= 2));
    }
    function search(buildings) {
      const groups = [];
      for (const start of buildings) {
        if (groups.flat().includes(start)) continue;
        const group = [start];
        for (const one of group)
          group.push(...buildings.filter((other) => !group.includes(other) && linked(one, other)));
        groups.push(group);
      }
      return groups;
    }
    const step = fc.tuple(
      fc.constantFrom('wire', 'wire', 'wire', 'pylon', 'plant', 'mill'),
      fc.nat(7),
      fc.nat(5),
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 60, maxLength: 90 }), (steps) => {
        const world = worldWith(kinds, { map: { grid: type } });
        for (const [kind, x, y] of steps) {
          const standing = world.buildingAt({ x, y });
          world.execute(
            HOST,
            standing ? { type: 'destroy', id: standing.id } : at(kind, x, y, { player: 'red' }),
          );
          const groups = search(world.buildings());
          expect(getNetworks(world).map(({ buildings }) => buildings)).toEqual(
            groups.map((group) => group.map(({ id }) => id).sort((a, b) => a - b)),
          );
          for (const group of groups) {
            const [mills, plants] = ['mill', 'plant'].map((wanted) =>
              group.filter((one) => one.kind === wanted),
            );
            expect(mills.every(({ active }) => active === 3 * plants.length >= 2 * mills.length)).toBe(true);
          }
        }
      }),
      { seed: 8, numRuns: 15 },
    );
  });
});
