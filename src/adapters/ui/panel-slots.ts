import { type BuildTool, getKind, HOST, type KindInfo, type Panel } from '../../index.js';

/**
 * What a panel has room for: all that its building may come to need, through its upgrades too. While the building
 * stays selected no slot goes, so that the buttons keep their places.
 */
export interface PanelSlots {
  readonly health: boolean;
  readonly work: boolean;
  readonly workers: boolean;
  /** For a building that was selected while at work, that work comes before its other actions. */
  readonly isWorkFirst: boolean;
  readonly isOwn: boolean;
  readonly upgrades: number;
  readonly repair: boolean;
  readonly move: boolean;
  readonly demolish: boolean;
  readonly setEnabled: boolean;
  /** For packing it away, or placing it from stock. */
  readonly stock: boolean;
  readonly prebuild: boolean;
}

/** Every kind that a building may be upgraded to, in any number of steps. */
function laterKinds({ world }: BuildTool, { upgrades }: KindInfo): KindInfo[] {
  const names = new Set(upgrades);
  for (const name of names) for (const next of getKind(world, name).upgrades) names.add(next);
  return [...names].map((name) => getKind(world, name));
}

function isRepairable({ health, definition }: KindInfo): boolean {
  return health !== null && definition.repairable !== false;
}

/** `last` is what the same selection had before. */
export function slotsFor(tool: BuildTool, panel: Panel, last: PanelSlots | undefined): PanelSlots {
  const { building, info } = panel;
  const { job } = building;
  const isOwn = building.owner === tool.player || tool.player === HOST;
  const later = isOwn && !building.stocked ? laterKinds(tool, info) : [];
  const kinds = [info, ...later];
  // What is in stock gets none of the room that only a building on the map could use.
  const ownKinds = isOwn && !building.stocked ? kinds : [];
  const timed = [
    ...later.filter(({ buildTime, definition }) => buildTime > 0 || definition.payment === 'delivered'),
    ...ownKinds.filter(({ definition }) => definition.repairTime || definition.demolishTime),
  ];
  return {
    health: last?.health || kinds.some(({ health }) => health !== null),
    work: last?.work || job !== undefined || timed.length > 0,
    workers:
      last?.workers || Boolean(job?.maxWorkers) || timed.some(({ definition }) => definition.workers?.max),
    isWorkFirst: last?.isWorkFirst ?? job !== undefined,
    isOwn,
    upgrades: Math.max(last?.upgrades ?? 0, ...ownKinds.map(({ upgrades }) => upgrades.length)),
    repair: last?.repair || panel.repair !== undefined || ownKinds.some(isRepairable),
    move: last?.move || panel.movable || ownKinds.some(({ movable }) => movable),
    demolish:
      last?.demolish ||
      panel.demolish !== undefined ||
      (isOwn && building.stocked) ||
      ownKinds.some((kind) => kind.demolishable),
    setEnabled: last?.setEnabled || ownKinds.some(({ definition }) => definition.switchable),
    stock:
      last?.stock || (isOwn && building.stocked) || ownKinds.some(({ definition }) => definition.storable),
    prebuild: last?.prebuild || panel.prebuild !== undefined,
  };
}
