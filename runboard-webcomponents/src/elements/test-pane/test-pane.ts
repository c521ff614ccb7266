import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Attempt, TestCase } from '../../generated/records';
import { isLive } from '../../model/run-store';
import type { TestDetail } from '../../model/test-detail';
import { formatCount } from '../../view/format';
import { stepProgress } from '../../view/step-progress';
import { rememberView, TEST_VIEWS, usualView, type TestView } from '../../view/test-view';
import { breakpointsIn } from '../debugger/breakpoint-dot';
import { Actions } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { banner, loading } from '../shared/messages';
import { OnDemand } from '../shared/on-demand';
import { SourceElement } from '../shared/source-element';
import '../timeline/timeline';
import { attemptTrouble, earlierFailure } from './attempt-trouble';
import { testHeading } from './test-heading';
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
    const { source } = this;
    const detail = source?.store.detail;
    const test = source?.store.outline.tests.get(detail?.test);
    if (!source || !detail || !test) return nothing;
    const attempt = detail.attempt(this.attempt);
    const { alone, link, actions } = this;
    return html`<section aria-label="Test">
      ${testHeading({
        source,
        test,
        attempt,
        alone,
        link,
        actions,
        open: () => this.emit('rb-open-test', { id: test.id }),
        pick: ({ number }) => this.emit('rb-select-attempt', { number }),
      })}
      ${attempt ? this.renderAttempt(attempt, detail) : this.renderNoAttempt(test, detail)}
    </section>`;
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
    const run = this.source?.store.summary;
    if (detail.steps.under(attempt.id).length === 0) {
      if (!run?.catalogued) return earlierFailure(attempt, detail);
      return html`${attemptTrouble(attempt, detail, run)}
      ${detail.loaded ? html`<p class="state">No steps were recorded.</p>` : loading('steps')}`;
    }
    const { source, step, shownView, log } = this;
    const lines = detail.wholeLog.under(attempt.id).length;
    const pane = html`<rb-log .source=${source} .attempt=${attempt.id} .step=${step}></rb-log>`;
    return html`${attemptTrouble(attempt, detail, run)}
      <div class="views row">
        ${viewSwitcher(this.views, shownView, this.pick)}
        ${attempt.status === 'running' && detail.loaded ? html`<span class="time">${stepProgress(detail, attempt.id)}</span>` : nothing}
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
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-pane': TestPane;
  }
}
