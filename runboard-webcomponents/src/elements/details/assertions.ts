import { html, nothing } from 'lit';
import type { Check, Judgement, TableComparison, TableRow, Verdict } from '../../generated/records';
import type { JsonValue } from '../../model/json-value';
import { counted } from '../../view/format';
import { plainText, valueLine } from '../../view/value-text';
import { judgementList } from '../failure-card/judgement';
import { statusIcon } from '../shared/icons';

export function assertion({ verdict, comparison }: Check) {
  if (comparison.judgement) return judged(verdict, comparison.judgement, comparison.soft);
  const { name, operator, expected, actual, soft, polls, table } = comparison;
  const code = (value: JsonValue | undefined) => html`<code>${valueLine(value)}</code>`;
  const seen = { passed: 'got', failed: 'got', pending: 'now', unfinished: 'last saw' }[verdict];
  const repeats = verdict === 'passed' && (actual === undefined || valueLine(actual) === valueLine(expected));
  const remarks = [soft && 'soft', polls !== undefined && polls > 1 && counted(polls, 'poll')].filter(Boolean);

  let sentence;
  if (table) sentence = html`${name}`;
  else if (expected === undefined && actual === undefined) sentence = html`${name} ${operator}`;
  else {
    const wanted = verdict !== 'passed' && operator === 'is' ? html`${name}: expected` : html`${name} ${operator}`;
    const found = repeats ? nothing : html`, ${seen} ${code(actual)}`;
    sentence = html`${wanted}${expected === undefined ? nothing : [' ', code(expected)]}${found}`;
  }
  return html`<div class="item">
      ${statusIcon(verdict)} <span>${sentence}</span>
      ${remarks.length > 0 ? html`<span class="time push">${remarks.join(' · ')}</span>` : nothing}
    </div>
    ${table ? grid(name, table) : nothing}`;
}

function judged(verdict: Verdict, judgement: Judgement, soft: boolean) {
  const refused = judgement.reasoning === undefined ? 'gave no verdict' : 'said no';
  const said = { passed: 'said yes', failed: refused, pending: 'is deciding', unfinished: 'never answered' }[verdict];
  const remarks = [soft && 'soft', judgement.model].filter(Boolean);
  return html`<div class="item">
      ${statusIcon(verdict)} <span>The judge ${said}</span> <span class="time push cut">${remarks.join(' · ')}</span>
    </div>
    <details>
      <summary class="cut">${judgement.rubric}</summary>
      ${judgementList(judgement)}
    </details>`;
}

function grid(name: string, { columns, rows, omittedRows }: TableComparison) {
  return html`<div class="grid" tabindex="0">
      <table aria-label=${name}>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">Verdict</span></th>
            ${columns.map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr class=${row.verdict}>
                <td class="verdict">
                  ${statusIcon(row.verdict === 'matches' ? 'passed' : 'failed', false)}
                  <span class=${row.verdict === 'matches' ? 'unseen' : ''}>${row.verdict}</span>
                </td>
                ${columns.map((column) => cell(row, column))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${omittedRows > 0 ? html`<p class="muted">${counted(omittedRows, 'more row')} compared, but not kept.</p>` : nothing}`;
}

function cell(row: TableRow, column: string) {
  const text = (side: JsonValue | undefined) =>
    side && typeof side === 'object' && !Array.isArray(side) && Object.hasOwn(side, column)
      ? plainText(side[column])
      : '';
  if (!row.differing.includes(column)) return html`<td>${text(row.actual ?? row.expected)}</td>`;
  return html`<td class="differs">
    <b class="toned fail">${text(row.actual)}</b>
    <div class="muted">expected ${text(row.expected)}</div>
  </td>`;
}
