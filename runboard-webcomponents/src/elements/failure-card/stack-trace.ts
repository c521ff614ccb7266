import { html } from 'lit';
import type { StackPart, StackPartKind } from '../../generated/records';
import { counted } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';

/** A stack with the reader's own frames marked, and each run of a framework's frames folded to one line. */
export function stackTrace(stack: string, parts: readonly StackPart[] = []) {
  const rest = stack.trimEnd().split(/\r?\n/);
  const drawn = parts.map(({ kind, lines }) => part(kind, rest.splice(0, lines)));
  return html`<div class="stack">${drawn}${part('text', rest)}</div>`;
}

function part(kind: StackPartKind, lines: string[]) {
  if (lines.length === 0) return [];
  const shown = lines.map((line) => withoutTerminalCodes(kind === 'text' ? line : line.trim()));
  if (kind === 'text') return html`<pre>${shown.join('\n')}</pre>`;
  if (kind === 'own') return shown.map((line) => html`<pre class="frame own"><mark>${line}</mark></pre>`);
  return html`<details>
    <summary>${counted(lines.length, 'framework frame')}</summary>
    ${shown.map((line) => html`<pre class="frame muted">${line}</pre>`)}
  </details>`;
}
