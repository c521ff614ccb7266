import { css, html, nothing } from 'lit';
import type { Judgement } from '../../generated/records';

export const judgementStyles = css`
  .judgement {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 8px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_surface);
  }

  .judgement dt {
    color: var(--_muted);
    font-size: var(--_small);
  }

  .judgement pre {
    max-height: 220px;
    overflow: auto;
  }
`;

/** What a judge was asked and what it answered. */
export function judgementList({ rubric, text, reasoning, model }: Judgement) {
  const part = (label: string, content: string | undefined) =>
    content === undefined
      ? nothing
      : html`<div>
          <dt>${label}</dt>
          <dd>
            <pre tabindex=${content.length > 300 || content.split('\n').length > 8 ? 0 : nothing}>
${content || '(empty)'}</pre>
          </dd>
        </div>`;
  return html`<dl class="judgement">
    ${part('Rubric', rubric)} ${part('Judged text', text)} ${part('Reasoning', reasoning)} ${part('Model', model)}
  </dl>`;
}
