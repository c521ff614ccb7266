import type { Frequency, ScheduledWork, ScheduleEntry, Timing } from '../generated/records';
import { counted } from './format';

/** From the most often. `tint` is how much of the accent, in percent, marks a scenario. */
export const FREQUENCIES: Record<Frequency, { words: string; tint: number }> = {
  minutes: { words: 'several times an hour', tint: 100 },
  hours: { words: 'several times a day', tint: 74 },
  daily: { words: 'daily', tint: 52 },
  weekly: { words: 'weekly', tint: 34 },
  rarely: { words: 'less often', tint: 20 },
};

export function readersZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** "daily at 03:00", with the zone where that is not the reader's. */
export function timingWords({ words, zone, rhythm }: Timing, reader = readersZone()): string {
  const allDayLong = rhythm && rhythm.every < 60 && !words.includes(',');
  return zone === reader || allDayLong ? words : `${words} ${zone}`;
}

/** What the button and the menu item that open the dialog say. */
export function scheduleLabel([first, ...others]: ScheduleEntry[]): string {
  if (!first) return 'Schedule…';
  return `Schedule · ${timingWords(first.timing)}${others.length > 0 ? ` +${others.length}` : ''}`;
}

export function formatWait(millis: number): string {
  const minutes = Math.ceil(millis / 60_000);
  if (minutes < 1) return 'now';
  if (minutes < 60) return `in ${minutes} min`;
  return minutes < 48 * 60 ? `in ${Math.round(minutes / 60)} h` : `in ${counted(Math.round(minutes / 1440), 'day')}`;
}

/** The same for two pieces of work that pick the same scenarios in the same way, whatever values they pass. */
export function subjectOf({ scenarios, features, tags, collection, all }: ScheduledWork): string {
  const collections = [
    ...(collection === undefined ? [] : [collection]),
    ...(features ?? []).map((name) => `feature:${name}`),
    ...(tags ?? []).map((name) => `tag:${name}`),
  ];
  return JSON.stringify([scenarios ?? [], collections, all ?? false]);
}
