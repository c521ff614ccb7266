import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { banner } from '../../elements/shared/messages';
import { panelStyles } from '../../elements/shared/panel.styles';
import { sliceIcon } from '../../elements/shared/slice-icon';
import type {
  Coverage,
  MergedModel,
  MergedSlice,
  SliceCoverage,
  SliceTouches,
  SpecificationResult,
} from '../../generated/records';
import { formatCount } from '../../view/format';
import { SLICE_KIND, SLICE_STATE } from '../../view/slice-state';
import { ClientElement } from '../shared/client-element';
import { runnerChoiceStyles } from '../shared/runner-choice';
import { hotspots, links, part, roles } from './slice-facts';
import { styles } from './slice-panel.styles';
import { SliceRuns } from './slice-runs';
import { specification } from './slice-specifications';

const FIRST_ROWS = 50;

/**
 * All that is known of one slice: what its sources say, and how its specifications went in one run.
 *
 * @fires rb-slice-close - The reader has done with it.
 * @fires rb-slice-run - Its specifications were started.
 */
@customElement('rb-slice-panel')
export class SlicePanel extends ClientElement {
  static override styles = [baseStyles, panelStyles, runnerChoiceStyles, styles];

  @property({ attribute: false }) model!: MergedModel;
  /** One of the model's slices. */
  @property({ attribute: false }) slice!: MergedSlice;
  @property({ attribute: false }) coverage: Coverage | undefined;
  @property({ attribute: false }) touches: SliceTouches | undefined;
  /** The identity of the specification to open on. */
  @property() spec: string | undefined;
  /** Gives the address of another slice. */
  @property({ attribute: false }) linkTo!: (slice: MergedSlice) => string;

  @state() private unfolded = false;

  private runs = this.newRuns();
  private shownSlice: string | undefined;
  /** The specification that was brought into view, and whether the rows above it had their types by then. */
  private revealed: { spec?: string; whole?: boolean } = {};

  protected override willUpdate(): void {
    if (this.slice.name === this.shownSlice) return;
    this.shownSlice = this.slice.name;
    this.revealed = {};
    this.unfolded = false;
    // One slice's refusal says nothing about the next.
    this.runs = this.newRuns();
  }

  protected override updated(): void {
    const { spec, touches, revealed } = this;
    if (!this.coverage || (spec === revealed.spec && (revealed.whole || !touches))) return;
    this.revealed = { spec, whole: touches !== undefined };
    this.renderRoot.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render() {
    const { model, slice } = this;
    const judged = this.coverage?.slices.find(({ name }) => name === slice.name);
    const chips = [slice.kind && SLICE_KIND[slice.kind], slice.chapter].filter(Boolean);
    const close = () => this.emit('rb-slice-close', undefined);
    return html`<section class="panel" aria-label="Slice">
      <div class="bar">
        ${judged ? sliceIcon(judged.state) : nothing}
        <h2>${slice.name}</h2>
        <span class="time push" role="status" aria-label="Slice state"
          >${judged && SLICE_STATE[judged.state].word}</span
        >
        <button class="tool" aria-label="Close the slice" title="Close the slice (Esc)" @click=${close}>
          ${icon('cross')}
        </button>
      </div>
      <div class="body" tabindex="0">
        <div class="part">
          ${chips.length > 0 ? html`<div class="row">${chips.map((chip) => html`<span class="chip">${chip}</span>`)}</div>` : nothing}
          ${slice.description ? html`<p class="description">${slice.description}</p>` : nothing}
          ${this.runs.render(judged)}
        </div>
        ${guard([slice], () => hotspots(slice))} ${keyed(slice.name, this.renderSpecifications(judged))}
        ${guard([slice], () => roles(slice))} ${links(model, slice, this.linkTo)}
      </div>
    </section>`;
  }

  private newRuns(): SliceRuns {
    return new SliceRuns(this, (run) => this.emit('rb-slice-run', { run }));
  }

  private renderSpecifications(judged: SliceCoverage | undefined) {
    const { spec, slice } = this;
    const results: SpecificationResult[] = judged?.specifications ?? slice.specifications;
    const notable = results
      .slice(FIRST_ROWS)
      .filter(({ outcome }) => outcome === 'failed')
      .slice(0, FIRST_ROWS);
    const shown = results.filter(
      (result, at) => this.unfolded || at < FIRST_ROWS || result.identity === spec || notable.includes(result),
    );
    const omitted = judged?.omitted ?? 0;
    const unknown = spec !== undefined && omitted === 0 && !results.some(({ identity }) => identity === spec);
    const unfold = () => (this.unfolded = true);
    return part('Specifications', [
      unknown ? banner('warn', `“${spec}” is not one of this slice’s specifications.`) : nothing,
      results.length > 0
        ? html`<ul>
            ${shown.map((result) => this.renderSpecification(result))}
          </ul>`
        : html`<p class="muted">None.</p>`,
      shown.length < results.length
        ? html`<button class="link" @click=${unfold}>Show all ${formatCount(results.length)}</button>`
        : nothing,
      omitted > 0
        ? html`<p class="muted">Not listed: ${formatCount(omitted)} more. The run has them all.</p>`
        : nothing,
    ]);
  }

  private renderSpecification(result: SpecificationResult) {
    const { identity, test } = result;
    const run = result.run ?? this.coverage?.run?.id;
    const ran = run !== undefined && test !== undefined;
    return specification({
      result,
      declared: this.slice.specifications.find((each) => each.identity === identity),
      href: ran ? this.client.router.href({ page: 'run', run, choice: { test, alone: true } }) : undefined,
      touched: result.run ? [] : (this.touches?.tests.find((each) => each.test === test)?.types ?? []),
      current: identity === this.spec,
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-slice-panel': SlicePanel;
  }

  interface HTMLElementEventMap {
    'rb-slice-close': CustomEvent<undefined>;
    'rb-slice-run': CustomEvent<{ run: string }>;
  }
}
