import { css, html, nothing } from 'lit';
import { formatCount } from '../../view/format';

interface Tab {
  label: string;
  href: string;
  current: boolean;
  count?: number;
}

/** Links to the views of one page. */
export function tabs(name: string, all: Tab[]) {
  const tab = ({ label, href, current, count }: Tab) =>
    html`<a href=${href} aria-current=${current ? 'page' : nothing}
      >${label} ${count === undefined ? nothing : html`<span class="count time">${formatCount(count)}</span>`}</a
    >`;
  return html`<nav class="tabs" aria-label=${name}>${all.map(tab)}</nav>`;
}

export const tabStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(10px, 2.5cqi, 20px);
    border-bottom: 1px solid var(--_border);
  }

  .tabs a {
    margin-bottom: -1px;
    padding-block: 8px;
    border-bottom: 2px solid transparent;
    color: var(--_muted);
    white-space: nowrap;
  }

  .tabs a:hover {
    color: var(--_text);
    text-decoration: none;
  }

  .tabs a[aria-current] {
    border-color: var(--_accent);
    color: var(--_text);
    font-weight: 600;
  }

  .tabs .count {
    font-size: var(--_small);
  }
`;
