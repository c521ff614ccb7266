import type { Check, LogLine, Note, Step } from '../generated/records';
import type { TestDetail } from '../model/test-detail';

/** What a step kept for the reader: a note, a log line, or a check that a judge decided. */
export type Remark = Note | LogLine | Check;

function verdictsOf(step: Step, detail: TestDetail): Check[] {
  return detail.checks.under(step.id).filter(({ comparison }) => comparison.judgement);
}

export function countRemarks(step: Step, detail: TestDetail): number {
  return detail.notes.under(step.id).length + detail.logs.under(step.id).length + verdictsOf(step, detail).length;
}

/** In the order in which they were made. */
export function remarksOf(step: Step, detail: TestDetail): Remark[] {
  return [...detail.notes.under(step.id), ...detail.logs.under(step.id), ...verdictsOf(step, detail)].sort(
    (one, other) => one.id - other.id,
  );
}

/** Whether the list is open before the reader has had a say. */
export function opensByItself(step: Step, detail: TestDetail): boolean {
  return (
    step.status === 'failed' ||
    step.status === 'stuck' ||
    verdictsOf(step, detail).some(({ verdict }) => verdict === 'failed')
  );
}

const MOST_KEPT_AMID = 50;

/**
 * The part of a long list that is drawn: its first `head` and last `tail` remarks, and the first notes and verdicts
 * between them. A number stands for so many that are left out.
 */
export function abridged(remarks: readonly Remark[], head: number, tail: number): (Remark | number)[] {
  if (remarks.length <= head + tail + 1) return [...remarks];
  const shown: (Remark | number)[] = remarks.slice(0, head);
  let skipped = 0;
  let kept = 0;
  for (const remark of remarks.slice(head, remarks.length - tail)) {
    if (remark.entity === 'log' || kept++ >= MOST_KEPT_AMID) {
      skipped++;
      continue;
    }
    shown.push(...(skipped > 0 ? [skipped] : []), remark);
    skipped = 0;
  }
  return [...shown, ...(skipped > 0 ? [skipped] : []), ...remarks.slice(remarks.length - tail)];
}
