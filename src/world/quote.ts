import { buildingsFeature } from '../features/buildings/index.js';
import type { Kind } from '../features/buildings/kinds.js';
import type { WorldReader } from '../features/buildings/reader.js';
import { changed, FULL_SPEED, newRow, type Row, STOCKED } from '../features/buildings/row.js';
import { TICKS } from '../features/clock/index.js';
import { placementFeature } from '../features/placement/index.js';
import { newWork } from '../features/placement/place.js';
import type { Placement } from '../features/placement/placement.js';
import type { ModifierLine } from '../features/placement/terms.js';
import { isOwnCity } from '../features/territory/dependants.js';
import type { CityOption } from '../features/yields/index.js';
import { coreOf } from '../kernel/handle.js';
import type { Amounts, Issue } from '../kernel/report.js';

/** Whether a player can build a kind at all, wherever it would go. */
export interface Quote {
  /** The whole price, without the modifiers that depend on the place. */
  readonly cost: Amounts;
  /** Present if the cost is paid later. The kind is then `affordable` whatever the player has. */
  readonly payment?: 'gradual' | 'delivered';
  /** Whether the player has the money. */
  readonly affordable: boolean;
  /** Whether something other than money bars it: a requirement, a limit, a full queue, or not being placeable. */
  readonly locked: boolean;
  /** Why it is locked, and what money is missing. */
  readonly issues: readonly Issue[];
  /** How many are ready in the player's stock, if any are. The quote is then for placing one of those. */
  readonly inStock?: number;
  /** Present if modifiers make it other than the kind's. */
  readonly buildTime?: number;
  /** Present if the work would not go at 100 percent. It takes `buildTime` x 100 / `speed`. */
  readonly speed?: number;
  /** Present if any apply: each modifier's share of the cost, the `buildTime` and the speed. */
  readonly modifiers?: readonly ModifierLine[];
}

type Details = Pick<Quote, 'payment' | 'inStock' | 'buildTime' | 'speed' | 'modifiers'>;

const ORIGIN = { x: 0, y: 0, z: 0, rotation: 0, mirrored: false };

function judgeRules({ rules, buildings }: Placement, row: Row): void {
  const plot = rules.placeOf(row, buildings.store.plotOf(row));
  const isPlaceKnown = row.city !== 0 && !row.kind.needsTile;
  rules.enforce(
    { row, plot },
    ({ anywhere, cityWide }) => anywhere || isPlaceKnown || (row.city !== 0 && cityWide),
  );
}

/** Raises and charges what placing a kind would, wherever it went. */
function judge(placement: Placement, kind: Kind, city: number | undefined): Details {
  const { core, buildings, pricing } = placement;
  if (core.tx.isHost) return {};
  const stocked = placement.stock?.next(kind);
  if (stocked) {
    placement.rules.enforce({ row: stocked, plot: buildings.store.plotOf(stocked) });
    return { inStock: placement.stock?.count(kind) ?? 0 };
  }
  placement.permit(kind, 'placeable', 'placed');
  const ordering = city !== undefined && isOwnCity(core, city, core.tx.actor) ? city : undefined;
  const plain = newRow(buildings.kinds, buildings.nextId.get(), kind, core.tx.actor, ORIGIN);
  const row = changed(plain, { city: ordering });
  judgeRules(placement, row);
  for (const check of placement.quoteChecks) check(kind, ordering);

  // Like a building in stock, it has no cells for a modifier to reach.
  const unplaced = kind.needsTile ? changed(row, { z: STOCKED }) : row;
  const terms = pricing.of({ action: 'place', kind, row: unplaced, city: ordering });
  placement.charge(terms, 'placed');
  const modifiers = [...(terms.modifiers ?? [])];
  const work = { ...newWork(null, terms), queue: ordering === undefined ? null : ('city' as const) };
  const speed = pricing.speedOf(FULL_SPEED, changed(unplaced, { work }), modifiers);
  const isRetimed = modifiers.some(({ field }) => field === 'buildTime');
  return {
    ...(terms.payment && { payment: terms.payment }),
    ...(isRetimed && { buildTime: terms.effort / FULL_SPEED / TICKS }),
    ...(speed !== FULL_SPEED && { speed }),
    ...(modifiers.length > 0 && { modifiers }),
  };
}

/**
 * Judges a kind by its price and by those of its rules that do not depend on the place. For a `city`, it is judged as
 * an order in that city's queue.
 */
export function getQuote<Name extends string>(
  world: WorldReader<Name>,
  player: string,
  kind: NoInfer<Name>,
  { city }: CityOption = {},
): Quote {
  const core = coreOf(world);
  const wanted = core.use(buildingsFeature).kinds.require(kind);
  let details: Details = {};
  const work = (): void => {
    details = judge(core.use(placementFeature), wanted, city);
  };
  return core.simulate(player, work, ({ cost, deferred, issues }) => {
    const errors = issues.filter(({ severity }) => severity === 'error').map(({ code }) => code);
    const locked = errors.some((code) => code !== 'cannot-afford');
    const affordable = !errors.includes('cannot-afford');
    return { cost: deferred?.cost ?? cost, affordable, locked, issues, ...details };
  });
}
