import * as s from '../../content/schema.js';
import { type CommandBase, forbidden } from '../../kernel/commands.js';
import type { Core, Feature } from '../../kernel/core.js';
import { IdTable } from '../../kernel/tables.js';
import type { Buildings } from '../buildings/buildings.js';
import { buildingsFeature } from '../buildings/index.js';
import type { Row } from '../buildings/row.js';
import { BUILDING_KEYS } from '../buildings/saved-row.js';

/** Whether a kind has a switch. */
export interface SwitchFields {
  /** Lets its owner switch it off with `set-enabled`. The default is false. */
  readonly switchable?: boolean;
}

/**
 * Switches a `switchable` building on or off. One that is off is inactive, and neither demands nor supplies. It still
 * joins its networks together, meets `requires` and goes on with its `job`. `HOST` may switch any building, and only
 * `HOST` can switch on a kind that has no switch.
 */
export interface SetEnabledCommand extends CommandBase {
  readonly type: 'set-enabled';
  /** The building to switch. */
  readonly id: number;
  /** True switches it on. */
  readonly enabled: boolean;
}

/** `switched` holds only while its kind is switchable, so that no upgrade leaves a building off for good. */
type Off = 'switched' | 'forced';

function isSwitchable({ kind }: Row): boolean {
  return (kind.fields as SwitchFields).switchable === true;
}

class Switches {
  private readonly buildings: Buildings;
  private readonly off: IdTable<Off>;

  constructor(private readonly core: Core) {
    this.buildings = core.use(buildingsFeature);
    this.off = new IdTable(core.journal);
    core.state.declare<number, Off, Off>({
      name: 'switchedOff',
      table: this.off,
      keys: BUILDING_KEYS,
      decoder: { schema: () => s.oneOf(['switched', 'forced']) },
      hasSection: true,
      verify: () => this.off.forEach((_off, id) => void this.follow(id)),
      undo: 'restore',
      buildingOf: (id) => id,
      restore: (id, off) => this.set(id, off),
    });
    // A building that is lifted for a moment comes back before this drains.
    const stale = core.tx.worklist<number>((ids) => {
      for (const id of ids) this.follow(id);
    });
    this.buildings.reactions.push((before, after) => {
      const { id } = (after ?? before) as Row;
      if (this.off.get(id) && before?.kind !== after?.kind) stale.push(id);
    });
    this.buildings.announcer.decorators.push((building, row) => {
      if (isSwitchable(row) || this.isOff(row)) building.enabled = !this.isOff(row);
    });
  }

  handle({ id, enabled }: SetEnabledCommand): void {
    const { tx } = this.core;
    const row = this.buildings.findOwn(id);
    if (!row) return;
    if (!tx.isHost && !isSwitchable(row))
      tx.raise(forbidden('not-switchable', `${row.kind.label} has no switch`));
    else if (enabled === this.isOff(row))
      this.set(id, enabled ? undefined : isSwitchable(row) ? 'switched' : 'forced');
  }

  private follow(id: number): void {
    const row = this.buildings.store.rows.get(id);
    if (row) this.apply(row);
    else this.off.set(id, undefined);
  }

  private isOff(row: Row): boolean {
    const off = this.off.get(row.id);
    return off === 'forced' || (off === 'switched' && isSwitchable(row));
  }

  private set(id: number, off: Off | undefined): void {
    const row = this.buildings.store.rows.get(id);
    this.off.set(id, off);
    if (!row) return;
    this.buildings.announcer.touched(row, off ? 'disabled' : 'enabled');
    this.apply(row);
  }

  private apply(row: Row): void {
    this.buildings.activity.setStopped(row, 'disabled', this.isOff(row));
  }
}

export const switchesFeature: Feature<void> = {
  name: 'switches',
  requires: ['buildings'],
  fields: () => ({ kind: { switchable: s.optional(s.flag) } }),
  install(core) {
    const switches = new Switches(core);
    core.commands.define<SetEnabledCommand>({
      type: 'set-enabled',
      fields: { id: s.id, enabled: s.flag },
      handle: (command) => switches.handle(command),
    });
  },
};
