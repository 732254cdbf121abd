import {
  copyBlueprint,
  createWorld,
  findPath,
  getGrid,
  getKnownBuildingsIn,
  getMoveCostAt,
  getMoveCosts,
  getRoutePaths,
  getSight,
  getSteps,
  HOST,
  loadWorld,
  previewRoutes,
} from 'groundplan';
import { describe, expect, test } from 'vitest';
import { key, modelOf } from './house-oracle.js';
import { at, HOUSE_CATALOG, PLAYERS } from './houses.js';
import { dice } from './oracle.js';
import { codes } from './worlds.js';

const SIDE = 4;
const EFFORT = Number(process.env.GROUNDPLAN_EFFORT ?? 1);
const SETUPS = [
  ['square', 'never', 3],
  ['square', 'no-corner-cutting', 2],
  ['square', 'always', 3],
  ['square', 'always', 1],
  ['hex-odd-r', 'never', 3],
  ['hex-even-q', 'never', 1],
  ...(EFFORT > 1
    ? [
        ['square', 'never', 1],
        ['hex-even-r', 'never', 1],
        ['hex-odd-q', 'always', 2],
      ]
    : []),
];

/** Lets players build on any storey. */
const AFLOAT = { rule: 'on-building', kinds: ['crate'], severity: 'warning' };

function catalogWith(settings, keepsRule) {
  const buildings = Object.entries(HOUSE_CATALOG.buildings).map(([kind, fields]) => [
    kind,
    { ...fields, rules: [AFLOAT, ...fields.rules.filter(keepsRule)] },
  ]);
  return { ...HOUSE_CATALOG, buildings: Object.fromEntries(buildings), settings };
}

function game([grid, diagonals, storeys], seed, fog = false) {
  const roll = dice(seed);
  const pick = (items) => items[roll(items.length)];
  const cell = () => at(roll(SIDE), roll(SIDE), roll(2) * roll(storeys));
  const ground = () => at(roll(SIDE), roll(SIDE));
  const point = () => (roll(4) === 0 ? cell() : ground());
  const routes = {
    creeps: { from: [point(), ground()], via: [point()].slice(roll(3)), to: [point(), point()] },
    traders: { from: [ground()], to: [cell()], player: 'pink' },
  };
  const terrain = () => pick(['water', 'swamp', ...Array(grid === 'square' ? 9 : 3).fill('grass')]);
  const rows = Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, terrain));
  const settings = { diagonals, fog, undoWindow: 100 };
  const catalog = catalogWith(settings, ({ rule }) => rule !== 'clear-of-units');
  const world = createWorld({ catalog, map: { grid, rows, routes, storeys }, players: PLAYERS });
  const { turnStep } = getGrid(grid);

  const turned = () => ({ rotation: roll(360 / turnStep) * turnStep, mirrored: roll(4) === 0 });
  const kinds = [...Array(8).fill('wall'), 'floor', 'ladder', ...Object.keys(catalog.buildings)];
  const placing = (kind = pick(kinds)) => ({ type: 'place', kind, at: cell(), ...turned() });
  for (let z = storeys - 1; z > 0; z--) {
    for (let count = 0; count < 28; count++)
      world.execute(HOST, { ...placing('floor'), at: { ...ground(), z }, player: 'red' });
    for (let count = 1 + roll(5); count > 0; count--)
      world.execute(HOST, { ...placing('ladder'), at: { ...ground(), z: z - 1 }, player: 'red' });
  }
  // Walls that close nothing by themselves bring the next one closer to closing something.
  for (let count = 0; count < (grid === 'square' ? 12 : 30); count++) world.execute('red', placing('wall'));
  let units = [];
  function settingUnits() {
    units = Array.from({ length: 1 + roll(4) }, () => ({
      at: point(),
      route: pick(Object.keys(routes)),
      leg: roll(2),
    }));
    return { type: 'set-units', units };
  }
  world.execute(HOST, settingUnits());

  /** A wall across a step that some walker takes, or the end of a building on its way. */
  function obstruct() {
    const unit = pick(units);
    const ways = [
      findPath(world, unit.at, routes[unit.route].to[0]),
      ...getRoutePaths(world).map(({ path }) => path),
    ];
    const { cells = [cell()] } = (roll(2) === 0 && ways[0]) || pick(ways.filter(Boolean)) || {};
    const step = roll(2) * roll(cells.length);
    const [from, to = from] = cells.slice(step, step + 2);
    const under = roll(3) === 0 && world.buildingAt(from);
    if (under) return [under.owner, { type: 'demolish', id: under.id }];
    const side = getGrid(grid)
      .sides(from)
      .findIndex(({ x, y }) => from.x + x === to.x && from.y + y === to.y);
    const wall = {
      ...placing(pick(['wall', 'wall', 'door', 'wall-plan', 'crate-plan'])),
      at: at(from.x, from.y, Math.max(from.z ?? 0, to.z ?? 0)),
    };
    return [pick(['red', 'blue']), side < 0 ? wall : { ...wall, rotation: side * turnStep, mirrored: false }];
  }

  function move() {
    const { id = 1, owner = 'red', kind = 'wall' } = pick(world.buildings()) ?? {};
    const choices = [
      ...Array(5).fill(() => [pick(['red', 'red', 'blue']), placing()]),
      ...Array(8).fill(obstruct),
      () => [owner, { type: 'demolish', id }],
      () => [owner, { type: 'demolish', id }],
      () => [owner, { type: 'move', id, to: cell(), ...turned() }],
      () => [owner, { type: 'upgrade', id, to: pick(catalog.buildings[kind].upgrades ?? ['wall']) }],
      () => [owner, { type: pick(['cancel', 'store']), id }],
      () => [owner, { type: 'undo' }],
      () => ['red', { type: 'batch', commands: [placing(), placing(), placing()], partial: true }],
      () => {
        const blueprint = copyBlueprint(world, { ...ground(), width: 2, height: 2 });
        return ['red', { type: 'paste', blueprint, at: ground() }];
      },
      () => [HOST, { type: 'advance', time: 1 }],
      () => [HOST, { type: 'set-terrain', at: ground(), terrain: terrain() }],
      () => [HOST, { type: 'capture', id, player: pick(['pink', 'blue']) }],
      () => [HOST, settingUnits()],
      () => [HOST, { type: 'reveal', player: pick(['red', 'pink', 'blue']), visible: [ground(), ground()] }],
    ];
    return pick(choices)();
  }

  const areAllies = (a, b) => a && b && (a === b || (a !== 'blue' && b !== 'blue'));
  const isOnMap = ({ x, y, z = 0 }) => x >= 0 && y >= 0 && x < SIDE && y < SIDE && z < storeys;

  /** A world as it is, or as one player knows it. */
  function sceneOf(each, knower = undefined) {
    const storey = (z) => getKnownBuildingsIn(each, knower, { x: 0, y: 0, z, width: SIDE, height: SIDE });
    const known = knower && Array.from({ length: storeys }, (_, z) => storey(z)).flat();
    const terrainAt = (place) => {
      if (!isOnMap(place)) return undefined;
      const isUnknown = knower && getSight(each, knower, place) === 'unexplored';
      return isUnknown ? {} : catalog.terrains[each.terrainAt(place)];
    };
    const buildings = known ? [...new Map(known.map((one) => [one.id, one])).values()] : each.buildings();
    return { grid, diagonals, catalog, areAllies, terrainAt, buildings };
  }
  const unguarded = catalogWith(settings, () => false);
  return { world, catalog, unguarded, routes, units: () => units, move, cell, pick, sceneOf };
}

/** For each spawn, whether it has a way once every site stands. */
function openSpawns(scene, routes) {
  return Object.values(routes).flatMap((route) => {
    const model = modelOf(scene, route.player, { sitesStand: true });
    return route.from.map((spawn) => model.canFinish(route, spawn));
  });
}

/** Whether going from one scene to another cuts a spawn off, or buries a unit or shuts it in. */
function harmOf(before, after, routes, units) {
  const open = openSpawns(after, routes);
  if (openSpawns(before, routes).some((was, spawn) => was && !open[spawn])) return 'spawn';
  const isHarmed = (unit) => {
    const route = routes[unit.route];
    const [then, now] = [before, after].map((scene) => modelOf(scene, route.player));
    if (now.cost(unit.at) === 0) return then.cost(unit.at) > 0;
    const planned = [before, after].map((scene) => modelOf(scene, route.player, { sitesStand: true }));
    const loses = ([earlier, later]) =>
      later.cost(unit.at) > 0 &&
      earlier.canFinish(route, unit.at, unit.leg) &&
      !later.canFinish(route, unit.at, unit.leg);
    return loses(planned) || loses([then, now]);
  };
  return units.some(isHarmed) ? 'unit' : undefined;
}

/** Expects each path to be allowed and the cheapest, and to be missing only where there is no way. */
function expectCheapest(paths, scene, routes) {
  for (const { route, spawn, path } of paths) {
    const model = modelOf(scene, routes[route].player);
    const best = model.routeCost(routes[route], spawn);
    expect(path === null).toBe(best === Infinity);
    if (path) expect(model.walk(path.cells).cost).toBeCloseTo(best, 5);
  }
}

const seeds = (count) => Array.from({ length: count * EFFORT }, (_, seed) => 104_729 * (seed + 1));

describe.each(SETUPS)('on a %s grid with diagonals %s and %i storeys', (...setup) => {
  test('steps, paths and flow fields agree with a plain Dijkstra, and with a fresh load', () => {
    let climbs = 0;
    for (const seed of seeds(2)) {
      const { world, catalog, routes, move, cell, pick, sceneOf } = game(setup, seed);
      for (let turn = 0; turn < 40; turn++) {
        const [actor, command] = move();
        const preview = previewRoutes(world, actor, command).map(({ change, ...path }) => path);
        if (!world.execute(actor, command).ok) continue;
        const scene = sceneOf(world);
        expect(getRoutePaths(world)).toEqual(preview);
        expectCheapest(preview, scene, routes);

        const [player, from] = [pick(['pink', 'blue', undefined]), cell()];
        const model = modelOf(scene, player);
        const reached = model.costsFrom(from);
        const ends = Array.from({ length: 4 }, cell);
        const to = ends.find((end) => end.z !== from.z && reached.has(key(end))) ?? ends[0];
        const best = reached.get(key(to));
        const path = findPath(world, from, to, { player });
        const steps = model.cost(from) > 0 ? model.steps(from).map((step) => key(step.to)) : [];
        expect(getSteps(world, from, { player }).map(key).sort()).toEqual(steps.sort());
        expect(getMoveCostAt(world, from, player)).toBe(model.cost(from));
        expect(path === null).toBe(best === undefined);
        if (path)
          expect(model.walk(path.cells)).toEqual({
            length: expect.closeTo(path.length),
            cost: expect.closeTo(best),
          });
        if (path && from.z !== to.z) climbs++;
        if (turn % 10 !== 9) continue;
        const copy = loadWorld(world.save(), { catalog });
        expect(findPath(copy, from, to, { player })).toEqual(path);
        expect(getRoutePaths(copy)).toEqual(preview);
        expect(getMoveCosts(copy, player, to.z)).toEqual(getMoveCosts(world, player, to.z));
      }
    }
    expect(climbs > 0).toBe(setup[2] > 1);
  });

  test('a command is refused exactly when a flood fill finds that it harms a spawn or a unit', () => {
    const seen = { spawn: 0, unit: 0 };
    for (const seed of seeds(3)) {
      const { world, unguarded, routes, units, move, sceneOf } = game(setup, seed);
      for (let turn = 0; turn < 60; turn++) {
        const [actor, command] = move();
        const earlier = sceneOf(world);
        const report = world.execute(actor, command);
        if (command.type === 'undo' || (actor === HOST && command.type !== 'advance')) continue;
        if (report.ok) {
          const judged = ['advance', 'batch'].includes(command.type) ? [] : units();
          const later = sceneOf(world);
          expect(harmOf(earlier, later, routes, judged)).toBeUndefined();
          for (const { route, at: start, leg } of units()) {
            const walks = (scene) =>
              modelOf(scene, routes[route].player).canFinish(routes[route], start, leg);
            if (walks(earlier)) expect(walks(later)).toBe(true);
          }
        } else if (codes(report).includes('blocks-route') && command.type !== 'batch') {
          const free = loadWorld(world.save(), { catalog: unguarded });
          if (!free.execute(actor, command).ok) continue;
          const harm = harmOf(earlier, sceneOf(free), routes, units());
          expect(harm).toBeDefined();
          seen[harm]++;
        }
      }
    }
    expect(Math.min(seen.spawn, seen.unit)).toBeGreaterThan(0);
  });

  test('under fog a preview judges what its player knows, and no execute closes a true route', () => {
    let hidden = 0;
    for (const seed of seeds(2)) {
      const { world, routes, move, pick, sceneOf } = game(setup, seed, true);
      for (let turn = 0; turn < 40; turn++) {
        const knower = pick(['red', 'pink', 'blue']);
        const known = sceneOf(world, knower);
        expectCheapest(previewRoutes(world, knower, { type: 'batch', commands: [] }), known, routes);
        if (known.buildings.length < world.buildings().length) hidden++;

        const [actor, command] = move();
        if (command.type === 'place') {
          const scene = sceneOf(world, actor);
          const { issues, pieces } = world.preview(actor, command);
          const work = HOUSE_CATALOG.buildings[command.kind].buildTime ? 'build' : null;
          const added = {
            ...scene,
            models: {},
            buildings: [...scene.buildings, { ...pieces[0], owner: actor, work }],
          };
          const errors = issues.filter(({ severity }) => severity === 'error');
          if (errors.every(({ code }) => code === 'blocks-route'))
            expect(errors.some(({ params }) => params.spawn)).toBe(
              harmOf(scene, added, routes, []) === 'spawn',
            );
        }
        const open = openSpawns(sceneOf(world), routes);
        world.execute(actor, command);
        if (actor === HOST || command.type === 'undo') continue;
        const stillOpen = openSpawns(sceneOf(world), routes);
        expect(open.filter((was, spawn) => was && !stillOpen[spawn])).toEqual([]);
      }
    }
    expect(hidden).toBeGreaterThan(0);
  });
});
