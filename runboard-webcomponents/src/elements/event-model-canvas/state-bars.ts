import { html, svg } from 'lit';
import type { Column, Extent } from '../../view/canvas/layout';
import { boxPath, pathsByLook } from '../../view/canvas/paths';
import { isFaded, toneOf, type Scene } from './scene';

/** Where a pixel holds several slices, the later of these shows. */
const PAINT_ORDER = ['faded', 'quiet', 'pass', 'active', 'warn', 'drift', 'fail', 'spot', 'match'];

/** What needs attention stands taller, so that colour is not the only sign. */
const TOPS: Record<string, number> = { fail: 0, drift: 1.5, warn: 2.5, active: 2.5 };

/**
 * A bar for each column in the colour of its state, stretched over the parent. With `marked`, hotspots and found
 * slices are marked beneath.
 *
 * @param gap between bars, in the layout's units
 */
export function stateBars(scene: Scene, columns: Column[], { left, right }: Extent, gap: number, marked: boolean) {
  const bar = (span: Extent, top: number, bottom: number) =>
    boxPath(span.left - left + gap / 2, top, span.right - span.left - gap, bottom - top);
  const look = (column: Column) => (isFaded(scene, column.index) ? 'faded' : toneOf(scene, column));
  const runs: (Extent & { tone: string })[] = [];
  for (const column of columns) {
    const [last, tone] = [runs.at(-1), look(column)];
    if (gap === 0 && last?.tone === tone) last.right = column.right;
    else runs.push({ left: column.left, right: column.right, tone });
  }
  const paths = pathsByLook(
    runs,
    ({ tone }) => tone,
    (run) => (marked ? bar(run, TOPS[run.tone] ?? 3.5, 7) : bar(run, 0, 10)),
  );
  if (marked) {
    const markOf = ({ slice }: Column) => (scene.found?.has(slice.name) ? 'match' : slice.hotspots[0] ? 'spot' : '');
    paths.push(...pathsByLook(columns.filter(markOf), markOf, (column) => bar(column, 8, 10)));
  }
  paths.sort(([a], [b]) => PAINT_ORDER.indexOf(a) - PAINT_ORDER.indexOf(b));
  return html`<svg class="bars" viewBox="0 0 ${right - left} 10" preserveAspectRatio="none" aria-hidden="true">
    ${paths.map(([tone, path]) => svg`<path class=${tone} d=${path}></path>`)}
  </svg>`;
}
