import { expect, test, vi } from 'vitest';
import { ServerClock } from './server-clock';

test.each([-3_600_000, 3_600_000])('a server that is %i ms ahead is followed to within a second', (ahead) => {
  vi.useFakeTimers({ now: 1_800_000_000_400 });
  const clock = new ServerClock();
  clock.observe(new Date(Date.now() + ahead).toUTCString(), Date.now());
  expect(Date.now() + ahead - clock.now()).toBe(400);
});

test('a clock that agrees with the header is left exact', () => {
  vi.useFakeTimers({ now: 1_800_000_000_400 });
  const clock = new ServerClock();
  clock.observe(new Date().toUTCString(), Date.now());
  expect(clock.now()).toBe(Date.now());
});
