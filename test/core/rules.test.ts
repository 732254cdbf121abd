import fc from 'fast-check';
import { defineRule, getGrid, getKinds, getQuote, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, build, codes, faultsOf, must, RICH, worldWith } from './example.js';

/** Draws where a one-cell kind with this rule may stand. */
function legal(rule, map, standing = []) {
  const world = worldWith({ hut: { rules: [rule] } }, { map });
  for (const command of standing) must(world, HOST, command);
  return map.rows.map((row, y) =>
    [...row].map((_, x) => (world.preview('red', at('hut', x, y)).ok ? 'o' : '-')).join(''),
  );
}

describe('the built-in rules', () => {
  const rows = ['..^~', '....', '....'];
  const zones = { camp: [{ x: 0, y: 0, width: 3, height: 3 }] };

  it.each([
    [{ rule: 'on-terrain', terrain: ['hill', 'water'] }, ['--oo', '----', '----']],
    [{ rule: 'not-on-terrain', terrain: ['hill'] }, ['oo--', 'oooo', 'oooo']],
    [{ rule: 'next-to', terrain: ['water'] }, ['--o-', '---o', '----']],
    [{ rule: 'near', terrain: ['hill'], distance: 1 }, ['-oo-', '-ooo', '----']],
    [{ rule: 'away-from', terrain: ['water'], distance: 2 }, ['oo--', 'oo--', 'oooo']],
    [{ rule: 'in-zone', zone: 'camp' }, ['ooo-', 'ooo-', 'ooo-']],
    [{ rule: 'at-edge', zone: 'camp' }, ['ooo-', 'o-o-', 'ooo-']],
    [{ rule: 'at-edge' }, ['ooo-', 'o--o', 'oooo']],
    [{ rule: 'next-to', terrain: ['grass'], zones: ['camp'] }, ['ooo-', 'oooo', 'oooo']],
    [
      {
        rule: 'any',
        rules: [
          { rule: 'on-terrain', terrain: ['water'] },
          { rule: 'in-zone', zone: 'camp' },
        ],
      },
      ['oooo', 'ooo-', 'ooo-'],
    ],
    [
      { rule: 'all', rules: [{ rule: 'at-edge' }, { rule: 'in-zone', zone: 'camp' }] },
      ['ooo-', 'o---', 'ooo-'],
    ],
    [
      { rule: 'not', rules: [{ rule: 'at-edge' }, { rule: 'on-terrain', terrain: ['water'] }] },
      ['----', '-oo-', '----'],
    ],
  ])('%j', (rule, picture) => {
    expect(legal(rule, { rows, zones })).toEqual(picture);
  });

  it('max-slope reads the heights', () => {
    const map = { rows: ['......'], heights: [[0, 0, 0, 2, 4, 4]] };
    expect(legal({ rule: 'max-slope', degrees: 10 }, map)).toEqual(['oo---o']);
  });

  it.each([
    ['self', '-o--------'],
    ['ally', '-oo-o-----'],
    ['enemy', '-----o-o--'],
    ['any', '-oo-oo-oo-'],
  ])('a selector with owner %s', (owner, picture) => {
    const players = { red: { team: 'west' }, green: { team: 'west' }, blue: {} };
    const world = worldWith({ hut: { rules: [{ rule: 'next-to', kinds: ['wall'], owner }] } }, { players });
    ['red', 'green', 'blue', undefined].forEach((player, index) => {
      must(world, HOST, at('wall', 3 * index, 0, { player }));
    });
    expect([...picture].map((_, x) => (world.preview('red', at('hut', x, 0)).ok ? 'o' : '-')).join('')).toBe(
      picture,
    );
  });

  it.each(['square', 'hex-odd-r', 'hex-even-q'])(
    'distance on a %s grid agrees with measuring every pair of cells',
    (grid) => {
      const { distance: between, turnStep } = getGrid(grid);
      const spot = fc.tuple(fc.nat(29), fc.nat(29), fc.nat(5));
      const place = (kind, [x, y, turns]) => at(kind, x, y, { rotation: turns * turnStep });
      fc.assert(
        fc.property(
          fc.array(spot, { maxLength: 5 }),
          fc.array(spot, { minLength: 10 }),
          fc.nat(12),
          (towers, tries, distance) => {
            const near = { footprint: ['xxx', '..x'], rules: [{ rule: 'near', tags: ['tower'], distance }] };
            const world = worldWith({ near }, { map: { grid, rows: Array(30).fill('.'.repeat(30)) } });
            for (const tower of towers) world.execute('blue', place('tower', tower));
            const taken = world.buildings().flatMap(({ cells }) => cells);
            for (const one of tries) {
              const report = world.preview('red', place('near', one));
              const isNear = report.pieces[0].cells.some((own) =>
                taken.some((cell) => between(own, cell) <= distance),
              );
              expect(codes(report).includes('near')).toBe(!isNear);
            }
          },
        ),
        { seed: 5, numRuns: 40 },
      );
    },
  );

  it('counts sites for a limit, for each player, and never a building for its own rule', () => {
    const rules = [
      { rule: 'limit', max: 1 },
      { rule: 'away-from', kinds: ['wall'], owner: 'self', distance: 3 },
    ];
    const world = worldWith({ wall: { rules, movable: true } });
    must(world, 'red', at('wall', 0, 0));
    expect(codes(world.preview('red', at('wall', 9, 9)))).toEqual(['limit']);
    expect(world.preview('blue', at('wall', 1, 0)).ok).toBe(true);
    expect(world.preview('red', { type: 'move', id: 1, to: { x: 1, y: 0 } }).ok).toBe(true);
  });

  it('can pass over sites, so that they do not stretch a build radius', () => {
    const world = worldWith({
      wall: { rules: [{ rule: 'near', owner: 'self', distance: 3, finished: true }] },
    });
    build(world, 'tower', 0, 0);
    must(world, 'red', at('wall', 4, 0));
    expect(codes(world.preview('red', at('wall', 7, 0)))).toEqual(['near']);
    world.advance(2);
    expect(world.preview('red', at('wall', 7, 0)).ok).toBe(true);
  });

  it('says what is required, in a quote too', () => {
    const world = worldWith({
      castle: {
        cost: { gold: 2000 },
        rules: [{ rule: 'requires', kinds: ['wall'], tags: ['tower'], flags: ['masonry'] }],
      },
    });
    expect(getQuote(world, 'red', 'castle')).toMatchObject({
      locked: true,
      affordable: false,
      issues: [{ message: 'Requires wall, tower and masonry' }, { code: 'cannot-afford' }],
    });
    build(world, 'wall', 0, 0);
    build(world, 'tower', 2, 2);
    must(world, HOST, { type: 'set-flags', player: 'red', add: ['masonry'] });
    expect(getQuote(world, 'red', 'castle')).toMatchObject({ locked: false, cost: { gold: 2000 } });
    expect(getKinds(world, { tag: 'tower' }).map(({ kind }) => kind)).toEqual(['tower']);
  });
});

describe('wording', () => {
  it("takes a rule's own id, message and severity", () => {
    const rule = { rule: 'at-edge', id: 'coast', message: 'Best by the coast', severity: 'warning' };
    const world = worldWith({ wall: { rules: [rule] } }, { messages: { 'at-edge': 'Am Rand' } });
    expect(world.execute('red', at('wall', 5, 5))).toMatchObject({
      ok: true,
      issues: [
        { code: 'at-edge', severity: 'warning', message: 'Best by the coast', params: { rule: 'coast' } },
      ],
    });
  });

  it('replaces messages by code', () => {
    const messages = { 'cannot-afford': 'Es fehlt: {missing}', occupied: ({ kind }) => `Belegt (${kind})` };
    const world = worldWith({}, { messages, players: { red: RICH, poor: {} } });
    build(world, 'wall', 0, 0);
    expect(world.preview('poor', at('wall', 0, 0)).issues.map(({ message }) => message)).toEqual([
      'Belegt (wall)',
      'Es fehlt: 10 wood',
    ]);
  });

  it('traces which rule said what', () => {
    const entries = [];
    const world = worldWith(
      {},
      {
        map: { rows: ['^.', '..', '..'] },
        logger: { level: 'trace', write: (entry) => entries.push(entry) },
      },
    );
    world.execute('red', at('farm', 0, 0));
    expect(entries).toEqual([
      {
        level: 'trace',
        rule: 'on-terrain',
        ok: false,
        message: 'farm at 0,0: on-terrain: Must stand on grass',
        milliseconds: expect.any(Number),
      },
      { level: 'info', ok: false, message: 'place refused (terrain)' },
    ]);
  });
});

describe('custom rules', () => {
  const rich = defineRule({
    name: 'test:rich',
    params: { least: 'number', on: 'terrain[]?' },
    check({ owner, cells }, view, { least }) {
      if (view.buildingAt(cells[0])) return { code: 'test:stacked', message: 'Stacked' };
      return view.resources(owner).wood >= least;
    },
  });

  it('see the world without their own building or its price', () => {
    const world = worldWith(
      { wall: { rules: [{ rule: 'test:rich', least: 1000 }] }, rug: { layer: 'floor' } },
      { rules: [rich] },
    );
    must(world, 'red', at('wall', 0, 0));
    expect(world.preview('red', at('wall', 1, 0)).issues).toMatchObject([
      { code: 'test:rich', cells: [{ x: 1, y: 0 }] },
    ]);
    must(world, 'blue', at('rug', 4, 4));
    expect(codes(world.preview('blue', at('wall', 4, 4)))).toEqual(['test:stacked']);
  });

  it('have their names and parameters checked', () => {
    const rules = [{ rule: 'test:rich', least: 'a', on: ['watr'] }, { rule: 'other:thing' }];
    expect(faultsOf(() => worldWith({ wall: { rules } }, { rules: [rich] }))).toEqual([
      'buildings.wall.rules[0].least: expected a number, not "a"',
      'buildings.wall.rules[0].on[0]: no terrain "watr"; did you mean "water"?',
      'buildings.wall.rules[1].rule: no rule "other:thing"; make it with defineRule and pass it in "rules", or pass its feature in "features"',
    ]);
    expect(() => defineRule({ name: 'plain', check: () => true })).toThrow('colon');
  });
});
