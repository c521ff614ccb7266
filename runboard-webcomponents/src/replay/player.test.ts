import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Player } from './player';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const TIMES = [0, 500, 3500, 15_000, 20_000];

test.each([
  [1, 1],
  [4, 2],
  [16, 3],
])('a second at %i× reaches frame %i', (speed, frame) => {
  const player = new Player(TIMES);
  player.speed = speed;
  player.play();
  vi.advanceTimersByTime(1000);
  expect(player.frame).toBe(frame);
});

test('a pause holds the place, playing goes on from it and stops at the end, and a restart begins again', () => {
  const player = new Player(TIMES);
  player.play();
  vi.advanceTimersByTime(4000);
  player.pause();
  vi.advanceTimersByTime(60_000);
  expect(player.frame).toBe(2);
  player.play();
  vi.advanceTimersByTime(17_000);
  expect([player.frame, player.millis, player.playing]).toEqual([4, 20_000, false]);
  player.restart();
  expect([player.frame, player.playing]).toEqual([0, true]);
});

test('scrubbing pauses, stays within the recording, and ends when the scrubber rests', () => {
  const player = new Player(TIMES);
  player.play();
  player.scrub(99);
  expect([player.frame, player.playing, player.scrubbing]).toEqual([4, false, true]);
  vi.advanceTimersByTime(1000);
  expect(player.scrubbing).toBe(false);
});
