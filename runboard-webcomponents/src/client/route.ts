import type { RunChoice } from '../view/selection';
import { OUTCOMES } from '../view/status';
import { parseView } from '../view/test-view';
import { modelRoutePath, parseModelRoute, type ModelRoute } from './model-route';
import { isPageRoute, pageRoutePath, parsePageRoute, type PageRoute } from './page-routes';
import { withQuery } from './query';

/** The board. */
export interface RunsRoute {
  page: 'runs';
  repository?: string;
  /** The keys of the expanded suites. */
  open?: string[];
}

export interface ScenariosRoute {
  page: 'scenarios';
  q?: string;
  collection?: string;
  /** Each scenario's schedule, in place of its last run. */
  show?: 'schedule';
  only?: 'scheduled' | 'unscheduled';
}

/** A resident runner's tests. */
export interface RunnerRoute {
  page: 'runner';
  runner: string;
  q?: string;
}

export interface RunRoute {
  page: 'run';
  run: string;
  choice: RunChoice;
  replay?: boolean;
  /** The path, below the mount, of the list or plan that it was opened from, to which its trail leads back. */
  from?: string;
}

export type Route =
  | RunsRoute
  | ModelRoute
  | ScenariosRoute
  | RunnerRoute
  | RunRoute
  | PageRoute
  | { page: 'sign-in' }
  | { page: 'unknown' };

const ID = /^-?\d+$/;
/** Stands for a group whose name is empty. A name's own percent signs are escaped. */
const NO_NAME = '%';

/** @param path below the mount, with no leading slash */
export function parseRoute(path: string, search: URLSearchParams): Route {
  const page = path.replace(/\/$/, '');
  const q = search.get('q') ?? undefined;
  if (page === '' || page === 'runs') {
    return {
      page: 'runs',
      repository: search.get('repository') || undefined,
      open: search.has('open') ? search.getAll('open') : undefined,
    };
  }
  if (page === 'scenarios') {
    const show = search.get('show') === 'schedule' ? 'schedule' : undefined;
    const only = show && (['scheduled', 'unscheduled'] as const).find((only) => only === search.get('only'));
    return { page, q, collection: search.get('collection') ?? undefined, show, only };
  }
  if (page === 'event-model') return parseModelRoute(search);
  if (page === 'sign-in') return { page };

  const [, run, test] = /^runs\/([^/]+)(?:\/tests\/(-?\d+))?$/.exec(page) ?? [];
  const [, runner] = /^runners\/([^/]+)$/.exec(page) ?? [];
  try {
    if (runner !== undefined) return { page: 'runner', runner: decodeURIComponent(runner), q };
    if (run === undefined) return parsePageRoute(page, search) ?? { page: 'unknown' };
    return {
      page: 'run',
      run: decodeURIComponent(run),
      choice: parseChoice(test, search),
      replay: search.has('replay') || undefined,
      from: search.get('from') || undefined,
    };
  } catch {
    return { page: 'unknown' };
  }
}

export function routePath(route: Route): string {
  if (isPageRoute(route)) return pageRoutePath(route);
  switch (route.page) {
    case 'runs':
      return withQuery('runs', { repository: route.repository, open: route.open });
    case 'scenarios':
      return withQuery('scenarios', { q: route.q, collection: route.collection, show: route.show, only: route.only });
    case 'runner':
      return withQuery(`runners/${encodeURIComponent(route.runner)}`, { q: route.q });
    case 'event-model':
      return modelRoutePath(route);
    case 'run': {
      const { in: names, status, q, fold, follow, test, alone, attempt, step, file, line, log } = route.choice;
      const own = alone && test !== undefined;
      const path = `runs/${encodeURIComponent(route.run)}${own ? `/tests/${test}` : ''}`;
      const zoom = names?.map((name) => name.replace(/[%/]/g, encodeURIComponent) || NO_NAME).join('/');
      const view = {
        replay: route.replay ? 1 : undefined,
        in: zoom,
        status,
        q,
        fold,
        go: follow ? 'running' : undefined,
      };
      const address = withQuery(path, {
        ...view,
        test: own ? undefined : test,
        attempt,
        step,
        view: route.choice.view,
        file,
        line,
        log: log ? 1 : undefined,
        image: route.choice.image,
        from: route.from,
      });
      // A query may hold slashes, and reads better with them.
      return address.replace(/\?.*/, (query) => query.replaceAll('%2F', '/'));
    }
    default:
      return route.page;
  }
}

/** @param own the test that the path names, for that test's own page */
function parseChoice(own: string | undefined, search: URLSearchParams): RunChoice {
  const test = whole(own ?? search.get('test'), ID);
  const zoom = search.get('in') || undefined;
  return {
    in: zoom?.split('/').map((name) => (name === NO_NAME ? '' : name.replace(/%25|%2F/g, decodeURIComponent))),
    status: OUTCOMES.find((outcome) => outcome === search.get('status')),
    q: search.get('q') ?? undefined,
    fold: (['all', 'none'] as const).find((fold) => fold === search.get('fold')),
    follow: search.get('go') === 'running' || undefined,
    alone: own !== undefined || undefined,
    view: parseView(search.get('view')),
    file: search.get('file') || undefined,
    line: whole(search.get('line')),
    log: search.has('log') || undefined,
    image: whole(search.get('image')),
    ...(test !== undefined && { test, attempt: whole(search.get('attempt')), step: whole(search.get('step'), ID) }),
  };
}

function whole(text: string | null, shape = /^\d+$/): number | undefined {
  return text !== null && shape.test(text) ? Number(text) : undefined;
}
