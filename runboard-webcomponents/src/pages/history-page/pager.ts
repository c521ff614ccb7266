import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { PAGE_SIZE } from '../../client/history-api';
import { counted, formatCount } from '../../view/format';

const NEIGHBOURS = [-2, -1, 0, 1, 2];

/** The first page, the last, and those around the one that is shown. */
export function pager(page: number, total: number, href: (page: number) => string, size = PAGE_SIZE) {
  const last = Math.ceil(total / size);
  if (last <= 1) return html`<p class="muted">${counted(total, 'run')}</p>`;
  const numbers = [...new Set([1, ...NEIGHBOURS.map((by) => page + by), last])].filter((n) => n >= 1 && n <= last);
  const number = (n: number, at: number) =>
    html`${n - (numbers[at - 1] ?? 0) > 1 ? html`<span class="muted" aria-hidden="true">…</span>` : nothing}
      <a class="button" href=${href(n)} aria-label="Page ${n}" aria-current=${n === page ? 'page' : nothing}
        >${formatCount(n)}</a
      >`;
  // At either end the link stays, and so does the focus.
  const step = (label: string, to: number) => {
    const beyond = to < 1 || to > last;
    return html`<a class="button" href=${href(beyond ? page : to)} aria-disabled=${beyond ? 'true' : nothing}
      >${label}</a
    >`;
  };
  return html`<nav class="pager row" aria-label="Pages">
    <span class="muted">
      ${formatCount((page - 1) * size + 1)}–${formatCount(Math.min(total, page * size))} of ${counted(total, 'run')}
    </span>
    <span class="row push">
      ${step('Previous', page - 1)} ${repeat(numbers, (n) => n, number)} ${step('Next', page + 1)}
    </span>
  </nav>`;
}
