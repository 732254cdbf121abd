import { createWorld, getBrokenRules, getIncome, HOST, loadWorld } from 'groundplan';
import { expect, it } from 'vitest';
import { Dice } from '../../src/testing/dice.js';
import { standingGame } from './game.js';

const games = Number(process.env.LAW_RUNS ?? 2);
const seed = Number(process.env.LAW_SEED ?? 1);

/** A command that is likely to be accepted, and to matter to some rule. */
function randomMove(world, kinds, turnStep, dice) {
  const player = dice.pick(['red', 'red', 'green', 'blue']);
  const cell = () => ({ x: dice.below(9), y: dice.below(7) });
  const { id = 1, owner = null } = dice.pick(world.buildings()) ?? {};
  const city = dice.pick(world.buildings().filter(({ kind }) => kind === 'city'));
  const rotation = dice.below(4) * turnStep;
  const kind = dice.pick(kinds);
  const place = { type: 'place', kind, at: { ...cell(), z: kind === 'deck' ? 1 : 0 }, rotation };
  const own = (command) => [owner ?? HOST, command];
  return dice.pick([
    ...Array(6).fill([player, place]),
    [HOST, { ...place, player }],
    [city?.owner ?? HOST, { type: 'place', kind: 'granary', city: city?.id }],
    own({ type: 'demolish', id }),
    own({ type: 'move', id, to: cell(), rotation }),
    own({ type: 'upgrade', id }),
    own({ type: 'store', id }),
    [player, { type: dice.pick(['undo', 'undo', 'redo']) }],
    [player, { type: 'test:curse', at: cell() }],
    [HOST, { type: 'advance', time: dice.below(8) / 4 }],
    [HOST, { type: 'capture', id, player }],
    [HOST, { type: 'set-terrain', at: cell(), terrain: dice.pick(['grass', 'grass', 'hill', 'water']) }],
    [HOST, { type: 'set-zone', zone: 'rich', [dice.pick(['add', 'remove'])]: [cell()] }],
    [HOST, { type: 'set-territory', city: city?.id, [dice.pick(['add', 'remove'])]: [cell()] }],
    [HOST, { type: 'set-flags', player, [dice.pick(['add', 'remove'])]: ['plough'] }],
  ]);
}

const isBroken = (world, id, way) =>
  getBrokenRules(world, id).some(({ whenBroken }) => whenBroken.includes(way));

it.each([
  ['square', 90, false],
  ['hex-odd-r', 60, true],
])(
  'standing rules equal judging every building afresh after each command, on %s',
  (grid, turnStep, fog) => {
    const options = standingGame(grid, { fog, feature: true });
    const kinds = Object.keys(options.catalog.buildings);
    const seen = { stop: new Set(), fall: new Set(), refusals: 0 };
    for (let game = 0; game < games; game++) {
      const dice = new Dice(Math.imul(seed * 1000 + game, 0x9e3779b1));
      const world = createWorld(options);
      const moves = [];
      for (let turn = 0; turn < 250; turn++) {
        const [actor, command] = randomMove(world, kinds, turnStep, dice);
        const before = new Map(world.buildings().map(({ id }) => [id, isBroken(world, id, 'refuse')]));
        const report = world.execute(actor, command);
        if (report.issues.some(({ code }) => code === 'would-break')) seen.refusals++;
        if (!report.ok) continue;
        moves.push(`${actor} ${JSON.stringify(command)}`);
        for (const { kind, outcome } of report.breaks ?? [])
          seen[outcome === 'stop' ? 'stop' : 'fall'].add(kind);

        const wrong = world.buildings().filter(({ id, kind, owner, work, active, stocked }) => {
          if (isBroken(world, id, 'demolish') || isBroken(world, id, 'destroy')) return true;
          const isAlly = actor !== HOST && owner !== null && (actor === 'blue') === (owner === 'blue');
          const mayBreak = !isAlly || before.get(id) !== false || /undo|redo|move/.test(command.type);
          if (!mayBreak && isBroken(world, id, 'refuse')) return true;
          if (work !== null || stocked) return false;
          // A mill may also lack power.
          return isBroken(world, id, 'stop') ? active : !active && kind !== 'mill';
        });
        expect(wrong, moves.join('\n')).toEqual([]);
        if (turn % 10 !== 0) continue;
        const loaded = loadWorld(world.save(), options);
        expect([loaded.buildings(), getIncome(loaded, 'red')], moves.join('\n')).toEqual([
          world.buildings(),
          getIncome(world, 'red'),
        ]);
      }
    }
    expect(seen.stop.size).toBeGreaterThan(4);
    expect(seen.fall.size).toBeGreaterThan(2);
    expect(seen.refusals).toBeGreaterThan(0);
  },
  games * 30_000,
);
