import { html } from 'lit';
import '../../src/elements/debugger/debugger';
import type { Debugging } from '../../src/generated/records';
import { pausedTransfer } from '../../src/testing/paused-transfer';

export default { title: 'Parts/Debugger' };

function bar(some?: Partial<Debugging>) {
  const source = pausedTransfer(some);
  const refuse = () => Promise.reject(new Error('A story has no application behind it.'));
  source.controls = {
    refusal: undefined,
    endsWithPage: false,
    keepRunning: false,
    cancel: refuse,
    keep: refuse,
  };
  return html`<div><rb-debug-bar .source=${source}></rb-debug-bar></div>`;
}

export const Paused = () => bar();
export const AboutToPause = () => bar({ pause: undefined, pausing: true });
export const Values = () =>
  html`<div><rb-debug-values class="card" .source=${pausedTransfer()}></rb-debug-values></div>`;
