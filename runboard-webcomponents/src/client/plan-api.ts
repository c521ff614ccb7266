import type { PlanDefinition, PlanDetail, PlanEntry, PlanListing, PlanSteered, RunList } from '../generated/records';
import type { Api } from './api';
import { withQuery } from './query';

export type PlanControl = 'top-up' | 'pause' | 'resume' | 'halt' | 'halt-all' | 'start-over';

/** Which of a plan's runs to list. */
export type PlanRunChoice = Partial<Record<'scenario' | 'variant' | 'rung' | 'list', string>>;

export const RUNS_PER_PAGE = 25;

/** The routes of plans and ladders. */
export class PlanApi {
  constructor(private readonly api: Api) {}

  list(signal?: AbortSignal): Promise<PlanListing> {
    return this.api.get('api/plans', {}, signal);
  }

  detail(id: string, signal?: AbortSignal): Promise<PlanDetail> {
    return this.api.get(pathOf(id), {}, signal);
  }

  /** @param page from 1 */
  runs(id: string, choice: PlanRunChoice, page: number, signal?: AbortSignal): Promise<RunList> {
    const range = { offset: (page - 1) * RUNS_PER_PAGE, limit: RUNS_PER_PAGE };
    return this.api.get(`${pathOf(id)}/runs`, { ...choice, ...range }, signal);
  }

  /** @param over the plan to change, as the reader last saw it */
  async save(definition: PlanDefinition, over?: PlanEntry): Promise<PlanDetail> {
    const body = { ...definition, revision: over?.revision };
    const answer = await (over
      ? this.api.change('PUT', pathOf(over.id), body)
      : this.api.change('POST', 'api/plans', body));
    return (await answer.json()) as PlanDetail;
  }

  async remove({ id, revision }: PlanEntry): Promise<void> {
    await this.api.change('DELETE', withQuery(pathOf(id), { revision }));
  }

  async steer(id: string, control: PlanControl): Promise<PlanSteered> {
    return (await (await this.api.change('POST', `${pathOf(id)}/${control}`, {})).json()) as PlanSteered;
  }
}

function pathOf(id: string): string {
  return `api/plans/${encodeURIComponent(id)}`;
}
