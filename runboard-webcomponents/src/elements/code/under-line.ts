import { html, nothing } from 'lit';
import type { Step } from '../../generated/records';
import { hasFailed, summaryOf, type LineSummary } from '../../view/code/line-summary';
import { formatCount, stepTitle } from '../../view/format';
import { fileName } from '../../view/source-link';
import { STATUS } from '../../view/status';
import '../failure-card/failure-card';
import { remarkList } from '../remarks/chip';
import { statusIcon } from '../shared/icons';
import { shownVisit, type Sheet } from './code-line';

/** What stands under a line: a way to each time that it ran, its failure, and its step's remarks. Empty if nothing. */
export function underLine(number: number, sheet: Sheet): unknown[] {
  const record = sheet.records.get(number);
  if (!record) return [];
  const summary = summaryOf(record, sheet.detail);
  const step = shownVisit(summary, sheet)?.step;
  const declared = record.runs.length > 0 ? step : undefined;
  const elsewhere = step?.failure?.source;
  const { failures } = record;
  const pinned = failures.find((each) => each.step && each.step === sheet.selected) ?? failures[0];
  return [
    number === sheet.current && summary.tally ? visitPicker(number, summary, sheet) : nothing,
    pinned
      ? html`<rb-failure-card
          typed
          label="Failure on line ${number}"
          .failure=${pinned.failure}
          .operator=${sheet.detail.failedOperator(pinned.step)}
        ></rb-failure-card>`
      : nothing,
    elsewhere && elsewhere.file !== sheet.file
      ? html`<button class="link" @click=${() => sheet.open(elsewhere)}>
          Failed at ${fileName(elsewhere.file)}:${elsewhere.line}
        </button>`
      : nothing,
    declared ? remarkList(sheet.source, declared) : nothing,
  ].filter((part) => part !== nothing);
}

function visitPicker(line: number, summary: LineSummary, sheet: Sheet) {
  const { visits } = summary;
  const shown = shownVisit(summary, sheet);
  if (!shown) return nothing;
  // Several checks of one step may share the line, and it is steps that are selected.
  const steps = [...new Set(visits.map(({ step }) => step))];
  if (steps.length < 2) return nothing;
  const at = steps.indexOf(shown.step);
  const go = (step: Step | undefined) => step && sheet.choose(line, step, true);
  const failed = visits.filter(hasFailed).map(({ step }) => step);
  const typed = ({ target }: Event) => go(steps[(target as HTMLInputElement).valueAsNumber - 1]);
  return html`<div class="row visits" role="group" aria-label="The times that line ${line} ran">
    <button class="tool" aria-label="Previous time" @click=${() => go(steps.at(at - 1))}>‹</button>
    <label class="muted">
      <input class="field" type="number" min="1" max=${steps.length} .value=${String(at + 1)} @input=${typed} />
      of ${formatCount(steps.length)}
    </label>
    <button class="tool" aria-label="Next time" @click=${() => go(steps[(at + 1) % steps.length])}>›</button>
    <span class="cut" title=${STATUS[shown.status].word}>${statusIcon(shown.status)} ${stepTitle(shown.step)}</span>
    ${
      failed.length > 0
        ? html`<button class="link" @click=${() => go(failed.find(({ id }) => id > shown.step.id) ?? failed[0])}>
            Next failed
          </button>`
        : nothing
    }
  </div>`;
}
