import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { statusIcon } from '../../elements/shared/icons';
import type { RunList, RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { runLabel } from '../../view/comparison-text';
import { formatCount } from '../../view/format';
import { lookOf, STATUS } from '../../view/status';
import { counts, partialChip } from '../runs-page/run-parts';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

const OFFERED = 50;

/**
 * Chooses one side of a comparison among the finished runs: the latest, or those that a search finds.
 *
 * @fires rb-pick-run - The reader chose a run, or with an empty id none.
 */
@customElement('rb-run-picker')
export class RunPicker extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 8px;
        height: 100%;
        padding: var(--_space);
      }

      label {
        font-weight: 600;
      }

      input {
        width: min(60%, 240px);
      }

      .chosen {
        min-height: 24px;
      }
    `,
  ];

  /** "Base" or "Head". */
  @property() label = '';
  /** What it means to choose no run. */
  @property() none = '';
  /** The id of the chosen run. */
  @property() value: string | undefined;
  /** The run on this side, once the server has said which it is. */
  @property({ attribute: false }) run: RunSummary | undefined;
  /** Offers only the runs of this suite, until the reader searches. */
  @property() suite: string | undefined;

  @state() private q = '';

  private readonly found = new Request(
    this,
    () =>
      [this.q, this.suite, this.client.feed.board?.total, this.client.feed.board?.runs.filter(isLive).length].join(),
    (signal) =>
      this.client.api.get<RunList>(
        'api/runs',
        { q: this.q, suite: this.q ? undefined : this.suite, limit: OFFERED },
        signal,
      ),
  );

  override focus(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  protected override render() {
    const { run, label } = this;
    const pick = ({ target }: Event) => this.emit('rb-pick-run', { run: (target as HTMLSelectElement).value });
    return html`<div class="card">
      <div class="row">
        <label for="run">${label}</label>
        <input
          class="field push"
          type="search"
          aria-label="Find a ${label.toLowerCase()} run"
          placeholder="Find by branch or commit"
          @input=${({ target }: Event) => (this.q = (target as HTMLInputElement).value.trim())}
        />
      </div>
      <select id="run" class="field" @change=${pick}>
        ${this.options().map(([id, text]) => html`<option value=${id} .selected=${live(id === (this.value ?? ''))}>${text}</option>`)}
      </select>
      ${this.renderFinding()}
      <div class="chosen row">${run ? this.renderRun(run) : nothing}</div>
    </div>`;
  }

  private options(): [id: string, text: string][] {
    const { value, run } = this;
    const now = this.client.api.clock.now();
    const text = (each: RunSummary) =>
      `${each.suite} · ${runLabel(each, now)} · ${STATUS[each.status].word}${each.partial ? ' · partial' : ''}`;
    const offered = this.found.value?.runs.filter((each) => !isLive(each)) ?? [];
    const options = offered.map((each): [string, string] => [each.id, text(each)]);
    if (value && !offered.some(({ id }) => id === value))
      options.unshift([value, run?.id === value ? text(run) : value]);
    return [['', this.none], ...options];
  }

  private renderFinding() {
    const { value, problem } = this.found;
    if (problem) return html`<p class="toned fail" role="alert">${problem}</p>`;
    if (!this.q || !value) return nothing;
    const latest = value.total > OFFERED ? `; the list has the latest ${OFFERED}` : '';
    return html`<p class="muted" role="status">Runs found: ${formatCount(value.total)}${latest}.</p>`;
  }

  private renderRun(run: RunSummary) {
    const { router, api } = this.client;
    return html`${statusIcon(lookOf(run))}
      <a href=${router.href({ page: 'run', run: run.id, choice: {} })}>${runLabel(run, api.clock.now())}</a>
      <span>${counts(run)}</span> ${partialChip(run)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-picker': RunPicker;
  }

  interface HTMLElementEventMap {
    'rb-pick-run': CustomEvent<{ run: string }>;
  }
}
