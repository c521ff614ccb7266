import { html, nothing } from 'lit';
import type { Counts, TestCase } from '../../generated/records';
import { formatCount, formatName, formatSpan } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { STATUS } from '../../view/status';

const ROW_LENGTH = 300;

/** A test's name, its variant, why it failed or was skipped, its tools, and how long it took. */
export function testCells(test: TestCase, tools: unknown) {
  const whole = withoutTerminalCodes(test.message ?? '');
  const why = whole.length > ROW_LENGTH ? `${whole.slice(0, ROW_LENGTH)}…` : whole || test.errorType;
  // The name ends in the variant, where a narrow tree would cut it off.
  const { name, variant } = test;
  const shared = variant === undefined ? name : name.replace(` [${variant}]`, '');
  const message = [variant, why].filter(Boolean).join(' · ');
  const tone = test.outcome === 'failed' ? 'fail' : 'quiet';
  return html`<span class="words">
      <span class="cut name" title=${test.name}>${formatName(shared)}</span>
      ${message ? html`<span class="message toned ${tone}" title=${message}>${message}</span>` : nothing}
    </span>
    ${tools} <span class="time push">${formatSpan(test)}</span>`;
}

/** "3 of 40" for failures, after the lesser counts that a wide tree has room for. */
export function groupCounts(counts: Counts) {
  const lesser = (['running', 'noResult', 'skipped', 'passedOnRetry'] as const)
    .filter((outcome) => counts[outcome] > 0)
    .map((outcome) => {
      const { word, tone } = STATUS[outcome];
      return html`<span class="lesser toned ${tone}">${formatCount(counts[outcome])} ${word} </span>`;
    });
  const total = formatCount(counts.total);
  return html`<span class="time push">
    ${lesser}${
      counts.failed === 0
        ? total
        : html`<span class="toned fail">${formatCount(counts.failed)}</span> of ${total}
            <span class="verdict">failed</span>`
    }
  </span>`;
}
