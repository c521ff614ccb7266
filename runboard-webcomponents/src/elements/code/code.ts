import { html, nothing, type PropertyValues } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { SourcePointer, Step } from '../../generated/records';
import { KeptFiles } from '../../model/kept-files';
import { isLive } from '../../model/run-store';
import { snippetStyles } from '../shared/snippet';
import { summaryOf } from '../../view/code/line-summary';
import { listing, type ListedLine } from '../../view/code/listing';
import { placeOf, project, type Projection } from '../../view/code/projection';
import { remarkFolds } from '../../view/remark-folds';
import { fileName } from '../../view/source-link';
import { breakpointStyles } from '../debugger/breakpoint-dot';
import { remarkChipStyles } from '../remarks/chip';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { loading } from '../shared/messages';
import { repositoryLink } from '../shared/repository-link';
import { Shown } from '../shared/shown';
import { SourceElement } from '../shared/source-element';
import { Ticker } from '../shared/ticker';
import { Watch } from '../shared/watch';
import { codeLine, shownVisit, takesBreakpoint, type Sheet } from './code-line';
import { styles } from './code.styles';
import { Colours } from './colours';
import { LINE_HEIGHT, LineWindow } from './line-window';
import { Memo } from './memo';
import { notices } from './notices';
import { underLine } from './under-line';

/**
 * The source files that one attempt of the source's open test points to, with what happened on each line.
 *
 * @fires rb-select-step - The reader chose a step.
 * @fires rb-toggle-breakpoint - The reader asked to set or remove the breakpoint on a line.
 */
@customElement('rb-code')
export class Code extends SourceElement {
  static override styles = [baseStyles, breakpointStyles, remarkChipStyles, snippetStyles, styles];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;
  /** Leaves the file and the scroll position alone when `step` changes. */
  @property({ type: Boolean }) still = false;
  /** The file to open, if the attempt points to it. Without one, it opens at the selected step. */
  @property() file: string | undefined;
  /** The line of `file` to open at. */
  @property({ type: Number }) line: number | undefined;
  /** The lines that have a breakpoint. Without it there is no gutter for them. */
  @property({ attribute: false }) breakpoints: readonly SourcePointer[] | undefined;
  /** The id of the step at which the run is paused. */
  @property({ type: Number }) pausedAt: number | undefined;

  /** Where the reader is. */
  @state() private place: { file: string; line?: number } | undefined;
  @query('.scroller') private readonly scroller!: HTMLElement | null;

  private readonly shown: Shown = new Shown(this);
  private readonly lineWindow: LineWindow = new LineWindow(this);
  private readonly colours = new Colours(this);
  private readonly projections = new Memo<Projection>();
  private readonly listings = new Memo<ListedLine[]>();
  private files: Projection = new Map();
  private sheet: Sheet | undefined;
  /** The step that was chosen on a line here, whose selection must not lead away from that line. */
  private chosen: number | undefined;
  /** Where to go next, which may have to wait for its step or its file to arrive. */
  private aim: (() => typeof this.place) | undefined;
  private pending: 'scroll' | 'focus' | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source && KeptFiles.of(this.source));
    new Watch(this, () => remarkFolds);
    new Ticker(this, () => (this.detail?.attempt(this.shown.attempt)?.status === 'running' ? 100 : undefined));
  }

  private get detail() {
    return this.source?.store.detail;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const moved = this.shown.refresh();
    const { detail, file, line } = this;
    const attempt = detail?.attempt(this.shown.attempt);
    this.files = this.projections.of([detail, attempt, detail?.version], () =>
      detail && attempt ? project(detail, attempt) : (new Map() as Projection),
    );
    const follows = !this.still || !this.hasUpdated;
    if ((moved.step || moved.attempt) && follows && this.shown.step !== this.chosen) this.aimAt(this.shown.step);
    if (moved.step) this.chosen = undefined;
    if (changed.has('pausedAt')) this.aimAt(this.pausedAt);
    if ((changed.has('file') || changed.has('line')) && file !== undefined) {
      const otherwise = this.aim;
      this.aim = () => (this.files.has(file) ? { file, line } : this.detail?.loaded ? otherwise?.() : undefined);
    }
    const target = this.aim?.();
    if (target) this.goTo(target);
    const [first] = this.files;
    if (first && !this.files.has(this.place?.file ?? '')) {
      this.place = { file: first[0] };
      this.pending = 'scroll';
    }
  }

  private aimAt(step: number | undefined): void {
    if (step !== undefined) this.aim = () => placeOf(this.detail?.steps.get(step));
  }

  private goTo(place: NonNullable<typeof this.place>, pending: typeof this.pending = 'scroll'): void {
    this.place = place;
    this.aim = undefined;
    this.pending = pending;
  }

  protected override updated(): void {
    const line = this.scroller?.querySelector<HTMLElement>(`[data-line="${this.sheet?.tabStop ?? 0}"]`);
    const { pending } = this;
    if (!pending || !line) return;
    this.pending = undefined;
    if (pending === 'focus') line.querySelector<HTMLElement>('.status')?.focus({ preventScroll: true });
    // A failure's card has its height only once it has rendered too.
    requestAnimationFrame(() => this.reveal());
    this.reveal();
  }

  /** Scrolls this element alone, and only if the line or what stands under it is out of sight. */
  private reveal(): void {
    const { scroller } = this;
    const line = scroller?.querySelector(`[data-line="${this.place?.line ?? this.sheet?.tabStop ?? 0}"]`);
    if (!scroller || !line) return;
    const under = line.nextElementSibling?.matches('.under') ? line.nextElementSibling : line;
    const top = line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    const height = under.getBoundingClientRect().bottom - line.getBoundingClientRect().top;
    const room = scroller.clientHeight - height;
    if (top < 0 || top > room) scroller.scrollTop += top - Math.max(LINE_HEIGHT, room / 2);
  }

  protected override render() {
    const { source, detail, place } = this;
    const records = place && this.files.get(place.file);
    this.sheet = undefined;
    if (!source || !detail || !place || !records) return this.shown.placeholder('No step points to a source file.');
    const { file, line } = place;
    const keptFiles = KeptFiles.of(source);
    const answer = keptFiles.get(file);
    if (!answer) return [this.renderFiles(file), loading(fileName(file))];

    const excerpts = detail.excerptsOf(file);
    const beyond = [...records.keys()].filter((number) => number > (answer.file?.lines.length ?? 0));
    const lines = this.listings.of([file, answer.file, detail, excerpts.length, beyond.join()], () =>
      listing(answer.file, excerpts, beyond),
    );
    this.colours.follow(file, lines);
    const sheet = (this.sheet = {
      source,
      detail,
      file,
      kept: answer.file,
      records,
      colours: this.colours,
      selected: detail.steps.get(this.shown.step),
      paused: detail.steps.get(this.pausedAt),
      breakpoints: this.breakpoints,
      current: line,
      tabStop: line !== undefined && records.has(line) ? line : records.keys().next().value,
      choose: (number: number, step: Step | undefined, passing: boolean) => this.choose(file, number, step, passing),
      open: (other: SourcePointer) => this.goTo(other, 'focus'),
      toggleBreakpoint: (number: number) => this.emit('rb-toggle-breakpoint', { file, line: number }),
    });
    const live = !!source.store.summary && isLive(source.store.summary);
    return [
      this.renderFiles(file, repositoryLink(answer.file, line ?? 1)),
      html`<div class="notices">${notices(file, answer, live, () => keptFiles.retry(file))}</div>`,
      keyed(file, this.renderLines(lines, sheet)),
    ];
  }

  private renderFiles(open: string, link: unknown = nothing) {
    const names = [...this.files.keys()].map(fileName);
    const tabs = [...this.files].map(([file, records]) => {
      const name = fileName(file);
      return html`<button
        class="tool"
        title=${file}
        aria-pressed=${file === open}
        @click=${() => file !== open && this.goTo({ file })}
      >
        ${[...records.values()].some(({ failures }) => failures.length > 0) ? statusIcon('failed') : nothing}
        ${names.indexOf(name) === names.lastIndexOf(name) ? name : file}
      </button>`;
    });
    return html`<div class="files row" role="group" aria-label="Files">${tabs} ${link}</div>`;
  }

  private renderLines(lines: ListedLine[], sheet: Sheet) {
    const unders = new Map(
      [...sheet.records.keys()].map((line) => [line, underLine(line, sheet)] as const).filter(([, all]) => all.length),
    );
    const draw = (line: ListedLine) => [
      codeLine(line, sheet),
      unders.has(line.number) ? html`<div class="under">${unders.get(line.number)}</div>` : nothing,
    ];
    const widest = lines.reduce((most, { text }) => Math.max(most, text?.length ?? 0), 0);
    return html`<div
      class="scroller"
      role="group"
      tabindex="0"
      aria-label=${fileName(sheet.file)}
      @keydown=${this.onKey}
    >
      <div class="lines" .style=${`--columns:${widest};--digits:${String(lines.at(-1)?.number).length}`}>
        ${this.lineWindow.render(lines, new Set([...unders.keys(), sheet.current, sheet.tabStop]), draw)}
      </div>
    </div>`;
  }

  private choose(file: string, line: number, step: Step | undefined, passing: boolean): void {
    this.place = { file, line };
    this.aim = undefined;
    if (!step) return;
    this.chosen = step.id === this.shown.step ? undefined : step.id;
    this.emit('rb-select-step', { id: step.id, passing });
  }

  /** The arrows go from one line that ran to the next. */
  private onKey(event: KeyboardEvent): void {
    const { sheet } = this;
    const target = event.target as Element;
    if (!sheet || event.altKey || event.ctrlKey || event.metaKey || target.closest('.under')) return;
    const at = Number(target.closest('.line')?.getAttribute('data-line') ?? sheet.current ?? 0);
    const ran = [...sheet.records.keys()].sort((one, other) => one - other);
    const moves: Record<string, number | undefined> = {
      ArrowDown: ran.find((line) => line > at),
      ArrowUp: ran.findLast((line) => line < at),
      Home: ran[0],
      End: ran.at(-1),
    };
    const line = moves[event.key];
    const record = sheet.records.get(line ?? at);
    if (line !== undefined && record) {
      sheet.choose(line, shownVisit(summaryOf(record, sheet.detail), sheet)?.step, true);
      this.pending = 'focus';
    } else if (['b', 'B', 'F9'].includes(event.key) && this.breakpoints && takesBreakpoint(record)) {
      sheet.toggleBreakpoint(at);
    } else {
      return;
    }
    event.preventDefault();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-code': Code;
  }
}
