import type {
  LastRunList,
  Rhythm,
  ScheduleEntry,
  ScheduleListing,
  ScheduleRequest,
  StartedRun,
  Timing,
} from '../generated/records';
import type { Api } from './api';
import { withQuery } from './query';

/** The routes of schedules. */
export class ScheduleApi {
  constructor(private readonly api: Api) {}

  list(signal?: AbortSignal): Promise<ScheduleListing> {
    return this.api.get('api/schedules', {}, signal);
  }

  lastRuns(signal?: AbortSignal): Promise<LastRunList> {
    return this.api.get('api/last-runs', {}, signal);
  }

  /** What the builder's choices, or a stored cron, come to in a zone. */
  timing(when: Rhythm | string, zone: string, signal?: AbortSignal): Promise<Timing> {
    const query = typeof when === 'string' ? { cron: when } : { ...when, days: when.days.join('') || 'none' };
    return this.api.get('api/schedule-timing', { ...query, zone }, signal);
  }

  /** @param over the schedule to change, as it was when the reader began */
  async save(request: ScheduleRequest, over?: ScheduleEntry): Promise<void> {
    if (over) await this.api.change('PUT', pathOf(over), { ...request, revision: over.revision });
    else await this.api.change('POST', 'api/schedules', request);
  }

  async remove(schedule: ScheduleEntry): Promise<void> {
    await this.api.change('DELETE', withQuery(pathOf(schedule), { revision: schedule.revision }));
  }

  async runNow(schedule: ScheduleEntry): Promise<StartedRun> {
    return (await (await this.api.change('POST', `${pathOf(schedule)}/run`, {})).json()) as StartedRun;
  }
}

function pathOf({ id }: ScheduleEntry): string {
  return `api/schedules/${encodeURIComponent(id)}`;
}
