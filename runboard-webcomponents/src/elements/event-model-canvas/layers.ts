import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Column } from '../../view/canvas/layout';
import type { Viewport } from '../../view/viewport';
import { drawing } from './drawing';
import { headingId, sliceHeadings } from './headings';
import { FAR, heightScale, type Scene } from './scene';
import { stateBars } from './state-bars';

/** Everything that pans. Within the drawn part, a pan changes only the three layers' offsets, and repaints none. */
export function layers(scene: Scene, { x, y, k }: Viewport, room: number) {
  const { layout, drawn, columns, states, found, near, selected, focused, active, pointed } = scene;
  const colours = [layout, drawn.left, drawn.right, k, states, found, near];
  const span = `left:${drawn.left * k}px;width:${(drawn.right - drawn.left) * k}px`;
  const dense = columns.length > 300;
  const bars = (marked: boolean) =>
    guard(colours, () => stateBars(scene, columns, drawn, dense ? 0 : Math.min(40, 3 / k), marked));
  const outline = (look: string, column: Column | undefined) =>
    column
      ? html`<div
          class="outline ${look}"
          .style=${`left:${column.left * k}px;width:${(column.right - column.left) * k}px`}
        ></div>`
      : nothing;
  const across = `translate:${Math.round(x)}px 0`;
  return html`<div class="layer ${k < FAR ? 'distant' : ''}" .style=${across}>
      <div class="wash" .style=${span}>${bars(false)}</div>
      ${outline('pointed', pointed)} ${outline('chosen', selected)}
    </div>
    <div class="layer" .style=${`translate:${Math.round(x)}px ${Math.round(y)}px`}>
      ${drawing(scene, heightScale(k, layout.height, room))}
    </div>
    <div
      class="header"
      role="listbox"
      tabindex="0"
      aria-label="Slices"
      aria-orientation="horizontal"
      aria-activedescendant=${active ? headingId(active) : nothing}
    >
      <div class="layer" .style=${across}>
        ${k < FAR ? html`<div class="strip ${dense ? 'dense' : ''}" .style=${span}>${bars(true)}</div>` : nothing}
        ${guard([...colours, selected, focused, active, pointed, scene.passed], () => sliceHeadings(scene))}
      </div>
    </div>`;
}
