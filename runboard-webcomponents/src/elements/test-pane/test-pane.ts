import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Attempt, TestCase } from '../../generated/records';
import { isLive } from '../../model/run-store';
import type { TestDetail } from '../../model/test-detail';
import { formatCount, formatName, formatSpan, stepTitle } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { lookIn, STATUS, statusWithReason } from '../../view/status';
import { rememberView, TEST_VIEWS, usualView, type TestView } from '../../view/test-view';
import { breakpointsIn } from '../debugger/breakpoint-dot';
import { Actions } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { banner, loading } from '../shared/messages';
import { OnDemand } from '../shared/on-demand';
import { rerunAction } from '../shared/rerun-action';
import { SourceElement } from '../shared/source-element';
import '../timeline/timeline';
import { styles } from './test-pane.styles';
import { viewSwitcher } from './view-switcher';

/**
 * The source's open test: its attempts, and one of them in the view that the reader picked.
 *
 * @slot history - The test's results in other runs.
 * @fires rb-select-attempt - The reader chose an attempt.
 * @fires rb-open-test - The reader asked for the test's own page, and there is no `link`.
 * @fires rb-select-step - The reader chose a step.
 * @fires rb-view - The reader picked a view, asked for a line in Code, or opened or closed the log.
 * @slot mark - Goes after the test's outcome.
 */
@customElement('rb-test-pane')
export class TestPane extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The id of the attempt to show. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;
  /** Leaves the timeline's scroll position alone when `step` changes. */
  @property({ type: Boolean }) still = false;

  /** Without one, it is the view that the reader picked last; Code for a run that is debugged. */
  @property() view: TestView | undefined;
  /** The file that Code shows. */
  @property() file: string | undefined;
  /** The line that Code shows. */
  @property({ type: Number }) line: number | undefined;
  /** Shows the attempt's whole log beneath the view. */
  @property({ type: Boolean }) log = false;

  /** Whether this is the test's own page. */
  @property({ type: Boolean }) alone = false;
  /** The address of the test's own page. */
  @property() link: string | undefined;

  private readonly code = new OnDemand(this, 'the Code view', () => import('../code/code'));
  @state() private graphMissing = false;
  private actions = new Actions(this);
  private shownTest: number | undefined;
  private graph: Promise<unknown> | undefined;
  private readonly trace = new OnDemand(this, 'the trace', () => import('../trace/trace'));
  private readonly events = new OnDemand(this, 'the events', () => import('../events/events'));
  private readonly logPane = new OnDemand(this, 'the log', () => import('../log/log'));

  private get views(): TestView[] {
    return TEST_VIEWS.filter((view) => view !== 'events' || this.source?.readEvents);
  }

  private get shownView(): TestView {
    const wanted = this.view ?? usualView(this.source?.store.summary);
    return this.views.includes(wanted) ? wanted : 'timeline';
  }

  /** Beside a suite's tree or above the log, the steps need all the room. */
  private get hasRoomForGraph(): boolean {
    return (this.alone || !!this.source?.store.summary?.catalogued) && !this.log && this.shownView === 'timeline';
  }

  protected override willUpdate(): void {
    const test = this.source?.store.detail?.test;
    // That one test was renamed says nothing about the next.
    if (test !== this.shownTest) this.actions = new Actions(this);
    this.shownTest = test;
    this.actions.keepRefusalOnlyIf(this.source?.controls?.rerun?.refusal);
  }

  protected override updated(): void {
    const { summary, detail } = this.source?.store ?? {};
    if (this.hasRoomForGraph && (summary?.catalogued || detail?.steps.size))
      this.graph ??= import('../graph/graph').catch(() => (this.graphMissing = true));
  }

  protected override render() {
    const store = this.source?.store;
    const detail = store?.detail;
    const test = store?.outline.tests.get(detail?.test);
    if (!store || !detail || !test) return nothing;
    const attempt = detail.attempt(this.attempt);
    const took = formatSpan(test);
    return html`<section aria-label="Test">
      <div class="bar">
        ${this.renderTitle(test, store.outline.pathOf(test))}
        ${test.tags.map((tag) => html`<span class="chip">${tag}</span>`)}
        <span class="time">${STATUS[lookIn(store.summary, test.outcome)].word}${took && ` · ${took}`}</span>
        <slot name="mark"></slot>
        ${this.source?.slices?.map(({ name, href }) => html`<a class="chip" href=${href} title="Show it in the Event Model">Slice: ${name}</a>`)}
        <div class="row push">
          <slot name="history"></slot>
          ${this.renderAttempts(detail.attempts)} ${this.renderRun(test)} ${this.renderDebug(test)}
          ${this.renderOpener(test)}
        </div>
      </div>
      ${this.actions.outcome()}
      ${
        this.alone
          ? html`<p class="about muted"><code>${test.identity}</code></p>
              <h2 class="unseen">Attempt ${attempt?.number ?? 1}</h2>`
          : nothing
      }
      ${test.parameters ? html`<p class="about muted">Parameters: ${Object.entries(test.parameters).map(([name, value], at) => html`${at > 0 ? ', ' : ''}<code>${name} = ${value}</code>`)}</p>` : nothing}
      ${test.description ? html`<p class="about muted">${test.description}</p>` : nothing}
      ${attempt ? this.renderAttempt(attempt, detail) : this.renderNoAttempt(test, detail)}
    </section>`;
  }

  /** A test is known by its feature or class, and its own page has the rest in the breadcrumb. */
  private renderTitle(test: TestCase, path: string[]) {
    const mark = statusIcon(lookIn(this.source?.store.summary, test.outcome), false);
    if (this.alone) return html`<h1>${mark} ${formatName(test.name)}</h1>`;
    return html`<h2 title=${test.identity}>${mark} ${path.slice(-2).map(formatName).join(' › ')}</h2>`;
  }

  private renderRun({ id }: TestCase) {
    const rerun = this.source?.controls?.rerun;
    return rerun ? this.actions.button(rerunAction(rerun, { node: id }, { label: 'Run test', play: true })) : nothing;
  }

  private renderDebug(test: TestCase) {
    const { controls, store } = this.source ?? {};
    const debug = controls?.debug;
    if (!debug || !store?.summary?.catalogued || isLive(store.summary)) return nothing;
    return this.actions.button({ label: 'Debug', refusal: controls.refusal, run: () => debug.start(test) });
  }

  private renderOpener({ id }: TestCase) {
    if (this.alone) return nothing;
    const label = 'Open the test’s page';
    if (this.link)
      return html`<a class="tool" href=${this.link} aria-label=${label} title=${label}>${icon('zoom')}</a>`;
    const open = () => this.emit('rb-open-test', { id });
    return html`<button class="tool" aria-label=${label} title=${label} @click=${open}>${icon('zoom')}</button>`;
  }

  private renderAttempts(attempts: readonly Attempt[]) {
    if (attempts.length < 2) return nothing;
    return html`<div class="attempts row" role="group" aria-label="Attempts">
      ${attempts.map(
        ({ id, number, status }) =>
          html`<button
            class="tool"
            aria-pressed=${id === this.attempt}
            @click=${() => this.emit('rb-select-attempt', { number })}
          >
            ${statusIcon(lookIn(this.source?.store.summary, status))} Attempt ${number}
          </button>`,
      )}
    </div>`;
  }

  private renderNoAttempt(test: TestCase, detail: TestDetail) {
    if (!detail.loaded || test.attempts > 0) return loading('the test');
    const summary = this.source?.store.summary;
    const waiting = summary && isLive(summary);
    return html`<p class="state">
      ${test.message ?? (waiting ? 'This test has not started yet.' : 'This test never started.')}
    </p>`;
  }

  private renderAttempt(attempt: Attempt, detail: TestDetail) {
    if (detail.steps.under(attempt.id).length === 0) {
      if (!this.source?.store.summary?.catalogued) return this.renderEarlierFailure(attempt, detail);
      return html`${this.renderTrouble(attempt, detail)}
      ${detail.loaded ? html`<p class="state">No steps were recorded.</p>` : loading('steps')}`;
    }
    const { source, step, shownView, log } = this;
    const lines = detail.wholeLog.under(attempt.id).length;
    const pane = html`<rb-log .source=${source} .attempt=${attempt.id} .step=${step}></rb-log>`;
    return html`${this.renderTrouble(attempt, detail)}
      <div class="views row">
        ${viewSwitcher(this.views, shownView, this.pick)}
        ${detail.loaded ? nothing : html`<span class="muted loading">Loading more steps…</span>`}
        <button class="tool push" aria-pressed=${log} @click=${this.toggleLog}>
          Log${lines > 0 ? html` <span class="time">${formatCount(lines)}</span>` : nothing}
        </button>
      </div>
      ${this.renderView(shownView, attempt)} ${log ? this.logPane.show(keyed(attempt.id, pane)) : nothing}`;
  }

  private toggleLog(): void {
    this.log = !this.log;
    this.emit('rb-view', { log: this.log || undefined });
  }

  private readonly pick = (view: TestView) => {
    this.view = view;
    this.emit('rb-view', { view, file: undefined, line: undefined });
    rememberView(view);
  };

  private renderView(view: TestView, attempt: Attempt) {
    const { source, step, still } = this;
    switch (view) {
      case 'trace':
        return this.trace.show(
          keyed(
            attempt.id,
            html`<rb-trace
              class="view"
              .source=${source}
              .attempt=${attempt.id}
              .step=${step}
              .still=${still}
            ></rb-trace>`,
          ),
        );
      case 'events':
        return this.events.show(html`<rb-events class="view" .source=${source}></rb-events>`);
      case 'code':
        return this.code.show(this.renderCode(attempt));
      default:
        return this.renderTimeline(attempt);
    }
  }

  private renderCode(attempt: Attempt) {
    const breakpoints = breakpointsIn(this.source);
    return html`<rb-code
      class="view"
      .source=${this.source}
      .attempt=${attempt.id}
      .step=${this.step}
      .still=${this.still}
      .file=${this.file}
      .line=${this.line}
      .breakpoints=${breakpoints?.lines}
      .pausedAt=${attempt.pausedStep}
      @rb-toggle-breakpoint=${({ detail }: HTMLElementEventMap['rb-toggle-breakpoint']) => breakpoints?.toggle({ source: detail })}
    ></rb-code>`;
  }

  private renderTimeline(attempt: Attempt) {
    const { source, step } = this;
    const timeline = html`<rb-timeline
      .source=${source}
      .attempt=${attempt.id}
      .step=${step}
      .still=${this.still}
    ></rb-timeline>`;
    return html`${keyed(attempt.id, timeline)}
    ${
      this.graphMissing
        ? banner('warn', 'The dependency graph could not be loaded. Reload the page to try again.')
        : this.hasRoomForGraph && source?.store.detail?.loaded
          ? html`<rb-graph .source=${source} .attempt=${attempt.id} .step=${step}></rb-graph>`
          : nothing
    }`;
  }

  private renderEarlierFailure(attempt: Attempt, detail: TestDetail) {
    const before = detail.attempts.find(({ number }) => number === attempt.number - 1);
    if (!before?.failure || attempt.failure) return nothing;
    return banner('warn', `Attempt ${before.number} failed: ${withoutTerminalCodes(before.failure.message)}`);
  }

  /** What neither the run's header nor the details of the failed step would tell. */
  private renderTrouble(attempt: Attempt, detail: TestDetail) {
    const { failure, status, reason } = attempt;
    const ownFailure = failure && failure.message !== detail.steps.get(attempt.failedStep)?.failure?.message;
    const ownReason = reason ? reason !== this.source?.store.summary?.reason : status === 'unfinished';

    return [
      this.renderEarlierFailure(attempt, detail),
      ownFailure ? banner('fail', failure.message) : nothing,
      ownReason ? banner('quiet', statusWithReason(status, reason)) : nothing,
      detail
        .stepsWith('stuck', attempt.id)
        .slice(0, 3)
        .map((step) => banner('fail', `“${stepTitle(step)}” is stuck: it ignored the interrupt and was left running.`)),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-pane': TestPane;
  }
}
