import type { TestDetail } from '../model/test-detail';
import { formatCount } from './format';

/** "step 3 of 5 · iteration 2 of 12" while a step runs; of parallel ones, the first that began. */
export function stepProgress(detail: TestDetail, attempt: number): string {
  const running = detail.stepsWith('running', attempt).filter(({ kind }) => kind !== 'cleanup');
  const place = (word: string, parent: number | undefined) => {
    const current = parent === undefined ? undefined : running.find((step) => (step.parent ?? attempt) === parent);
    if (parent === undefined || !current) return '';
    const siblings = detail.steps.under(parent);
    const at = siblings.findIndex(({ id }) => id === current.id);
    return `${word} ${formatCount(at + 1)} of ${formatCount(siblings.length)}`;
  };
  const loop = running.findLast(({ kind }) => kind === 'loop');
  return [place('step', attempt), place('iteration', loop?.id)].filter(Boolean).join(' · ');
}
