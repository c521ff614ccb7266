import { html, nothing } from 'lit';
import type { Router } from '../../client/router';
import { statusIcon } from '../../elements/shared/icons';
import type { RunSummary } from '../../generated/records';
import { formatAge, formatMoment, formatName } from '../../view/format';
import { commitText, hasEdits, originText, runDuration } from '../../view/run-text';
import { lookOf, STATUS } from '../../view/status';
import { counts, mutedLine, partialChip } from '../runs-page/run-parts';
import { publicationProblem, standingParts } from './standing-cell';

export interface Column {
  name: string;
  label: string;
  /** What `api/runs` calls the order by this column. */
  sort?: string;
}

export const COLUMNS: Column[] = [
  { name: 'status', label: 'Status', sort: 'status' },
  { name: 'suite', label: 'Suite', sort: 'suite' },
  { name: 'result', label: 'Result', sort: 'failures' },
  { name: 'standing', label: 'Decision' },
  { name: 'took', label: 'Duration', sort: 'duration' },
  { name: 'when', label: 'Time', sort: 'time' },
];

/** Tells a row from its neighbours, for those who hear it. */
export function runName(run: RunSummary, now: number): string {
  const parts = [formatName(run.suite), run.origin?.label, STATUS[lookOf(run)].word, formatMoment(run.openedAt, now)];
  return parts.filter(Boolean).join(', ');
}

/** One cell for each of {@link COLUMNS}. */
export function runCells(run: RunSummary, router: Router, now: number) {
  const { word, tone } = STATUS[lookOf(run)];
  const { suite, checkout, release, tag, origin, environment, variant } = run;
  const repository = checkout?.repository ?? checkout?.path;
  const listedAt = origin?.importedAt ?? run.openedAt;
  const labelled = origin?.label.endsWith(`[${variant ?? ''}]`);
  const kind = run.standing?.failureKind;
  const commit = release?.commit ?? checkout?.commit;
  return html`<td class="status" role="cell">
      ${statusIcon(lookOf(run), false)} <span class="toned ${tone}">${word}</span>
    </td>
    <td class="suite" role="cell">
      <div class="line">
        <a class="name cut" href=${router.runFromHere(run.id)}>${formatName(suite)}</a>

        ${mutedLine(origin && originText(origin, run.runner), !labelled && variant, tag)}
      </div>
      <div class="line">
        ${mutedLine(checkout?.repository, checkout?.branch, release?.version, commitText(commit, hasEdits(checkout)), environment)}
        <a
          class="trends"
          href=${router.href({ page: 'history/suite', suite, repository })}
          aria-label="Trends of ${suite}"
          >Trends</a
        >
      </div>
    </td>
    <td class="result" role="cell">
      <p>
        ${counts(run)} ${kind ? html`<span class="chip">${kind}</span>` : nothing} ${partialChip(run)}
        ${run.ejected ? html`<span class="chip">archived</span>` : nothing}
      </p>
      ${mutedLine(run.firstFailure ?? run.reason)} ${publicationProblem(run.standing)}
    </td>
    <td class="standing" role="cell">${standingParts(run.standing)}</td>
    <td class="took time" role="cell">${runDuration(run, now)}</td>
    <td class="when time" role="cell">
      <time title=${new Date(listedAt).toLocaleString()}>${formatAge(now - listedAt)}</time>
    </td>`;
}
