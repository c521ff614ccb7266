import type { RunEventUnion } from '../generated/records';
import { sharedCalls, type Helper } from './call-stack';

/** Tells, for one attempt, where a helper's call begins: at the first of the neighbouring steps that it declared. */
export class HelperCalls {
  private readonly toLastChild = new Map<number | undefined, { helpers: readonly Helper[]; ids: number[] }>();
  private count = 0;

  /** The events of the calls that begin with this child of the parent, and the id of the innermost that it is in. */
  enter(test: number, parent: number | undefined, helpers: readonly Helper[] = []) {
    const before = this.toLastChild.get(parent);
    const ids = before?.ids.slice(0, sharedCalls(before.helpers, helpers)) ?? [];
    const begun = helpers.slice(ids.length).map(({ name, source, calledAt }): RunEventUnion => {
      const caller = ids.at(-1);
      ids.push(++this.count);
      return { type: 'helperCalled', test, call: this.count, parent, caller, name, source, calledAt };
    });
    this.toLastChild.set(parent, { helpers, ids });
    return { begun, call: ids.at(-1) };
  }
}
