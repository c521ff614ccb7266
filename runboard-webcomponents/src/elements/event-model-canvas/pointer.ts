import type { Card } from '../../view/canvas/cards';
import { cardAt, columnAt } from '../../view/canvas/in-view';
import type { Column, ModelLayout } from '../../view/canvas/layout';
import type { ModelCamera } from './model-camera';
import { FAR } from './scene';

/** What an event on the viewport happened over. From afar a slice has no element, so this goes by the layout. */
export function under(event: MouseEvent, layout: ModelLayout, camera: ModelCamera): { column?: Column; card?: Card } {
  const { transform } = camera;
  const target = event.target as Element;
  const heading = target.closest<HTMLElement>('.heading');
  // From afar a heading is wider than its column, and must not keep the pointer from the neighbours.
  if (heading && (event.type === 'click' || transform.k >= FAR))
    return { column: layout.columns[Number(heading.dataset.column)] };
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const [x, y] = transform.invert([event.clientX - left, event.clientY - top]);
  const column = columnAt(layout, x);
  return { column, card: column && target.closest('.note-card') ? cardAt(column, x, y) : undefined };
}
