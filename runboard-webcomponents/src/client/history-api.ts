import type { RunFacets, RunPage } from '../generated/records';
import type { Api } from './api';
import { pageNumber, RUN_FILTERS, type HistoryRoute } from './page-routes';

export const PAGE_SIZE = 25;

export function runPage(api: Api, route: HistoryRoute, signal?: AbortSignal): Promise<RunPage> {
  const { q, current, list, sort, order } = route;
  const filters = Object.fromEntries(RUN_FILTERS.map((name) => [name, route[name]]));
  const offset = ((pageNumber(route) ?? 1) - 1) * PAGE_SIZE;
  return api.get('api/runs', { q, ...filters, current, list, sort, order, offset, limit: PAGE_SIZE }, signal);
}

export function runFacets(api: Api, signal?: AbortSignal): Promise<RunFacets> {
  return api.get('api/run-facets', {}, signal);
}
