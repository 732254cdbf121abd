import type { Catalog } from '../../content/catalog.js';
import type { Faults } from '../../content/faults.js';
import * as s from '../../content/schema.js';
import { type CommandBase, invalidCommand } from '../../kernel/commands.js';
import type { Feature } from '../../kernel/core.js';
import { forEachKind, type KindFields, layerOf } from '../buildings/kind-fields.js';
import type { Kind } from '../buildings/kinds.js';
import type { Row } from '../buildings/row.js';
import { placementFeature } from '../placement/index.js';
import { withWork } from '../placement/place.js';
import type { Placement } from '../placement/placement.js';
import type { Purchase } from '../placement/terms.js';

/** What a kind can become. */
export interface UpgradeFields<Kind extends string = string> {
  /**
   * The kinds that it can become. An upgrade costs the target's `cost`, takes its `buildTime` times
   * `upgradeTimeMultiplier`, and obeys its rules. Both kinds must be on one layer, and alike in `takes`, in being
   * free-form and in needing a tile.
   */
  readonly upgrades?: readonly Kind[];
}

/** What `upgrade` takes, apart from the fields that other features add. */
export interface UpgradeCommandFields<Kind extends string = string> extends CommandBase {
  readonly type: 'upgrade';
  /** The building to upgrade. */
  readonly id: number;
  /** The kind that it becomes. It may be left out when there is only one upgrade. */
  readonly to?: Kind;
}

function checkUpgrades(catalog: Catalog, faults: Faults): void {
  function footing(fields: KindFields): string {
    if (fields.needsTile === false) return 'needs no tile';
    const onGrid = (fields.takes ?? 'cell') === 'cell' ? 'stands on the grid' : `takes: "${fields.takes}"`;
    return `${fields.shape ? 'is free-form' : onGrid} on layer "${layerOf(catalog, fields)}"`;
  }
  forEachKind<KindFields & UpgradeFields>(catalog, (fields, kind) => {
    fields.upgrades?.forEach((target, at) => {
      const [ours, theirs] = [footing(fields), footing(catalog.buildings[target] ?? fields)];
      if (ours === theirs) return;
      faults.add(
        ['buildings', kind, 'upgrades', at],
        `"${target}" ${theirs}, but "${kind}" ${ours}; make them alike`,
      );
    });
  });
}

function targetOf({ core, buildings }: Placement, row: Row, to: string | undefined): Kind | undefined {
  const { tx } = core;
  const { upgrades = [] } = row.kind.fields as UpgradeFields;
  if (to === undefined && upgrades.length > 1) {
    tx.raise(invalidCommand('to', `is missing; choose one of ${upgrades.join(', ')}`));
    return undefined;
  }
  const id = to ?? upgrades[0];
  const target = id === undefined ? undefined : buildings.kinds.find(id);
  if (target && upgrades.includes(target.id)) return target;
  if (target || id === undefined) {
    const message = `${row.kind.label} ${target ? `cannot become ${target.label}` : 'has no upgrade'}`;
    tx.raise({ code: 'no-upgrade', message, params: { kind: row.kind.id } });
  }
  return undefined;
}

function upgrade(placement: Placement, command: UpgradeCommandFields): void {
  const { core, buildings } = placement;
  const { tx } = core;
  const row = buildings.findOwn(command.id);
  const target = row && targetOf(placement, row, command.to);
  if (!row || !target || !placement.checkOnMap(row)) return;

  const { city } = command as Pick<Purchase, 'city'>;
  const terms = placement.pricing.of({ action: 'upgrade', kind: target, row, city });
  const after = withWork(placement, row, target, terms, command);
  const plots = buildings.store.claimsOf(after).slice(-1);
  for (const plot of plots) placement.addPiece('upgrade', after, plot);
  if (row.work) tx.raise({ code: 'busy', message: 'Work is already under way', params: { id: row.id } });
  else placement.standAndJudge(row, after, plots, after.work ? 'upgrading' : 'upgraded');
  placement.charge(terms, after.work ? 'upgrading' : 'upgraded');
}

export const upgradesFeature: Feature<void> = {
  name: 'upgrades',
  requires: ['placement'],
  fields: (names) => ({ kind: { upgrades: s.optional(s.list(names.kind)) } }),
  check: checkUpgrades,
  install(core) {
    const placement = core.use(placementFeature);
    core.commands.define<UpgradeCommandFields>({
      type: 'upgrade',
      fields: { id: s.id, to: s.optional(s.text) },
      handle: (command) => upgrade(placement, command),
    });
  },
};
