import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { NODE, type GraphLayout, type Point } from '../../view/graph-layout';

const MARGIN = 16;
/** Below this, names cannot be read. */
const LEGIBLE = 0.7;

/** Pans and zooms a canvas inside a viewport. */
export class Camera {
  /** Whether the reader has moved it; from then on, live updates leave it alone. */
  steered = false;

  private readonly behaviour = zoom<HTMLElement, unknown>().scaleExtent([0.02, 2.5]);
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    private readonly viewport: HTMLElement,
    canvas: HTMLElement,
  ) {
    this.behaviour.clickDistance(4).on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      canvas.style.transform = `translate(${transform.x}px,${transform.y}px) scale(${transform.k})`;
      if (sourceEvent) this.steered = true;
    });
    this.selection = select(viewport).call(this.behaviour).on('dblclick.zoom', null);
  }

  zoomBy(factor: number): void {
    this.steered = true;
    this.behaviour.scaleBy(this.selection, factor);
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
    const transform = zoomTransform(this.viewport);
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
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(scale));
  }
}
