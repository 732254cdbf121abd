import type { Core } from './core.js';

/** The key under which a world keeps its machinery. It is not exported from the package. */
export const CORE: unique symbol = Symbol('groundplan.core');

/** A world, a replica of one, or a feature's `tx`: what every query takes. */
export interface WorldHandle {
  readonly [CORE]: unknown;
}

export function coreOf(world: WorldHandle): Core {
  const core = world?.[CORE];
  if (!core) throw new TypeError('Expected a world from createWorld or loadWorld.');
  // A feature's `tx` holds a function, which throws once it has ended.
  return (typeof core === 'function' ? core() : core) as Core;
}
