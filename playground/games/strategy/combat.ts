import { type Building, type Cell, getGrid, getKind, getMap, HOST, type World } from 'groundplan';
import { hasResearched } from './offers.js';
import { cellOf, isSoldier, type StrategyState, UNITS, type Unit } from './state.js';
import { cellsAround, distanceTo, headFor } from './walking.js';

const STEEL_BONUS = 1.5;
/** How far from the rally flag a soldier may stand. */
const CAMP_RADIUS = 2;
const grid = getGrid('square');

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

  /** Plants a player's flag. Soldiers fight their way to it, unless it calls them out of a fight or towards home. */
  rally(player: string, { x, y }: Cell): void {
    const { width, height } = getMap(this.world);
    const flag = { x: Math.max(0, Math.min(x, width - 1)), y: Math.max(0, Math.min(y, height - 1)) };
    const home = this.world.buildings().find(({ kind, owner }) => kind === 'town-centre' && owner === player);
    const soldiers = this.soldiersOf(player);
    this.state.rallies[player] = flag;
    for (const soldier of soldiers) {
      const isEngaged = Boolean(this.foeOf(soldier) ?? this.targetOf(soldier));
      const isHomeward = home && distanceTo(flag, home.cells) < distanceTo(cellOf(soldier), home.cells);
      soldier.isRetreating = isEngaged || isHomeward;
      soldier.post = undefined;
      soldier.path = [];
    }
    for (const soldier of soldiers) this.march(soldier);
  }

  round(): void {
    const { state, world } = this;
    this.strikes = [];
    for (const building of world.buildings()) this.shoot(building);
    for (const soldier of state.units.filter(isSoldier)) {
      const isBusy = !soldier.isRetreating && (this.fight(soldier) || this.besiege(soldier));
      if (!isBusy) this.march(soldier);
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

  private foeOf(soldier: Unit): Unit | undefined {
    return this.nearestFoe(soldier.owner, [cellOf(soldier)], UNITS[soldier.type].sight - 1);
  }

  /** The nearest building in sight that is not its owner's. */
  private targetOf(soldier: Unit): Building | undefined {
    const gap = ({ cells }: Building): number => distanceTo(cellOf(soldier), cells);
    return this.world
      .buildings()
      .filter((building) => building.owner !== soldier.owner && gap(building) < UNITS[soldier.type].sight)
      .sort((a, b) => gap(a) - gap(b))[0];
  }

  private fight(soldier: Unit): boolean {
    const foe = this.foeOf(soldier);
    if (!foe) return false;
    return this.attack(soldier, [cellOf(foe)], () => {
      foe.health -= this.damageOf(soldier);
    });
  }

  /** Soldiers break what the enemy owns, and capture what nobody does. */
  private besiege(soldier: Unit): boolean {
    const target = this.targetOf(soldier);
    if (!target) return false;
    const { id, owner, cells } = target;
    return this.attack(soldier, cells, () => {
      if (owner) this.world.execute(HOST, { type: 'damage', id, amount: this.damageOf(soldier) });
      else this.world.execute(HOST, { type: 'capture', id, player: soldier.owner });
    });
  }

  /** Strikes a target that is in reach, or else walks up to it. Gives false if there is no way to it. */
  private attack(soldier: Unit, cells: readonly Cell[], strike: () => void): boolean {
    const from = cellOf(soldier);
    const to = cells.find((cell) => distanceTo(from, [cell]) <= 1);
    if (!to) {
      const stand = headFor(this.world, soldier, cellsAround(this.world, cells), this.state.units);
      // One whose way is blocked only by its comrades waits behind them.
      return distanceTo(stand, cells) <= CAMP_RADIUS;
    }
    soldier.path = soldier.path.slice(0, 1);
    this.strikes.push({ from, to });
    strike();
    return true;
  }

  private march(soldier: Unit): void {
    const flag = this.state.rallies[soldier.owner];
    const { post, path } = soldier;
    if (flag && (!post || distanceTo(path.at(-1) ?? cellOf(soldier), [post]) > 0)) {
      const camp = [flag, ...grid.ring(flag, 1), ...grid.ring(flag, CAMP_RADIUS)];
      soldier.post = headFor(this.world, soldier, camp, this.state.units);
    }
    if (soldier.path.length === 0) soldier.isRetreating = false;
  }

  private damageOf({ type, owner }: Unit): number {
    return UNITS[type].damage * (hasResearched(this.world, owner, 'steel') ? STEEL_BONUS : 1);
  }
}
