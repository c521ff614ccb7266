// The npm package. Importing it defines the elements.
export { Details } from './elements/details/details';
export type { EventModelCanvas } from './elements/event-model-canvas/event-model-canvas';
export { DependencyGraph } from './elements/graph/graph';
export { Log } from './elements/log/log';
export { Replay } from './elements/replay/replay';
export { RunView } from './elements/run-view/run-view';
export type { ChoiceEvent, SelectEvent } from './elements/shared/events';
export { Timeline } from './elements/timeline/timeline';
export { Trace } from './elements/trace/trace';
export type * from './generated/records';
export type { RunControls, RunSource } from './model/run-source';
export { RunStore } from './model/run-store';
export { LiveConsole } from './pages/live-console/live-console';
export { openRecording } from './replay/open-recording';
export type { Player } from './replay/player';
export { RecordingSource } from './replay/recording-source';
export type { RunChoice } from './view/selection';
export { selectionOf, type SharedSelection } from './view/shared-selection';
export type { Viewport } from './view/viewport';

/** Defines `rb-event-model-canvas`, which a page that shows only runs does not have to load. */
export async function loadEventModelCanvas() {
  return (await import('./elements/event-model-canvas/event-model-canvas')).EventModelCanvas;
}
