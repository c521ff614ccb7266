import { html } from 'lit';
import '../../src/elements/code/code';
import type { RunSource } from '../../src/index';
import { damaged, queued, recorded, waiting } from './recorded';

export default { title: 'Code' };

const code = (source?: RunSource) => html`<rb-code .source=${source}></rb-code>`;

export const Failed = () => code(recorded('transfers'));
export const Loop = () => code(recorded('statements', { test: 'Keeps a running balance' }));
export const Running = () => code(recorded('transfers', { test: 'Settles both sides', when: waiting }));
export const WithBreakpoints = () => html`<rb-code .source=${recorded('transfers')} .breakpoints=${[]}></rb-code>`;
export const Empty = () => code(recorded('transfers', { when: queued }));
export const Loading = () => code();
export const Unreadable = () => code(damaged());
