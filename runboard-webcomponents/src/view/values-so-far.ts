import type { JsonValue } from '../model/json-value';
import type { TestDetail } from '../model/test-detail';
import { stepTitle } from './format';

/** A step's result, or one of its notes. */
export interface KnownValue {
  id: number;
  step: number;
  title: string;
  /** The note's label; absent for a result. */
  label?: string;
  value: JsonValue | undefined;
}

/** What an attempt's steps have returned and noted, in the order of the steps. */
export function valuesSoFar(detail: TestDetail, parent: number, found: KnownValue[] = []): KnownValue[] {
  for (const step of detail.steps.under(parent)) {
    if (step.startedAt === undefined) continue;
    const about = { step: step.id, title: stepTitle(step) };
    for (const { id, label, value } of detail.notes.under(step.id)) found.push({ ...about, id, label, value });
    valuesSoFar(detail, step.id, found);
    if (step.result !== undefined) found.push({ ...about, id: step.id, value: step.result });
  }
  return found;
}
