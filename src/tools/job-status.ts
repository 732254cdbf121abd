import { isNothing } from '../features/economy/amounts.js';
import type { Building, Job } from '../world/index.js';

/** What work waits for, other than its player's own choices. */
function lackOf({
  payment,
  owed = {},
  blocked,
  stalled,
  stopped,
}: Job): 'no-materials' | 'blocked' | 'no-money' | 'stopped' | undefined {
  if (payment === 'delivered' && !isNothing(owed)) return 'no-materials';
  if (stopped) return 'stopped';
  if (blocked) return 'blocked';
  return stalled && 'no-money';
}

/** Whether work goes on and, if not, why. Show `timeLeft` only for `working`. Later releases may add reasons. */
export function getJobStatus(job: Job): 'working' | 'paused' | 'queued' | 'no-workers' | (string & {}) {
  if (job.paused) return 'paused';
  if (job.waiting) return 'queued';
  return lackOf(job) ?? (job.maxWorkers > 0 && job.workers === 0 ? 'no-workers' : 'working');
}

/** The one thing to mark a building with, if any: what its job waits for, its task, or why it is not active. */
export function getStatus(
  building: Building,
):
  | 'no-materials'
  | 'no-money'
  | 'blocked'
  | 'demolishing'
  | 'repairing'
  | 'in-stock'
  | 'off'
  | 'stopped'
  | (string & {})
  | undefined {
  const { job, enabled, active, work } = building;
  const lack = job && lackOf(job);
  if (lack) return lack;
  if (job?.task) return job.task === 'demolish' ? 'demolishing' : 'repairing';
  if (building.stocked) return job ? undefined : 'in-stock';
  if (enabled === false) return 'off';
  return active || work === 'build' ? undefined : 'stopped';
}
