import { withQuery } from './query';

/** What narrows and orders the history. Its address and `api/runs` use the same names. */
export const RUN_FILTERS = [
  'suite',
  'repository',
  'scenario',
  'variant',
  'status',
  'branch',
  'environment',
  'tag',
  'version',
] as const;

/**
 * The pages whose address is a path and parameters of text, which the server judges. A parameter that is added here is
 * in the page's route, and is read from and written to the address.
 */
const PARAMETERS = {
  history: ['q', ...RUN_FILTERS, 'current', 'sort', 'order', 'p'],
  compare: ['base', 'head', 'show', 'cause', 'offset'],
  'history/suite': ['suite', 'repository', 'branch', 'environment', 'source', 'runs'],
  'history/test': ['suite', 'repository', 'test', 'variant', 'occurrence', 'branch', 'environment', 'p'],
  plans: ['show', 'scenario', 'variant', 'rung', 'p'],
} as const;

type Page = keyof typeof PARAMETERS;
type RouteOf<P extends Page> = { page: P } & Partial<Record<(typeof PARAMETERS)[P][number], string>>;

/** `list` names a worklist, and `p` is the number of the page, from 1. */
export type HistoryRoute = RouteOf<'history'> & { list?: string };
export type CompareRoute = RouteOf<'compare'>;
export type SuiteHistoryRoute = RouteOf<'history/suite'>;
export type TestHistoryRoute = RouteOf<'history/test'>;
/** All plans, or with `plan` one of them. */
export type PlansRoute = RouteOf<'plans'> & { plan?: string };

export type PageRoute = HistoryRoute | CompareRoute | SuiteHistoryRoute | TestHistoryRoute | PlansRoute;

/** What the segment after a page's own path is called in its route. */
const BELOW: Partial<Record<string, 'list' | 'plan'>> = { history: 'list', plans: 'plan' };

function isPage(path: string): path is Page {
  return Object.hasOwn(PARAMETERS, path);
}

export function isPageRoute(route: { page: string }): route is PageRoute {
  return isPage(route.page);
}

/** @throws URIError if the path is not URL-encoded */
export function parsePageRoute(path: string, search: URLSearchParams): PageRoute | undefined {
  const [, page = '', segment] = isPage(path) ? ['', path] : (/^(\w+)\/([^/]+)$/.exec(path) ?? []);
  const below = BELOW[page];
  if (!isPage(page) || (segment && !below)) return undefined;
  const route: Record<string, string> = { page };
  if (segment && below) route[below] = decodeURIComponent(segment);
  for (const name of PARAMETERS[page]) {
    const value = search.get(name);
    if (value) route[name] = value;
  }
  return route as PageRoute;
}

export function pageRoutePath(route: PageRoute): string {
  const values: Partial<Record<string, string>> = route;
  const segment = values[BELOW[route.page] ?? ''];
  return withQuery(
    segment ? `${route.page}/${encodeURIComponent(segment)}` : route.page,
    Object.fromEntries(PARAMETERS[route.page].map((name) => [name, values[name]])),
  );
}

/** The number of the page that the address names. Undefined if it is not one. */
export function pageNumber({ p = '1' }: { p?: string }): number | undefined {
  return /^[1-9]\d{0,6}$/.test(p) ? Number(p) : undefined;
}
