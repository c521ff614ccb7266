import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { damaged, queued, recorded, waiting } from './recorded';

export default { title: 'Run view' };

const view = (source?: RunSource) => html`<rb-run-view .source=${source}></rb-run-view>`;

export const Failed = () => view(recorded('transfers'));
export const Passed = () => view(recorded('statements'));
export const Queued = () => view(recorded('transfers', { when: queued }));
export const Running = () => view(recorded('transfers', { when: waiting }));
export const Cancelled = () => view(recorded('cancelled'));
export const Orphaned = () => view(recorded('orphaned'));
export const Loading = () => view();
export const Unreadable = () => view(damaged());
