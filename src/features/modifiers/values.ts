import type { JsonObject } from '../../content/json.js';
import { LIMITS } from '../../content/limits.js';
import type { Core } from '../../kernel/core.js';
import type { Writable } from '../buildings/building.js';
import type { Buildings } from '../buildings/buildings.js';
import {
  type IncomeModifiers,
  type IncomeShare,
  type ModifierNote,
  RATE_SCALE,
  toExact,
} from '../buildings/earnings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { KindFields } from '../buildings/kind-fields.js';
import { changed, FULL_SPEED, isBuilt, type Row } from '../buildings/row.js';
import { TICKS } from '../clock/index.js';
import type { Load } from '../economy/supply.js';
import type { ModifierLine, Purchase, Terms } from '../placement/terms.js';
import {
  type Applied,
  amountOf,
  exactQuantity,
  type Quantity,
  resultOf,
  type Step,
  stepsOf,
  timesOf,
  wholeQuantity,
} from './arithmetic.js';
import { STAGES } from './fields.js';
import { addGivers, byKey } from './givers.js';
import { COST, INCOME, LOAD, type Modifier, PROPERTIES, SPEED, TIME } from './modifier.js';
import type { Modifiers } from './modifiers.js';
import { Receiver } from './reach.js';

const PRICE = wholeQuantity('cost', LIMITS.amount, true);
const BUILD_TICKS = wholeQuantity('buildTime', 20_000_000, true, TICKS);
const WORK_SPEED = wholeQuantity('speed', 1_000_000_000, false);
const LOADS = [wholeQuantity('supply', 1_000_000_000, false), wholeQuantity('demand', 1_000_000_000, false)];
const RATE = exactQuantity('yields', LIMITS.amount);
const PROPERTY = exactQuantity('properties', Number.MAX_SAFE_INTEGER);

const OUT_OF_SIGHT = 'Something out of sight';

/** A number as modifiers leave it, with each one's share. */
interface Explained<Value> {
  readonly value: Value;
  readonly lines: ModifierLine[];
}

function fromExact(units: bigint): number {
  return Number(units) / RATE_SCALE;
}

/** Works out the numbers that modifiers change. */
export class Values {
  private readonly buildings: Buildings;

  constructor(
    private readonly core: Core,
    private readonly modifiers: Modifiers,
  ) {
    this.buildings = core.use(buildingsFeature);
  }

  /** The building that is bought does not stand yet, so it never counts among its own givers. */
  adjustTerms(terms: Writable<Terms>, { action, kind, row, city }: Purchase): void {
    if (action === 'repair' || !this.modifiers.mayChange(COST | TIME)) return;
    // The pieces of a paste are bought in one go, and each must count those before it.
    this.core.tx.settle();
    const { reach, givers } = this.modifiers;
    const lineage = this.buildings.kinds.firstLineage(kind);
    const receiver = new Receiver(reach, changed(row, { city }), lineage, action === 'upgrade');
    const lines: ModifierLine[] = [];
    const onCost = givers.find(receiver, COST);
    if (onCost.length > 0) {
      const cost: Record<string, number> = {};
      for (const resource of new Set([...Object.keys(terms.cost), ...this.core.catalog.resources])) {
        const amount = this.whole(terms.cost[resource] ?? 0, onCost, PRICE, resource, receiver, lines);
        if (amount > 0) cost[resource] = amount;
      }
      terms.cost = cost;
    }
    const ticks = terms.effort / FULL_SPEED;
    terms.effort =
      this.whole(ticks, givers.find(receiver, TIME), BUILD_TICKS, '', receiver, lines) * FULL_SPEED;
    if (lines.length > 0) terms.modifiers = lines;
  }

  speedOf(base: number, row: Row, lines?: ModifierLine[]): number {
    const { modifiers } = this;
    if (!modifiers.mayChange(SPEED) || row.work?.task || row.work?.effort === 0) return base;
    const receiver = new Receiver(modifiers.reach, row, modifiers.lineageOfWork(row), isBuilt(row));
    return this.whole(base, modifiers.givers.find(receiver, SPEED), WORK_SPEED, '', receiver, lines);
  }

  adjustLoad(load: Load, id: number, network: string): void {
    const row = this.modifiers.mayChange(LOAD) && this.buildings.store.rows.get(id);
    if (!row) return;
    const receiver = new Receiver(this.modifiers.reach, row);
    const found = this.modifiers.givers.find(receiver, LOAD);
    for (const quantity of LOADS) {
      const side = quantity.field as keyof Load;
      load[side] = this.whole(load[side], found, quantity, network, receiver);
    }
  }

  /** It holds only the properties that modifiers have changed. */
  propertiesOf(row: Row): Explained<Record<string, number>> {
    const properties: JsonObject = (row.kind.fields as KindFields).properties ?? {};
    const result: Explained<Record<string, number>> = { value: {}, lines: [] };
    if (!this.modifiers.mayChange(PROPERTIES)) return result;
    const receiver = new Receiver(this.modifiers.reach, row);
    const found = this.modifiers.givers.find(receiver, PROPERTIES);
    for (const [name, plain] of found.length > 0 ? Object.entries(properties) : []) {
      if (typeof plain !== 'number') continue;
      const steps = stepsOf(toExact(plain), found, PROPERTY, name);
      if (steps.length > 0) result.value[name] = fromExact(resultOf(toExact(plain), steps));
      for (const step of steps) result.lines.push(this.lineOf(step, PROPERTY, name, receiver));
    }
    return result;
  }

  /** Whether a building that a modifier reaches has any number for it to change. */
  bearsOn(modifier: Modifier, row: Row): boolean {
    const { changes } = modifier;
    const properties: JsonObject = (row.kind.fields as KindFields).properties ?? {};
    const isNamed = (name: string): boolean =>
      typeof properties[name] === 'number' &&
      STAGES.some((stage) => amountOf(modifier, stage, 'properties', name) !== undefined);
    if (changes & SPEED && row.work && !row.work.task) return true;
    if (changes & PROPERTIES && Object.keys(properties).some(isNamed)) return true;
    return (changes & INCOME) > 0 && this.buildings.earnings.hasShare(row, modifier.key);
  }

  incomeModifiersOf(row: Row): IncomeModifiers | undefined {
    const { modifiers } = this;
    if (!modifiers.mayChange(INCOME)) return undefined;
    return this.onIncome(modifiers.givers.find(new Receiver(modifiers.reach, row), INCOME));
  }

  /** What is hidden cannot have changed in the preview, so the gap between the truth and the view is as it was. */
  asKnown(earlier: IncomeModifiers, row: Row): IncomeModifiers | undefined {
    const { view } = this.buildings;
    const { veil } = view;
    const find = (): Applied[] => this.modifiers.givers.find(new Receiver(this.modifiers.reach, row), INCOME);
    const found = [...(earlier as OnIncome).found];
    for (const { modifier, givers } of find()) addGivers(found, modifier, givers);
    view.veil = undefined;
    const truly = find();
    view.veil = veil;
    for (const { modifier, givers } of truly) addGivers(found, modifier, -givers);
    return this.onIncome(found.filter(({ givers }) => givers > 0).sort(byKey));
  }

  private onIncome(found: readonly Applied[]): OnIncome | undefined {
    if (found.length === 0) return undefined;
    let key = '';
    for (const { modifier, givers } of found) key += `${modifier.key}${modifier.label}*${givers}`;
    return { key, found, sharesOf: (rates) => this.sharesOf(rates, found) };
  }

  private sharesOf(rates: readonly bigint[], found: readonly Applied[]): IncomeShare[] {
    const shares = new Map<string, IncomeShare & { rates: bigint[] }>();
    this.core.catalog.resources.forEach((resource, at) => {
      for (const step of stepsOf(rates[at] as bigint, found, RATE, resource)) {
        const key = `${step.applied.modifier.key} ${step.stage} ${step.stage === 'add' ? '' : step.amount}`;
        const share = shares.get(key) ?? {
          key,
          rates: rates.map(() => 0n),
          noteFor: (row) => this.noteOf(step, new Receiver(this.modifiers.reach, row)),
        };
        share.rates[at] = step.change;
        shares.set(key, share);
      }
    });
    return [...shares.values()];
  }

  private whole(
    base: number,
    found: readonly Applied[],
    quantity: Quantity,
    name: string,
    receiver: Receiver,
    lines?: ModifierLine[],
  ): number {
    if (found.length === 0) return base;
    const steps = stepsOf(BigInt(base), found, quantity, name);
    for (const step of lines ? steps : []) lines?.push(this.lineOf(step, quantity, name, receiver));
    return Number(resultOf(BigInt(base), steps));
  }

  private lineOf(step: Step, { field, toUnits }: Quantity, name: string, receiver: Receiver): ModifierLine {
    const change = Number(step.change) / Number(toUnits(1));
    return { ...this.noteOf(step, receiver), field, ...(name && { name }), change };
  }

  private noteOf({ applied, stage, amount }: Step, receiver: Receiver): ModifierNote {
    const count = timesOf(applied);
    const factor = { add: {}, percent: { percent: amount * count }, multiply: { multiply: amount } }[stage];
    return {
      label: this.isSeen(applied, receiver) ? applied.modifier.label : OUT_OF_SIGHT,
      count,
      ...factor,
    };
  }

  /** Under fog, a player feels a rival's modifier, but is told whose it is only once a giver is in sight. */
  private isSeen({ modifier }: Applied, { row, lineage, isFinished }: Receiver): boolean {
    const { censor } = this.core;
    const isOwn = modifier.scope === 'self' || modifier.scope === 'player' || modifier.scope === 'team';
    if (isOwn || !censor || this.buildings.view.veil || row.owner === null) return true;
    const { reach, givers } = this.modifiers;
    const unveil = censor.veil(row.owner);
    const known = givers.find(new Receiver(reach, row, lineage, isFinished), modifier.changes);
    unveil();
    return known.some((other) => other.modifier.key === modifier.key);
  }
}

interface OnIncome extends IncomeModifiers {
  readonly found: readonly Applied[];
}
