import type { Column, ModelLayout } from '../../view/canvas/layout';
import { ZOOM_STEP, type ModelCamera } from './model-camera';

const PAGE = 10;
const NUDGE = 80;

interface Controls {
  layout: ModelLayout;
  camera: ModelCamera;
  active: Column;
  moveTo: (column: Column) => void;
  open: (column: Column) => void;
  toggleFocus: (column: Column) => void;
}

/** What a key does on the canvas, if anything. */
export function actionOf(event: KeyboardEvent, controls: Controls): (() => void) | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const { layout, camera, active, moveTo, open, toggleFocus } = controls;
  const step = (by: number) => () =>
    moveTo(layout.columns[Math.max(0, Math.min(layout.columns.length - 1, active.index + by))] ?? active);
  const actions: Record<string, () => void> = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    PageUp: step(-PAGE),
    PageDown: step(PAGE),
    Home: step(-Infinity),
    End: step(Infinity),
    ArrowUp: () => camera.panBy(0, -NUDGE),
    ArrowDown: () => camera.panBy(0, NUDGE),
    Enter: () => open(active),
    ' ': () => open(active),
    '+': () => camera.zoomAbout(active, ZOOM_STEP),
    '=': () => camera.zoomAbout(active, ZOOM_STEP),
    '-': () => camera.zoomAbout(active, 1 / ZOOM_STEP),
    '0': () => camera.fit(),
    f: () => toggleFocus(active),
    F: () => toggleFocus(active),
  };
  return actions[event.key];
}
