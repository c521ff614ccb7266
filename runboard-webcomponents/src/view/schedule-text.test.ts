import { expect, test } from 'vitest';
import type { Timing } from '../generated/records';
import { formatMoment } from './format';
import { formatWait, subjectOf, timingWords } from './schedule-text';

test('a time of day names its zone unless that is the reader’s', () => {
  const rhythm = { every: 1440, minute: 0, hour: 3, lastHour: 23, days: [] };
  const daily: Timing = { cron: '', zone: 'UTC', words: 'daily at 03:00', frequency: 'daily', rhythm, next: [] };
  const often = { ...daily, words: 'every 5 min', rhythm: { ...rhythm, every: 5 } };

  expect(timingWords(daily, 'UTC')).toBe('daily at 03:00');
  expect(timingWords(daily, 'Asia/Tokyo')).toBe('daily at 03:00 UTC');
  expect(timingWords(often, 'Asia/Tokyo')).toBe('every 5 min');
});

test('a tick is told by the reader’s calendar, not by how far off it is', () => {
  const now = new Date(2027, 0, 2, 23, 50).getTime();

  expect(formatMoment(now + 5 * 60_000, now)).toBe('today 23:55');
  expect(formatMoment(now + 15 * 60_000, now)).toBe('tomorrow 00:05');
  expect(formatMoment(new Date(2028, 1, 29, 3).getTime(), now)).toMatch(/2028.* 03:00$/);
  expect([0, 61_000, 5 * 3_600_000, 72 * 3_600_000].map(formatWait)).toEqual([
    'now',
    'in 2 min',
    'in 5 h',
    'in 3 days',
  ]);
});

test('a feature is one subject whether it is named as a feature or as a collection', () => {
  expect(subjectOf({ features: ['Fraud'], variant: 'EUR' })).toBe(subjectOf({ collection: 'feature:Fraud' }));
  expect(subjectOf({ tags: ['Fraud'] })).not.toBe(subjectOf({ collection: 'feature:Fraud' }));
});
