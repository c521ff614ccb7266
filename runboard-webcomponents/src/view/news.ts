import type { Notification } from '../generated/records';
import { counted, formatCount, formatName } from './format';
import { lookOf, STATUS, type Status } from './status';

/** One line of news: a notification, or several that were folded into it. */
export interface News {
  /** What the notifications that are folded into it have in common. */
  readonly key: string;
  readonly first: Notification;
  readonly counts: Map<Status, number>;
  total: number;
  at: number;
  unread: boolean;
}

/** More unread lines of one kind than this, and the rest are folded into one. */
const MOST_APART = 3;

/** Adds notifications to the lines, whose latest is first. A plan has one unread line, and so has a burst. */
export function fold(lines: News[], notifications: Notification[], now: number): News[] {
  let folded = lines;
  for (const notification of notifications) {
    const key = keyOf(notification, notifications, folded, now);
    const line = folded.find((each) => each.unread && each.key === key) ?? {
      key,
      first: notification,
      counts: new Map<Status, number>(),
      total: 0,
      at: now,
      unread: true,
    };
    const look = lookOf(notification.run);
    line.counts.set(look, (line.counts.get(look) ?? 0) + 1);
    line.total++;
    line.at = now;
    folded = [line, ...folded.filter((each) => each !== line)];
  }
  return folded;
}

const BURST_MILLIS = 10_000;

function keyOf({ kind, run }: Notification, batch: Notification[], lines: News[], now: number): string {
  const plan = run.origin?.plan;
  if (plan) return `${kind} plan ${plan.id}`;
  const recent = lines.filter((line) => line.unread && line.first.kind === kind && now - line.at < BURST_MILLIS);
  const burst = recent.find((line) => line.key.startsWith(`${kind} burst`));
  const alike = batch.filter((each) => each.kind === kind && !each.run.origin?.plan);
  if (burst || alike.length > MOST_APART || recent.length >= MOST_APART) return burst?.key ?? `${kind} burst ${now}`;
  return `${kind} run ${run.id} ${run.endedAt} ${now}`;
}

/** The status that a line looks like: the worst of its runs. */
export function lookOfNews({ first, counts }: News): Status {
  if (first.kind === 'publishFailed') return 'stuck';
  const looks = [...counts.keys()];
  return counts.has('failed') ? 'failed' : (looks.find((look) => look !== 'passed') ?? 'passed');
}

export function newsText({ first: { kind, run, problem }, counts, total }: News): { title: string; detail: string } {
  const plan = run.origin?.plan;
  const runs = `${counted(total, 'run')}${plan ? ` of ${plan.name}` : ''}`;
  const name = [formatName(run.suite), run.origin?.label].filter(Boolean).join(' · ');
  if (kind === 'publishFailed') return { title: `Not published: ${total > 1 ? runs : name}`, detail: problem ?? '' };
  if (total === 1)
    return { title: `Run ${STATUS[lookOf(run)].word}: ${name}`, detail: run.firstFailure ?? run.reason ?? '' };
  const parts = [...counts].map(([look, count]) => `${formatCount(count)} ${STATUS[look].word}`);
  return { title: `${runs} ended`, detail: parts.join(', ') };
}
