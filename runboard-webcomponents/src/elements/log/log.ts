import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { LogLine } from '../../generated/records';
import { flatRows, type FlatRow } from '../../view/flat-rows';
import { counted, formatOffset, stepTitle } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { searchFor } from '../../view/search';
import type { TreeRow } from '../../view/tree-rows';
import '../copy-button/copy-button';
import { logText, logTextStyles } from '../remarks/log-text';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { FilteredList, filteredListStyles } from '../shared/filtered-list';
import { Shown } from '../shared/shown';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';

/** A longer line may be cut by the edge of a narrow pane. */
const SHORT_LINE = 30;

/**
 * Every line that one attempt of the source's open test logged, with its time and its step.
 *
 * @fires rb-select-step - The reader chose a line, and with it the step that logged it.
 */
@customElement('rb-log')
export class Log extends FilteredList<LogLine> {
  static override styles = [
    baseStyles,
    virtualTreeStyles,
    filteredListStyles,
    logTextStyles,
    css`
      .line {
        grid-template-columns: 5.5em minmax(0, 1fr) fit-content(30%);
      }

      .step {
        color: var(--_muted);
      }

      .step.selected {
        color: var(--_accent);
      }
    `,
  ];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;

  private readonly shown: Shown = new Shown(this);
  private lines: readonly LogLine[] = [];

  private get detail() {
    return this.source?.store.detail;
  }

  protected rowInputs(): unknown[] {
    return [this.detail, this.shown.attempt, this.detail?.wholeLog.shape, this.query];
  }

  protected buildRows() {
    const { attempt } = this.shown;
    const all = (attempt === undefined ? undefined : this.detail?.wholeLog.under(attempt)) ?? [];
    const matches = searchFor(this.query);
    this.lines = this.query
      ? all.filter((line) => matches([line.text, line.level, line.logger, this.stepOf(line)]))
      : all;
    return flatRows(this.lines, ({ id }) => id);
  }

  protected override choose(row: TreeRow, passing: boolean): void {
    super.choose(row, passing);
    const step = this.detail?.wholeLog.get(row.id)?.step;
    if (step !== undefined) this.emit('rb-select-step', { id: step, passing });
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.shown.refresh();
    super.willUpdate(changed);
  }

  protected override render() {
    const lack = this.shown.placeholder('Nothing was logged. A step adds a line with t.log(…).');
    return html`<div class="bar">
        ${this.renderFilter('Filter the log')}
        <span class="time push">${counted(this.rows.length, 'line')}</span>
        <rb-copy-button name="Copy the log" .text=${() => this.lines.map(this.asText).join('\n')}></rb-copy-button>
      </div>
      ${this.renderList('Log', ['Time', 'Line', 'Step'], lack)}`;
  }

  protected renderRow({ item: line }: FlatRow<LogLine>) {
    const step = this.stepOf(line);
    const start = this.detail?.attempt(line.attempt)?.startedAt ?? line.at;
    return html`<span class="time" role="gridcell" title=${new Date(line.at).toLocaleString()}
        >${formatOffset(line.at - start)}</span
      >
      <code class="cut" role="gridcell">${logText(line)}</code>
      <span class="step cut ${line.step === this.shown.step ? 'selected' : ''}" role="gridcell" title=${step ?? nothing}
        >${step}</span
      >`;
  }

  protected override renderInset({ id, item: line }: FlatRow<LogLine>) {
    const cut = line.text.length > SHORT_LINE || line.text.includes('\n');
    return id === this.picked && cut ? html`<pre tabindex="0">${logText(line)}</pre>` : nothing;
  }

  private stepOf(line: LogLine): string | undefined {
    const step = this.detail?.steps.get(line.step);
    return step && stepTitle(step);
  }

  private readonly asText = (line: LogLine): string => {
    const step = this.stepOf(line);
    return [new Date(line.at).toJSON(), step && `[${step}]`, line.level, line.logger, withoutTerminalCodes(line.text)]
      .filter(Boolean)
      .join(' ');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-log': Log;
  }
}
