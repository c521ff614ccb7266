import { html } from 'lit';
import type { RunSource } from '../../src/index';
import { found, recorded } from './recorded';

export default { title: 'Parts/Failure card' };

function card({ store: { detail } }: RunSource) {
  const failure = found('failure', detail?.steps.get(detail.attempts[0]?.failedStep)?.failure);
  return html`<rb-failure-card .failure=${failure}></rb-failure-card>`;
}

export const Assertion = () => card(recorded('transfers'));
export const Exception = () => card(recorded('statements', { test: 'Prints on request' }));
