import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { SuiteHistoryRoute } from '../../client/page-routes';
import type { Router } from '../../client/router';
import { loading, tryAgain } from '../../elements/shared/messages';
import type { FlakyLedger, FlakyTest } from '../../generated/records';
import { counted, formatCount, formatName } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { formatRate } from '../../view/trend-text';
import type { Request } from '../shared/request';

export function flakyLedger(request: Request<FlakyLedger>, route: SuiteHistoryRoute, router: Router) {
  const ledger = request.problem ? undefined : request.value;
  const missing = request.problem
    ? html`<p class="state" role="alert">${request.problem} ${tryAgain(() => request.run())}</p>`
    : loading('the flaky tests');
  return html`<section class="card" aria-label="Flaky tests">
    <div class="bar">
      <h2>Flaky tests</h2>
      ${ledger ? html`<span class="muted">${formatCount(ledger.total)} in the latest ${counted(ledger.runs, 'run')}</span>` : nothing}
    </div>
    ${ledger ? [table(ledger, route, router), notes(ledger)] : missing}
  </section>`;
}

function table({ tests }: FlakyLedger, { branch, environment }: SuiteHistoryRoute, router: Router) {
  if (tests.length === 0)
    return html`<p class="state">No test passed on retry, or both passed and failed on the same code.</p>`;
  const history = ({ suite, repository, identity: test, variant, occurrence }: FlakyTest) =>
    router.href({
      page: 'history/test',
      suite,
      repository,
      test,
      variant,
      occurrence: occurrence ? String(occurrence) : undefined,
      branch,
      environment,
    });
  return html`<table>
    <thead>
      <tr>
        <th>Test</th>
        <th>Why</th>
        <th class="number">Pass rate</th>
        <th class="wide">Latest lapse</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        tests,
        history,
        (test) =>
          html`<tr>
            <th class="wraps" scope="row">
              <a href=${history(test)}>${formatName(test.name)}</a>
              <p class="muted"><code>${test.identity}</code></p>
            </th>
            <td>
              ${test.passedOnRetry ? html`<p>passed on retry in ${counted(test.passedOnRetry, 'run')}</p>` : nothing}
              ${test.contradicted ? html`<p>failed in ${counted(test.contradicted, 'run')} on code that also passed</p>` : nothing}
            </td>
            <td class="number">
              ${formatRate(test.tally.passRate)}
              <p class="muted">${counted(test.tally.runs, 'run')}</p>
            </td>
            <td class="wide wraps">
              <a href=${router.runFromHere(test.lastRun, { test: test.lastNode })}
                >${
                  withoutTerminalCodes(test.message ?? '')
                    .trim()
                    .split('\n')[0] || 'Open the run'
                }</a
              >
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function notes({ total, tests, unknownCode }: FlakyLedger) {
  return [
    total > tests.length
      ? html`<p class="note">
          These are the first ${formatCount(tests.length)}. <code>runboard flaky-ledger --limit ${total}</code> lists
          all.
        </p>`
      : nothing,
    unknownCode > 0
      ? html`<p class="note">
          The exact code of ${counted(unknownCode, 'run')} is unknown, as for an import or without git. There, only a
          pass on retry counts.
        </p>`
      : nothing,
  ];
}
