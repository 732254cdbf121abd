import { getPlayers, getStatus, HOST } from 'groundplan';
import { expect, it } from 'vitest';
import { Dice } from '../../src/testing/dice.js';
import { Game } from '../../src/testing/game.js';
import { Mover } from '../../src/testing/moves.js';
import { everyWay } from './every-way.js';

const games = Number(process.env.LAW_RUNS ?? 12);
const FROM_OUTSIDE = ['income', 'granted', 'spent', 'set'];

/** All the gold in wallets and in buildings, less what repairs under way have turned into health. */
function goldIn(world) {
  let gold = getPlayers(world).reduce((sum, { name }) => sum + world.resources(name).gold, 0);
  for (const { id, paid, work, damage = 0 } of world.save().buildings.rows) {
    const mended = Math.min(damage, damage - (100 - world.building(id).health));
    gold += (paid?.gold ?? 0) + (work?.paid.gold ?? 0) - mended;
  }
  return gold;
}

/** The game may give, heal and destroy as it likes. Its time, deliveries, work, captures and hits are played. */
function isPlayed(world, { actor, command }) {
  if (command.type === 'damage') return command.amount < world.building(command.id)?.health;
  const types = ['advance', 'deliver', 'add-work', 'capture', 'grant', 'spend', 'set-units', 'set-workers'];
  return actor !== HOST || types.includes(command.type);
}

it(
  'conserves money through every mix of ways, cancelling, capture, building over, stock, saves and undo',
  () => {
    const game = new Game(everyWay({ demolishRefund: 100, upgradeHeals: false }));
    const seen = new Set();
    for (let seed = 1; seed <= games; seed++) {
      const dice = new Dice(seed * Number(process.env.LAW_SEED ?? 1));
      let world = game.create();
      const mover = new Mover(game, world, { x: 0, y: 0, width: 7, height: 6 });
      let gold = goldIn(world);
      for (let turn = 0; turn < 400; turn++) {
        const move = mover.moveFor(world, dice.below(2 ** 30));
        if (!isPlayed(world, move)) continue;
        const [before, { rows }] = [world.buildings(), world.save().buildings];
        const { ok, events } = world.execute(move.actor, move.command);
        if (!ok) continue;
        for (const { type, cause, delta, building } of events) {
          seen.add(cause);
          if (type === 'resources' && FROM_OUTSIDE.includes(cause)) gold += delta.gold ?? 0;
          // Nobody's building has nobody to refund.
          if (type === 'removed' && building.owner === null)
            gold -= rows.find(({ id }) => id === building.id).paid?.gold ?? 0;
        }
        for (const { id, health } of move.command.type === 'damage' ? [] : before)
          gold -= (world.building(id)?.health ?? health) - health;
        for (const building of world.buildings()) seen.add(getStatus(building));
        expect(goldIn(world), `game ${seed}, turn ${turn}: ${JSON.stringify(move)}`).toBe(gold);
        if (dice.chance(3)) world = game.copy(world);
      }
    }
    const causes = [
      'instalment',
      'delivered',
      'cancelled',
      'captured',
      'stored',
      'prebuilt',
      'undone',
      'redone',
    ];
    const states = ['no-money', 'no-materials', 'blocked', 'demolishing', 'repairing'];
    expect([...causes, ...states].filter((one) => !seen.has(one))).toEqual([]);
  },
  games * 10_000,
);
