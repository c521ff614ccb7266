import type { Changes, Debugging, OutlineChunk, RunSummary } from '../generated/records';
import { Observable } from './observable';
import { Outline } from './outline';
import { entitiesIn } from './outline-chunk';
import { TestDetail } from './test-detail';

export function isLive(run: RunSummary): boolean {
  return run.status === 'queued' || isUnderWay(run);
}

/** Whether it holds a slot: running, or paused in the debugger. */
export function isUnderWay({ status }: RunSummary): boolean {
  return status === 'running' || status === 'paused';
}

/** Whether it came through this board's queue, which can then cancel it. A process that only publishes cannot be. */
export function isQueuedHere({ catalogued, runner }: RunSummary): boolean {
  return catalogued || runner !== undefined;
}

/** The debugger's state, for as long as the run takes commands. */
export function liveDebugging(run: RunSummary | undefined): Debugging | undefined {
  return run && isLive(run) ? run.debug : undefined;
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

  /** Starts the outline over from its first chunk, which is enough to draw. */
  begin(chunk: OutlineChunk): void {
    if (!chunk.head) throw new Error('The first chunk of the outline has no head.');
    const { summary, cursor, starts } = chunk.head;
    this.outline = new Outline(starts);
    this.apply({ summary, cursor, reset: false, more: false, entities: entitiesIn(chunk), removed: [] });
  }

  /** Takes one of the chunks that the outline is missing. */
  fill(number: number, chunk: OutlineChunk): void {
    this.outline.fill(number, entitiesIn(chunk));
    this.notify();
  }

  /** Has the run drawn again, for a change in its source rather than in the run. */
  refresh(): void {
    this.notify();
  }

  fail(problem: string): void {
    this.problem = problem;
    this.notify();
  }
}
