import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { REVIEW_CLASSES, reviewer } from '../../view/review-text';
import { hasEdits, originText, replicaText, runDuration } from '../../view/run-text';
import { lookOf, STATUS } from '../../view/status';
import type { BoardControls } from './board-controls';
import { age, counts, mutedLine, partialChip, rebuildChip } from './run-parts';

function reviewLine({ standing }: RunSummary) {
  const { review, lapsed } = standing ?? {};
  if (!review) return mutedLine(lapsed && 'Its review is out of date.');
  return html`<p class="cut" title=${review.note || nothing}>
    <strong>${REVIEW_CLASSES[review.verdict]}</strong>
    <span class="muted">${[reviewer(review), review.note].filter(Boolean).join(': ')}</span>
  </p>`;
}

/** One run of an expanded suite. */
export function runCard(run: RunSummary, controls: BoardControls) {
  const now = controls.now();
  const duration = isLive(run) ? '' : runDuration(run, now);
  const { branch, commit, path } = run.checkout ?? {};
  const where = [branch, commit, hasEdits(run.checkout) && 'uncommitted changes', path].filter(Boolean).join('\n');
  return html`<li class="run card">
    <div class="row">
      <a class="name cut" href=${controls.href(run)} title=${where || nothing}
        >${statusIcon(lookOf(run), false)} ${STATUS[lookOf(run)].word}${branch ? ` · ${branch}` : ''}</a
      >
      ${partialChip(run)} ${rebuildChip(controls.isBeforeRebuild(run))}
      ${run.tag ? html`<span class="chip" title="Tag: ${run.tag}">${run.tag}</span>` : nothing}
    </div>
    <p>${counts(run)}</p>
    <p class="time">${age(run, now)}${duration ? ` · took ${duration}` : ''}</p>
    ${mutedLine(run.origin && originText(run.origin, run.runner), replicaText(run))} ${mutedLine(run.reason)}
    ${reviewLine(run)}
    <div class="row exports">
      ${controls.exports(run)}
      <span class="row push">${controls.cancel(run)} ${controls.eject(run)}</span>
    </div>
  </li>`;
}
