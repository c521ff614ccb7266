import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Attachment, Attempt, Failure, SourcePointer, Step, TestCase } from '../../generated/records';
import { attemptNow } from '../../model/run-source';
import { KeptFiles } from '../../model/kept-files';
import type { TestDetail } from '../../model/test-detail';
import { failureMarkdown } from '../../view/failure-markdown';
import { formatCount, formatSpan, stepTitle } from '../../view/format';
import { STATUS, statusWithReason } from '../../view/status';
import '../copy-button/copy-button';
import '../failure-card/failure-card';
import { judgementStyles } from '../failure-card/judgement';
import '../output/output';
import { logTextStyles } from '../remarks/log-text';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { panelStyles } from '../shared/panel.styles';
import { Shown } from '../shared/shown';
import { SourceElement } from '../shared/source-element';
import { Ticker } from '../shared/ticker';
import { Watch } from '../shared/watch';
import { assertion } from './assertions';
import { attachment } from './attachment';
import { styles } from './details.styles';
import { branch, checkpoint, logLine, note, sourceExcerpt, touch, value } from './records';

const FIRST_ITEMS = 50;

/**
 * All that one step of the source's open test recorded. With no step, it shows the attempt itself.
 *
 * @fires rb-select-step - The reader followed a link to another step.
 */
@customElement('rb-details')
export class Details extends SourceElement {
  static override styles = [baseStyles, panelStyles, judgementStyles, logTextStyles, styles];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the step to show. */
  @property({ type: Number }) step: number | undefined;
  /** The address of what is shown. Without one there is no "Copy link", and a copied failure has no link. */
  @property() link: string | undefined;

  /** Leaves the heading out, where one above it names the test. */
  @property({ type: Boolean }) untitled = false;

  /** The titles of the lists that the reader asked to see in full. */
  @state() private unfolded: string[] = [];

  private readonly shown: Shown = new Shown(this);

  constructor() {
    super();
    new Watch(this, () => this.source && KeptFiles.of(this.source));
    new Ticker(this, () =>
      this.source?.store.detail?.attempt(this.shown.attempt)?.status === 'running' ? 200 : undefined,
    );
  }

  protected override willUpdate(): void {
    const changed = this.shown.refresh();
    if (changed.step || changed.attempt) this.unfolded = [];
  }

  protected override render() {
    const store = this.source?.store;
    const detail = store?.detail;
    const test = store?.outline.tests.get(detail?.test);
    const attempt = detail?.attempt(this.shown.attempt);
    if (!store?.summary) return this.shown.placeholder();
    if (!detail || !test || !attempt) return html`<p class="state loading">A step’s details show here.</p>`;

    const step = detail.steps.get(this.shown.step);
    const subject = step ?? attempt;
    const { failure, status } = subject;
    const pointer = failure?.source ?? step?.source;
    const took = formatSpan(subject, status === 'running' ? this.source && attemptNow(this.source) : undefined);
    return html`<section class="panel" aria-label="Details">
      <div class="bar" ?hidden=${this.untitled}>
        ${statusIcon(status, false)}
        <h2>${step ? stepTitle(step) : test.name}</h2>
        <span class="time push">${STATUS[status].word}${took && ` · ${took}`}</span>
      </div>
      ${keyed(
        subject.id,
        html`<div class="body" tabindex="0">
          ${failure ? html`<rb-failure-card .failure=${failure} .operator=${detail.failedOperator(step)} .unfolded=${this.untitled}></rb-failure-card>` : nothing}
          ${subject.reason ? html`<p class="part">${statusWithReason(status, subject.reason)}</p>` : nothing}
          ${step ? this.renderEvidence(step, detail) : this.renderAttempt(attempt, detail)}
          ${pointer ? sourceExcerpt(detail, pointer, failure !== undefined, this.keptFile(pointer, attempt, detail)) : nothing}
          ${step ? this.renderRemarks(step, detail) : nothing} ${this.renderTestRemarks(attempt, detail)}
        </div>`,
      )}
      ${this.renderActions(test, detail, failure, step)}
    </section>`;
  }

  /** Fetched only for a scenario that left no lines, whose file then tells where they are. */
  private keptFile({ file }: SourcePointer, { status }: Attempt, detail: TestDetail) {
    const { source } = this;
    const lacking = detail.loaded && status !== 'running' && detail.excerptsOf(file).length === 0;
    return lacking && source?.store.summary?.catalogued ? KeptFiles.of(source).get(file)?.file : undefined;
  }

  private renderAttempt(attempt: Attempt, detail: TestDetail) {
    if (attempt.failure) return nothing;
    if (detail.steps.under(attempt.id).length === 0) {
      const records = [detail.touches, detail.notes, detail.attachments, detail.logs, detail.output];
      const silent = detail.loaded && !attempt.reason && records.every((kind) => kind.under(attempt.id).length === 0);
      return silent ? html`<p class="part muted">No output, reports or files.</p>` : nothing;
    }
    return html`<p class="part muted">Select a step to see its result, its assertions and the values that it read.</p>`;
  }

  private renderEvidence(step: Step, detail: TestDetail) {
    const failedInside = detail.steps.under(step.id).filter(({ status }) => status === 'failed' || status === 'stuck');
    const read = (producer: Step) =>
      html`${this.stepLink(producer)} ${value(producer.result)}
      ${detail.branches.under(producer.id).slice(0, FIRST_ITEMS).map(branch)}`;
    return [
      this.list(
        'Failed inside',
        failedInside,
        (child) =>
          html`${this.stepLink(child)}
            <p>${child.failure?.message}</p>`,
      ),
      this.list('Assertions', detail.checks.under(step.id), assertion, ({ verdict }) => verdict !== 'passed'),
      step.result === undefined
        ? nothing
        : html`<section class="part" aria-label="Result">
            <h3>Result</h3>
            ${value(step.result)}
          </section>`,
      this.list('Read from', detail.producersOf(step.id), read),
      this.list('Progress points', detail.checkpoints.under(step.id), (point) => checkpoint(point, step.startedAt)),
      this.list('Branches', detail.branches.under(step.id), branch),
    ];
  }

  private renderRemarks(step: Step, detail: TestDetail) {
    return [
      this.list('Touched', detail.touches.under(step.id), touch),
      this.list('Notes', detail.notes.under(step.id), note),
      this.list('Files of the step', detail.attachments.under(step.id), this.attachment),
      this.list('Log', detail.logs.under(step.id), (line) => logLine(line, step.startedAt)),
    ];
  }

  private renderTestRemarks({ id, startedAt }: Attempt, detail: TestDetail) {
    const output = detail.output.under(id);
    return [
      this.list('Touched by the test', detail.touches.under(id), touch),
      this.list('Reports', detail.notes.under(id), note),
      this.list('Attachments', detail.attachments.under(id), this.attachment),
      this.list('Test log', detail.logs.under(id), (line) => logLine(line, startedAt)),
      output.length === 0
        ? nothing
        : html`<section class="part" aria-label="Output">
            <h3>Output</h3>
            <rb-output .lines=${output}></rb-output>
          </section>`,
    ];
  }

  private readonly attachment = (file: Attachment) => attachment(file, this.source?.attachmentUrl?.(file.file));

  private renderActions(test: TestCase, detail: TestDetail, failure: Failure | undefined, step: Step | undefined) {
    const { link } = this;
    if (!link && !failure) return nothing;
    const title = this.source?.store.outline.pathOf(test).join(' › ') ?? test.name;
    return html`<div class="actions row">
      ${link ? html`<rb-copy-button label="Copy link" .text=${() => link}></rb-copy-button>` : nothing}
      ${
        failure
          ? html`<rb-copy-button
              label="Copy failure"
              .text=${() => failureMarkdown({ title, failure, step, detail, link })}
            ></rb-copy-button>`
          : nothing
      }
    </div>`;
  }

  private stepLink(step: Step) {
    const select = () => this.emit('rb-select-step', { id: step.id, passing: false });
    return html`<button class="link" @click=${select}>${stepTitle(step)}</button>`;
  }

  /** A long list shows its first items, and as many later ones that are `notable`, until the reader asks for all. */
  private list<T>(title: string, items: readonly T[], render: (item: T) => unknown, notable?: (item: T) => boolean) {
    if (items.length === 0) return nothing;
    const later = notable ? items.slice(FIRST_ITEMS).filter(notable).slice(0, FIRST_ITEMS) : [];
    const shown = this.unfolded.includes(title) ? items : [...items.slice(0, FIRST_ITEMS), ...later];
    const unfold = () => (this.unfolded = [...this.unfolded, title]);
    return html`<section class="part" aria-label=${title}>
      <h3>${title}</h3>
      <ol>
        ${shown.map((item) => html`<li>${render(item)}</li>`)}
      </ol>
      ${
        shown.length < items.length
          ? html`<button class="link" @click=${unfold}>Show all ${formatCount(items.length)}</button>`
          : nothing
      }
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-details': Details;
  }
}
