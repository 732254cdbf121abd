import { getKnownBuilding, getKnownBuildingsIn, HOST, isKnown, loadWorld } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { at, catalogWith, codes, must, RICH, stored, worldWith } from './example.js';

const kinds = {
  wall: {
    buildTime: 0,
    movable: true,
    rules: [{ rule: 'away-from', kinds: ['silo'], distance: 3, severity: 'warning' }],
  },
  silo: { name: 'Secret silo', connects: 'wall' },
  hut: { movable: true, health: 5 },
  tree: { shape: { circle: 0.4 } },
  city: { city: { radius: 1 } },
};
const settings = { fog: true };
const rows = ['................', '................', '......~.~.......', '................'];
const batch = (commands, partial = true) => ({ type: 'batch', commands, partial });
const drag = Array.from({ length: 12 }, (_, x) => at('wall', x, 2));
const OUT_OF_SIGHT = { message: 'Something out of sight is in the way', params: {} };

function foggy(red = RICH, options = {}) {
  const buildings = [{ kind: 'silo', at: { x: 3, y: 2 }, player: 'blue' }];
  return worldWith(kinds, { settings, map: { rows, buildings }, players: { red, blue: RICH }, ...options });
}

describe('a partial command under fog', () => {
  it('tells a player with no money only what its preview does', () => {
    const world = foggy({});
    const command = batch([batch([]), ...drag]);
    const preview = world.preview('red', command);
    expect(world.execute('red', command)).toEqual(preview);
    expect(new Set(codes(preview))).toEqual(new Set(['cannot-afford']));
  });

  const pieces = drag.map(({ kind, at }) => ({ kind, at }));
  const paste = { type: 'paste', blueprint: { grid: 'square', pieces }, at: { x: 0, y: 0 }, partial: true };
  it.each([batch(drag), paste])(
    'builds what fits, and names one cell and nothing on it ($type)',
    (command) => {
      const report = must(foggy(), 'red', command);
      expect(report.placed).toHaveLength(9);
      expect(report.issues).toEqual([
        { ...OUT_OF_SIGHT, code: 'occupied', severity: 'warning', cells: [{ x: 3, y: 2 }] },
      ]);
      expect(JSON.stringify([report.pieces, report.yields])).not.toMatch(/silo|water/i);
    },
  );

  it('is refused whole if it would show more obstacles than it builds', () => {
    const world = foggy();
    const [id] = must(world, 'red', at('hut', 0, 0)).placed;
    const tour = [
      ...drag.map(({ at: to }) => ({ type: 'move', id, to })),
      { type: 'move', id, to: { x: 0, y: 0 } },
    ];
    const report = world.execute('red', batch(tour));
    expect(report.issues).toMatchObject([{ ...OUT_OF_SIGHT, severity: 'error', cells: [{ x: 3, y: 2 }] }]);
    expect([...report.kept, ...report.pieces.map(({ ok }) => ok)]).not.toContain(true);
  });

  it('lists no event about a building that stays unknown', () => {
    const world = foggy();
    const [id] = must(world, 'red', at('wall', 12, 0)).placed;
    const report = must(world, 'red', batch([3, 12].map((x) => ({ type: 'move', id, to: { x, y: 1 } }))));
    expect(JSON.stringify([report.issues, report.events.map(({ building }) => building.kind)])).toBe(
      '[[],["wall","wall"]]',
    );
  });

  it.each(['preview', 'execute'])('does not let a %s guess the next id', (method) => {
    for (const use of [(id) => ({ type: 'demolish', id }), (city) => at('hut', 14, 0, { city })]) {
      const guess = (id) => codes(foggy()[method]('red', batch([at('city', 12, 0), use(id)])));
      expect(guess(2)).toEqual(guess(3));
    }
  });
});

it('logs each execute once under fog, refused or not', () => {
  const lines = [];
  const world = foggy(RICH, { logger: { level: 'info', write: ({ message }) => lines.push(message) } });
  lines.length = 0;
  for (const x of [-1, 3, 0]) world.execute('red', at('hut', x, 2));
  expect(lines).toEqual(['place refused (out-of-bounds)', 'place refused (occupied)', 'place accepted']);
});

describe.each([at('hut', 10, 0), at('tree', 10.5, 0.5)])(
  'an unowned $kind that is captured out of sight',
  (placing) => {
    const area = { x: 8, y: 0, width: 8, height: 2 };
    function captured() {
      const world = foggy();
      const [id] = must(world, HOST, placing).placed;
      must(world, HOST, { type: 'reveal', player: 'red', explored: [area] });
      const view = (of) => [
        isKnown(of, 'red', id),
        getKnownBuildingsIn(of, 'red', area),
        of.preview('red', at('hut', 10, 0)),
      ];
      const before = view(world);
      must(world, HOST, { type: 'capture', id, player: 'blue' });
      return { world, id, view, before };
    }

    it('stays as it was last seen, whatever its captor does, and in a save', () => {
      const { world, id, view, before } = captured();
      expect([before[0], codes(before[2])]).toEqual([true, ['occupied']]);
      expect(view(world)).toEqual(before);
      must(world, 'blue', { type: 'demolish', id });
      const loaded = loadWorld(stored(world), { catalog: catalogWith(kinds, settings) });
      expect([view(world), view(loaded), loaded.hash()]).toEqual([before, before, world.hash()]);
    });

    it('is known as it is once it is seen, and then forgotten as any rival is', () => {
      const { world, id } = captured();
      must(world, HOST, { type: 'reveal', player: 'red', visible: [area] });
      expect(getKnownBuilding(world, 'red', id).owner).toBe('blue');
      must(world, HOST, { type: 'reveal', player: 'red', visible: [] });
      expect([isKnown(world, 'red', id), world.save().remembered]).toEqual([false, undefined]);
    });
  },
);

it.each([true, false])('saves a reveal that lies wholly off the map, with fog %s', (fog) => {
  const world = worldWith({}, { settings: { fog } });
  must(world, HOST, { type: 'reveal', player: 'red', visible: [{ x: -3, y: 2, radius: 1 }] });
  expect(loadWorld(stored(world), { catalog: catalogWith({}, { fog }) }).hash()).toBe(world.hash());
});
