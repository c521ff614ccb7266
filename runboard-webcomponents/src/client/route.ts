import type { RunChoice } from '../view/selection';
import { OUTCOMES } from '../view/status';
import { withQuery } from './query';

/** The board, or with `q`, `offset` or `stored` the list of all stored runs. */
export interface RunsRoute {
  page: 'runs';
  repository?: string;
  /** The keys of the expanded suites. */
  open?: string[];
  q?: string;
  offset?: number;
  stored?: boolean;
}

export type Route =
  | RunsRoute
  | { page: 'scenarios'; q?: string }
  | { page: 'run'; run: string; choice: RunChoice; replay?: boolean }
  | { page: 'sign-in' }
  | { page: 'unknown' };

/** @param path below the mount, with no leading slash */
export function parseRoute(path: string, search: URLSearchParams): Route {
  const page = path.replace(/\/$/, '');
  const q = search.get('q') ?? undefined;
  if (page === '' || page === 'runs') {
    return {
      page: 'runs',
      repository: search.get('repository') || undefined,
      open: search.has('open') ? search.getAll('open') : undefined,
      q,
      offset: whole(search.get('offset')),
      stored: search.has('stored') || undefined,
    };
  }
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
    case 'runs': {
      const { repository, open, q, offset, stored } = route;
      return withQuery('runs', { repository, open, stored: stored ? 1 : undefined, q, offset: offset || undefined });
    }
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
