import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import type { Viewport } from '../../view/viewport';

/** Pans and zooms by drag, wheel and pinch. */
export class Camera {
  /** Whether the reader has moved it; from then on, live updates leave it alone. */
  steered = false;

  protected readonly behaviour = zoom<HTMLElement, unknown>();
  protected readonly selection: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    protected readonly viewport: HTMLElement,
    moved: (to: Viewport, byHand: boolean) => void,
  ) {
    this.behaviour.clickDistance(4).on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) this.steered = true;
      moved(transform, !!sourceEvent);
    });
    this.selection = select(viewport).call(this.behaviour).on('dblclick.zoom', null);
  }

  get transform(): ZoomTransform {
    return zoomTransform(this.viewport);
  }

  limitScale(least: number, most: number): void {
    this.behaviour.scaleExtent([least, most]);
  }

  moveTo({ x, y, k }: Viewport): void {
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(k));
  }
}
