import type { Changes, RunSummary } from '../generated/records';
import { Observable } from './observable';
import { Outline } from './outline';
import { TestDetail } from './test-detail';

export function isLive(run: RunSummary): boolean {
  return run.status === 'queued' || run.status === 'running';
}

/** What is known of one run. It overwrites entities as they arrive, and decides nothing about them. */
export class RunStore extends Observable {
  summary: RunSummary | undefined;
  outline = new Outline();
  /** The detail of the one open test. */
  detail: TestDetail | undefined;
  /** Why the run, or its open test, cannot be read. */
  problem: string | undefined;

  /** Makes room for a test's detail. Returns whether that is another test than before. */
  open(test: number | undefined): boolean {
    if (test === this.detail?.test) return false;
    this.detail = test === undefined ? undefined : new TestDetail(test);
    this.notify();
    return true;
  }

  apply(changes: Changes): void {
    if (changes.test === undefined) {
      if (changes.reset) this.outline = new Outline();
      this.outline.apply(changes);
    } else if (changes.test === this.detail?.test) {
      if (changes.reset) this.detail = new TestDetail(changes.test);
      this.detail.apply(changes);
    } else {
      return;
    }
    this.summary = changes.summary;
    this.problem = undefined;
    this.notify();
  }

  fail(problem: string): void {
    this.problem = problem;
    this.notify();
  }
}
