import { html, nothing } from 'lit';
import type { SourceFile, SourcePointer, Step } from '../../generated/records';
import { attemptNow, type RunSource } from '../../model/run-source';
import type { TestDetail } from '../../model/test-detail';
import { hasFailed, summaryOf, type LineSummary } from '../../view/code/line-summary';
import type { ListedLine } from '../../view/code/listing';
import { samePlace, type LineRecord } from '../../view/code/projection';
import { formatCount, formatDuration, stepTitle } from '../../view/format';
import { STATUS, statusWithReason } from '../../view/status';
import { fileName, sourceLink } from '../../view/source-link';
import '../failure-card/failure-card';
import { shotsOf } from '../lightbox/shots';
import { remarkChip, remarkList } from '../remarks/chip';
import { icon, statusIcon } from '../shared/icons';
import type { Colours } from './colours';

/** What the lines of one file are drawn from. */
export interface Sheet {
  source: RunSource;
  detail: TestDetail;
  file: string;
  kept: SourceFile | undefined;
  records: ReadonlyMap<number, LineRecord>;
  colours: Colours;
  selected: Step | undefined;
  paused: Step | undefined;
  breakpoints: readonly SourcePointer[] | undefined;
  /** The line that the reader is on. */
  current: number | undefined;
  /** The one line whose buttons the Tab key stops at. */
  tabStop: number | undefined;
  choose(line: number, step: Step | undefined, passing: boolean): void;
  open(place: SourcePointer): void;
  toggleBreakpoint(line: number): void;
}

export function takesBreakpoint(record: LineRecord | undefined): boolean {
  return record?.steps.some(({ kind }) => kind !== 'iteration') ?? false;
}

/** Of the times that a line ran, the one on show: the selected step's, one around that step, or the most notable. */
export function shownVisit({ visits, notable }: LineSummary, { selected, detail }: Sheet) {
  if (visits.length < 2) return notable;
  const around = new Set<number>();
  for (let step = selected; step; step = detail.steps.get(step.parent)) around.add(step.id);
  const own = visits.filter(({ step }) => around.has(step.id));
  return own.find(hasFailed) ?? own[0] ?? notable;
}

export function codeLine(line: ListedLine, sheet: Sheet) {
  const { number } = line;
  const record = sheet.records.get(number);
  const summary = record && summaryOf(record, sheet.detail);
  const step = summary && shownVisit(summary, sheet)?.step;
  const paused = samePlace(sheet.paused?.source, { file: sheet.file, line: number });
  const link = sourceLink(sheet.kept, number);
  const tab = number === sheet.tabStop ? 0 : -1;
  const choose = (event: Event) => {
    const dragged = event.target instanceof Element && !event.target.closest('button') && getSelection()?.toString();
    if (step && !dragged) sheet.choose(number, step, false);
  };
  return html`<div
    class="line ${step ? 'ran' : ''} ${record?.failures.length ? 'failing' : ''} ${paused ? 'paused' : ''}"
    data-line=${number}
    aria-current=${number === sheet.current ? 'location' : nothing}
    @click=${choose}
  >
    <span class="gutter">
      ${sheet.breakpoints ? breakpoint(number, sheet, tab) : nothing}
      <span class="number">${number}</span>
      ${summary?.notable ? statusButton(number, summary, tab) : html`<span class="mark"></span>`}
    </span>
    ${
      line.text === undefined
        ? html`<span class="absent">
            ${link ? html`<a href=${link} target="_blank" rel="noreferrer">${fileName(sheet.file)}:${number}</a>` : nothing}
            ${record?.runs[0] ? stepTitle(record.runs[0]) : (record?.checks[0]?.comparison.name ?? '')}
          </span>`
        : html`<code>${sheet.colours.draw(line)}</code>`
    }
    ${
      summary
        ? html`<span class="marks">
            ${paused ? html`<span class="chip toned warn">${icon('pause')} paused</span>` : nothing}
            ${summary.tally ? html`<span class="chip tally ${summary.failed > 0 ? 'toned fail' : ''}">${summary.tally}</span>` : nothing}
            ${step && record.runs.length > 0 ? [remarkChip(sheet.source, step, tab === 0), shotsOf(step, sheet.detail)] : nothing}
            ${duration(summary, sheet.source)}
          </span>`
        : nothing
    }
  </div>`;
}

function breakpoint(line: number, sheet: Sheet, tab: number) {
  const set = sheet.breakpoints?.some((each) => samePlace(each, { file: sheet.file, line }));
  if (!set && !takesBreakpoint(sheet.records.get(line))) return html`<span class="mark"></span>`;
  const toggle = (event: Event) => {
    event.stopPropagation();
    sheet.toggleBreakpoint(line);
  };
  return html`<button
    class="mark breakpoint"
    tabindex=${tab}
    aria-label="Breakpoint on line ${line}"
    aria-pressed=${!!set}
    title="${set ? 'Remove the' : 'Set a'} breakpoint (B)"
    @click=${toggle}
  ></button>`;
}

function statusButton(line: number, { notable, tally }: LineSummary, tab: number) {
  if (!notable) return nothing;
  const { step, status } = notable;
  const label = `${stepTitle(step)}: ${tally || statusWithReason(status, step.reason)}`;
  return html`<button class="mark status" tabindex=${tab} aria-label="Line ${line}, ${label}" title=${label}>
    ${statusIcon(status, false)}
  </button>`;
}

function duration({ time }: LineSummary, source: RunSource) {
  if (!time) return nothing;
  const running = time.open.reduce((sum, since) => sum + Math.max(0, attemptNow(source) - since), 0);
  return html`<span class="time">${formatDuration(time.millis + running)}</span>`;
}

/** What stands under a line: a way to each time that it ran, its failure, and its step's remarks. Empty if nothing. */
export function underLine(number: number, sheet: Sheet): unknown[] {
  const record = sheet.records.get(number);
  if (!record) return [];
  const summary = summaryOf(record, sheet.detail);
  const step = shownVisit(summary, sheet)?.step;
  const declared = record.runs.length > 0 ? step : undefined;
  const elsewhere = declared?.failure?.source;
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
