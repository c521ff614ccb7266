import type { HistoryRoute } from '../../client/page-routes';
import type { Router } from '../../client/router';
import type { ListCounts } from '../../generated/records';
import { tabs } from '../shared/tabs';

interface Worklist {
  name: keyof ListCounts;
  label: string;
  /** What it means that the list is empty, and what would fill it. */
  empty: [string, string];
}

const RUNS: Worklist = {
  name: 'runs',
  label: 'Runs',
  empty: ['No runs yet', 'Every run shows here, the archive’s too. The board says how to start one.'],
};

const WORKLISTS: Worklist[] = [
  RUNS,
  {
    name: 'failures',
    label: 'Failures',
    empty: ['No stored run has failed', 'Failed, orphaned and inconclusive runs show here, each with its kind.'],
  },
  {
    name: 'unreviewed',
    label: 'Unreviewed',
    empty: [
      'Nothing waits for a review',
      'A run that failed or has no verdict shows here until somebody has reviewed it.',
    ],
  },
  {
    name: 'unpublished',
    label: 'Unpublished',
    empty: ['Nothing waits to be published', 'A run shows here once it has passed or been reviewed.'],
  },
];

export function worklistOf({ list }: HistoryRoute): Worklist {
  return WORKLISTS.find(({ name }) => name === list) ?? RUNS;
}

/** Each tab keeps the filters and the order, and counts what it would show under them. */
export function worklistTabs(route: HistoryRoute, counts: ListCounts | undefined, router: Router) {
  const tab = ({ name, label }: Worklist) => ({
    label,
    href: router.href({ ...route, list: name === 'runs' ? undefined : name, p: undefined }),
    current: name === (route.list ?? 'runs'),
    count: counts?.[name],
  });
  return tabs('Lists', WORKLISTS.map(tab));
}
