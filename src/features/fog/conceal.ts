import type { BaseReport } from '../../kernel/report.js';

interface WithIds {
  id?: unknown;
  key?: unknown;
  city?: unknown;
  building?: unknown;
  neighbors?: number[];
}

/** The parts of a report that can hold a building's id. */
interface Described extends BaseReport {
  yields?: { lines: WithIds[] };
  networks?: { links: WithIds[] };
  breaks?: WithIds[];
  aura?: { reached: WithIds[]; own: WithIds[] };
}

/** Turns the id of each new building in a preview's report into 0, since it tells how much others have built. */
export function concealNewIds(report: Described, firstNewId: number): void {
  const shown = (id: number): number => (id >= firstNewId ? 0 : id);
  function conceal(holder: WithIds): void {
    if (typeof holder.id === 'number') holder.id = shown(holder.id);
    if (typeof holder.key === 'number') holder.key = shown(holder.key);
    if (typeof holder.city === 'number') holder.city = shown(holder.city);
    if (typeof holder.building === 'number') holder.building = shown(holder.building);
    else if (holder.building && !Object.isFrozen(holder.building)) conceal(holder.building);
    if (holder.neighbors) holder.neighbors = holder.neighbors.map(shown);
  }
  report.placed = [];
  for (const piece of report.pieces) conceal(piece as WithIds);
  for (const event of report.events) conceal(event as WithIds);
  for (const line of report.yields?.lines ?? []) conceal(line);
  for (const building of report.aura ? [...report.aura.reached, ...report.aura.own] : []) conceal(building);
  for (const broken of report.breaks ?? []) conceal(broken);
  for (const link of report.networks?.links ?? []) conceal(link);
}
