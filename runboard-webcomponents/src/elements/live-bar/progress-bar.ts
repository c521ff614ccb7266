import { html } from 'lit';
import type { Outcome, RunProgress } from '../../generated/records';
import { doneText } from '../../view/progress-text';
import { STATUS } from '../../view/status';

const TROUBLE: Partial<Record<Outcome, string>> = { passedOnRetry: ', with retries', failed: ', with failures' };

/** The bar alone, in the colour that the server chose. */
export function progressBar(progress: RunProgress) {
  const { done, planned, provisional, tone } = progress;
  // With no total to go by, the bar fades out instead of ending.
  const extent = provisional
    ? 'width:100%;mask:linear-gradient(90deg,#000,#0000 80%)'
    : `width:${(100 * done) / (planned || 1)}%`;
  return html`<div
    class="progress"
    role="progressbar"
    aria-label="Tests finished"
    aria-valuetext="${doneText(progress)}${TROUBLE[tone] ?? ''}"
  >
    <span class=${STATUS[tone].tone} .style=${extent}></span>
  </div>`;
}
