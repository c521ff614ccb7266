/** A drawing's point p is at p × k + (x, y) on the screen. */
export interface Viewport {
  x: number;
  y: number;
  k: number;
}
