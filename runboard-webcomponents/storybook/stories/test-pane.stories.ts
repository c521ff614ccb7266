import { html } from 'lit';
import { selectionOf, type RunSource } from '../../src/index';
import { queued, recorded } from './recorded';

export default { title: 'Parts/Test pane' };

function pane(source: RunSource) {
  const { attempt, step } = selectionOf(source);
  return html`<rb-test-pane .source=${source} .attempt=${attempt?.id} .step=${step?.id}></rb-test-pane>`;
}

export const Failed = () => pane(recorded('transfers'));
export const PassedOnRetry = () => pane(recorded('statements', { test: 'Prints on request' }));
export const NotStarted = () => pane(recorded('transfers', { when: queued }));
