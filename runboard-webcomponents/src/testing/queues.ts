import type { Origin, QueueEntry, QueueState } from '../generated/records';

export function queued(run: string, position: number, origin: Origin = { via: 'api', label: 'Accounts' }): QueueEntry {
  const status = position > 0 ? 'queued' : 'running';
  return {
    run,
    status,
    origin,
    tests: 4,
    queuedAt: Date.now(),
    position,
    behind: position,
    outside: false,
    cancelling: false,
  };
}

const WAITING = [
  queued('b', 1, { via: 'cli', label: 'Transfers', user: 'bob' }),
  queued('c', 2, { via: 'schedule', label: 'Statements' }),
];

/** One slot, which run "a" holds. */
export function contended(waiting = WAITING): QueueState {
  const active = [{ ...queued('a', 0, { via: 'page', label: 'Run all', user: 'alice' }), startedAt: Date.now() }];
  return { environment: 'staging', enabled: true, slots: 1, busy: 1, capacity: 100, active, waiting };
}
