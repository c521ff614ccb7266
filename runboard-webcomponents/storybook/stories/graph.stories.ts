import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { damaged, recorded, waiting } from './recorded';

export default { title: 'Graph' };

const graph = (source?: RunSource) => html`<rb-graph .source=${source}></rb-graph>`;

export const Failed = () => graph(recorded('transfers'));
export const Passed = () => graph(recorded('transfers', { test: 'Is idempotent' }));
export const Running = () => graph(recorded('transfers', { test: 'Settles both sides', when: waiting }));
export const NoEdgesYet = () => graph(recorded('transfers', { when: (_, detail) => (detail?.steps.shape ?? 0) > 3 }));
export const Loading = () => graph();
export const Unreadable = () => graph(damaged());
