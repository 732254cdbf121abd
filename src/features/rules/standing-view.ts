import { type Box, boxOfRect, type Cell } from '../../space/cell.js';
import type { Building } from '../buildings/building.js';
import type { RuleView } from './rule-view.js';

/** The fields of a building that change with time, or that follow from standing rules. */
const UNSTEADY = ['progress', 'job', 'active'] as const;

/**
 * Makes a custom rule's view throw on whatever it would not be judged again for: time, money, progress, activity, and
 * cells outside `reach`.
 */
export function confine(view: RuleView, name: string, reach: Box): RuleView {
  function forbid(what: string): never {
    throw new TypeError(`The rule "${name}" has "whenBroken", so it cannot read ${what}.`);
  }
  function check({ minX, minY, maxX, maxY }: Box): void {
    if (minX < reach.minX || minY < reach.minY || maxX > reach.maxX || maxY > reach.maxY)
      forbid('cells beyond its "reach"');
  }
  function within(cell: Cell): Cell {
    check({ minX: cell.x, minY: cell.y, maxX: cell.x, maxY: cell.y });
    return cell;
  }
  function steady(building: Building): Building {
    for (const field of UNSTEADY)
      Object.defineProperty(building, field, {
        enumerable: false,
        get: () => forbid(`a building's "${field}"`),
      });
    return building;
  }
  return {
    ...view,
    get time() {
      return forbid('the time');
    },
    resources: () => forbid('resources'),
    cityAt: () => forbid('territory'),
    terrainAt: (cell) => view.terrainAt(within(cell)),
    zonesAt: (cell) => view.zonesAt(within(cell)),
    buildingAt(cell, layer) {
      const building = view.buildingAt(within(cell), layer);
      return building && steady(building);
    },
    buildingsIn(area) {
      check(boxOfRect(area));
      return view.buildingsIn(area).map(steady);
    },
  };
}
