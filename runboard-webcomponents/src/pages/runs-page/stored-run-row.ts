import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { originText, runDuration } from '../../view/run-text';
import { lookOf, STATUS } from '../../view/status';
import { age, counts, mutedLine, partialChip } from './run-parts';

/** A line in the list of all stored runs. */
export function storedRunRow(run: RunSummary, href: string, now: number) {
  const { word, tone } = STATUS[lookOf(run)];
  const { checkout, tag, origin, environment } = run;
  const duration = isLive(run) ? '' : runDuration(run, now);
  return html`<li class="run">
    ${statusIcon(lookOf(run), false)}
    <div>
      <a class="name cut" href=${href}>${run.suite} <span class="toned ${tone}">${word}</span></a>
      ${mutedLine(checkout?.repository, checkout?.branch, tag, origin && originText(origin, run.runner), environment)}
    </div>
    <div class="result">
      <p>${counts(run)} ${partialChip(run)} ${run.ejected ? html`<span class="chip">archived</span>` : nothing}</p>
      ${mutedLine(run.firstFailure ?? run.reason)}
    </div>
    <div class="when time">
      <p>${age(run, now)}</p>
      <p>${duration ? `took ${duration}` : nothing}</p>
    </div>
  </li>`;
}
