import type { Rhythm, ScheduleEntry } from '../../generated/records';
import { readersZone } from '../../view/schedule-text';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

/** What the dialog's fields hold. */
export interface Draft {
  /** The builder's choices; a stored cron that it cannot express; or nothing, for "not set". */
  when: Rhythm | string | undefined;
  zone: string;
  environment: string;
}

export function draftOf(schedule: ScheduleEntry | undefined): Draft {
  if (!schedule) return { when: undefined, zone: readersZone(), environment: '' };
  const { rhythm, cron, zone } = schedule.timing;
  return { when: rhythm ?? cron, zone, environment: schedule.environment ?? '' };
}

/** Keeps those of the earlier choices that mean the same at the new period. */
export function withPeriod(before: Draft['when'], every: number): Rhythm {
  const old = typeof before === 'object' ? before : undefined;
  const atATime = every >= DAY;
  const alike = old && old.every >= DAY === atATime ? old : undefined;
  const someDays = old && old.every !== DAY && old.days.length < 7 ? old.days : undefined;
  return {
    every,
    minute: old?.minute ?? 0,
    hour: alike?.hour ?? (atATime ? 3 : 0),
    lastHour: alike?.lastHour ?? 23,
    days: every === WEEK ? (someDays ?? [1]) : ((alike && someDays) ?? EVERY_DAY),
  };
}
