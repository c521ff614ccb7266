import type { ConsoleClient } from '../../client/console-client';
import type { Route, RunRoute } from '../../client/route';
import { breadcrumb } from '../../elements/shared/breadcrumb';
import type { RunStore } from '../../model/run-store';
import { formatMoment } from '../../view/format';
import { trailOf } from '../../view/trail';

const BACK_TO: Partial<Record<Route['page'], string>> = {
  history: 'History',
  compare: 'Comparison',
  'history/suite': 'Trends',
  'history/test': 'Test history',
  plans: 'Plan',
};

/** The link to the list or plan at this path, if it is one. */
export function wayBack({ router, api }: ConsoleClient, from: string | undefined) {
  const route = router.routeAt(api.mount.href + (from ?? ''));
  const label = route && BACK_TO[route.page];
  return label ? { label, href: router.href(route) } : undefined;
}

/** The breadcrumb from where the reader came, through the suite and the run, to what they chose in it. */
export function runTrail(client: ConsoleClient, route: RunRoute, store: RunStore | undefined) {
  const { router, api, feed } = client;
  const start = wayBack(client, route.from) ?? { label: 'Board', href: router.href({ page: 'runs' }) };
  const run = store?.summary;
  if (!run) return breadcrumb([start, { label: route.run }]);
  const row = feed.board?.suites.find(({ runs }) => runs.includes(run.id));
  const suite = router.href(row ? { page: 'runs', open: [row.key] } : { page: 'history', suite: run.suite });
  const name = [formatMoment(run.startedAt ?? run.openedAt, api.clock.now()), run.tag, run.checkout?.branch];
  const trail = trailOf(name.filter(Boolean).join(' · '), store.outline, route.choice);
  return breadcrumb([
    start,
    { label: run.suite, href: suite },
    ...trail.map(({ label, choice }) => ({ label, href: router.href({ ...route, choice }) })),
  ]);
}
