import type { RunChoice } from '../view/selection';
import { OUTCOMES } from '../view/status';
import { withQuery } from './query';

export type Route =
  | { page: 'runs'; q?: string; offset?: number }
  | { page: 'scenarios'; q?: string }
  | { page: 'run'; run: string; choice: RunChoice; replay?: boolean }
  | { page: 'sign-in' }
  | { page: 'unknown' };

/** @param path below the mount, with no leading slash */
export function parseRoute(path: string, search: URLSearchParams): Route {
  const page = path.replace(/\/$/, '');
  const q = search.get('q') ?? undefined;
  if (page === '' || page === 'runs') return { page: 'runs', q, offset: whole(search.get('offset')) };
  if (page === 'scenarios') return { page, q };
  if (page === 'sign-in') return { page };

  const [, run, test] = /^runs\/([^/]+)(?:\/tests\/(-?\d+))?$/.exec(page) ?? [];
  if (run === undefined) return { page: 'unknown' };
  const status = OUTCOMES.find((outcome) => outcome === search.get('status'));
  const within = test
    ? { test: Number(test), attempt: whole(search.get('attempt')), step: whole(search.get('step'), /^-?\d+$/) }
    : {};
  try {
    return {
      page: 'run',
      run: decodeURIComponent(run),
      choice: { status, q, ...within },
      replay: search.has('replay') || undefined,
    };
  } catch {
    return { page: 'unknown' };
  }
}

export function routePath(route: Route): string {
  switch (route.page) {
    case 'runs':
      return withQuery('runs', { q: route.q, offset: route.offset || undefined });
    case 'scenarios':
      return withQuery('scenarios', { q: route.q });
    case 'run': {
      const { test, status, q, attempt, step } = route.choice;
      const path = `runs/${encodeURIComponent(route.run)}${test === undefined ? '' : `/tests/${test}`}`;
      return withQuery(path, { replay: route.replay ? 1 : undefined, status, q, attempt, step });
    }
    default:
      return route.page;
  }
}

function whole(text: string | null, shape = /^\d+$/): number | undefined {
  return text !== null && shape.test(text) ? Number(text) : undefined;
}
