import { expect, test } from 'vitest';
import {
  areAllies,
  createWorld,
  getCityAt,
  getGrid,
  getIncome,
  getMap,
  getPlayers,
  getProperties,
  getQuote,
  HOST,
  loadWorld,
} from '../../src/index.js';
import { Dice } from '../../src/testing/dice.js';
import { PLAYERS } from './worlds.js';

const KINDS = ['a', 'b', 'c', 'd', 'city'];
const NAMES = Object.keys(PLAYERS);
const SIDE = 9;

function modifierOf(dice: Dice, hasGiver: boolean) {
  const amount = dice.below(90) - 30;
  const change = dice.pick([
    { add: { cost: { gold: amount }, yields: { gold: amount / 8 }, properties: { range: 1 } } },
    { percent: { cost: amount, yields: amount, properties: { range: amount } } },
    { multiply: { cost: 100 + amount, upkeep: 100 + amount, yields: { gold: 110 } } },
  ]);
  const reach = hasGiver && {
    scope: dice.pick(['city', 'player', 'team', 'world']),
    stacks: dice.chance(70),
    ...(dice.chance(50) && { distance: dice.below(5) }),
  };
  return {
    ...change,
    ...reach,
    to: dice.pick([{}, { kinds: [dice.pick(KINDS)] }, { terrain: ['hill'] }]),
    when: dice.pick([{}, {}, { flags: ['x'] }, { notFlags: ['x'] }]),
  };
}

function catalogOf(dice: Dice) {
  const kinds = KINDS.map((kind) => [
    kind,
    {
      size: [1 + dice.below(2), 1],
      cost: { gold: 1 + dice.below(60) },
      buildTime: dice.below(2),
      movable: true,
      switchable: true,
      yields: { gold: dice.below(7) - 2 },
      properties: { range: 1 + dice.below(4) },
      modifiers: Array.from({ length: dice.below(3) }, () => modifierOf(dice, true)),
      ...(kind === 'city' && { city: { radius: 2 } }),
    },
  ]);
  return {
    resources: ['gold', 'wood'],
    terrains: { grass: {}, hill: {} },
    buildings: Object.fromEntries(kinds),
    modifiers: [modifierOf(dice, false)],
    settings: { undoWindow: 'unlimited' },
  };
}

/** The manual's formula over every pair of buildings, from what the world shows in public. */
function expected(world, catalog, receiver, value: 'cost' | 'yields' | 'properties') {
  const flagsOf = (owner) => getPlayers(world).find(({ name }) => name === owner).flags;
  const cityOf = ({ id, kind, work, cells }) =>
    kind === 'city' && id && !work ? id : cells[0] && getCityAt(world, cells[0]);
  const isClose = (giver, distance) =>
    giver.cells.some((own) =>
      receiver.cells.some((cell) => getGrid(getMap(world).grid).distance(own, cell) <= distance),
    );
  const reaches = (giver, { scope = 'player', distance, to, when }) =>
    (when.flags
      ? flagsOf(giver.owner).includes('x')
      : !(when.notFlags && flagsOf(giver.owner).includes('x'))) &&
    (to.kinds?.includes(receiver.kind) ?? true) &&
    (!to.terrain || receiver.cells.some((cell) => world.terrainAt(cell) === 'hill')) &&
    (scope !== 'player' || giver.owner === receiver.owner) &&
    ((scope !== 'team' && value !== 'cost') || areAllies(world, giver.owner, receiver.owner)) &&
    (scope !== 'city' || (cityOf(giver) !== undefined && cityOf(giver) === cityOf(receiver))) &&
    (distance === undefined || isClose(giver, distance));
  const applied = catalog.modifiers.filter((modifier) => reaches(receiver, modifier));
  for (const giver of world.buildings().filter(({ active }) => active)) {
    for (const modifier of catalog.buildings[giver.kind].modifiers)
      if (reaches(giver, modifier) && (modifier.stacks || !applied.includes(modifier)))
        applied.push(modifier);
  }
  const key = value === 'properties' ? 'range' : 'gold';
  const amounts = (stage, field) =>
    applied.map((modifier) => modifier[stage]?.[field]).flatMap((given) => given?.[key] ?? given ?? []);
  const sum = amounts('add', value).reduce((a, b) => a + b, catalog.buildings[receiver.kind][value][key]);
  const field = value === 'yields' && sum < 0 ? 'upkeep' : value;
  const percent = Math.max(
    0,
    amounts('percent', field).reduce((a, b) => a + b, 100),
  );
  return amounts('multiply', field).reduce((a, b) => (a * b) / 100, (sum * percent) / 100);
}

function moveOf(dice: Dice, world) {
  const building = dice.pick(world.buildings()) as { id: number; owner: string } | undefined;
  const [player, at] = [dice.pick(NAMES), { x: dice.below(SIDE), y: dice.below(SIDE) }];
  const place = [player, { type: 'place', kind: dice.pick(KINDS), at }];
  if (!building || dice.chance(40)) return place;
  const { id, owner } = building;
  return dice.pick([
    [owner, { type: 'move', id, to: at }],
    [owner, { type: 'demolish', id }],
    [owner, { type: 'set-enabled', id, enabled: dice.chance(50) }],
    [player, { type: dice.pick(['undo', 'undo', 'redo']) }],
    [HOST, { type: 'capture', id, player }],
    [HOST, { type: 'set-flags', player, [dice.pick(['add', 'remove'])]: ['x'] }],
    [HOST, { type: 'set-terrain', at, terrain: dice.pick(['grass', 'hill']) }],
  ]);
}

test.each(['square', 'hex-odd-r'])(
  "on %s, previewed prices and incomes are the real ones, and the formula's",
  (grid) => {
    const met = { prices: 0, incomes: 0 };
    for (let seed = 1; seed <= Number(process.env.LAW_RUNS ?? 8); seed++) {
      const dice = new Dice(seed);
      const catalog = catalogOf(dice);
      const map = { grid, legend: { '.': 'grass', '^': 'hill' }, rows: new Array(SIDE).fill('..^....^.') };
      const world = createWorld({ catalog, map, players: PLAYERS });
      for (let step = 0; step < 60; step++) {
        const [actor, command] = moveOf(dice, world);
        const preview = world.preview(actor, command);
        if (!preview.ok) continue;
        const payer = actor === HOST ? 'red' : actor;
        const [gold, income] = [world.resources(payer).gold, getIncome(world, payer).gold ?? 0];
        if (command.type === 'place') {
          const bought = { kind: command.kind, owner: actor, cells: preview.pieces[0].cells };
          const price = expected(world, catalog, bought, 'cost');
          expect(preview.cost.gold ?? 0).toBe(Math.max(0, Math.ceil(price - 1e-9)));
          const shares = (preview.modifiers ?? []).reduce((sum, { change }) => sum + change, 0);
          expect(catalog.buildings[command.kind].cost.gold + shares).toBe(preview.cost.gold ?? 0);
          const quote = getQuote(world, actor, command.kind);
          expect(quote.cost.gold ?? 0).toBe(
            Math.max(0, Math.ceil(expected(world, catalog, { ...bought, cells: [] }, 'cost') - 1e-9)),
          );
          if (preview.modifiers) met.prices++;
        }
        world.execute(actor, command);
        expect(world.resources(payer).gold).toBe(
          gold - (preview.cost.gold ?? 0) + (preview.refund.gold ?? 0),
        );
        world.advance(1);
        if (actor !== HOST)
          expect(getIncome(world, payer).gold ?? 0).toBeCloseTo(income + (preview.yields.total.gold ?? 0), 6);
        if (preview.yields.lines.some(({ modifier }) => modifier)) met.incomes++;

        for (const name of NAMES) {
          const own = world.buildings().filter(({ owner, active }) => active && owner === name);
          const total = own.reduce((sum, building) => sum + expected(world, catalog, building, 'yields'), 0);
          expect(getIncome(world, name).gold ?? 0).toBeCloseTo(total, 5);
        }
      }
      const loaded = loadWorld(world.save(), { catalog });
      for (const name of NAMES) expect(getIncome(loaded, name)).toEqual(getIncome(world, name));
      for (const building of world.buildings())
        expect(getProperties(world, building.id).range).toBeCloseTo(
          expected(world, catalog, building, 'properties'),
          6,
        );
    }
    expect(Math.min(met.prices, met.incomes)).toBeGreaterThan(40);
  },
  120_000,
);
