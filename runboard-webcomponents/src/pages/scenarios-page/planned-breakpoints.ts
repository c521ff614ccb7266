import { html, nothing } from 'lit';
import type { RememberedBreakpoints } from '../../client/remembered-breakpoints';
import { breakpointDot } from '../../elements/debugger/breakpoint-dot';
import type { CatalogEntry, PlannedStep } from '../../generated/records';
import { breakpointAt, breakpointText, isAmong } from '../../view/breakpoints';
import { stepTitle } from '../../view/format';

export function plannedBreakpoint({ id }: CatalogEntry, step: PlannedStep, remembered: RememberedBreakpoints) {
  const point = breakpointAt(step);
  const on = isAmong(remembered.of(id), point);
  return breakpointDot(stepTitle(step), on, () => remembered.set(id, point, !on));
}

/** All of a scenario's breakpoints, since some are on steps that only a run declares, or on lines that have moved. */
export function breakpointList({ id }: CatalogEntry, remembered: RememberedBreakpoints) {
  const points = remembered.of(id);
  if (points.length === 0) return nothing;
  return html`<p class="breakpoints muted">
    Debug pauses at
    ${points.map((point) => html`${breakpointDot(breakpointText(point), true, () => remembered.set(id, point, false))}${breakpointText(point)} `)}
  </p>`;
}
