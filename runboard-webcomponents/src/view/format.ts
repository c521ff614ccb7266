/** Not through `Intl`, whose first use costs a page 10 ms. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 branch", "2 branches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
  const size = bytes / 1024 ** power;
  return `${size.toFixed(power > 0 && size < 10 ? 1 : 0)} ${['bytes', 'KB', 'MB', 'GB'][power] ?? ''}`;
}

export function formatDuration(millis: number): string {
  if (millis < 1) return '<1 ms';
  if (millis < 999.5) return `${Math.round(millis)} ms`;
  if (millis < 59_950) return `${(millis / 1000).toFixed(1)} s`;
  const seconds = Math.round(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** How long something took, or, given `now`, has taken so far. Empty when that is not known. */
export function formatSpan({ startedAt, endedAt }: { startedAt?: number; endedAt?: number }, now?: number): string {
  const end = now ?? endedAt;
  return startedAt === undefined || end === undefined ? '' : formatDuration(end - startedAt);
}

/** How often an age on the page is brought up to date. */
export const AGE_MILLIS = 20_000;

export function formatAge(millis: number): string {
  const minutes = Math.floor(millis / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return `${counted(Math.floor(minutes / (24 * 60)), 'day')} ago`;
}

/** "today 14:02" or "Mon, Mar 1 03:00" on the reader's clock, in 24 hours as schedules are. */
export function formatMoment(time: number, now: number): string {
  const date = new Date(time);
  const days = Math.round((new Date(time).setHours(0, 0, 0, 0) - new Date(now).setHours(0, 0, 0, 0)) / 86_400_000);
  const year = date.getFullYear() === new Date(now).getFullYear() ? undefined : 'numeric';
  const day =
    ['yesterday', 'today', 'tomorrow'][days + 1] ??
    date.toLocaleDateString(undefined, { weekday: 'short', day: 'numeric', month: 'short', year });
  return `${day} ${date.toTimeString().slice(0, 5)}`;
}

export function stepTitle({ keyword, name }: { keyword?: string; name: string }): string {
  return keyword ? `${keyword} ${name}` : name;
}

/** A blank name would leave nothing to read or to click. */
export function formatName(name: string): string {
  return name.trim() ? name : '(no name)';
}

/** "+1.204 s": how long after the start something happened, with digits that line up in a column. */
export function formatOffset(millis: number): string {
  return `+${(Math.max(0, millis) / 1000).toFixed(3)} s`;
}
