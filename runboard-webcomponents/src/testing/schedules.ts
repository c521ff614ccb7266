import type { ScheduleEntry, ScheduleListing, Timing } from '../generated/records';

const DAY = 86_400_000;

export function timing(some: Partial<Timing> = {}): Timing {
  const next = [1, 2, 3].map((days) => (Math.floor(Date.now() / DAY) + days) * DAY + 3 * 3_600_000);
  const rhythm = { every: 1440, minute: 0, hour: 3, lastHour: 23, days: [1, 2, 3, 4, 5, 6, 7] };
  return { cron: '0 3 * * *', zone: 'UTC', words: 'daily at 03:00', frequency: 'daily', rhythm, next, ...some };
}

export function schedule(scenario: string, some: Partial<ScheduleEntry> = {}): ScheduleEntry {
  const work = { scenarios: [scenario] };
  const when = some.timing ?? timing();
  return {
    id: 'nightly',
    label: scenario,
    work,
    timing: when,
    revision: 1,
    elsewhere: false,
    next: when.next[0],
    ticks: [],
    ...some,
  };
}

/** Each schedule must be of one scenario of its own. */
export function scheduleListing(
  schedules: ScheduleEntry[],
  total: number,
  some: Partial<ScheduleListing> = {},
): ScheduleListing {
  const scheduled = schedules.map(({ id, label, timing }) => ({
    scenario: label,
    frequency: timing.frequency,
    schedules: [id],
  }));
  return {
    environment: 'test',
    schedules,
    scheduled,
    total,
    unscheduled: total - scheduled.length,
    problems: [],
    ...some,
  };
}
