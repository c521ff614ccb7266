import { html } from 'lit';
import type { RunProgress } from '../../src/index';
import '../../src/elements/live-bar/live-bar';
import { recorded, waiting } from './recorded';

export default { title: 'Parts/Live bar' };

function bar(tone: RunProgress['tone'], expectedMillis?: number) {
  const source = recorded('transfers', { when: waiting });
  const { summary } = source.store;
  const progress = { done: 3, planned: 8, provisional: false, expectedMillis, tone };
  return html`<div>
    <rb-live-bar brief .summary=${summary} .progress=${progress} .now=${() => source.now()}></rb-live-bar>
  </div>`;
}

export const Passing = () => bar('passed', 45_000);
export const Retrying = () => bar('passedOnRetry', 45_000);
export const FailingWithNoEstimate = () => bar('failed');
