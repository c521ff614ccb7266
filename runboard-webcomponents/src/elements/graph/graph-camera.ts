import { NODE, type GraphLayout, type Point } from '../../view/graph-layout';
import type { Viewport } from '../../view/viewport';
import type { Camera } from '../shared/camera';

const MARGIN = 16;
/** Below this, names cannot be read. */
const LEGIBLE = 0.7;
const SCALE = { least: 0.02, most: 2.5 };

/** Pans and zooms a graph's canvas inside a viewport. */
export class GraphCamera {
  /** Whether the reader has moved it; from then on, live updates leave it alone. */
  steered = false;

  private view: Viewport = { x: 0, y: 0, k: 1 };
  private gestures: Camera | undefined;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly canvas: HTMLElement,
  ) {}

  /** Fetches the code for drag, wheel and pinch. It weighs as much as the layout's, and showing a graph needs none. */
  async takeGestures(): Promise<void> {
    const { Camera } = await import('../shared/camera');
    if (this.gestures) return;
    this.gestures = new Camera(this.viewport, (to, byHand) => {
      this.steered ||= byHand;
      this.draw(to);
    });
    this.gestures.limitScale(SCALE.least, SCALE.most);
    this.moveTo(this.view);
  }

  zoomBy(factor: number): void {
    const { x, y, k } = this.view;
    const middle = { x: (this.viewport.clientWidth / 2 - x) / k, y: (this.viewport.clientHeight / 2 - y) / k };
    this.steered = true;
    this.centreOn(middle, Math.min(SCALE.most, Math.max(SCALE.least, k * factor)));
  }

  fit(layout: GraphLayout): void {
    this.steered = true;
    this.place(layout, this.scaleToFit(layout));
  }

  /** Shows the whole if it stays legible, and else the part around `focus`. */
  frame(layout: GraphLayout, focus: Point | undefined): void {
    const scale = this.scaleToFit(layout);
    this.place(layout, Math.max(scale, LEGIBLE), focus);
  }

  /** Centres a node unless it is in view. */
  reveal(node: Point): void {
    const { x, y, k } = this.view;
    const { clientWidth, clientHeight } = this.viewport;
    const inside = (at: number, size: number, room: number) => Math.abs(at - room / 2) + (size * k) / 2 <= room / 2;
    if (inside(x + node.x * k, NODE.width, clientWidth) && inside(y + node.y * k, NODE.height, clientHeight)) return;
    this.centreOn(node, k);
  }

  private centreOn({ x, y }: Point, k: number): void {
    this.moveTo({ x: this.viewport.clientWidth / 2 - x * k, y: this.viewport.clientHeight / 2 - y * k, k });
  }

  private moveTo(to: Viewport): void {
    if (this.gestures) this.gestures.moveTo(to);
    else this.draw(to);
  }

  private draw(view: Viewport): void {
    this.view = view;
    this.canvas.style.transform = `translate(${view.x}px,${view.y}px) scale(${view.k})`;
  }

  private scaleToFit({ width, height }: GraphLayout): number {
    const { clientWidth, clientHeight } = this.viewport;
    return Math.max(0.001, Math.min(1, (clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height));
  }

  private place({ width, height }: GraphLayout, scale: number, focus: Point = { x: 0, y: 0 }): void {
    const offset = (at: number, size: number, room: number) =>
      Math.round(Math.min(MARGIN, Math.max(room / 2 - at * scale, room - MARGIN - size * scale)));
    const x = offset(focus.x, width, this.viewport.clientWidth);
    const y = offset(focus.y, height, this.viewport.clientHeight);
    this.moveTo({ x, y, k: scale });
  }
}
