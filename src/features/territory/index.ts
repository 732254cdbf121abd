import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import type { Cell, Rect } from '../../space/cell.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { everyCell } from '../rules/ground-rules.js';
import { rulesFeature } from '../rules/index.js';
import { type RuleFeature, type RuleOptions, type RuleType, someRule } from '../rules/rule-type.js';
import { areaProblem, boxOnBoard, spendOnArea } from '../terrain/areas.js';
import { area } from '../terrain/index.js';
import { CityRegions } from './city-regions.js';
import { type CityField, Dependants, unknownCity } from './dependants.js';
import { territorySection } from './section.js';
import { Territory, type TerritoryEvent } from './territory.js';

/** Every cell belongs to a city of the player: for a city's order, to that city. */
export interface InTerritoryRule extends RuleOptions {
  readonly rule: 'in-territory';
}

/** Takes cells from a city, then gives it others, whatever any radius says. `HOST` only. */
export interface SetTerritoryCommand {
  readonly type: 'set-territory';
  /** The city's id. */
  readonly city: number;
  /** The cells and blocks that it gains. */
  readonly add?: readonly (Cell | Rect)[];
  /** The cells and blocks that it loses. */
  readonly remove?: readonly (Cell | Rect)[];
}

const inTerritory: RuleType<InTerritoryRule> = {
  name: 'in-territory',
  fields: () => ({}),
  compile(_entry, core) {
    const territory = core.use(territoryFeature);
    const problem = { code: 'in-territory', message: 'Outside your territory' };
    const check = everyCell(core, problem, (cell, row) => {
      const city = territory.cityAt(cell, row.id);
      return city?.owner === row.owner && (row.work?.queue !== 'city' || city.id === row.city);
    });
    return { check, needsOthers: true };
  },
  watch(_entry, watcher) {
    const cities = watcher.region('city') as CityRegions | undefined;
    cities?.shifts.push((box) => watcher.wakeIn(box));
  },
};

function setTerritory(
  core: Core,
  territory: Territory,
  { city, add = [], remove = [] }: SetTerritoryCommand,
): void {
  const { board, tx } = core;
  const row = core.use(buildingsFeature).view.get(city);
  const problem = territory.isCity(row) ? areaProblem(board, [...add, ...remove]) : unknownCity(city);
  if (problem) {
    tx.raise(problem);
    return;
  }
  spendOnArea(core, [...add, ...remove]);
  for (const part of remove) territory.release(boxOnBoard(board, part), row as Row);
  for (const part of add) territory.assign(boxOnBoard(board, part), city);
  tx.emit<TerritoryEvent>({ type: 'territory', city });
}

export const territoryFeature: RuleFeature<Territory> = {
  name: 'territory',
  requires: ['placement'],
  rules: [inTerritory],
  fields: (names) => ({
    kind: { city: s.optional(s.object({ radius: s.whole(0, 256), buildsWith: s.optional(names.resource) })) },
  }),
  install(core) {
    const territory = new Territory(core);
    const dependants = new Dependants(core, territory);
    if (territory.hasCityKinds) {
      const cities = new CityRegions(core, territory);
      core.use(rulesFeature).regions.city = cities;
      if (someRule(core.catalog, ({ scope }) => scope === 'city' || scope === 'every-city')) cities.track();
    }
    core.state.addSection({
      ...territorySection(core.board, territory.assigned),
      verify: (loader) => dependants.loseOrphans(loader),
    });
    core.use(buildingsFeature).announcer.decorators.push((building, row) => {
      if (row.city !== 0) building.city = row.city;
    });
    for (const type of ['place', 'upgrade'])
      core.commands.extend<CityField>(type, { city: s.optional(s.id) });
    core.commands.define<SetTerritoryCommand>({
      type: 'set-territory',
      hostOnly: true,
      fields: { city: s.id, add: s.optional(area), remove: s.optional(area) },
      handle: (command) => setTerritory(core, territory, command),
    });
    return territory;
  },
};

/** The cells that a city owns, row by row. Anything but a finished city owns none. */
export function getTerritory(world: WorldHandle, city: number): Cell[] {
  const core = coreOf(world);
  const territory = core.use(territoryFeature);
  const row = core.use(buildingsFeature).view.get(city);
  return territory.isCity(row) ? territory.cellsOf(row) : [];
}

/** The id of the city that owns a cell. */
export function getCityAt(world: WorldHandle, cell: Cell): number | undefined {
  return coreOf(world).use(territoryFeature).cityAt(cell)?.id;
}
