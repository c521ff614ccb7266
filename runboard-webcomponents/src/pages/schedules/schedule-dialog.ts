import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';

import { ScheduleApi } from '../../client/schedule-api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner } from '../../elements/shared/messages';
import type { CatalogListing, ScheduledWork, ScheduleEntry, ScheduleListing, Timing } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { subjectOf, timingWords } from '../../view/schedule-text';
import { ClientElement } from '../shared/client-element';
import { dialogBar, dialogStyles } from '../shared/dialog';
import { Request } from '../shared/request';
import { RunForm } from '../shared/run-form';
import { runFormStyles } from '../shared/run-form.styles';
import { builder } from './builder';
import { caption } from './caption';
import { styles } from './schedule-dialog.styles';
import { draftOf, type Draft } from './schedule-draft';
import { ScheduleIndex } from './schedule-index';
import { recentTicks } from './ticks';
import { scenariosOf } from './scenarios-of';

/** The scenario or collection whose schedules the dialog edits. */
export interface Subject {
  name: string;
  work: ScheduledWork;
  /** The schedule to begin with, where it has several. */
  id?: string;
}

/**
 * Builds, changes or removes a schedule. The server says what the choices come to.
 *
 * @fires rb-schedules-changed - The listing is out of date.
 * @fires rb-close - It has closed.
 */
@customElement('rb-schedule-dialog')
export class ScheduleDialog extends ClientElement {
  static override styles = [baseStyles, dialogStyles, runFormStyles, styles];

  @property({ attribute: false }) subject!: Subject;
  @property({ attribute: false }) listing!: ScheduleListing;
  @property({ attribute: false }) catalog!: CatalogListing;

  /** The schedule as it was when the reader began, which a newer listing must not replace. */
  @state() private base: ScheduleEntry | undefined;
  @state() private draft: Draft | undefined;

  private readonly actions = new Actions(this);
  private readonly form = new RunForm(this, () => this.requestUpdate());
  private readonly timing = new Request<Timing>(
    this,
    () => this.draft?.when && JSON.stringify([this.draft.when, this.draft.zone, Math.floor(Date.now() / 60_000)]),
    (signal) => this.api.timing(this.draft?.when ?? '', this.draft?.zone ?? '', signal),
  );

  protected override willUpdate(): void {
    if (!this.draft) this.begin(this.siblings.find(({ id }) => id === this.subject.id) ?? this.siblings[0]);
  }

  protected override firstUpdated(): void {
    this.dialog?.showModal();
    this.renderRoot.querySelector<HTMLElement>('select:enabled')?.focus();
  }

  protected override render() {
    const { draft, base, listing } = this;
    if (!draft) return nothing;
    const latest = listing.schedules.find(({ id }) => id === base?.id);
    const readOnly = base?.readOnly ?? this.whyNoNew;
    const change = (some: Partial<Draft>) => (this.draft = { ...draft, ...some });
    const storedCron = base && !base.timing.rhythm ? base.timing.cron : undefined;
    return html`<dialog class="card" aria-labelledby="title" @close=${() => this.emit('rb-close', null)}>
      ${dialogBar(`Schedule ${this.subject.name}`)}
      <div class="body">
        ${this.renderChoices()} ${readOnly ? banner('quiet', readOnly) : nothing} ${this.renderOvertaken(latest)}
        ${latest?.problem ? banner('fail', `Its next tick will be refused. ${latest.problem}`) : nothing}
        <fieldset aria-label="When and with what" ?disabled=${readOnly !== undefined}>
          ${builder({ draft, storedCron, here: listing.environment, change })}
          ${draft.when ? this.renderValues(draft) : nothing}
        </fieldset>
        <div aria-live="polite">${caption(draft, this.timing, listing, this.client.api.clock.now())}</div>
        ${this.renderNotes(latest)} ${this.actions.outcome()}
        ${latest ? recentTicks(latest.ticks, this.client) : nothing}
      </div>
      <div class="bar foot">
        ${
          latest && !latest.elsewhere
            ? this.actions.button({
                label: 'Run now',
                play: true,
                refusal: this.client.refusal,
                run: () => this.runNow(latest),
              })
            : nothing
        }
        <button class="button push" @click=${() => this.dialog?.close()}>${readOnly ? 'Done' : 'Cancel'}</button>
        ${
          readOnly
            ? nothing
            : this.actions.button({
                label: base && !draft.when ? 'Remove schedule' : 'Save',
                primary: true,
                refusal: base || draft.when ? undefined : 'Choose a frequency first.',
                run: () => this.save(draft),
              })
        }
      </div>
    </dialog>`;
  }

  private renderValues(draft: Draft) {
    const { catalog, subject } = this;
    const scenarios = scenariosOf(catalog, subject.work).filter(({ allowed }) => allowed);
    const byDefault = catalog.collections.find(({ id }) => id === subject.work.collection)?.workers ?? 1;
    const several = scenarios.length > 1 || this.base?.work.workers !== undefined;
    const workers = several ? { byDefault, most: catalog.mostWorkers } : undefined;
    return this.form
      .about(scenarios, workers)
      .render(subject.name, () => void this.actions.perform({ run: () => this.save(draft) }));
  }

  /** A subject may have several schedules, as for two variants or environments. */
  private renderChoices() {
    const { siblings } = this;
    if (siblings.length < (this.whyNoNew ? 2 : 1)) return nothing;
    const choice = (schedule: ScheduleEntry | undefined, label: string) =>
      html`<button
        class="button"
        aria-pressed=${schedule?.id === this.base?.id ? 'true' : 'false'}
        @click=${() => this.begin(schedule)}
      >
        <span class="cut">${label}</span>
      </button>`;
    const words = ({ timing, work, environment }: ScheduleEntry) =>
      [timingWords(timing), work.variant, environment].filter(Boolean).join(' · ');
    return html`<div class="row choices" role="group" aria-label="Its schedules">
      ${siblings.map((schedule) => choice(schedule, words(schedule)))}
      ${this.whyNoNew ? nothing : choice(undefined, 'Add another')}
    </div>`;
  }

  private renderOvertaken(latest: ScheduleEntry | undefined) {
    if (!this.base || latest?.revision === this.base.revision) return nothing;
    const message = latest
      ? html`${latest.savedBy ?? 'Somebody'} has changed this schedule, and it is now ${timingWords(latest.timing)}.
          <button class="link" @click=${() => this.begin(latest)}>Show theirs</button> or
          <button class="link" @click=${() => (this.base = latest)}>keep mine, to save over it</button>.`
      : html`Somebody has removed this schedule.
          <button class="link" @click=${() => (this.base = undefined)}>Keep mine, as a new one</button>.`;
    return banner('warn', message, 'status');
  }

  private renderNotes(latest: ScheduleEntry | undefined) {
    const { work } = this.subject;
    const [scenario, ...more] = work.scenarios ?? [];
    const covering = scenario && more.length === 0 ? new ScheduleIndex(this.listing).covering(scenario) : [];
    const inBrowser = scenariosOf(this.catalog, work).filter(({ host }) => host === 'browser').length;
    const notes = [
      ...covering
        .filter((other) => subjectOf(other.work) !== subjectOf(work))
        .map(({ label, timing }) => `It also runs with ${label}, ${timingWords(timing)}.`),
      inBrowser > 0 && !this.whyNoNew && `Its runs skip what runs in a browser: ${inBrowser} of its scenarios.`,
      latest?.savedAt &&
        `Saved ${formatMoment(latest.savedAt, this.client.api.clock.now())}${latest.savedBy ? ` by ${latest.savedBy}` : ''}.`,
    ].filter(Boolean);
    return notes.length > 0 ? html`<p class="muted">${notes.join(' ')}</p>` : nothing;
  }

  private begin(schedule: ScheduleEntry | undefined): void {
    this.base = schedule;
    this.draft = draftOf(schedule);
    this.form.fill(schedule?.work ?? {});
  }

  private save({ when, zone, environment }: Draft): Promise<void> {
    return this.form.submit(async ({ variant, parameters, workers }) => {
      try {
        if (when) {
          // Asked afresh, since the caption may still be that of an earlier choice.
          const { cron } = await this.api.timing(when, zone);
          const work = { ...this.subject.work, variant, parameters, workers };
          await this.api.save({ work, cron, zone, environment }, this.base);
        } else if (this.base) {
          await this.api.remove(this.base);
        }
      } finally {
        this.emit('rb-schedules-changed', null);
      }
      this.dialog?.close();
    });
  }

  private async runNow(schedule: ScheduleEntry): Promise<void> {
    try {
      await this.api.runNow(schedule);
    } finally {
      this.emit('rb-schedules-changed', null);
    }
  }

  private get whyNoNew(): string | undefined {
    const scenarios = scenariosOf(this.catalog, this.subject.work);
    if (scenarios.length > 0 && scenarios.every(({ host }) => host === 'browser') && !this.base) {
      return 'A browser scenario runs inside this page, and a schedule fires with no page open, so it cannot be scheduled.';
    }
    const mayManage = this.client.api.session?.rights.includes('manage');
    return this.listing.readOnly ?? (mayManage ? undefined : 'Changing a schedule needs the "manage" right.');
  }

  private get siblings(): ScheduleEntry[] {
    const subject = subjectOf(this.subject.work);
    return this.listing.schedules
      .filter(({ work }) => subjectOf(work) === subject)
      .sort((one, other) => (one.savedAt ?? 0) - (other.savedAt ?? 0) || one.id.localeCompare(other.id));
  }

  private get api(): ScheduleApi {
    return new ScheduleApi(this.client.api);
  }

  private get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-schedule-dialog': ScheduleDialog;
  }

  interface HTMLElementEventMap {
    'rb-open-schedule': CustomEvent<Subject>;
    'rb-schedules-changed': CustomEvent<null>;
  }
}
