import type { Board, FlakyLedger, SuiteTrend, TestHistory } from '../generated/records';
import type { Api } from './api';
import type { Query } from './query';

/** The routes about many runs. */
export class TrendApi {
  constructor(private readonly api: Api) {}

  history(query: Query, signal: AbortSignal): Promise<TestHistory> {
    return this.api.get('api/test-history', query, signal);
  }

  trend(query: Query, signal: AbortSignal): Promise<SuiteTrend> {
    return this.api.get('api/trends', query, signal);
  }

  flaky(query: Query, signal: AbortSignal): Promise<FlakyLedger> {
    return this.api.get('api/flaky', query, signal);
  }
}

/** Changes when the question does, or another run of its suite ends. Undefined until the board is known. */
export function trendKey(query: Query, board: Board | undefined): string | undefined {
  const ended = board?.runs.filter(({ suite, endedAt }) => endedAt !== undefined && suite === (query.suite ?? suite));
  return ended && JSON.stringify([query, ended.map(({ id, endedAt }) => [id, endedAt])]);
}
