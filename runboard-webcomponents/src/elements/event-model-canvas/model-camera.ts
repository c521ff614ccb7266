import { zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { Extent, ModelLayout } from '../../view/canvas/layout';
import type { Viewport } from '../../view/viewport';
import { Camera } from '../shared/camera';
import { FAR, heightScale, HEADER } from './scene';

/** Below this, a card's name is under 10.5 pixels. */
const LEGIBLE = 0.555;
/** A first view that cannot show everything gives up a little size for another slice or two. */
const ROOMY = 0.9;
const CLOSEST = 2;
export const ZOOM_STEP = 1.3;
const PEEK = 32;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** A camera that cannot leave the model, or zoom out past the whole of it. */
export class ModelCamera extends Camera {
  /** The viewport's size. Measuring it during a pan would force a layout in every frame. */
  room = { width: 0, height: 0 };
  private size = { width: 1, height: 1 };
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    viewport: HTMLElement,
    moved: () => void,
    private readonly rested: () => void,
  ) {
    super(viewport, moved);
    this.behaviour
      .extent(() => [
        [0, HEADER],
        [this.room.width, this.room.height],
      ])
      .constrain((to) => this.confined(to))
      .filter((event: MouseEvent) => (event instanceof WheelEvent ? !isSideways(event) : !event.button))
      .on('end', ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && this.steered) rested();
      });
    viewport.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
  }

  /** Takes in a new layout or a new size of the viewport, and says whether there is room to draw in. */
  measure({ width, height }: ModelLayout): boolean {
    this.room = { width: this.viewport.clientWidth, height: this.viewport.clientHeight };
    this.size = { width: Math.max(1, width), height };
    if (this.room.width === 0 || this.room.height <= HEADER) return false;
    this.behaviour.scaleExtent([Math.min(FAR, this.scaleFor(this.size.width)), CLOSEST]);
    this.moveTo(this.transform);
    return true;
  }

  override moveTo(to: Viewport): void {
    if (Number.isFinite(to.x + to.y + to.k)) super.moveTo(this.confined(to));
  }

  /** Zooms about a column if that is in view, so that it stays there. */
  zoomAbout(column: Extent | undefined, factor: number): void {
    const { x, k } = this.transform;
    const at = column && this.sees(column) ? x + ((column.left + column.right) / 2) * k : this.room.width / 2;
    this.steered = true;
    this.behaviour.scaleBy(this.selection, factor, [at, HEADER]);
  }

  panBy(right: number, down: number): void {
    const { x, y, k } = this.transform;
    this.steered = true;
    this.moveTo({ x: x - right, y: y - down, k });
  }

  /** Shows the whole if it stays legible, and else the start. */
  frame(): void {
    const whole = this.scaleFor(this.size.width);
    this.moveTo({ x: 0, y: HEADER, k: whole >= LEGIBLE ? whole : this.readable });
  }

  fit(): void {
    this.steered = true;
    this.moveTo({ x: 0, y: HEADER, k: this.scaleFor(this.size.width) });
  }

  /** Shows all of `wanted` if its cards stay cards, and else the part around `centre`. */
  fitAround(wanted: Extent, centre: Extent): void {
    const scale = this.scaleFor(wanted.right - wanted.left);
    const { left, right } = scale >= FAR ? wanted : centre;
    this.centreOn((left + right) / 2, scale >= FAR ? scale : this.readable);
  }

  centreOn(at: number, k = this.transform.k): void {
    this.steered = true;
    this.moveTo({ x: this.room.width / 2 - at * k, y: this.transform.y, k });
  }

  sees({ left, right }: Extent): boolean {
    const { x, k } = this.transform;
    return x + left * k >= -1 && x + right * k <= this.room.width + 1;
  }

  /** Brings a column into view: by a short pan if it is near, and else to the middle. */
  reveal(column: Extent, legibly = false): void {
    const { x, y, k } = this.transform;
    const [left, right, room] = [x + column.left * k, x + column.right * k, this.room.width];
    if (legibly && k < FAR) this.centreOn((column.left + column.right) / 2, this.readable);
    else if (this.sees(column)) return;
    else if (right < -room / 2 || left > 1.5 * room || right - left > room - 2 * PEEK)
      this.centreOn((column.left + column.right) / 2);
    else this.moveTo({ x: x + (left < 0 ? PEEK - left : room - PEEK - right), y, k });
  }

  /** A scale that shows all the lanes, if that is legible. */
  private get readable(): number {
    return clamp(this.scaleFor(1), LEGIBLE, ROOMY);
  }

  private scaleFor(width: number): number {
    return Math.min(1, this.room.width / width, (this.room.height - HEADER) / this.size.height);
  }

  private confined(to: Viewport) {
    const k = clamp(to.k, ...this.behaviour.scaleExtent());
    const height = this.size.height * heightScale(k, this.size.height, this.room.height);
    const x = clamp(to.x, Math.min(0, this.room.width - this.size.width * k), 0);
    return zoomIdentity.translate(x, clamp(to.y, Math.min(HEADER, this.room.height - height), HEADER)).scale(k);
  }

  private onWheel(event: WheelEvent): void {
    if (!isSideways(event)) return;
    event.preventDefault();
    this.panBy((event.deltaX || event.deltaY) * (event.deltaMode ? 20 : 1), 0);
    clearTimeout(this.resting);
    this.resting = setTimeout(this.rested, 150);
  }
}

function isSideways({ deltaX, deltaY, shiftKey, ctrlKey }: WheelEvent): boolean {
  return !ctrlKey && (shiftKey || Math.abs(deltaX) > Math.abs(deltaY));
}
