import { css, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { counted, formatCount } from '../../view/format';

const NEIGHBOURS = [-2, -1, 0, 1, 2];

/** A list whose address names the page. */
export interface Paging {
  /** From 1. */
  page: number;
  size: number;
  total: number;
  /** What one of its rows is called. */
  noun: string;
  /** @param p as the address has it, where the first page has no number */
  href: (p: string | undefined) => string;
}

function hrefOf({ href }: Paging, page: number): string {
  return href(page > 1 ? String(page) : undefined);
}

/** The first page, the last, and those around the one that is shown. */
export function pager(paging: Paging) {
  const { page, size, total, noun } = paging;
  const last = Math.ceil(total / size);
  if (last <= 1) return html`<p class="muted">${counted(total, noun)}</p>`;
  const numbers = [...new Set([1, ...NEIGHBOURS.map((by) => page + by), last])].filter((n) => n >= 1 && n <= last);
  const number = (n: number, at: number) =>
    html`${n - (numbers[at - 1] ?? 0) > 1 ? html`<span class="muted" aria-hidden="true">…</span>` : nothing}
      <a class="button" href=${hrefOf(paging, n)} aria-label="Page ${n}" aria-current=${n === page ? 'page' : nothing}
        >${formatCount(n)}</a
      >`;
  // At either end the link stays, and so does the focus.
  const step = (label: string, to: number) => {
    const beyond = to < 1 || to > last;
    return html`<a class="button" href=${hrefOf(paging, beyond ? page : to)} aria-disabled=${beyond ? 'true' : nothing}
      >${label}</a
    >`;
  };
  return html`<nav class="pager row" aria-label="Pages">
    <span class="muted">
      ${formatCount((page - 1) * size + 1)}–${formatCount(Math.min(total, page * size))} of ${counted(total, noun)}
    </span>
    <span class="row push">
      ${step('Previous', page - 1)} ${repeat(numbers, (n) => n, number)} ${step('Next', page + 1)}
    </span>
  </nav>`;
}

/** In place of the rows of a page that is past the end. */
export function noSuchPage(paging: Paging) {
  const { page, size, total, noun } = paging;
  const last = Math.ceil(total / size);
  return html`<div class="state">
    <h2>There is no page ${formatCount(page)}</h2>
    <p>This list has ${counted(total, noun)} on ${counted(last, 'page')}.</p>
    <a class="button" href=${hrefOf(paging, last)}>Go to the last page</a>
  </div>`;
}

export const pagerStyles = css`
  .pager .row {
    gap: 4px;
  }

  .pager .button {
    min-width: 31px;
    padding-inline: 8px;
  }
`;
