import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { damaged, recorded, waiting } from './recorded';

export default { title: 'Details' };

const details = (source?: RunSource) => html`<rb-details .source=${source}></rb-details>`;

export const Failure = () => details(recorded('transfers'));
export const ResultAndBranches = () => details(recorded('transfers', { step: 'sends 30' }));
export const Table = () => details(recorded('statements', { test: 'Lists every movement', step: 'statement' }));
export const Waiting = () => details(recorded('transfers', { when: waiting }));
export const NotReached = () => details(recorded('transfers', { step: 'ledger balances' }));
export const NoStepSelected = () => details(recorded('statements'));
export const Loading = () => details();
export const Unreadable = () => details(damaged());
