import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { damaged, queued, recorded, waiting } from './recorded';

export default { title: 'Timeline' };

const timeline = (source?: RunSource) => html`<rb-timeline .source=${source}></rb-timeline>`;

export const Failed = () => timeline(recorded('transfers'));
export const Passed = () => timeline(recorded('statements', { test: 'Keeps a running balance' }));
export const Running = () => timeline(recorded('transfers', { test: 'Settles both sides', when: waiting }));
export const Cancelled = () => timeline(recorded('cancelled'));
export const Unfinished = () => timeline(recorded('orphaned'));
export const Empty = () => timeline(recorded('transfers', { when: queued }));
export const Loading = () => timeline();
export const Unreadable = () => timeline(damaged());
