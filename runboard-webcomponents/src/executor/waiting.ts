import type { Stopwatch } from './stopwatch';

export const DEFAULT_PATIENCE_MILLIS = 5000;

const POLL_MILLIS = 50;

/** Settles as the work does, or rejects with the signal's reason if that comes first. */
export function unlessAborted<T>(work: T | Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}

export function pause(millis: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * Waits until the browser has told of unhandled rejections and has begun to submit forms. It does both in the queue that
 * also fires `toggle`. A timer or a message could overtake them, and a timer is slow in a background tab.
 */
export async function queuedTasks(): Promise<void> {
  const details = document.createElement('details');
  // Twice, since the word of a rejection is queued only when the current task is over.
  for (const open of [true, false]) {
    await new Promise((resolve) => {
      details.ontoggle = resolve;
      details.open = open;
    });
  }
}

/** Asks at once and then every 50 ms. Returns whether the answer became yes in time. */
export async function poll(
  ask: () => boolean | Promise<boolean>,
  millis: number,
  { signal, stopwatch }: { signal: AbortSignal; stopwatch: Stopwatch },
): Promise<boolean> {
  const deadline = stopwatch.now() + millis;
  while (!(await unlessAborted(ask(), signal))) {
    if (stopwatch.now() >= deadline) return false;
    await unlessAborted(pause(POLL_MILLIS), signal);
  }
  return true;
}

export function inWords(millis: number): string {
  return millis % 1000 === 0 ? `${millis / 1000} s` : `${millis} ms`;
}
