import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Coverage, MergedModel, SliceState } from '../../generated/records';
import type { Card } from '../../view/canvas/cards';
import { columnAt, neighbourhood } from '../../view/canvas/in-view';
import { layOutModel, type Column, type ModelLayout } from '../../view/canvas/layout';
import { BaseElement, baseStyles } from '../shared/base-element';
import type { Viewport } from '../../view/viewport';
import { customElement } from '../shared/define';
import { icon } from '../shared/icons';
import { loading } from '../shared/messages';
import { cardStyles } from './cards.styles';
import { styles } from './event-model-canvas.styles';
import { footerStyles } from './footer.styles';
import { Framing } from './framing';
import { chapterBands, laneBands } from './headings';
import { headingStyles } from './headings.styles';
import { actionOf } from './keys';
import { layers } from './layers';
import { legend } from './legend';
import { minimap } from './minimap';
import { ZOOM_STEP } from './model-camera';
import { under } from './pointer';
import { drawnPart, type Scene } from './scene';

/**
 * An Event Model: a column for each slice, in the colour that a run gives it. It draws only what is in view.
 *
 * @fires rb-slice-select - The reader opened a slice.
 * @fires rb-slice-focus - The reader focused on a slice, or on none.
 * @fires rb-viewport - The reader has panned or zoomed, or the view has left the `viewport` that was given.
 */
@customElement('rb-event-model-canvas')
export class EventModelCanvas extends BaseElement {
  static override styles = [baseStyles, styles, cardStyles, headingStyles, footerStyles];

  /** What `GET api/event-model` answers. */
  @property({ attribute: false }) model: MergedModel | undefined;
  /** What `GET api/event-model/coverage` answers. */
  @property({ attribute: false }) coverage: Coverage | undefined;
  /** The names of the slices to draw. Without it, all are drawn. */
  @property({ attribute: false, hasChanged: (now?: Set<string>, before?: Set<string>) => !sameNames(now, before) })
  shown: ReadonlySet<string> | undefined;
  /** The names of the slices to highlight. */
  @property({ attribute: false }) found: ReadonlySet<string> | undefined;
  /** The name of the open slice. */
  @property() selected: string | undefined;
  /** The name of a slice. Only it and those linked to it stand out. */
  @property() focused: string | undefined;
  /** Where to look, as `rb-viewport` gave it. */
  @property({ attribute: false }) viewport: Viewport | undefined;

  @state() private active: string | undefined;
  @state() private hovered: Column | undefined;
  @state() private hoveredCard: Card | undefined;
  @state() private keyed = false;
  @state() private explained = false;

  private layout: ModelLayout | undefined;
  private states: ReadonlyMap<string, SliceState> = new Map();
  private near: ReadonlySet<number> | undefined;
  private readonly framing: Framing = new Framing(
    this,
    () => ({ layout: this.layout, selected: this.column(this.selected), focused: this.column(this.focused) }),
    (viewport) => this.emit('rb-viewport', viewport),
  );

  /** Gives the keyboard to the slices. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('[role=listbox]')?.focus(options);
  }

  /** Shows the whole model. */
  fit(): void {
    this.camera?.fit();
    this.framing.rested();
  }

  /** Brings a slice into view, close enough to read. */
  reveal(slice: string): void {
    this.active = slice;
    this.framing.wantSlice(slice);
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const laysOut = changed.has('model') || changed.has('shown');
    if (laysOut) {
      const before = changed.has('model') ? changed.get('model') : this.model;
      if (before?.name !== this.model?.name || changed.has('shown')) this.framing.framed = false;
      this.layout = this.model && layOutModel(this.model, this.shown);
      this.hovered = this.hoveredCard = undefined;
    }
    if (changed.has('coverage')) this.states = new Map(this.coverage?.slices.map(({ name, state }) => [name, state]));
    if (laysOut || changed.has('focused')) {
      const focused = this.column(this.focused);
      this.near = this.layout && focused && neighbourhood(this.layout, focused);
    }
    if (changed.has('selected')) this.active = this.selected ?? this.active;
    if (changed.has('viewport')) this.framing.wantViewport(this.viewport);
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.framing.settle({ layout: changed.has('model') || changed.has('shown'), selection: changed.has('selected') });
  }

  private get camera() {
    return this.framing.camera;
  }

  private column(name: string | undefined): Column | undefined {
    return name === undefined ? undefined : this.layout?.byName.get(name);
  }

  /** Where the keyboard is: until it has been anywhere, at the first slice in view. */
  private get activeColumn(): Column | undefined {
    const { x = 0, k = 1 } = this.camera?.transform ?? {};
    return this.column(this.active) ?? (this.layout && columnAt(this.layout, Math.max(0, -x / k)));
  }

  private get scene(): Scene | undefined {
    const { layout, camera, states, found, near, activeColumn: active } = this;
    if (!layout?.columns.length || !camera || !this.framing.framed) return undefined;
    const [selected, focused] = [this.column(this.selected), this.column(this.focused)];
    const [pointed, pointedCard] = this.keyed ? [active] : [this.hovered, this.hoveredCard];
    const part = drawnPart(layout, camera.transform, camera.room.width);
    return { layout, ...part, states, found, selected, focused, near, active, pointed, pointedCard };
  }

  protected override render() {
    const { scene, camera } = this;
    const parts = scene &&
      camera && {
        lanes: laneBands(scene, camera.transform, camera.room.height),
        layers: layers(scene, camera.transform, camera.room.height),
        chapters: chapterBands(scene, camera.transform, camera.room.width),
        minimap: minimap(scene, camera, this.framing.rested),
      };
    return html`<section aria-label="Event Model canvas">
      <div class="stage">
        ${parts?.lanes}
        <div
          class="viewport"
          @keydown=${this.onKey}
          @keyup=${this.onKeyUp}
          @focusout=${() => (this.keyed = false)}
          @click=${this.onClick}
          @pointermove=${this.onPoint}
          @pointerleave=${() => (this.hovered = this.hoveredCard = undefined)}
        >
          ${parts?.layers} ${parts?.chapters}
        </div>
        ${this.layout?.columns.length ? nothing : this.renderEmpty()} ${this.explained ? guard([], legend) : nothing}
      </div>
      <div class="footer">
        <button class="tool" aria-expanded=${this.explained} @click=${() => (this.explained = !this.explained)}>
          Legend
        </button>
        ${parts?.minimap}
        <button class="tool push" aria-label="Zoom out" @click=${() => this.zoomBy(1 / ZOOM_STEP)}>
          ${icon('minus')}
        </button>
        <button class="tool" aria-label="Zoom in" @click=${() => this.zoomBy(ZOOM_STEP)}>${icon('plus')}</button>
        <button class="tool" @click=${this.fit}>Fit</button>
        <button
          class="tool"
          aria-pressed=${scene?.focused !== undefined}
          title=${scene?.focused ? 'Bring every slice back' : `Bring out “${scene?.active?.slice.name ?? ''}” and the slices linked to it`}
          @click=${() => this.focusOn(scene?.focused ? undefined : scene?.active)}
        >
          Focus
        </button>
      </div>
    </section>`;
  }

  private renderEmpty() {
    if (!this.model) return loading('the model');
    return html`<p class="state">
      ${this.model.slices.length > 0 ? 'No slice passes the filters.' : 'This model has no slices yet.'}
    </p>`;
  }

  private zoomBy(factor: number): void {
    this.camera?.zoomAbout(this.column(this.active), factor);
    this.framing.rested();
  }

  private select({ slice: { name } }: Column): void {
    this.selected = this.active = name;
    if (this.camera) this.camera.steered = true;
    this.emit('rb-slice-select', { slice: name });
  }

  private focusOn(column: Column | undefined): void {
    const { layout } = this;
    this.focused = column?.slice.name;
    this.emit('rb-slice-focus', { slice: this.focused });
    if (!column || !layout) return;
    const near = [...neighbourhood(layout, column)].sort((a, b) => a - b).map((index) => layout.columns[index]);
    this.camera?.fitAround({ left: near[0]?.left ?? 0, right: near.at(-1)?.right ?? 0 }, column);
    this.framing.rested();
  }

  private onPoint(event: PointerEvent): void {
    if (event.buttons !== 0 || !this.layout || !this.camera) return;
    this.keyed = false;
    ({ column: this.hovered, card: this.hoveredCard } = under(event, this.layout, this.camera));
  }

  private onClick(event: MouseEvent): void {
    const column = this.layout && this.camera && under(event, this.layout, this.camera).column;
    this.focus({ preventScroll: true });
    if (!column) return;
    this.select(column);
    if (event.detail > 1) this.reveal(column.slice.name);
  }

  private onKey(event: KeyboardEvent): void {
    const { activeColumn: active, layout, camera } = this;
    if (!active || !layout || !camera) return;
    const action = actionOf(event, {
      layout,
      camera,
      active,
      moveTo: (column) => {
        this.active = column.slice.name;
        camera.reveal(column);
      },
      open: (column) => this.select(column),
      toggleFocus: (column) => this.focusOn(column.slice.name === this.focused ? undefined : column),
    });
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    this.keyed = camera.steered = true;
    action();
  }

  /** A key that is held down is one gesture. */
  private onKeyUp({ key }: KeyboardEvent): void {
    if (key === 'Tab') this.keyed = true;
    else if (this.keyed) this.framing.rested();
  }
}

/** A page may make its set anew for each render, which must not cost a layout. */
function sameNames(a?: ReadonlySet<string>, b?: ReadonlySet<string>): boolean {
  return a === b || (!!a && a.size === b?.size && [...a].every((name) => b.has(name)));
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-event-model-canvas': EventModelCanvas;
  }
}
