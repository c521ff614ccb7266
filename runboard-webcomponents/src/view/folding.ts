import type { TestGroup } from '../generated/records';
import type { RunStore } from '../model/run-store';
import type { Sieve } from './test-filter';

/** The reader's choice for every group at once. */
export type Fold = 'all' | 'none';

const FEW_TESTS = 100;

/** Whether the run, or the group that is zoomed into, is too large to be shown unfolded. */
export function isLarge({ summary }: RunStore, sieve: Sieve): boolean {
  return ((sieve.zoomed ?? summary)?.counts.total ?? 0) > FEW_TESTS;
}

/** Whether a group of a large run starts unfolded: it holds trouble, or is under way. */
export function needsAttention({ counts }: TestGroup): boolean {
  const { failed, passedOnRetry, running, noResult, total } = counts;
  return failed + passedOnRetry + running > 0 || (noResult > 0 && noResult < total);
}
