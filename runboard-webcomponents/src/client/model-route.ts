import type { SliceFilter } from '../view/slice-filter';
import { withQuery } from './query';

/** The canvas, with all that the reader chose on it. */
export interface ModelRoute extends SliceFilter {
  page: 'event-model';
  model?: string;
  /** Absent for the newest. */
  run?: string;
  slice?: string;
  /** The identity of one of the slice's specifications. */
  spec?: string;
  q?: string;
  focus?: string;
  viewport?: { x: number; y: number; k: number };
}

export function parseModelRoute(search: URLSearchParams): ModelRoute {
  const text = (name: string) => search.get(name) || undefined;
  const [x = NaN, y = NaN, k = NaN] = text('at')?.split('_').map(Number) ?? [];
  return {
    page: 'event-model',
    model: text('model'),
    run: text('run'),
    slice: text('slice'),
    spec: text('spec'),
    q: text('q'),
    chapter: text('chapter'),
    specs: (['with', 'without'] as const).find((specs) => specs === text('specs')),
    hotspots: text('hotspots') === '1' || undefined,
    focus: text('focus'),
    viewport: Number.isFinite(x + y + k) && k > 0 ? { x, y, k } : undefined,
  };
}

export function modelRoutePath(route: ModelRoute): string {
  const { model, run, slice, spec, q, chapter, specs, hotspots, focus, viewport } = route;
  // Far along a large model, a rounded scale would land on another slice.
  const at = viewport && [Math.round(viewport.x), Math.round(viewport.y), Number(viewport.k.toPrecision(7))].join('_');
  const filter = { chapter, specs, hotspots: hotspots ? 1 : undefined };
  return withQuery('event-model', { model, run, slice, spec, q, ...filter, focus, at });
}
