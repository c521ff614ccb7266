import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { QueueStop } from '../../client/api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon, statusIcon } from '../../elements/shared/icons';
import { Ticker } from '../../elements/shared/ticker';
import type { QueueEntry, QueueState } from '../../generated/records';
import { counted, formatMoment } from '../../view/format';
import { slotsText, waitText } from '../../view/queue-text';
import { originText, replicaText } from '../../view/run-text';
import { STATUS } from '../../view/status';
import { ClientElement } from '../shared/client-element';
import { Confirmation, confirmationStyles } from '../shared/confirmation';
import { doomedRuns } from './doomed-runs';
import { styles } from './queue-panel.styles';
import { stoppedText, STOPS, targetsOf, type Stop } from './stops';

const FIRST_WAITING = 8;
const DATE_MILLIS = 60_000;

/** The application's queue: what runs, what waits behind it, and the ways to stop them. */
@customElement('rb-queue-panel')
export class QueuePanel extends ClientElement {
  static override styles = [baseStyles, confirmationStyles, styles];

  /** Shows only Clear pending, Kill active and Stop all, for another page's toolbar. */
  @property({ type: Boolean, attribute: 'stops-only', reflect: true }) stopsOnly = false;

  @state() private report: string | undefined;
  @state() private showingAll = false;

  private readonly actions = new Actions(this);
  private readonly confirmation = new Confirmation(this, this.actions);

  constructor() {
    super();
    new Ticker(this, () => DATE_MILLIS);
  }

  /** A row that leaves the queue must not take the focus with it. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.renderRoot.querySelector('section')?.focus({ preventScroll: true });
  }

  protected override render() {
    const queue = this.client.feed.board?.queue;
    if (!queue) return nothing;
    return html`${this.stopsOnly ? this.renderStops(queue) : this.renderQueue(queue)} ${this.actions.outcome()}
    ${this.confirmation.render()}`;
  }

  private renderStops(queue: QueueState) {
    return html`<div class="stops row compact" role="group" aria-label="Queue">
      <span class="muted" role="status" aria-label="Outcome">${this.report}</span>
      ${STOPS.map((stop) => this.renderStop(stop, queue))}
    </div>`;
  }

  private renderQueue(queue: QueueState) {
    const { active, waiting, environment, capacity } = queue;
    const rows = [...active, ...(this.showingAll ? waiting : waiting.slice(0, FIRST_WAITING))];
    const facts = [environment, slotsText(queue), waiting.length > 0 && `${waiting.length} waiting`];
    return html`<section class="card" aria-labelledby="title" tabindex="-1">
      <header class="row compact">
        <h2 id="title">Queue</h2>
        <span class="muted">${facts.filter(Boolean).join(' · ')}</span>
        ${waiting.length >= capacity ? html`<span class="toned warn">full: new runs are refused</span>` : nothing}
        <span class="row push">${STOPS.map((stop) => this.renderStop(stop, queue))}</span>
      </header>
      ${
        rows.length > 0
          ? html`<ol aria-label="Active and waiting runs">
              ${repeat(
                rows,
                ({ run }) => run,
                (entry) => this.renderEntry(entry, queue),
              )}
            </ol>`
          : nothing
      }
      ${this.renderMore(waiting.length - FIRST_WAITING)}
      <p class="foot" role="status" aria-label="Outcome">${this.report}</p>
    </section>`;
  }

  private renderStop(stop: Stop, queue: QueueState) {
    const shown = targetsOf(stop, queue);
    return this.actions.button({
      label: stop.label,
      refusal: this.client.refusal ?? (shown.length === 0 ? stop.idle : undefined),
      run: () => this.askAbout(stop, shown, queue),
    });
  }

  private renderEntry(entry: QueueEntry, queue: QueueState) {
    const { run, status, origin, position, startedAt, queuedAt, outside, lostOnRestart } = entry;
    const { api, feed, router } = this.client;
    const waits = position > 0;
    const standing = waits ? waitText(entry, queue) : entry.cancelling ? 'cleaning up' : STATUS[status].word;
    const since = startedAt ?? queuedAt;
    const summary = feed.board?.runs.find(({ id }) => id === run);
    // "Run all" alone would not say of what.
    const name = [summary?.runner && summary.suite, originText(origin, summary?.runner)].filter(Boolean).join(': ');
    return html`<li class="entry">
      <span class="place time">${waits ? position : statusIcon(status, false)}</span>
      <span class="which">
        <a class="cut" href=${router.href({ page: 'run', run, choice: {} })} title=${name}>${name}</a>
        ${outside && queue.enabled ? html`<span class="chip" title="It holds no slot.">skipped the queue</span>` : nothing}
        ${lostOnRestart ? html`<span class="chip" title=${lostOnRestart}>ends with a restart</span>` : nothing}
      </span>
      <span class="standing muted">${[standing, replicaText(entry)].filter(Boolean).join(' ')}</span>
      <time class="time" title="Queued ${new Date(queuedAt).toLocaleString()}"
        >since ${formatMoment(since, api.clock.now()).replace(/^today /, '')}</time
      >
      ${this.renderOut(entry)}
    </li>`;
  }

  private renderOut({ run, position, cancelling }: QueueEntry) {
    const name = position > 0 ? `Take number ${position} out of the queue` : `Kill ${run}`;
    const refusal = this.client.refusal ?? (cancelling ? 'The run is already being cancelled.' : undefined);
    const take = () => this.stop(position > 0 ? 'clear-pending' : 'kill-active', [run], false);
    return html`<button
      class="tool out"
      aria-label=${name}
      aria-disabled=${refusal ? 'true' : 'false'}
      title=${refusal ?? name}
      @click=${() => this.actions.perform({ refusal, run: take })}
    >
      ${icon('cross')}
    </button>`;
  }

  private renderMore(rest: number) {
    if (rest <= 0) return nothing;
    return html`<p class="foot">
      <button class="link" @click=${() => (this.showingAll = !this.showingAll)}>
        ${this.showingAll ? 'Show fewer' : `Show ${counted(rest, 'more waiting run')}`}
      </button>
    </p>`;
  }

  private askAbout(stop: Stop, shown: QueueEntry[], queue: QueueState): Promise<void> {
    const runs = counted(shown.length, 'run');
    const ids = shown.map(({ run }) => run);
    this.report = undefined;
    return this.confirmation.ask({
      title: `${stop.label}: discard ${runs}?`,
      effect: stop.effect,
      details: () => doomedRuns(stop, shown, this.client.feed.board?.queue ?? queue),
      label: `Discard ${runs}`,
      run: () => this.stop(stop.route, ids, true),
    });
  }

  private async stop(route: QueueStop, runs: string[], all: boolean): Promise<void> {
    this.report = undefined;
    this.report = stoppedText(await this.client.api.stopQueue(route, { runs }), all);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-queue-panel': QueuePanel;
  }
}
