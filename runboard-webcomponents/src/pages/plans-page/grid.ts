import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PlanCell, PlanGrid, PlanRow } from '../../generated/records';
import { CELL_STATE, resultsText, tallyText, variantText } from '../../view/plan-text';
import { formatRate } from '../../view/trend-text';
import type { Opening } from './opening';
import { countsBar, mark, problemLine } from './parts';

/** Scenarios by variants. A cell opens into its runs, under its row. */
export function grid({ columns, rows }: PlanGrid, opening: Opening) {
  if (rows.length === 0) return html`<p class="card state">No scenario of the application matches this plan now.</p>`;
  return html`<div class="grid card">
    <table aria-label="Pass rates">
      <thead>
        <tr>
          <th scope="col">Scenario</th>
          ${columns.map(({ variant }) => html`<th scope="col">${variantText(variant)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          rows,
          ({ scenario }) => scenario,
          (each) => row(each, opening),
        )}
      </tbody>
    </table>
  </div>`;
}

function row({ scenario, cells }: PlanRow, opening: Opening) {
  const { chosen } = opening;
  const open = scenario === chosen.scenario ? cells.find(({ variant }) => variant === chosen.variant) : undefined;
  return html`<tr>
      <th scope="row">${scenario}</th>
      ${repeat(
        cells,
        ({ variant }) => variant,
        (each) => cell(each, each === open, opening),
      )}
    </tr>
    ${open ? runsRow(open, cells.length + 1, opening) : nothing}`;
}

function cell(shown: PlanCell, open: boolean, opening: Opening) {
  const { scenario, variant, state, counts, problem } = shown;
  const look = CELL_STATE[state];
  if (state === 'empty') {
    return html`<td class="empty muted">
      <span aria-hidden="true">–</span><span class="unseen">nothing to run</span>
    </td>`;
  }
  return html`<td>
    <button
      class="cell ${state} ${look.tone}"
      aria-expanded=${open ? 'true' : 'false'}
      @click=${() => opening.open(open ? {} : { scenario, variant })}
    >
      <span class="unseen">${nameOf(shown)}:</span>
      <span class="variant cut" aria-hidden="true">${variant}</span>
      <span class="rate"><strong>${formatRate(counts.passRate)}</strong> ${mark(look)}</span>
      ${countsBar(counts)} <span class="time">${tallyText(counts)}</span>
    </button>
    ${problemLine(problem)}
  </td>`;
}

function runsRow(open: PlanCell, span: number, opening: Opening) {
  return html`<tr class="opened">
    <td colspan=${span}>
      <div class="runs">
        <div class="bar row">
          <h2>${nameOf(open)}</h2>
          <span class="muted">${resultsText(open.counts)}</span>
        </div>
        ${opening.runs(`Runs of ${nameOf(open)}`)}
      </div>
    </td>
  </tr>`;
}

function nameOf({ scenario, variant }: PlanCell): string {
  return variant === undefined ? scenario : `${scenario} · ${variant}`;
}
