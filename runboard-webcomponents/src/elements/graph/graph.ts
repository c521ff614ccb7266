import { html, nothing, svg, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Attempt } from '../../generated/records';
import type { TestDetail } from '../../model/test-detail';
import { counted, formatCount, stepTitle } from '../../view/format';
import { layOut, NODE, type GraphLayout, type Point } from '../../view/graph-layout';
import { criticalSteps, graphScope, type GraphScope } from '../../view/graph-scope';
import { STATUS } from '../../view/status';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { Shown } from '../shared/shown';
import { SourceElement } from '../shared/source-element';
import { GraphCamera } from './graph-camera';
import { styles } from './graph.styles';

/** While steps stream in, layout waits this many times its own cost, which leaves the page responsive. */
const LAYOUT_REST = 10;
/** Laying out more steps and edges than this can take over a frame, so it waits until the scrubber rests. */
const MOST_WHILE_SCRUBBING = 40;

/**
 * Which step read which step's value in one attempt of the source's open test, with the critical path marked.
 *
 * @fires rb-select-step - The reader chose a step.
 */
@customElement('rb-graph')
export class DependencyGraph extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;

  private readonly shown: Shown = new Shown(this);
  private stepChanged = false;
  private drawing: { scope: GraphScope; layout: GraphLayout; key: string } | undefined;
  private scopeKey = '';
  private restUntil = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private camera: GraphCamera | undefined;
  private framed: GraphLayout | undefined;
  private keepFocus = false;
  private readonly resizes = new ResizeObserver(() => this.frame());

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    // A finger gives no notice by hovering, so any touch on the page counts.
    document.addEventListener('touchstart', this.takeGestures, { once: true, passive: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    document.removeEventListener('touchstart', this.takeGestures);
    clearTimeout(this.timer);
  }

  private get detail() {
    return this.source?.store.detail;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const moved = this.shown.refresh();
    this.stepChanged = moved.step;
    const { detail } = this;
    const attempt = detail?.attempt(this.shown.attempt);
    if (moved.attempt || changed.has('source') || !attempt) {
      this.drawing = undefined;
      if (this.camera) this.camera.steered = false;
    }
    if (detail && attempt) this.refresh(detail, attempt);
  }

  private refresh(detail: TestDetail, attempt: Attempt): void {
    const scopeKey = [detail.steps.shape, detail.edges.shape, this.shown.step, attempt.status].join();
    if (this.drawing && scopeKey === this.scopeKey) return;
    if (this.source?.scrubbing && detail.steps.size + detail.edges.size > MOST_WHILE_SCRUBBING) return;
    const began = performance.now();
    clearTimeout(this.timer);
    if (this.drawing && began < this.restUntil && (attempt.status === 'running' || !detail.loaded)) {
      this.timer = setTimeout(() => this.requestUpdate(), this.restUntil - began);
      return;
    }
    const scope = graphScope(detail, attempt, this.shown.step);
    const key = [scope.linked, scope.edges.map(({ id }) => id), scope.loose].join('|');
    this.drawing = { scope, key, layout: key === this.drawing?.key ? this.drawing.layout : layOut(scope) };
    this.scopeKey = scopeKey;
    this.restUntil = began + LAYOUT_REST * (performance.now() - began);
  }

  protected override firstUpdated(): void {
    const [viewport, canvas] = this.renderRoot.querySelectorAll<HTMLElement>('.viewport, .canvas');
    if (viewport && canvas) this.camera = new GraphCamera(viewport, canvas);
  }

  protected override updated(): void {
    if (this.framed !== this.drawing?.layout) this.frame();
    if (!this.stepChanged) return;
    if (this.selectedPoint) this.camera?.reveal(this.selectedPoint);
    if (this.keepFocus)
      this.renderRoot.querySelector<HTMLElement>('.node[aria-pressed=true]')?.focus({ preventScroll: true });
    this.keepFocus = false;
  }

  private get selectedPoint(): Point | undefined {
    return this.shown.step === undefined ? undefined : this.drawing?.layout.nodes.get(this.shown.step);
  }

  private frame(): void {
    this.framed = this.drawing?.layout;
    if (this.framed && !this.camera?.steered) this.camera?.frame(this.framed, this.selectedPoint);
  }

  protected override render() {
    const { detail, drawing } = this;
    const attempt = detail?.attempt(this.shown.attempt);
    return html`<section aria-label="Dependencies" @pointerenter=${this.takeGestures}>
      <div class="bar">
        <h3>Dependencies</h3>
        <span class="legend push" title="The slowest chain of values">critical path</span>
        <button class="tool" aria-label="Zoom out" @click=${() => this.camera?.zoomBy(1 / 1.3)}>
          ${icon('minus')}
        </button>
        <button class="tool" aria-label="Zoom in" @click=${() => this.camera?.zoomBy(1.3)}>${icon('plus')}</button>
        <button class="tool" @click=${this.fit}>Fit</button>
      </div>
      ${drawing ? this.renderNote(drawing.scope) : this.shown.placeholder()}
      <div class="viewport" @keydown=${this.onKey}>
        <div class="canvas">
          ${detail && attempt && drawing ? this.renderDrawing(detail, attempt, drawing.layout) : nothing}
        </div>
      </div>
    </section>`;
  }

  private renderNote({ linked, loose, edges, around, total }: GraphScope) {
    const drawn = linked.length + loose.length;
    const centre = this.detail?.steps.get(around);
    let note = '';
    if (centre)
      note = `Showing the ${linked.length} steps nearest to “${centre.name}”, of ${formatCount(total)}. Select a step to move.`;
    else if (edges.length === 0) note = 'No step has read another step’s value.';
    else if (drawn < total) note = `Left out: ${counted(total - drawn, 'step')} that neither gave nor read a value.`;
    return note ? html`<p class="note">${note}</p>` : nothing;
  }

  private renderDrawing(detail: TestDetail, attempt: Attempt, { nodes, edges, looseTop, width }: GraphLayout) {
    const critical = criticalSteps(detail, attempt);
    const tabStop = this.selectedPoint ? this.shown.step : nodes.keys().next().value;
    const lines = edges
      .filter(({ edge }) => detail.edges.get(edge.id))
      .map(({ edge, path }) => ({
        path,
        slow: critical.has(edge.to) && detail.steps.get(edge.to)?.criticalAfter === edge.from,
      }))
      .sort((a, b) => Number(a.slow) - Number(b.slow));
    const arrow = (id: string) =>
      svg`<marker id=${id} markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refX="7" refY="4"><path d="M0 0 8 4 0 8Z"></path></marker>`;
    return html`<svg class="edges" aria-hidden="true">
        ${arrow('arrow')} ${arrow('critical-arrow')}
        ${lines.map(({ path, slow }) => svg`<path class="edge ${slow ? 'critical' : ''}" d=${path}></path>`)}
      </svg>
      ${looseTop === undefined ? nothing : html`<p class="apart" .style=${`top:${looseTop}px;width:${width}px`}>Not linked by any value</p>`}
      ${repeat(
        nodes,
        ([id]) => id,
        ([id, point]) => this.renderNode(detail, id, point, critical.has(id), id === tabStop),
      )}`;
  }

  private renderNode(detail: TestDetail, id: number, point: Point, critical: boolean, tabStop: boolean) {
    const step = detail.steps.get(id);
    if (!step) return nothing;
    const reads = detail.edgesInto
      .under(id)
      .slice(0, 5)
      .map(({ from }) => detail.steps.get(from)?.name);
    const title = [
      stepTitle(step),
      reads.length > 0 && `Reads: ${reads.join(', ')}`,
      critical && 'On the critical path',
    ];
    return html`<button
      class="node ${STATUS[step.status].tone}"
      tabindex=${tabStop ? 0 : -1}
      title=${title.filter(Boolean).join('\n')}
      aria-pressed=${id === this.shown.step}
      .style=${`left:${point.x - NODE.width / 2}px;top:${point.y - NODE.height / 2}px`}
      @click=${() => this.emit('rb-select-step', { id, passing: false })}
      @keyup=${() => this.camera?.reveal(point)}
    >
      ${statusIcon(step.status)} <span class="name">${step.name}</span>
    </button>`;
  }

  /** Should their code not come, the buttons and the keys still move the graph. */
  private readonly takeGestures = () => void this.camera?.takeGestures().catch(() => undefined);

  private fit(): void {
    if (this.drawing) this.camera?.fit(this.drawing.layout);
  }

  /** Left and right follow an edge; up and down go through every node. */
  private onKey(event: KeyboardEvent): void {
    const ids = [...(this.drawing?.layout.nodes.keys() ?? [])];
    const from = this.selectedPoint ? this.shown.step : ids[0];
    const edges = this.drawing?.scope.edges ?? [];
    if (from === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Record<string, number | undefined> = {
      ArrowLeft: edges.find(({ to }) => to === from)?.from,
      ArrowRight: edges.find((edge) => edge.from === from)?.to,
      ArrowUp: ids[ids.indexOf(from) - 1],
      ArrowDown: ids[ids.indexOf(from) + 1],
    };
    if (event.key in targets) event.preventDefault();
    const id = targets[event.key];
    if (id === undefined) return;
    this.keepFocus = true;
    this.emit('rb-select-step', { id, passing: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-graph': DependencyGraph;
  }
}
