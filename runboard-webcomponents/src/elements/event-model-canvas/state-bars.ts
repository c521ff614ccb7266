import { html, svg } from 'lit';
import type { Column, Extent } from '../../view/canvas/layout';
import { boxPath, pathsByLook } from '../../view/canvas/paths';
import { isFaded, toneOf, type Scene } from './scene';

/** Where a pixel holds several slices, the later of these shows. */
const PAINT_ORDER = ['faded', 'quiet', 'pass', 'active', 'warn', 'drift', 'fail', 'spot', 'match'];

/**
 * A bar for each column in the colour of its state, stretched over the parent. With `marked`, hotspots and found
 * slices are marked beneath.
 *
 * @param gap between bars, in the layout's units
 */
export function stateBars(scene: Scene, columns: Column[], { left, right }: Extent, gap: number, marked: boolean) {
  const bar = (top: number, height: number) => (column: Column) =>
    boxPath(column.left - left + gap / 2, top, column.right - column.left - gap, height);
  const look = (column: Column) => (isFaded(scene, column.index) ? 'faded' : toneOf(scene, column));
  const paths = pathsByLook(columns, look, bar(0, marked ? 7 : 10));
  if (marked) {
    const markOf = ({ slice }: Column) => (scene.found?.has(slice.name) ? 'match' : slice.hotspots[0] ? 'spot' : '');
    paths.push(...pathsByLook(columns.filter(markOf), markOf, bar(8, 2)));
  }
  paths.sort(([a], [b]) => PAINT_ORDER.indexOf(a) - PAINT_ORDER.indexOf(b));
  return html`<svg class="bars" viewBox="0 0 ${right - left} 10" preserveAspectRatio="none" aria-hidden="true">
    ${paths.map(([tone, path]) => svg`<path class=${tone} d=${path}></path>`)}
  </svg>`;
}
