import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { ModelCamera } from './model-camera';
import type { Scene } from './scene';
import { stateBars } from './state-bars';

/** The whole model as a strip of its states, with a frame around what is in view. The keyboard has the slices' list. */
export function minimap(scene: Scene, camera: ModelCamera, rested: () => void) {
  const { layout, states, found, near } = scene;
  const { x, k } = camera.transform;
  const percent = (pixels: number) => Math.min(100, (100 * pixels) / k / layout.width);
  const move = (event: PointerEvent) => {
    const map = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown' && event.button === 0) map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const { left, width } = map.getBoundingClientRect();
    camera.centreOn(((event.clientX - left) / width) * layout.width);
  };
  const gap = layout.columns.length > 80 ? 0 : Math.min(40, layout.width / 150);
  return html`<div
    class="minimap ${gap === 0 ? 'dense' : ''}"
    role="img"
    aria-label="Minimap"
    title="Click or drag to move"
    .style=${`max-width:${Math.max(90, 28 * layout.columns.length)}px`}
    @pointerdown=${move}
    @pointermove=${move}
    @lostpointercapture=${rested}
  >
    ${guard([layout, states, found, near], () => stateBars(scene, layout.columns, { left: 0, right: layout.width }, gap, true))}
    <div class="frame" .style=${`left:${percent(-x)}%;width:${percent(camera.room.width)}%`}></div>
  </div>`;
}
