import { type Box, boxOfRect, type Cell } from '../../space/cell.js';
import type { Building } from '../buildings/building.js';
import type { RuleView } from './rule-view.js';

function forbid(rule: string, what: string): never {
  throw new TypeError(`The rule "${rule}" has "whenBroken", so it cannot read ${what}.`);
}

/** A building without the fields that change with time, or that follow from standing rules. */
class SteadyBuilding {
  readonly #rule: string;

  constructor(rule: string, { progress: _progress, job: _job, active: _active, ...rest }: Building) {
    this.#rule = rule;
    Object.assign(this, rest);
  }

  get progress(): never {
    return forbid(this.#rule, `a building's "progress"`);
  }

  get job(): never {
    return forbid(this.#rule, `a building's "job"`);
  }

  get active(): never {
    return forbid(this.#rule, `a building's "active"`);
  }
}

/**
 * Makes a custom rule's view throw on whatever it would not be judged again for: time, money, progress, activity, and
 * cells outside `reach`.
 */
export function confine(view: RuleView, name: string, reach: Box): RuleView {
  function check({ minX, minY, maxX, maxY }: Box): void {
    if (minX < reach.minX || minY < reach.minY || maxX > reach.maxX || maxY > reach.maxY)
      forbid(name, 'cells beyond its "reach"');
  }
  function within(cell: Cell): Cell {
    check({ minX: cell.x, minY: cell.y, maxX: cell.x, maxY: cell.y });
    return cell;
  }
  const steady = (building: Building): Building => new SteadyBuilding(name, building) as unknown as Building;
  return {
    ...view,
    get time() {
      return forbid(name, 'the time');
    },
    resources: () => forbid(name, 'resources'),
    cityAt: () => forbid(name, 'territory'),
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
