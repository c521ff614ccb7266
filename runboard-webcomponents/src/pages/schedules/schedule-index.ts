import type { Frequency, ScheduledScenario, ScheduleEntry, ScheduleListing } from '../../generated/records';
import { subjectOf } from '../../view/schedule-text';

/** A listing of schedules, looked up by scenario and by subject. */
export class ScheduleIndex {
  private readonly byId: Map<string, ScheduleEntry>;
  private readonly byScenario: Map<string, ScheduledScenario>;
  private readonly bySubject = new Map<string, ScheduleEntry[]>();

  constructor(readonly listing: ScheduleListing) {
    this.byId = new Map(listing.schedules.map((schedule) => [schedule.id, schedule]));
    this.byScenario = new Map(listing.scheduled.map((scheduled) => [scheduled.scenario, scheduled]));
    for (const schedule of listing.schedules) {
      const subject = subjectOf(schedule.work);
      this.bySubject.set(subject, [...this.about(subject), schedule]);
    }
  }

  /** The schedules of just this scenario or collection. */
  about(subject: string): ScheduleEntry[] {
    return this.bySubject.get(subject) ?? [];
  }

  /** Those that run a scenario here, by itself or among others; the most frequent first. */
  covering(scenario: string): ScheduleEntry[] {
    return this.byScenario.get(scenario)?.schedules.flatMap((id) => this.byId.get(id) ?? []) ?? [];
  }

  frequencyOf(scenario: string): Frequency | undefined {
    return this.byScenario.get(scenario)?.frequency;
  }
}
