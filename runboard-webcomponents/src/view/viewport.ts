/** A drawing's point p is at p × k + (x, y) on the screen. */
export interface Viewport {
  x: number;
  y: number;
  k: number;
}

/** How far a reader can zoom out and in. */
export const SCALE_LIMITS: [number, number] = [0.02, 2.5];
