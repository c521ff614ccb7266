import type { Route } from '../../client/route';
import type { News } from '../../view/news';

/** Where a line of news leads: to its run, or to a list that has all of its runs. */
export function routeOfNews({ first: { kind, run }, total }: News): Route {
  if (total === 1) return { page: 'run', run: run.id, choice: {} };
  if (kind === 'publishFailed') return { page: 'history', list: 'unpublished' };
  return run.origin?.plan ? { page: 'plans', plan: run.origin.plan.id } : { page: 'history' };
}
