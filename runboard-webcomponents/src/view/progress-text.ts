import type { RunProgress } from '../generated/records';
import { formatCount } from './format';

/** "3 of 12", or "3 so far". */
export function doneText({ done, planned, provisional }: RunProgress): string {
  if (provisional) return `${formatCount(done)} so far`;
  return planned > 0 ? `${formatCount(done)} of ${formatCount(planned)}` : 'starting';
}

/** "1:14", or "1:01:14". */
export function clockText(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (part: number) => String(part % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/** "about 47 s left". It claims no more precision than an estimate has. */
export function estimateText({ expectedMillis }: RunProgress, elapsed: number): string | undefined {
  if (!expectedMillis) return undefined;
  const seconds = Math.ceil((expectedMillis - elapsed) / 1000);
  if (seconds <= 0) return 'longer than expected';
  return `about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}
