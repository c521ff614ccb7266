import type { QueueStop } from '../../client/api';
import type { QueueEntry, QueueState, Stopped } from '../../generated/records';
import { counted } from '../../view/format';

/** A way to cancel many runs at once. */
export interface Stop {
  route: QueueStop;
  label: string;
  /** What becomes of the runs, for the reader who is asked to confirm. */
  effect: string;
  /** Why it cannot work while it has no targets. */
  idle: string;
  covers: (queue: QueueState) => QueueEntry[];
}

export const STOPS: Stop[] = [
  {
    route: 'clear-pending',
    label: 'Clear pending',
    effect: 'They leave the queue and never start. What is running goes on.',
    idle: 'No run is waiting.',
    covers: ({ waiting }) => waiting,
  },
  {
    route: 'kill-active',
    label: 'Kill active',
    effect: 'Running steps are interrupted and cleanups run. The next in line then takes the slot.',
    idle: 'No run is active, or each is being cancelled already.',
    covers: ({ active }) => active,
  },
  {
    route: 'stop-all',
    label: 'Stop all',
    effect: 'Running steps are interrupted and cleanups run. The waiting runs never start.',
    idle: 'The queue has no run left to cancel.',
    covers: ({ active, waiting }) => [...active, ...waiting],
  },
];

export function targetsOf(stop: Stop, queue: QueueState): QueueEntry[] {
  return stop.covers(queue).filter(({ cancelling }) => !cancelling);
}

/** @param all whether the reader meant every run, so that those left out are news */
export function stoppedText({ cancelled, unseen, started }: Stopped, all: boolean): string {
  return [
    `Cancelled ${counted(cancelled, 'run')}.`,
    started.length > 0 && `Left ${counted(started.length, 'run')} that had started in the meantime.`,
    all && unseen.length > 0 && `Left ${counted(unseen.length, 'run')} that you had not been shown.`,
  ]
    .filter(Boolean)
    .join(' ');
}
