import type { Notification, Review, RunSummary, Standing } from '../generated/records';
import { summary } from './records';

export function review(some: Partial<Review> = {}): Review {
  const note = 'The fee is charged twice on a transfer between two accounts of one customer.';
  return { verdict: 'productBug', note, by: 'Alice', selfGiven: false, at: 1_800_000_000_000, revision: 1, ...some };
}

/** Of a run that has failed. */
export function standing(some: Partial<Standing> = {}): Standing {
  return { reviewable: true, publishable: some.review !== undefined, ...some };
}

export function runEnded(some: Partial<RunSummary> = {}): Notification {
  return { kind: 'runEnded', run: summary(some) };
}

/** So many runs of one plan, of which every tenth has failed. */
export function planRunsEnded(count: number): Notification[] {
  const plan = { id: 'p1', name: 'Find the flaky', round: 1, scenario: 'Transfers/Fee' };
  const origin = { via: 'plan', label: 'Fee', plan };
  return Array.from({ length: count }, (_, index) =>
    runEnded({ id: `plan-${index}`, origin, status: index % 10 === 9 ? 'failed' : 'passed' }),
  );
}
