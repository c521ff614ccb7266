import type { CausePage, ComparedPage, RunComparison } from '../generated/records';
import type { Api } from './api';

/** With no base, the server compares the head with the runs before it. */
export interface Pair {
  base?: string;
  head: string;
}

/** The routes of comparisons. */
export class CompareApi {
  constructor(
    private readonly api: Api,
    private readonly pair: Pair,
  ) {}

  /** The counts, without the lists. */
  overview(signal?: AbortSignal): Promise<RunComparison> {
    return this.api.get('api/compare', { ...this.pair, limit: 0 }, signal);
  }

  tests(
    query: { section?: string; cause?: string; test?: number; offset?: string; limit?: number },
    signal?: AbortSignal,
  ): Promise<ComparedPage> {
    return this.api.get('api/compare/tests', { ...this.pair, ...query }, signal);
  }

  causes(query: { offset?: string; limit: number }, signal?: AbortSignal): Promise<CausePage> {
    return this.api.get('api/compare/causes', { ...this.pair, ...query }, signal);
  }
}
