import { coreOf } from '../kernel/handle.js';
import { type Issue, LIMITS, type Report } from '../world/index.js';
import type { ToolContext } from './intent.js';
import type { ToolMode } from './state.js';

/** A reason of the tool's own, for a click or key that leads to no command. */
export type Refusal = Pick<Issue, 'code' | 'message'> & Partial<Pick<Issue, 'params'>>;

export const NOTHING_COPIED: Refusal = { code: 'nothing-copied', message: 'Nothing has been copied yet' };

export const TOO_MANY_TO_COPY: Refusal = {
  code: 'limit',
  message: `A blueprint holds at most ${LIMITS.batch} buildings`,
  params: { max: LIMITS.batch },
};

export function nothingTo(action: ToolMode): Refusal {
  return {
    code: 'nothing-there',
    message: `There is nothing of yours to ${action} here`,
    params: { action },
  };
}

export function nothingFor(label: string): Refusal {
  return {
    code: 'nothing-there',
    message: 'There is nothing to use that on here',
    params: { action: label },
  };
}

/** A report that holds the refusal alone, worded by the world's `messages`. */
export function reportOf({ world, player }: ToolContext, refusal: Refusal): Report {
  const core = coreOf(world);
  return core.simulate(player, () => core.tx.raise(refusal), core.describe) as unknown as Report;
}
