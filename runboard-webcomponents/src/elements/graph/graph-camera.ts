import { NODE, type GraphLayout, type Point } from '../../view/graph-layout';
import { Camera } from '../shared/camera';

const MARGIN = 16;
/** Below this, names cannot be read. */
const LEGIBLE = 0.7;

/** Pans and zooms a graph's canvas inside a viewport. */
export class GraphCamera extends Camera {
  constructor(viewport: HTMLElement, canvas: HTMLElement) {
    super(viewport, ({ x, y, k }) => (canvas.style.transform = `translate(${x}px,${y}px) scale(${k})`));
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
    const { transform } = this;
    const [x, y] = transform.apply([node.x, node.y]);
    const inside = (at: number, size: number, room: number) =>
      Math.abs(at - room / 2) + (size * transform.k) / 2 <= room / 2;
    if (inside(x, NODE.width, this.viewport.clientWidth) && inside(y, NODE.height, this.viewport.clientHeight)) return;
    this.behaviour.translateTo(this.selection, node.x, node.y);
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
