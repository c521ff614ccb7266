import { expect, test } from 'vitest';
import type { RunProgress } from '../../generated/records';
import { all, show, texts } from '../../testing/dom';
import { counts, summary } from '../../testing/records';
import './live-bar';

const running = summary({ status: 'running', counts: counts({ passed: 1809, failed: 3 }) });
const progress: RunProgress = {
  done: 1812,
  planned: 2944,
  provisional: false,
  expectedMillis: 121_000,
  tone: 'failed',
};

test.each([
  [74_000, 121_000, '1:14 elapsed · about 47 s left'],
  [-5, 600_000, '0:00 elapsed · about 10 min left'],
  [3_661_000, 121_000, '1:01:01 elapsed · longer than expected'],
  [9000, undefined, '0:09 elapsed'],
])('after %i ms of an expected %s it says "%s"', async (now, expectedMillis, time) => {
  const bar = show('rb-live-bar', { summary: running, progress: { ...progress, expectedMillis }, now: () => now });
  await bar.updateComplete;
  expect(texts(bar, '.time')).toEqual([`1,812 of 2,944 · 1,809 passed · 3 failed · ${time}`]);
});

test("the colour is the server's, and the bar goes when the run is orphaned", async () => {
  const bar = show('rb-live-bar', { summary: running, progress: { ...progress, tone: 'passedOnRetry' } });
  await bar.updateComplete;
  expect(all(bar, '.progress > .warn')).toHaveLength(1);
  bar.summary = { ...running, status: 'orphaned' };
  await bar.updateComplete;
  expect(all(bar, '.progress')).toEqual([]);
});
