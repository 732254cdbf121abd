import { LIMITS } from '../../content/limits.js';
import * as s from '../../content/schema.js';
import type { Core } from '../../kernel/core.js';
import type { Loader, Section } from '../../kernel/feature.js';
import type { Problem } from '../../kernel/report.js';
import { describeCell } from '../../space/cell.js';
import type { Grid } from '../../space/grid.js';
import { clockFeature } from '../clock/index.js';
import { economyFeature } from '../economy/index.js';
import type { Buildings } from './buildings.js';
import type { Kind } from './kinds.js';
import { atOf, isOnGrid, type Row } from './row.js';
import { loadRow, type SavedRow, savedId, savedRowFields, saveRow } from './saved-row.js';

interface SavedBuildings {
  readonly nextId: number;
  /** In id order. */
  readonly rows: readonly SavedRow[];
}

/** Whether a building can become another kind where it stands. */
function sameFooting(a: Kind, b: Kind): boolean {
  return a.layer === b.layer && a.needsTile === b.needsTile && a.takes === b.takes && !a.shape === !b.shape;
}

/** Why no catalog could accept a saved row. */
export function savedRowDamage(core: Core, saved: SavedRow, nextId: number): string | undefined {
  if (saved.id >= nextId) return 'has an id that was not yet given out';
  if (saved.owner !== undefined && !core.use(economyFeature).players.get(saved.owner))
    return 'has an unknown owner';
  if (saved.work && saved.work.since > core.use(clockFeature).now)
    return 'has work that begins in the future';
  return undefined;
}

/** Why a row cannot be what today's catalog says that its kind is. */
export function rowMisfit(grid: Grid, row: Row, { tileless = false }: SavedRow): string | undefined {
  if (tileless === row.kind.needsTile) return tileless ? 'now needs a tile' : 'no longer takes a tile';
  if (!row.kind.shape && !isOnGrid(grid, row)) return 'stands off the grid, but is no longer free-form';
  const target = row.work?.target;
  return target && !sameFooting(row.kind, target) ? `can no longer become "${target.id}"` : undefined;
}

function collision({ store, fit }: Buildings, row: Row): string | undefined {
  const problems: Problem[] = [];
  for (const plot of store.claimsOf(row)) {
    fit.findBlockers(row.id, plot, problems);
    if (problems.length === 0) continue;
    const other = fit.clashes(row.id, plot)[0]?.row;
    return other ? `now collides with "${other.kind.id}" ${other.id}` : 'now reaches off the map';
  }
  return undefined;
}

function load(core: Core, buildings: Buildings, { nextId, rows }: SavedBuildings, loader: Loader): void {
  buildings.nextId.set(nextId);
  let previousId = 0;
  rows.forEach((saved, at) => {
    const path = ['buildings', 'rows', at];
    const damage = saved.id <= previousId ? 'is out of id order' : savedRowDamage(core, saved, nextId);
    previousId = saved.id;
    if (damage) loader.faults.add(path, `${damage}; the save is damaged`);
    const row = !damage && loadRow(saved, buildings.kinds, loader, path);
    if (!row) return;
    const misfit = rowMisfit(core.board.grid, row, saved) ?? collision(buildings, row);
    if (misfit) loader.lose(path, `"${row.kind.id}" ${row.id} at ${describeCell(atOf(row))} ${misfit}`);
    else buildings.write(undefined, row, 'loaded');
  });
}

export function buildingsSection(core: Core, buildings: Buildings): Section<SavedBuildings> {
  return {
    name: 'buildings',
    schema: () =>
      s.object<SavedBuildings>({
        nextId: savedId,
        rows: s.list(s.object(savedRowFields), LIMITS.buildings),
      }),
    save: () => ({ nextId: buildings.nextId.get(), rows: buildings.store.rows.values().map(saveRow) }),
    load: (saved, loader) => load(core, buildings, saved, loader),
  };
}
