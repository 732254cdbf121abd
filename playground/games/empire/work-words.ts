import { type Building, getKind, type Job, type World } from 'groundplan';
import { whyStalled } from '../../shell/job-words.js';
import { turns } from './empire.js';

/** The turns that a job needs, or why it stands still. */
export function timeOf(job: Job): string {
  return whyStalled(job) ?? turns(job.timeLeft);
}

/** Such as "Forge, 3 turns". */
export function describeWork(world: World, { kind, job }: Building): string {
  const { name } = getKind(world, kind);
  return job ? `${name}, ${timeOf(job).toLowerCase()}` : name;
}
