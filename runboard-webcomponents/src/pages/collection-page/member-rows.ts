import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Router } from '../../client/router';
import { statusIcon } from '../../elements/shared/icons';
import type { CatalogEntry, RunSummary, TestCase } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { formatSpan } from '../../view/format';
import { lookIn, STATUS } from '../../view/status';

interface Row {
  key: string;
  entry: CatalogEntry;
  variant?: string;
  test?: TestCase;
}

const keyOf = (scenario: string, variant = '') => `${scenario}\n${variant}`;

/** A row for each member and variant, with its test in the run where it has one. */
export function memberRows(
  members: CatalogEntry[],
  run: RunSummary | undefined,
  tests: readonly TestCase[],
  router: Router,
) {
  const byKey = new Map(tests.map((test) => [keyOf(test.identity, test.variant), test]));
  const rows = members.flatMap((entry) =>
    (entry.variants.length > 0 ? entry.variants.map(({ name }) => name) : [undefined]).map((variant): Row => {
      const key = keyOf(entry.id, variant);
      return { key, entry, variant, test: byKey.get(key) };
    }),
  );
  return html`<ul class="card" aria-label="Scenarios">
    ${repeat(
      rows,
      ({ key }) => key,
      (row) => guard([row.entry, row.test, run?.id, run?.status], () => memberRow(row, run, router)),
    )}
  </ul>`;
}

function memberRow({ entry, variant, test }: Row, run: RunSummary | undefined, router: Router) {
  const trouble = entry.problem ?? (test?.outcome === 'passed' ? undefined : test?.message);
  return html`<li class="member">
    ${statusIcon(test ? lookIn(run, test.outcome) : 'noResult', false)}
    <span class="row">
      <span class="muted">${entry.feature}</span>
      ${test && run ? html`<a href=${router.href({ page: 'run', run: run.id, choice: { test: test.id } })}>${entry.name}</a>` : entry.name}
      ${variant === undefined ? nothing : html`<span class="chip">${variant}</span>`}
    </span>
    <span class="time">${stateText(entry, test, run)}</span>
    ${trouble ? html`<p class="cut ${entry.problem || test?.outcome === 'failed' ? 'toned fail' : 'muted'}" title=${trouble}>${trouble}</p>` : nothing}
  </li>`;
}

function stateText(entry: CatalogEntry, test: TestCase | undefined, run: RunSummary | undefined): string {
  if (!test || !run) return !entry.allowed ? 'not allowed here' : run ? 'not in this run' : 'not run yet';
  if (test.attempts === 0 && isLive(run)) return 'waiting';
  return [STATUS[lookIn(run, test.outcome)].word, formatSpan(test)].filter(Boolean).join(' · ');
}
