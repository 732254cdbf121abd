import {
  type BrokenRule,
  type Building,
  type Command,
  getBrokenRules,
  getKind,
  getKnownBuilding,
  type KindInfo,
  type Report,
  type World,
} from '../world/index.js';
import { isHidden } from './menu.js';

/** Something that the player may do to a building. The report has its price or refund, and any reason why not now. */
export interface PanelAction<Kind extends string = string> {
  readonly command: Command<Kind>;
  readonly report: Report<Kind>;
}

/** An upgrade on offer. */
export interface PanelUpgrade<Kind extends string = string> extends PanelAction<Kind> {
  readonly info: KindInfo<Kind>;
}

/** What to show for a selected building. An action that does not apply to it, or to this player, is `undefined`. */
export interface Panel<Kind extends string = string> {
  /** Has its health, level, progress and workers. */
  readonly building: Building<Kind>;
  /** Has its name and full health. */
  readonly info: KindInfo<Kind>;
  /** For the player's own: the rules that keep it, or its work, stopped. */
  readonly stoppedBy?: readonly BrokenRule[];
  readonly upgrades: readonly PanelUpgrade<Kind>[];
  readonly repair: PanelAction<Kind> | undefined;
  /** For a site or a held order, it is `cancel` that is offered. */
  readonly demolish: PanelAction<Kind> | undefined;
  readonly cancel: PanelAction<Kind> | undefined;
  readonly pause: PanelAction<Kind> | undefined;
  readonly resume: PanelAction<Kind> | undefined;
  readonly addWorker: PanelAction<Kind> | undefined;
  readonly removeWorker: PanelAction<Kind> | undefined;
  /** Switches it off, or on again. */
  readonly setEnabled?: PanelAction<Kind> | undefined;
  readonly store?: PanelAction<Kind> | undefined;
  /** For one in stock: orders another of its kind. */
  readonly prebuild?: PanelAction<Kind> | undefined;
  /** Whether the build tool's `move` would pick it up. */
  readonly movable: boolean;
}

/** Refusals that no money or change of place would lift. */
const BESIDE_THE_POINT = ['forbidden', 'undamaged', 'no-work', 'busy', 'too-many-workers', 'in-stock'];

/** Other rules are not worth judging here, and a game's own might throw. */
function hasStops(world: World, { kind, job }: Building): boolean {
  return [kind, job?.kind ?? kind].some((one) =>
    getKind(world, one).definition.rules?.some((rule) => rule.whenBroken),
  );
}

/** A building's panel, all from previews. It is `undefined` if there is no such building, or fog hides it. */
export function getPanel<Kind extends string>(
  world: World<Kind>,
  player: string,
  id: number,
): Panel<Kind> | undefined {
  const building = getKnownBuilding(world, player, id);
  if (!building) return undefined;
  const { job, work, at, enabled, stocked, kind } = building;
  const info = getKind(world, building.kind);
  function offer(command: Command<Kind>, applies: unknown = true): PanelAction<Kind> | undefined {
    if (!applies) return undefined;
    const report = world.preview(player, command);
    return isHidden(report) || report.issues.some(({ code }) => BESIDE_THE_POINT.includes(code))
      ? undefined
      : { command, report };
  }
  const cancel = offer({ type: 'cancel', id });
  const workers = job?.workers ?? 0;
  const mayBeStopped = building.owner === player && (job?.stopped || (!building.active && work !== 'build'));
  const broken = mayBeStopped && hasStops(world, building) ? getBrokenRules(world, id) : [];
  const stoppedBy = broken.filter(({ whenBroken }) => whenBroken.includes('stop'));
  return {
    building,
    info,
    ...(stoppedBy.length > 0 && { stoppedBy }),
    upgrades: info.upgrades.flatMap((to) => {
      const action = offer({ type: 'upgrade', id, to });
      return action ? { ...action, info: getKind(world, to) } : [];
    }),
    repair: offer({ type: 'repair', id }),
    demolish: offer({ type: 'demolish', id }, work !== 'build' && (job || !cancel)),
    cancel,
    pause: offer({ type: 'pause', id }, !job?.paused),
    resume: offer({ type: 'resume', id }, job?.paused === true),
    addWorker: offer({ type: 'assign-workers', id, workers: workers + 1 }),
    removeWorker: offer({ type: 'assign-workers', id, workers: workers - 1 }, workers > 0),
    setEnabled: offer({ type: 'set-enabled', id, enabled: !enabled }, enabled !== undefined),
    store: offer({ type: 'store', id }, info.definition.storable === true),
    prebuild: offer({ type: 'prebuild', kind }, stocked === true && building.owner === player),
    movable: offer({ type: 'move', id, to: at }) !== undefined,
  };
}
