import { Unwind, type Places } from './failures';
import type { StepRun } from './step-run';
import { isError } from './values';
import { queuedTasks } from './waiting';

/** Knows whether code has taken it up. Chromium cannot be relied on to say so once it has told of its rejection. */
class Watched<T> extends Promise<T> {
  followed = false;

  override then<A = T, B = never>(
    fulfilled?: ((value: T) => A | PromiseLike<A>) | null,
    rejected?: ((reason: unknown) => B | PromiseLike<B>) | null,
  ): Promise<A | B> {
    this.followed = true;
    return super.then(fulfilled, rejected);
  }
}

/** What an attempt's code started or threw without waiting for it, so that a forgotten `await` cannot pass. */
export class LooseEnds {
  private readonly pending = new Map<StepRun, Set<Promise<unknown>>>();
  private readonly owners = new Map<unknown, StepRun>();
  /** By promise, since code may yet handle it. */
  private readonly unhandled = new Map<unknown, unknown>();
  private readonly listening = new AbortController();

  constructor(places: Places) {
    const { signal } = this.listening;
    const note = (event: PromiseRejectionEvent) => {
      const reason: unknown = event.reason;
      if (reason instanceof Unwind) event.preventDefault();
      else if (this.owners.has(reason) || (isError(reason) && places.in(reason.stack))) {
        event.preventDefault();
        this.unhandled.set(event.promise, reason);
      }
    };
    addEventListener('unhandledrejection', note, { signal });
    addEventListener('rejectionhandled', ({ promise }) => this.unhandled.delete(promise), { signal });
  }

  /** Makes the step wait for a call. Hand on what this returns: nothing here handles its rejection. */
  track<T>(step: StepRun, call: Promise<T>): Promise<T> {
    const calls = this.pending.get(step) ?? new Set();
    const settled: Promise<unknown> = call
      .catch((reason: unknown) => this.owners.set(reason, step))
      .then(() => calls.delete(settled));
    this.pending.set(step, calls.add(settled));
    return new Watched((resolve) => resolve(call));
  }

  /** Waits for the step's calls and for those that they lead to. Throws the first rejection that nothing handled. */
  async tieUp(step: StepRun): Promise<void> {
    do {
      await Promise.all([...(this.pending.get(step) ?? [])]);
      await queuedTasks();
    } while (this.pending.get(step)?.size);
    for (const reason of this.strays) if (this.owners.get(reason) === step) throw reason;
  }

  /** An error that fails the attempt even if it is caught, or is thrown where no step sees it. */
  misuse(message: string): Error {
    const error = new Error(message);
    this.unhandled.set(error, error);
    return error;
  }

  /** What was thrown and never handled, oldest first. */
  get strays(): unknown[] {
    return [...this.unhandled].filter(([key]) => !(key instanceof Watched && key.followed)).map(([, reason]) => reason);
  }

  close(): void {
    this.listening.abort();
  }
}
