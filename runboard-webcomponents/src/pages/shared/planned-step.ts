import { css, html, nothing } from 'lit';
import type { PlannedStep } from '../../generated/records';

/** An item of an `ol.steps`. */
export function plannedStep({ depth, kind, keyword, name }: PlannedStep, breakpoint: unknown = nothing) {
  return html`<li .style=${`--depth:${depth}`}>
    ${breakpoint}<span class="muted">${keyword}</span> ${name}
    ${kind === 'parallel' || kind === 'loop' ? html`<span class="chip">${kind}</span>` : nothing}
  </li>`;
}

export const plannedStepStyles = css`
  .steps {
    margin: 6px 0 2px 4px;
    border-inline-start: 2px solid var(--_border);
  }

  .steps li {
    padding-inline-start: calc(4px + var(--depth, 0) * 16px);
  }
`;
