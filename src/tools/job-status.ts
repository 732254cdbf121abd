import type { Job } from '../world/index.js';

/** Whether work goes on and, if not, why. Show `timeLeft` only for `working`. Later releases may add reasons. */
export function getJobStatus(job: Job): 'working' | 'paused' | 'queued' | 'no-workers' | (string & {}) {
  if (job.paused) return 'paused';
  if (job.waiting) return 'queued';
  return job.maxWorkers > 0 && job.workers === 0 ? 'no-workers' : 'working';
}
