import { type Building, type Cell, getGrid, getKind, HOST, type World } from 'groundplan';
import { cellOf, isSoldier, type StrategyState, UNITS, type Unit } from './state.js';
import { hasResearched } from './training.js';
import { cellsAround, distanceTo, headFor } from './walking.js';

const STEEL_BONUS = 1.5;
/** How far from the rally flag a soldier may stand. */
const CAMP_RADIUS = 2;

/** A blow or an arrow, for the picture. */
export interface Strike {
  readonly from: Cell;
  readonly to: Cell;
}

/** One round of fighting a second: soldiers strike what is beside them, and towers shoot. */
export class Combat {
  /** Those of the last round. */
  strikes: Strike[] = [];

  constructor(
    private readonly world: World,
    private readonly state: StrategyState,
  ) {}

  soldiersOf(player: string): Unit[] {
    return this.state.units.filter((unit) => unit.owner === player && isSoldier(unit));
  }

  rally(player: string, { x, y }: Cell): void {
    this.state.rallies[player] = { x, y };
    for (const soldier of this.soldiersOf(player)) soldier.path = [];
    for (const soldier of this.soldiersOf(player)) this.march(soldier);
  }

  round(): void {
    const { state, world } = this;
    this.strikes = [];
    for (const building of world.buildings()) this.shoot(building);
    for (const soldier of state.units.filter(isSoldier)) {
      if (!this.fight(soldier) && !this.besiege(soldier)) this.march(soldier);
    }
    state.units = state.units.filter(({ health }) => health > 0);
  }

  private nearestFoe(owner: string, cells: readonly Cell[], range: number): Unit | undefined {
    const gap = (unit: Unit): number => distanceTo(cellOf(unit), cells);
    return this.state.units
      .filter((unit) => unit.owner !== owner && unit.health > 0 && gap(unit) <= range)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  private shoot({ kind, owner, active, cells, at }: Building): void {
    const { range, damage = 0 } = getKind(this.world, kind).properties as { range?: number; damage?: number };
    const foe = range && owner && active && this.nearestFoe(owner, cells, range);
    if (!foe) return;
    foe.health -= damage;
    this.strikes.push({ from: at, to: cellOf(foe) });
  }

  private fight(soldier: Unit): boolean {
    const foe = this.nearestFoe(soldier.owner, [cellOf(soldier)], UNITS[soldier.type].sight - 1);
    if (!foe) return false;
    if (this.closeOn(soldier, [cellOf(foe)])) foe.health -= this.damageOf(soldier);
    return true;
  }

  /** Soldiers break what the enemy owns, and capture what nobody does. */
  private besiege(soldier: Unit): boolean {
    const { world } = this;
    const gap = ({ cells }: Building): number => distanceTo(cellOf(soldier), cells);
    const [target] = world
      .buildings()
      .filter((building) => building.owner !== soldier.owner && gap(building) < UNITS[soldier.type].sight)
      .sort((a, b) => gap(a) - gap(b));
    if (!target) return false;
    if (!this.closeOn(soldier, target.cells)) return true;
    if (target.owner) world.execute(HOST, { type: 'damage', id: target.id, amount: this.damageOf(soldier) });
    else world.execute(HOST, { type: 'capture', id: target.id, player: soldier.owner });
    return true;
  }

  /** Walks up to a target, and gives true once it is in reach. */
  private closeOn(soldier: Unit, cells: readonly Cell[]): boolean {
    const from = cellOf(soldier);
    const to = cells.find((cell) => distanceTo(from, [cell]) <= 1);
    if (!to) {
      headFor(this.world, soldier, cellsAround(this.world, cells), this.state.units);
      return false;
    }
    soldier.path = soldier.path.slice(0, 1);
    this.strikes.push({ from, to });
    return true;
  }

  private march(soldier: Unit): void {
    const rally = this.state.rallies[soldier.owner];
    if (!rally || distanceTo(soldier.path.at(-1) ?? cellOf(soldier), [rally]) <= CAMP_RADIUS) return;
    const camp = cellsAround(this.world, getGrid('square').ring(rally, CAMP_RADIUS - 1));
    headFor(this.world, soldier, camp, this.state.units);
  }

  private damageOf({ type, owner }: Unit): number {
    return UNITS[type].damage * (hasResearched(this.world, owner, 'steel') ? STEEL_BONUS : 1);
  }
}
