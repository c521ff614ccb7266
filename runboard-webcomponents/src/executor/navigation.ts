import type { Stopwatch } from './stopwatch';
import { inWords, queuedTasks, unlessAborted } from './waiting';

const LOAD_MILLIS = 30_000;

/** Does something to the frame's page. If that starts to load another, waits for it, so no check reads the old one. */
export async function followNavigation(
  frame: HTMLIFrameElement,
  act: () => void,
  signal: AbortSignal,
  stopwatch: Stopwatch,
): Promise<void> {
  const listening = new AbortController();
  const page = { leaving: false };
  frame.contentWindow?.addEventListener('beforeunload', () => (page.leaving = true), { signal: listening.signal });
  const loaded = new Promise<boolean>((resolve) => {
    frame.addEventListener('load', () => resolve(true), { signal: listening.signal });
    listening.signal.addEventListener(
      'abort',
      stopwatch.after(LOAD_MILLIS, () => resolve(false)),
    );
  });
  try {
    act();
    // A form is submitted in a task of its own.
    await queuedTasks();
    if (!page.leaving || (await unlessAborted(loaded, signal))) return;
    throw new Error(
      `The page began to load another, and none arrived within ${inWords(LOAD_MILLIS)}. ` +
        'For a download or an answer with no content, use t.fetch.',
    );
  } finally {
    listening.abort();
  }
}

/** The HTTP status of a page, or 0 in a browser that does not tell. */
export function statusOf(page: Document): number {
  const [entry] = page.defaultView?.performance.getEntriesByType('navigation') ?? [];
  return (entry as Partial<PerformanceNavigationTiming> | undefined)?.responseStatus ?? 0;
}
