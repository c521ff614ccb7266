import type { ReactiveController, ReactiveElement } from 'lit';
import type { Column, ModelLayout } from '../../view/canvas/layout';
import type { Viewport } from '../../view/viewport';
import { ModelCamera } from './model-camera';

/** What there is to look at. */
interface Subject {
  layout: ModelLayout | undefined;
  selected: Column | undefined;
  focused: Column | undefined;
}

/** Aims the camera when the model, the room or the page's wishes change, and tells where the reader has left it. */
export class Framing implements ReactiveController {
  camera: ModelCamera | undefined;
  /** Whether the camera has had its first look at this layout, which has to wait until the element has a size. */
  framed = false;

  private wanted: { viewport?: Viewport; slice?: string } = {};
  private lastViewport = '';
  private readonly resizes = new ResizeObserver(() => this.measure());

  constructor(
    private readonly host: ReactiveElement & { viewport: Viewport | undefined },
    private readonly subject: () => Subject,
    private readonly tell: (viewport: Viewport) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.resizes.observe(this.host);
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
  }

  /** A page hands back what it was told, perhaps in the middle of the next gesture, and that must move nothing. */
  wantViewport(viewport: Viewport | undefined): void {
    const key = viewport ? keyOf(viewport) : '';
    if (viewport && key !== this.lastViewport) this.wanted.viewport = viewport;
    this.lastViewport = key;
  }

  wantSlice(slice: string): void {
    this.wanted.slice = slice;
  }

  /** Call it after each update of the host, with what that changed. */
  settle(changed: { layout: boolean; selection: boolean }): void {
    const stage = this.host.renderRoot.querySelector<HTMLElement>('.viewport');
    // The camera also moves at the end of an update, when asking for another at once would make Lit warn.
    const redraw = () => queueMicrotask(() => this.host.requestUpdate());
    if (stage) this.camera ??= new ModelCamera(stage, redraw, this.rested);
    const [placed, before] = [this.wanted.viewport !== undefined, this.where];
    if (placed || this.wanted.slice !== undefined || changed.layout) this.measure();
    if (placed || !this.framed) return;
    const { selected } = this.subject();
    if (changed.selection && selected) this.camera?.reveal(selected);
    // A viewport that the page keeps, as in its address, must not go stale.
    if (this.host.viewport && this.where !== before) this.rested();
  }

  /** Call it at the end of a gesture. */
  readonly rested = (): void => {
    if (!this.camera || !this.framed) return;
    const { x, y, k } = this.camera.transform;
    const viewport = { x: Math.round(x) || 0, y: Math.round(y) || 0, k: Number(k.toPrecision(6)) };
    if (keyOf(viewport) === this.lastViewport) return;
    this.lastViewport = keyOf(viewport);
    this.tell(viewport);
  };

  private get where(): string | undefined {
    return this.camera && keyOf(this.camera.transform);
  }

  private measure(): void {
    const { camera, framed } = this;
    const { layout, selected, focused } = this.subject();
    const [before, keptInView] = [camera?.room.width, selected && (!framed || camera?.sees(selected))];
    if (!layout?.columns.length || !camera?.measure(layout)) return;
    const { viewport, slice } = this.wanted;
    this.framed = true;
    this.wanted = {};
    if (!framed) camera.steered = false;
    if (!framed || (!camera.steered && !selected && before !== camera.room.width)) camera.frame();
    if (viewport) camera.moveTo(viewport);
    const asked = slice === undefined ? undefined : layout.byName.get(slice);
    if (asked || viewport) camera.steered = true;
    const kept = asked ?? (viewport ? undefined : keptInView ? selected : framed ? undefined : focused);
    if (kept) camera.reveal(kept, kept === asked);
  }
}

function keyOf({ x, y, k }: Viewport): string {
  return [x, y, k].join();
}
