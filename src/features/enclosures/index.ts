import { coreOf, type WorldHandle } from '../../kernel/handle.js';
import { type Cell, onStorey } from '../../space/cell.js';
import { rulesFeature } from '../rules/index.js';
import type { RuleFeature } from '../rules/rule-type.js';
import { Enclosures } from './enclosures.js';
import { checkEnclosures, enclosureFields, enclosureSettings } from './fields.js';
import { EnclosureRegions } from './regions.js';
import { inEnclosure } from './rule.js';

/** The cells of one storey that finished `encloses` buildings shut in: a room of a house, or a walled yard. */
export interface Enclosure {
  /** Row by row. */
  readonly cells: readonly Cell[];
  /** Whether every cell has a finished building somewhere above. */
  readonly roofed: boolean;
  /** The ids of the buildings that stand in it or hang on its faces, sites too, apart from its `boundary`. */
  readonly buildings: readonly number[];
  /** The ids of the enclosing buildings that it touches, such as walls and doors, whoever owns them. */
  readonly boundary: readonly number[];
}

export const enclosuresFeature: RuleFeature<Enclosures> = {
  name: 'enclosures',
  requires: ['rules'],
  rules: [inEnclosure((core) => core.use(enclosuresFeature))],
  fields: () => ({ kind: enclosureFields, settings: enclosureSettings }),
  check: checkEnclosures,
  install(core) {
    const enclosures = new Enclosures(core);
    core.use(rulesFeature).regions.enclosure = new EnclosureRegions(core, enclosures);
    return enclosures;
  },
};

/** The enclosure that holds a cell. It is `undefined` outdoors, and on a cell that an enclosing building takes. */
export function getEnclosureAt(world: WorldHandle, cell: Cell): Enclosure | undefined {
  const core = coreOf(world);
  const { board } = core;
  const enclosures = core.use(enclosuresFeature);
  const space = enclosures.spaceAt(onStorey(cell, board.storeyOf(cell)));
  if (!space) return undefined;
  const ids = enclosures.rowsIn(space).map(({ id }) => id);
  return {
    cells: enclosures.cellsOf(space),
    roofed: enclosures.isRoofed(space),
    buildings: ids.filter((id) => !space.boundary.has(id)),
    boundary: [...space.boundary].sort((a, b) => a - b),
  };
}
