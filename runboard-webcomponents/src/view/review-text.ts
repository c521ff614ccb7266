import type { Review, ReviewClass } from '../generated/records';

export const REVIEW_CLASSES: Record<ReviewClass, string> = {
  productBug: 'product bug',
  testBug: 'test bug',
  environment: 'environment',
  flaky: 'flaky',
};

export function reviewer({ by, selfGiven }: Review): string {
  return by === undefined ? 'no name' : selfGiven ? `${by} (self-given)` : by;
}
