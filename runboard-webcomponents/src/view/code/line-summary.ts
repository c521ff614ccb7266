import type { HelperCall, Step } from '../../generated/records';
import type { TestDetail } from '../../model/test-detail';
import { formatCount } from '../format';
import type { Status } from '../status';
import type { LineRecord } from './projection';

/** One time that a line ran: a step that it declares, a helper that it calls, or a step's check or failure. */
export interface Visit {
  /** Of the step, or of the helper's call. */
  id: number;
  /** What choosing it selects. */
  step: Step;
  status: Status;
}

export interface LineSummary {
  visits: Visit[];
  /** The first of those that most need the reader's eye. */
  notable: Visit | undefined;
  failed: number;
  /** Such as "10 × · 1 failed"; empty for a line that ran once. */
  tally: string;
  /** The time of the steps that have ended, and the starts of those that have not. */
  time: { millis: number; open: number[] } | undefined;
}

const BY_URGENCY: Status[] = ['running', 'pending', 'stuck', 'failed', 'cancelled', 'unfinished', 'passed', 'skipped'];
const summaries = new WeakMap<LineRecord, LineSummary>();

export function hasFailed({ status }: { status: Status }): boolean {
  return status === 'failed' || status === 'stuck';
}

/** Worked out once for each record, since a line may have run ten thousand times. */
export function summaryOf(record: LineRecord, detail: TestDetail): LineSummary {
  let summary = summaries.get(record);
  if (!summary) summaries.set(record, (summary = summarise(record, detail)));
  return summary;
}

function summarise(record: LineRecord, detail: TestDetail): LineSummary {
  const visits = visitsOf(record, detail);
  const statuses = new Set(visits.map(({ status }) => status));
  const urgent = BY_URGENCY.find((status) => statuses.has(status));
  const failed = visits.filter(hasFailed).length;
  const unrun = visits.filter(({ status }) => status === 'planned' || status === 'notReached').length;
  const parts = [
    `${formatCount(visits.length - unrun)} ×`,
    failed > 0 && `${formatCount(failed)} failed`,
    statuses.has('notReached') && `${formatCount(unrun)} not reached`,
  ];
  return {
    visits,
    notable: visits.find(({ status }) => status === urgent) ?? visits[0],
    failed,
    tally: visits.length > 1 && unrun < visits.length ? parts.filter(Boolean).join(' · ') : '',
    time: timeOf(record.runs.length > 0 ? record.runs : record.calls.map(({ call }) => call)),
  };
}

function visitsOf({ runs, calls, checks, failures }: LineRecord, detail: TestDetail): Visit[] {
  if (runs.length > 0) return runs.map((step) => ({ id: step.id, step, status: step.status }));
  if (calls.length > 0) return calls.map(({ call, step }) => ({ id: call.id, step, status: call.status }));
  const visits = checks.flatMap(({ step: id, verdict }): Visit[] => {
    const step = detail.steps.get(id);
    return step ? [{ id, step, status: verdict }] : [];
  });
  const explained = new Set(visits.filter(hasFailed).map(({ step }) => step));
  for (const { step } of failures)
    if (step && !explained.has(step)) visits.push({ id: step.id, step, status: step.status });
  return visits;
}

function timeOf(runs: (Step | HelperCall)[]): LineSummary['time'] {
  let time: LineSummary['time'];
  for (const { startedAt, endedAt, status } of runs) {
    if (startedAt === undefined || (endedAt === undefined && status !== 'running')) continue;
    time ??= { millis: 0, open: [] };
    if (endedAt === undefined) time.open.push(startedAt);
    else time.millis += endedAt - startedAt;
  }
  return time;
}
