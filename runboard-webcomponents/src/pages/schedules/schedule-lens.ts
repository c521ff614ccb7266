import { html, nothing } from 'lit';
import type { ScenariosRoute } from '../../client/route';
import { ScheduleApi } from '../../client/schedule-api';
import { icon } from '../../elements/shared/icons';
import { OnDemand } from '../../elements/shared/on-demand';
import { Ticker } from '../../elements/shared/ticker';
import type { CatalogEntry, CatalogListing, LastRun, ScheduledWork, ScheduleListing } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { scheduleLabel, subjectOf } from '../../view/schedule-text';
import type { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';
import { lastRunMark, scheduleMark, tintOf } from './marks';
import type { Subject } from './schedule-dialog';
import { ScheduleIndex } from './schedule-index';

const REFRESH_MILLIS = 5000;

/** What the scenarios page shows of last runs and schedules: the switch, each scenario's mark, and the dialog. */
export class ScheduleLens {
  private readonly schedules: Request<ScheduleIndex>;
  private readonly lastRuns: Request<Map<string, LastRun>>;
  private open: Subject | undefined;
  private readonly parts: OnDemand;

  constructor(private readonly host: ClientElement) {
    // A tick that is skipped or missed changes no run, so time passing is a reason to ask too.
    const moment = () => (this.showsSchedules || this.open ? Math.floor(Date.now() / REFRESH_MILLIS) : '');
    this.schedules = new Request(
      host,
      () => `${this.news} ${moment()}`,
      async (signal) => new ScheduleIndex(await this.api.list(signal)),
    );
    this.lastRuns = new Request(
      host,
      () => (this.showsSchedules || this.route.collection !== undefined ? undefined : this.news),
      async (signal) => {
        const { results, more } = await this.api.lastRuns(signal);
        if (more) setTimeout(() => host.isConnected && void this.lastRuns.run());
        return new Map(results.map((result) => [result.scenario, result]));
      },
    );
    this.parts = new OnDemand(host, 'the schedules', () =>
      Promise.all([import('./schedule-overview'), import('./schedule-dialog')]),
    );
    new Ticker(host, () => (document.hidden ? 6 : 1) * REFRESH_MILLIS);
  }

  /** Changes whenever a mark or a button would be drawn differently. */
  get state(): unknown[] {
    const { show, only } = this.route;
    return [show, only, this.schedules.value, this.lastRuns.value, Math.floor(Date.now() / 60_000)];
  }

  switch() {
    const choice = (show: ScenariosRoute['show'], label: string) =>
      html`<button
        class="tool"
        aria-pressed=${this.route.show === show ? 'true' : 'false'}
        @click=${() => this.host.client.router.go({ ...this.route, show, only: undefined })}
      >
        ${label}
      </button>`;
    return html`<span class="switch" role="group" aria-label="Show for each scenario"
      >${choice(undefined, 'last run')}${choice('schedule', 'schedule')}</span
    >`;
  }

  /** The counters and the upcoming list where schedules are shown, and the dialog where it is open. */
  panel(catalog: CatalogListing | undefined) {
    const listing = this.schedules.value?.listing;
    const asked = this.showsSchedules || this.open ? this.schedules : this.lastRuns;
    const trouble = this.host.trouble(asked.problem, () => asked.run());
    if (!this.showsSchedules && !this.open) return trouble;
    const parts = listing && catalog ? this.renderParts(listing, catalog) : nothing;
    return [trouble, this.parts.show(parts, nothing)];
  }

  private renderParts(listing: ScheduleListing, catalog: CatalogListing) {
    const { client } = this.host;
    return html`${
      this.showsSchedules
        ? html`<rb-schedule-overview
            .client=${client}
            .listing=${listing}
            @rb-open-schedule=${({ detail }: CustomEvent<Subject>) => this.show(detail)}
          ></rb-schedule-overview>`
        : nothing
    }
    ${
      this.open
        ? html`<rb-schedule-dialog
            .client=${client}
            .listing=${listing}
            .catalog=${catalog}
            .subject=${this.open}
            @rb-schedules-changed=${() => this.schedules.run()}
            @rb-close=${() => this.show(undefined)}
          ></rb-schedule-dialog>`
        : nothing
    }`;
  }

  /** The entries that pass the counter that is pressed. */
  filter(entries: CatalogEntry[]): CatalogEntry[] {
    const index = this.schedules.value;
    const { only } = this.route;
    if (!index || !only || !this.showsSchedules) return entries;
    return entries.filter(({ id }) => index.covering(id).length > 0 === (only === 'scheduled'));
  }

  mark({ id }: CatalogEntry) {
    if (this.showsSchedules) return this.schedules.value ? scheduleMark(id, this.schedules.value) : nothing;
    return this.lastRuns.value ? lastRunMark(this.lastRuns.value.get(id), this.host.client) : nothing;
  }

  /** The style of a scenario's row. */
  tint({ id }: CatalogEntry): string {
    return this.showsSchedules && this.schedules.value ? tintOf(this.schedules.value.frequencyOf(id)) : '';
  }

  /** For a button or a menu. */
  action(name: string, work: ScheduledWork) {
    const label = scheduleLabel(this.schedules.value?.about(subjectOf(work)) ?? []);
    return { label, run: () => this.show({ name, work }) };
  }

  button(name: string, work: ScheduledWork) {
    const { label, run } = this.action(name, work);
    return html`<button class="button schedule" aria-label="${label} ${name}" aria-haspopup="dialog" @click=${run}>
      ${icon('clock')}<span class="cut">${label}</span>
    </button>`;
  }

  private show(subject: Subject | undefined): void {
    this.open = subject;
    this.host.requestUpdate();
  }

  private get api(): ScheduleApi {
    return new ScheduleApi(this.host.client.api);
  }

  get route(): ScenariosRoute {
    const { route } = this.host.client.router;
    return route.page === 'scenarios' ? route : { page: 'scenarios' };
  }

  private get showsSchedules(): boolean {
    return this.route.show === 'schedule' && this.route.collection === undefined;
  }

  /** Changes when one of the application's runs begins or ends, and when the connection comes back. */
  private get news(): string {
    const { board, connection } = this.host.client.feed;
    const own = board?.runs.filter((run) => run.catalogued).map((run) => `${run.id}${isLive(run) ? '…' : ''}`);
    return `${String(connection === 'disconnected')} ${own?.join() ?? ''}`;
  }
}
