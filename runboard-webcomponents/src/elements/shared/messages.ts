import { html, nothing } from 'lit';
import type { Counts } from '../../generated/records';
import { formatCount } from '../../view/format';
import { STATUS, type Tone } from '../../view/status';
import { icon } from './icons';

export function banner(tone: Tone, content: unknown, role?: 'alert' | 'status') {
  return html`<div class="banner ${tone}" role=${role ?? nothing}>
    ${icon('alert')}
    <div>${content}</div>
  </div>`;
}

export function loading(what: string) {
  return html`<p class="state loading" role="status">Loading ${what}…</p>`;
}

/** "3 of 12". */
export function progressText(counts: Counts): string {
  return `${formatCount(counts.total - counts.running - counts.noResult)} of ${formatCount(counts.total)}`;
}

export function progressBar(counts: Counts) {
  const finished = ['passed', 'passedOnRetry', 'failed', 'skipped'] as const;
  return html`<div
    class="progress"
    role="progressbar"
    aria-label="Tests finished"
    aria-valuetext=${progressText(counts)}
  >
    ${finished.map(
      (outcome) =>
        html`<span
          class=${STATUS[outcome].tone}
          .style=${`width:${(100 * counts[outcome]) / (counts.total || 1)}%`}
        ></span>`,
    )}
  </div>`;
}
