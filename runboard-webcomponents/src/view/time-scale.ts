interface TimeScale {
  /** The milliseconds that the full width stands for. */
  span: number;
  ticks: { at: number; label: string }[];
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const INTERVALS = [
  ...[1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 300, 500],
  ...[1, 2, 3, 5, 10, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 3, 5, 10, 15, 30].map((count) => count * MINUTE),
];

/** A scale with up to `most` round ticks. A growing one leaves room ahead, so that it changes only now and then. */
export function timeScale(elapsed: number, growing: boolean, most: number): TimeScale {
  const needed = Math.max(elapsed, growing ? SECOND : 1);
  const interval = INTERVALS.find((step) => step * most >= needed) ?? Math.ceil(needed / most / HOUR) * HOUR;
  const span = growing ? interval * most : needed;
  const ticks = [];
  // A tick close to the end would have no room for its label.
  for (let at = 0; at <= span - (0.7 * span) / most; at += interval) ticks.push({ at, label: tickLabel(at) });
  return { span, ticks };
}

function tickLabel(at: number): string {
  if (at === 0) return '0';
  if (at < SECOND) return `${at} ms`;
  return at % MINUTE === 0 ? `${at / MINUTE} min` : `${at / SECOND} s`;
}
