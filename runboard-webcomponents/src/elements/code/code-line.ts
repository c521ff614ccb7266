import { html, nothing } from 'lit';
import type { SourceFile, SourcePointer, Step } from '../../generated/records';
import { attemptNow, type RunSource } from '../../model/run-source';
import type { TestDetail } from '../../model/test-detail';
import { hasFailed, summaryOf, type LineSummary } from '../../view/code/line-summary';
import type { ListedLine } from '../../view/code/listing';
import { callsAround, samePlace, type LineRecord } from '../../view/code/projection';
import { formatDuration, stepTitle } from '../../view/format';
import { statusWithReason } from '../../view/status';
import { fileName, sourceLink } from '../../view/source-link';
import { breakpointDot } from '../debugger/breakpoint-dot';
import { shotsOf } from '../lightbox/shots';
import { remarkChip } from '../remarks/chip';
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
  for (let step = selected; step; step = detail.steps.get(step.parent)) {
    for (const { id } of [step, ...callsAround(step, detail)]) around.add(id);
  }
  const own = visits.filter(({ id }) => around.has(id));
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
            ${record?.runs[0] ? stepTitle(record.runs[0]) : (record?.calls[0]?.call.name ?? record?.checks[0]?.comparison.name)}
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
  return breakpointDot(`line ${line}`, !!set, () => sheet.toggleBreakpoint(line), tab);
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
