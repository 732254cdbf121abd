import { describeFault, Faults } from '../../content/faults.js';
import { frozenCopy, isRecord, type Json, sameJson, sizeOfJson } from '../../content/json.js';
import { parse } from '../../content/parse.js';
import type * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import { WORK } from '../../kernel/meter.js';
import { type Amounts, HOST } from '../../kernel/report.js';
import { cellKeys, type Keys, SINGLE, type State, type Table } from '../../kernel/state.js';
import { IdTable, NameTable } from '../../kernel/tables.js';
import { type Box, boxAround, type Cell } from '../../space/cell.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import { BUILDING_KEYS } from '../buildings/saved-row.js';
import { withoutZeros } from '../economy/amounts.js';
import { economyFeature } from '../economy/index.js';
import { rulesFeature } from '../rules/index.js';
import { outOfBounds } from '../terrain/areas.js';
import type { Effects } from './effects.js';
import { renameState, type StateDefinition, stateSchema, typeOf } from './state-types.js';

/** A value of a feature's state changed. What goes with a removed building is not announced. */
export interface StateEvent {
  readonly type: 'state';
  readonly feature: string;
  readonly name: string;
  /** The player's name, the building's id or the cell. It is `null` for the world's. */
  readonly key: string | number | Cell | null;
  readonly value: Json;
}

/** What a game names a value by. */
export type StateKey = StateEvent['key'];
/** What its table does. */
type Slot = string | number;

interface Values extends Table<Slot, Json> {
  set(slot: Slot, value: Json | undefined): void;
}

/** One piece of a feature's state in one world. A value at its default is not stored. */
export class GameState {
  readonly declared: State;
  private readonly values: Values;
  /** In a preview under fog: the hidden values that the preview itself has written. */
  private readonly overwritten: NameTable<true>;
  private readonly fallback: Json;
  private readonly schema: s.Schema<Json>;
  private readonly buildings: Buildings;
  /** The standing rules that read it. */
  private readonly watchers: readonly ((where: Box | undefined) => void)[] | undefined;

  constructor(
    private readonly core: Core,
    private readonly effects: Effects,
    private readonly feature: string,
    private readonly name: string,
    readonly definition: StateDefinition,
  ) {
    const { journal, board } = core;
    const { per, undo = 'restore' } = definition;
    const keys = {
      world: SINGLE,
      player: core.use(economyFeature).players.keys,
      building: BUILDING_KEYS,
      cell: cellKeys(board, board.storeys),
    };
    this.buildings = core.use(buildingsFeature);
    this.values = (per === 'player' ? new NameTable<Json>(journal) : new IdTable<Json>(journal)) as Values;
    this.watchers = core.use(rulesFeature).stateReactions.get(feature);
    this.overwritten = new NameTable(journal);
    this.schema = stateSchema(definition, core.names);
    this.fallback = this.checkDefault();
    this.declared = core.state.declare<Slot, Json, Json>({
      name: `${feature}/${name}`,
      table: this.values,
      keys: keys[per] as Keys<Slot>,
      decoder: {
        schema: () => stateSchema(definition),
        rename: (saved, loader, path) => renameState(definition, saved, loader, path),
        decode: (saved) => (saved === undefined ? saved : this.toStored(saved)),
      },
      undo,
      restore: this.watchers && ((slot, value) => this.write(slot, value)),
      defaultAmount: typeof this.fallback === 'number' ? this.fallback : undefined,
      buildingOf: per === 'building' ? Number : undefined,
      announce: (changes) =>
        changes
          .filter(
            ({ key, after }) =>
              per !== 'building' || after !== undefined || this.buildings.store.rows.get(key as number),
          )
          .map(({ key, after }) => this.eventFor(key, after)),
      hides: (event) => {
        const own = event as StateEvent;
        return (
          own.type === 'state' &&
          own.feature === feature &&
          own.name === name &&
          !this.isVisible(this.slotOf(own.key) as Slot)
        );
      },
    });
    if (per === 'building') effects.cleaners.push((id) => this.values.set(id, undefined));
  }

  get(key: StateKey): Json {
    const slot = this.slotOf(key);
    const value = slot !== undefined && this.isReadable(slot) ? this.values.get(slot) : undefined;
    return value === undefined ? this.fallback : value;
  }

  /** The values that differ from the default, by player name, by id, or row by row. */
  entries(): [StateKey, Json][] {
    const entries: [StateKey, Json][] = [];
    this.values.forEach((value, slot) => {
      if (this.isReadable(slot)) entries.push([this.keyOf(slot), value]);
    });
    this.core.meter.add(entries.length * WORK.cell);
    return entries;
  }

  /** Raises an issue, and writes nothing, if the key or the value is wrong. */
  set(key: StateKey, given: unknown): void {
    const { tx, meter } = this.core;
    const faults = new Faults();
    const value = parse(this.schema, given, faults, [this.name]);
    meter.spend(WORK.visit + sizeOfJson(value) * WORK.value);
    if (value === undefined) {
      const detail = faults.list.map(describeFault)[0] ?? '';
      const params = { feature: this.feature, name: this.name, detail };
      tx.raise({ code: 'invalid-state', message: `Invalid state of ${this.feature}: ${detail}`, params });
      return;
    }
    const slot = this.slotToWrite(key);
    const stored = this.toStored(value);
    if (slot === undefined || sameJson(stored === undefined ? this.fallback : stored, this.get(key))) return;
    if (!this.isVisible(slot)) this.overwritten.set(String(slot), true);
    this.write(slot, stored);
    tx.emit(this.eventFor(slot, stored));
  }

  /** After a load: a building that was dropped takes its value along. */
  dropOrphans(): void {
    if (this.definition.per !== 'building') return;
    for (const [id] of this.entries())
      if (!this.buildings.store.rows.get(id as number)) this.values.set(id as number, undefined);
  }

  private write(slot: Slot, value: Json | undefined): void {
    this.values.set(slot, value);
    if (!this.watchers) return;
    const { per } = this.definition;
    const { store } = this.buildings;
    const row = per === 'building' ? store.rows.get(slot as number) : undefined;
    const cells = per === 'cell' ? [this.keyOf(slot) as Cell] : row && store.plotOf(row).cells;
    if (per === 'building' && !row) return;
    for (const react of this.watchers) react(cells?.length ? boxAround(cells) : undefined);
  }

  private checkDefault(): Json {
    const faults = new Faults();
    const value = parse(this.schema, this.definition.default, faults, ['state', this.name, 'default']);
    faults.throwIfAny(`feature "${this.feature}"`);
    return frozenCopy(value as Json);
  }

  private toStored(value: Json): Json | undefined {
    const plain =
      typeOf(this.definition) === 'amounts' && isRecord(value) ? withoutZeros(value as Amounts) : value;
    return sameJson(plain, this.fallback) ? undefined : frozenCopy(plain);
  }

  private eventFor(slot: Slot, stored: Json | undefined): StateEvent {
    const value = stored === undefined ? this.fallback : stored;
    return { type: 'state', feature: this.feature, name: this.name, key: this.keyOf(slot), value };
  }

  /** Gives `undefined` for a key that nothing could have. */
  private slotOf(key: StateKey): Slot | undefined {
    const { board } = this.core;
    switch (this.definition.per) {
      case 'world':
        return 0;
      case 'player':
        return typeof key === 'string' ? key : undefined;
      case 'building':
        return typeof key === 'number' && key > 0 && key === (key | 0) ? key : undefined;
      default: {
        const cell = key as Cell;
        const isOnMap = isRecord(key) && board.contains(cell) && board.hasStorey(board.storeyOf(cell));
        return isOnMap ? board.placeOf(cell) : undefined;
      }
    }
  }

  private keyOf(slot: Slot): StateKey {
    const { per } = this.definition;
    if (per === 'world') return null;
    return per === 'cell' ? this.core.board.cellOf(slot as number) : slot;
  }

  /** `HOST` and nobody have no state of their own, so a write for them does nothing. */
  private slotToWrite(key: StateKey): Slot | undefined {
    const { per } = this.definition;
    const slot = this.slotOf(key);
    if (per === 'player')
      return key === HOST || key === null
        ? undefined
        : this.core.use(economyFeature).players.find(String(key))?.name;
    if (per === 'building')
      return this.effects.mayWriteTo(typeof slot === 'number' ? slot : 0) ? slot : undefined;
    if (slot === undefined) this.core.tx.raise(outOfBounds([]));
    return slot;
  }

  private isReadable(slot: Slot): boolean {
    return this.isVisible(slot) || this.overwritten.get(String(slot)) !== undefined;
  }

  private isVisible(slot: Slot): boolean {
    const { view, store, changes } = this.buildings;
    const { veil } = view;
    if (!veil) return true;
    const { per, visible = per === 'world' || per === 'cell' ? 'all' : 'owner' } = this.definition;
    if (per === 'player') return visible === 'all' || slot === veil.player;
    if (per !== 'building')
      return (
        visible === 'all' && (per === 'world' || veil.hasExplored(this.core.board.cellOf(slot as number)))
      );
    const row =
      store.rows.get(slot as number) ?? changes.items.findLast(({ before }) => before?.id === slot)?.before;
    return row !== undefined && (visible === 'all' ? view.knows(row) : row.owner === veil.player);
  }
}
