import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { icon } from '../../elements/shared/icons';
import type { PlanCounts, PlanEntry } from '../../generated/records';
import { formatCount } from '../../view/format';
import { CELL_STATE, PLAN_STATE, tallyText, type Look } from '../../view/plan-text';

export function mark({ word, tone, icon: shape }: Look, text = word) {
  return html`<span class="mark toned ${tone}">${icon(shape)} ${text}</span>`;
}

/** A decoration: the same counts are written beside it. */
export function countsBar({ target, done, passed, passedOnRetry, failed, inFlight }: PlanCounts) {
  const whole = Math.max(target, done + inFlight, 1);
  const parts = Object.entries({ pass: passed, warn: passedOnRetry, fail: failed, active: inFlight });
  return html`<span class="progress" aria-hidden="true">
    ${parts.map(([tone, count]) => html`<span class=${tone} .style=${`width:${(100 * count) / whole}%`}></span>`)}
  </span>`;
}

/** A plan's state, progress and findings. */
export function standing({ state, counts }: PlanEntry) {
  return html`${mark(PLAN_STATE[state])}
    <span class="time">${tallyText(counts)}</span>
    ${counts.failed > 0 ? mark(CELL_STATE.failing, `${formatCount(counts.failed)} failed`) : nothing}
    ${counts.flaky > 0 ? mark(CELL_STATE.flaky, `${formatCount(counts.flaky)} flaky`) : nothing}`;
}

export function problemLine(problem: string | undefined) {
  return problem ? html`<p class="problem toned warn">${icon('alert')} ${problem}</p>` : nothing;
}

export function manageRefusal({ api }: ConsoleClient): string | undefined {
  return api.session?.rights.includes('manage') ? undefined : 'Making or changing a plan needs the "manage" right.';
}

/** As an action, so that its button can say why it is refused. */
export function openEditor({ router }: ConsoleClient, show: string, plan?: string): Promise<void> {
  router.go({ page: 'plans', plan, show });
  return Promise.resolve();
}
