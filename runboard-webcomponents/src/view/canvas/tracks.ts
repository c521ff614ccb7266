/** A stretch of line that needs a track of its own from `from` to `to`, both included. */
export interface Span {
  from: number;
  to: number;
  track: number;
}

/** Gives spans that overlap different tracks, and returns how many it took: the fewest possible. */
export function assignTracks(spans: readonly Span[]): number {
  const byEnd = spans.toSorted((a, b) => a.to - b.to).values();
  const free: number[] = [];
  let ending = byEnd.next().value;
  let count = 0;
  for (const span of spans.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    for (; ending && ending.to < span.from; ending = byEnd.next().value) free.push(ending.track);
    span.track = free.pop() ?? count++;
  }
  return count;
}

/** Splits spans into groups, such that none overlaps a span of another group. */
export function clusters<S extends Span>(spans: readonly S[]): S[][] {
  const groups: S[][] = [];
  let end = -Infinity;
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    if (span.from > end) groups.push([]);
    groups.at(-1)?.push(span);
    end = Math.max(end, span.to);
  }
  return groups;
}

/** The distance between `count` tracks: the usual one, or less where that would take more than `room`. */
export function pitch(count: number, usual: number, room: number): number {
  return count > 1 ? Math.min(usual, room / (count - 1)) : 0;
}
