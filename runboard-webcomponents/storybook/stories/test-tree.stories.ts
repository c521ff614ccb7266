import { html } from 'lit';
import { recorded, waiting } from './recorded';

export default { title: 'Parts/Test tree' };

export const Finished = () => html`<rb-test-tree .source=${recorded('transfers')}></rb-test-tree>`;
export const Running = () => html`<rb-test-tree .source=${recorded('transfers', { when: waiting })}></rb-test-tree>`;
export const Filtered = () => html`<rb-test-tree .source=${recorded('transfers')} status="failed"></rb-test-tree>`;
export const NoMatch = () => html`<rb-test-tree .source=${recorded('transfers')} q="mortgage"></rb-test-tree>`;
