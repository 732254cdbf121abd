import fc from 'fast-check';
import { getIncome, HOST } from 'groundplan';
import { describe, expect, it } from 'vitest';
import { Game } from '../../src/testing/game.js';
import { Mover } from '../../src/testing/moves.js';
import { catalogFor, gameFor } from '../laws/game.js';
import { must } from './example.js';

describe('yields', () => {
  it.each(['square', 'hex-odd-q'])('change on a %s grid by exactly what was previewed', (grid) => {
    const catalog = catalogFor();
    let changes = 0;
    fc.assert(
      fc.property(fc.array(fc.noBias(fc.nat()), { minLength: 200, maxLength: 300 }), (seeds) => {
        const game = new Game(gameFor(grid, catalog));
        const world = game.create();
        const mover = new Mover(game, world, { x: 0, y: 0, width: 10, height: 8 });
        for (const seed of seeds) {
          const { actor, command } = mover.moveFor(world, seed);
          if (
            !['place', 'move', 'upgrade', 'demolish'].includes(command.type) ||
            actor === HOST ||
            // These may wait for ever, and hold up what is ordered after them.
            ['sign', 'hut', 'turret'].includes(command.kind ?? command.to)
          )
            continue;
          const before = getIncome(world, actor);
          const preview = world.preview(actor, command);
          if (!world.execute(actor, command).ok) continue;
          for (const { id, job } of world.buildings())
            if (job?.maxWorkers) must(world, actor, { type: 'assign-workers', id, workers: 1 });
          world.advance(5);
          const after = getIncome(world, actor);
          for (const resource of catalog.resources) {
            const previewed = preview.yields.total[resource] ?? 0;
            expect((after[resource] ?? 0) - (before[resource] ?? 0)).toBeCloseTo(previewed, 9);
            expect(
              preview.yields.lines.reduce((sum, line) => sum + (line.yields[resource] ?? 0), 0),
            ).toBeCloseTo(previewed, 9);
          }
          if (preview.yields.lines.length > 1) changes++;
        }
      }),
      { seed: 4, numRuns: 24, endOnFailure: true },
    );
    expect(changes).toBeGreaterThan(20);
  });
});
