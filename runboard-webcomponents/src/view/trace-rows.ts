import type { HelperCall, Step } from '../generated/records';
import type { TestDetail } from '../model/test-detail';
import { counted, formatCount } from './format';
import type { Rows, TreeRow } from './tree-rows';

export type Traced = Step | HelperCall;

/** A longer loop would push the steps after it out of sight. */
const FEW_ITERATIONS = 20;

/** Whether a row starts unfolded. Passing changes nothing here, so a live trace does not fold up under the reader. */
export function startsOpen(traced: Traced, detail: TestDetail): boolean {
  if (traced.status !== 'passed' && traced.status !== 'running') return true;
  if (traced.entity === 'helper' || traced.kind === 'iteration') return false;
  return traced.kind !== 'loop' || detail.steps.under(traced.id).length <= FEW_ITERATIONS;
}

/** @param folds whether each row that the reader toggled is open */
export function traceRows(detail: TestDetail, attempt: number, folds: ReadonlyMap<number, boolean>): Rows {
  const rows: TreeRow[] = [];
  const visit = (children: readonly Traced[], depth: number) =>
    children.forEach((child, at) => {
      const inside = detail.trace.under(child.id);
      const expanded = inside.length > 0 ? (folds.get(child.id) ?? startsOpen(child, detail)) : undefined;
      rows.push({ id: child.id, depth, position: at + 1, siblings: children.length, expanded });
      if (expanded) visit(inside, depth + 1);
    });
  visit(detail.trace.under(attempt), 0);
  return rows;
}

/** A folded helper of one step is told from its neighbours by that step's name. */
export function onlyStepOf(traced: Traced, detail: TestDetail): string | undefined {
  const [first] = detail.trace.under(traced.id);
  return traced.entity === 'helper' && traced.ran.started === 1 && first?.entity === 'step' ? first.name : undefined;
}

/** "10 iterations · 1 failed"; empty for what is no helper, loop or iteration. */
export function summaryOf(traced: Traced): string {
  const { ran } = traced;
  if (!ran) return '';
  const part = traced.entity === 'step' && traced.kind === 'loop' ? 'iteration' : 'step';
  if (ran.started === 0) return traced.status === 'running' ? '' : `no ${part}s`;
  return counted(ran.started, part) + (ran.failed > 0 ? ` · ${formatCount(ran.failed)} failed` : '');
}
