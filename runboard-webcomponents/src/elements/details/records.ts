import { html, nothing } from 'lit';
import type { Branch, Checkpoint, LogLine, Note, SourceFile, SourcePointer, Touch } from '../../generated/records';
import type { JsonValue } from '../../model/json-value';
import type { TestDetail } from '../../model/test-detail';
import { formatDuration } from '../../view/format';
import { fileName, sourceLink } from '../../view/source-link';
import { plainText, valueText } from '../../view/value-text';
import { logText } from '../remarks/log-text';

/** Past this, a value scrolls in its own box, which the keyboard must then be able to reach. */
const TALL = { lines: 8, characters: 240 };
const MOST_COLUMNS = 12;

function block(text: string) {
  const tall = text.length > TALL.characters || text.split('\n').length > TALL.lines;
  return html`<pre class="value" tabindex=${tall ? 0 : nothing}>${text}</pre>`;
}

export function value(captured: JsonValue | undefined) {
  return captured === undefined ? nothing : block(valueText(captured));
}

function offset(at: number, since: number | undefined) {
  return since === undefined
    ? nothing
    : html`<span class="time push">+${at > since ? formatDuration(at - since) : '0 ms'}</span>`;
}

export function checkpoint({ name, at, value: captured }: Checkpoint, since: number | undefined) {
  return html`<div class="item"><span>${name}</span> ${offset(at, since)}</div>
    ${value(captured)}`;
}

export function branch({ name, candidates, taken }: Branch) {
  const all = candidates.includes(taken) ? candidates : [...candidates, taken];
  const choices = all.map((candidate, at) => [
    at > 0 ? ' · ' : '',
    candidate === taken ? html`<b class="taken">${candidate}<span class="unseen"> (taken)</span></b>` : candidate,
  ]);
  return html`<p class="muted">branch <b>${name}</b>: ${choices}</p>`;
}

export function touch({ kind, name, fullName }: Touch) {
  return html`<div class="item">
    <span title=${fullName ?? nothing}>${name}</span> <span class="time push">${kind}</span>
  </div>`;
}

export function note({ label, value: captured }: Note) {
  return html`<p class="muted">${label}</p>
    ${captured === undefined ? nothing : (rowsOf(label, captured) ?? block(plainText(captured)))}`;
}

/** Two or more objects with the same few keys read better as a table. */
function rowsOf(label: string, captured: JsonValue) {
  if (!Array.isArray(captured) || captured.length < 2 || !captured.every(isObject)) return undefined;
  const columns = Object.keys(captured[0] ?? {});
  const alike = captured.every((row) => JSON.stringify(Object.keys(row)) === JSON.stringify(columns));
  if (!alike || columns.length === 0 || columns.length > MOST_COLUMNS) return undefined;
  const cells = (row: Record<string, JsonValue | undefined>) =>
    columns.map((column) => html`<td>${plainText(row[column])}</td>`);
  return html`<div class="grid" tabindex="0">
    <table aria-label=${label}>
      <tr>
        ${columns.map((column) => html`<th scope="col">${column}</th>`)}
      </tr>
      ${captured.map(
        (row) =>
          html`<tr>
            ${cells(row)}
          </tr>`,
      )}
    </table>
  </div>`;
}

function isObject(value: JsonValue): value is Record<string, JsonValue> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function logLine(line: LogLine, since: number | undefined) {
  return html`<div class="item">
    <pre>${logText(line)}</pre>
    ${offset(line.at, since)}
  </div>`;
}

export function sourceExcerpt(detail: TestDetail, pointer: SourcePointer, failed: boolean, kept?: SourceFile) {
  const lines = detail.linesAround(pointer, 1);
  const indent = Math.min(...lines.map(({ text }) => text.search(/\S/)).filter((column) => column >= 0));
  const digits = String(lines.at(-1)?.number).length;
  const rows = lines.map(({ number, text }) => {
    const cells = [
      html`<span class="number">${String(number).padStart(digits)}</span>`,
      html`<span>${text.slice(indent)}</span>`,
    ];
    return html`<pre aria-current=${number === pointer.line ? 'location' : nothing}>${cells}</pre>`;
  });
  const place = `${fileName(pointer.file)}:${pointer.line}`;
  const link = sourceLink(kept, pointer.line);
  return html`<section class="part" aria-label="Source">
    <h3 class="file" title=${pointer.file}>
      ${link ? html`<a href=${link} target="_blank" rel="noreferrer">${place}</a>` : place}
    </h3>
    ${kept?.lines.length === 0 && kept.omitted === 0 ? html`<p class="muted">The Code view says how to include the sources. ${kept.noLink}</p>` : nothing}
    ${rows.length > 0 ? html`<div class="source ${failed ? 'fail' : 'active'}" tabindex="0">${rows}</div>` : nothing}
  </section>`;
}
