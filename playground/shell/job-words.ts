import { getJobStatus, type Job } from 'groundplan';

const REASONS: Readonly<Record<string, string>> = {
  paused: 'Paused',
  queued: 'Queued',
  'no-workers': 'No worker',
  'no-materials': 'Needs materials',
  'no-money': 'Cannot pay',
  blocked: 'Unit in the way',
};

/** Why work stands still, to show in place of its time. It is `undefined` for work that goes on. */
export function whyStalled(job: Job): string | undefined {
  const status = getJobStatus(job);
  return status === 'working' ? undefined : (REASONS[status] ?? 'Stopped');
}
