import type { Core } from '../../kernel/core.js';
import { HOST, type Problem } from '../../kernel/report.js';
import { type Cell, cellsInBox, describeCell } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import { blocksWalkers, carriesWalkers } from '../buildings/row.js';
import { rulesFeature } from '../rules/index.js';
import { type RuleOptions, type RuleType, type Subject, usesRule } from '../rules/rule-type.js';
import { terrainFeature } from '../terrain/index.js';
import { type Closure, type Closures, cellName } from './closures.js';
import type { Exits } from './exits.js';
import type { Routes } from './routes.js';
import type { Unit } from './units.js';

/** It cuts no spawn off from its route, and shuts none of a route's walkers in. Removing it is judged too. */
export interface KeepRoutesOpenRule extends RuleOptions {
  readonly rule: 'keep-routes-open';
}

/** No live unit stands on a cell that it would close to that unit, by coming or by going. */
export interface ClearOfUnitsRule extends RuleOptions {
  readonly rule: 'clear-of-units';
}

export interface RoutesState {
  readonly routes: Routes;
  readonly closures: Closures;
  readonly exits: Exits;
}

function blocksRoute({ route, victims, cells: places }: Closure, cells: readonly Cell[]): Problem {
  const all = places.map((place) => ({ ...place }));
  const first = places[0] as Cell;
  const where = describeCell(first);
  const cell = { ...first };
  if (victims === 'units') {
    const message = `Would shut in the unit at ${where}`;
    return { code: 'blocks-route', message, params: { route, unit: cell, units: all }, cells };
  }
  const message = `Would block the route "${route}" from ${where}`;
  return { code: 'blocks-route', message, params: { route, spawn: cell, spawns: all }, cells };
}

/** In a game that keeps routes open, a player's command may not close one by changing the terrain either. */
export function guardTerrain(core: Core, closures: Closures): void {
  if (!usesRule(core.catalog, 'keep-routes-open')) return;
  let latest: { report: object; cells: Cell[] } | undefined;
  core.use(terrainFeature).blockReactions.push((box, what) => {
    const { report, sender } = core.tx;
    if (what !== 'terrain' || sender === HOST) return;
    if (latest?.report !== report) latest = { report, cells: [] };
    for (const cell of cellsInBox(box)) latest.cells.push(cell);
  });
  core.use(rulesFeature).groundGuards.push(() => {
    if (latest?.report !== core.tx.report) return [];
    const { cells } = latest;
    return closures
      .ofCommand()
      .map((closure) => ({ ...blocksRoute(closure, cells), victims: closures.victims }));
  });
}

export function routeRules(stateOf: (core: Core) => RoutesState): RuleType[] {
  const keepRoutesOpen: RuleType<KeepRoutesOpenRule> = {
    name: 'keep-routes-open',
    fields: () => ({}),
    compile(_entry, core) {
      const { closures } = stateOf(core);
      return {
        onRemoval: true,
        check({ row, plot }) {
          const found = closures.ofCommand();
          if (found.length === 0) return undefined;
          const own = found.filter(({ culprit = row.id }) => culprit === row.id);
          return own.map((closure) => ({ ...blocksRoute(closure, plot.cells), victims: closures.victims }));
        },
      };
    },
  };

  const clearOfUnits: RuleType<ClearOfUnitsRule> = {
    name: 'clear-of-units',
    fields: () => ({}),
    compile(_entry, core) {
      const { routes } = stateOf(core);
      const { units } = routes;
      const { view } = core.use(buildingsFeature);
      function closes({ row, plot, removed }: Subject, cell: Cell, unit: Unit): boolean {
        const { footing } = routes.tools;
        const walker = routes.playerOf(unit);
        const passes = footing.letsPass(plot, row.owner, cell, walker);
        // A site that walkers cross waits for them to leave.
        if (!removed) return !passes && blocksWalkers(row);
        return passes === true && carriesWalkers(row) && footing.costAt(view, cell, walker) === 0;
      }
      return {
        onRemoval: true,
        check(subject) {
          const { kind, cells: taken } = subject.plot;
          if (units.isEmpty || !kind.needsTile || kind.takes !== 'cell') return undefined;
          const cells = taken.filter((cell) =>
            units.seenAt(cell).some((unit) => closes(subject, cell, unit)),
          );
          if (cells.length === 0) return undefined;
          const victims = (): string[] => cells.map((cell) => `unit ${cellName(cell)}`);
          return { code: 'clear-of-units', message: 'A unit is in the way', cells, victims };
        },
      };
    },
  };
  return [keepRoutesOpen, clearOfUnits];
}
