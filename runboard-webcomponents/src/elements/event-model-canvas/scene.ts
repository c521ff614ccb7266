import type { SliceState } from '../../generated/records';
import type { Card } from '../../view/canvas/cards';
import { columnAt, within } from '../../view/canvas/in-view';
import type { Column, Extent, ModelLayout } from '../../view/canvas/layout';
import { SLICE_STATE } from '../../view/slice-state';
import type { Viewport } from '../../view/viewport';

/** The heights of the chapters' band, and of that with the slices' headings. Neither is zoomed. */
export const CHAPTERS = 26;
export const HEADER = CHAPTERS + 58;
/** Below this scale a card is only a patch of colour. */
export const FAR = 0.36;
/** Below this scale a card drops its small print for a larger name. */
export const MIDWAY = 0.81;
const STRIDE = 320;
const WIDE = 280;

/** From afar only the width shrinks further, so that a long model keeps its lanes and does not become a line. */
export function heightScale(k: number, height: number, room: number): number {
  return k >= FAR ? k : Math.max(k, Math.min(FAR, (room - HEADER) / height));
}

/** What the parts of the canvas are drawn from. */
export interface Scene {
  layout: ModelLayout;
  /** The part of the layout that is drawn: what is in view, and a margin. */
  drawn: Extent;
  columns: Column[];
  k: number;
  /** How much of the model is off to the left, in pixels, while a wide column is cut by that edge. Else 0. */
  passed: number;
  states: ReadonlyMap<string, SliceState>;
  found: ReadonlySet<string> | undefined;
  selected: Column | undefined;
  focused: Column | undefined;
  /** The indexes of the columns that stand out, while one is focused. */
  near: ReadonlySet<number> | undefined;
  /** Where the keyboard is. */
  active: Column | undefined;
  /** Where the pointer is, or else the keyboard while it is in use. */
  pointed: Column | undefined;
  pointedCard: Card | undefined;
}

/** The drawn part moves in strides, so that most frames of a pan draw nothing new. */
export function drawnPart(layout: ModelLayout, { x, k }: Viewport, room: number) {
  const start = Math.floor(-x / STRIDE) * STRIDE - STRIDE / 4;
  const drawn = { left: start / k, right: (start + room + 1.5 * STRIDE) / k };
  const cut = k < FAR ? undefined : columnAt(layout, -x / k);
  const passed = cut && (cut.right - cut.left) * k > WIDE ? Math.round(-x) : 0;
  return { k, passed, drawn, columns: within(layout.columns, drawn) };
}

export function isFaded({ near }: Scene, index: number): boolean {
  return near !== undefined && !near.has(index);
}

export function toneOf(scene: Scene, { slice }: Column): string {
  const state = scene.states.get(slice.name);
  return state ? SLICE_STATE[state].tone : 'quiet';
}
