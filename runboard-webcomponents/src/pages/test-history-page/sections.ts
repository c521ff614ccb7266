import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { TestHistoryRoute } from '../../client/page-routes';
import { routePath } from '../../client/route';
import type { Router } from '../../client/router';
import { statusIcon } from '../../elements/shared/icons';
import type { FailingStreak, TestHistory, TestResult } from '../../generated/records';
import { counted, formatCount, formatDuration, formatMoment } from '../../view/format';
import { STATUS } from '../../view/status';
import { caseText, codeText, formatMillis, formatRate, outcomesText } from '../../view/trend-text';
import { chart } from '../trends/chart';
import { statusWord } from '../trends/parts';

export interface Surroundings {
  router: Router;
  route: TestHistoryRoute;
  now: number;
}

function hrefOf({ run, node }: TestResult, { router, route }: Surroundings): string {
  return router.href({ page: 'run', run: run.id, choice: { test: node }, from: routePath(route) });
}

export function streakCard({ failures, firstFailure, lastPass }: FailingStreak, around: Surroundings) {
  const { branch } = firstFailure.run;
  const place = (result: TestResult) =>
    html`<a href=${hrefOf(result, around)}>${formatMoment(result.run.at, around.now)}</a> ${codeText(result.run)}`;
  const compare = lastPass && around.router.href({ page: 'compare', base: lastPass.run.id, head: firstFailure.run.id });
  return html`<section class="card streak" aria-label="Where it began to fail">
    <div class="bar">
      <h2>
        ${statusIcon('failed', false)} ${firstFailure.variant ? `${firstFailure.variant} failed` : 'Failed'} in its
        latest ${failures > 1 ? counted(failures, 'run') : 'run'}${branch ? ` on ${branch}` : ''}
      </h2>
      ${compare ? html`<a class="button push" href=${compare}>Compare the two runs</a>` : nothing}
    </div>
    <dl class="wraps">
      <dt>First failure</dt>
      <dd>${place(firstFailure)}</dd>
      <dt>Last pass</dt>
      <dd>${lastPass ? place(lastPass) : `No stored run ${branch ? 'of this branch ' : ''}passed it.`}</dd>
    </dl>
  </section>`;
}

export function durationChart({ results, tally }: TestHistory, around: Surroundings) {
  const moment = (result: TestResult | undefined) => (result ? formatMoment(result.run.at, around.now) : '');
  const columns = [...results].reverse().map((result) => {
    const { word, tone } = STATUS[result.outcome];
    const facts = [word, formatMillis(result.millis), caseText(result), moment(result), codeText(result.run)];
    const parts = [{ value: result.millis ?? 0, tone }];
    return { href: hrefOf(result, around), label: facts.filter(Boolean).join(' · '), parts };
  });
  const caption = tally.medianMillis === undefined ? '' : `a pass takes ${formatDuration(tally.medianMillis)} (median)`;
  const span: [string, string] = [moment(results.at(-1)), moment(results[0])];
  return chart({ title: 'Duration', caption, shape: 'bars', columns, format: formatDuration, span }, around.router);
}

export function variantRanking({ variants, variant: shown }: TestHistory, { router, route }: Surroundings) {
  const href = (variant?: string) => router.href({ ...route, variant, p: undefined });
  const hasPlain = variants.some(({ variant }) => variant === undefined);
  return html`<section class="card" aria-label="Variants">
    <div class="bar">
      <h2>Variants</h2>
      <span class="muted">by pass rate, then duration</span>
      ${shown && !hasPlain ? html`<a class="push" href=${href()}>Show all variants</a>` : nothing}
    </div>
    <table>
      <thead>
        <tr>
          <th>Variant</th>
          <th class="number">Pass rate</th>
          <th class="number">Median</th>
          <th class="number">Runs</th>
          <th class="wide">Outcomes</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(
          variants,
          ({ variant }) => variant,
          ({ variant, tally }) =>
            html`<tr>
              <th class="wraps" scope="row">
                <a href=${href(variant)} aria-current=${variant === shown ? 'true' : nothing}
                  >${variant ?? 'no variant'}</a
                >
              </th>
              <td class="number">${formatRate(tally.passRate)}</td>
              <td class="number">${formatMillis(tally.medianMillis)}</td>
              <td class="number">${formatCount(tally.runs)}</td>
              <td class="wide muted">${outcomesText(tally)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}

export function resultTable({ results }: TestHistory, around: Surroundings) {
  return html`<table>
    <thead>
      <tr>
        <th>Run</th>
        <th>Outcome</th>
        <th class="number">Duration</th>
        <th>Code</th>
        <th class="wide">Environment</th>
      </tr>
    </thead>
    <tbody>
      ${repeat(
        results,
        ({ run, node }) => `${run.id} ${node}`,
        (result) =>
          html`<tr>
            <th class="whole" scope="row">
              <a href=${hrefOf(result, around)}>${formatMoment(result.run.at, around.now)}</a>
            </th>
            <td>${statusWord(result.outcome)} <span class="muted wraps">${caseText(result)}</span></td>
            <td class="number">${formatMillis(result.millis)}</td>
            <td class="muted wraps">${codeText(result.run)}</td>
            <td class="wide muted wraps">${result.run.environment}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
