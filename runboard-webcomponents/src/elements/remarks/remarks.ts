import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Check } from '../../generated/records';
import { counted, stepTitle } from '../../view/format';
import { abridged, remarksOf, type Remark } from '../../view/remarks';
import { plainText } from '../../view/value-text';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { SourceElement } from '../shared/source-element';
import { logText, logTextStyles } from './log-text';

const AT_EACH_END = 12;
const MORE = 200;
const LONGEST_TEXT = 300;

/** The notes, log lines and verdicts of one step, in order. A long list shows its two ends, and more on request. */
@customElement('rb-remarks')
export class Remarks extends SourceElement {
  static override styles = [
    baseStyles,
    logTextStyles,
    css`
      :host {
        display: block;
      }

      ol {
        margin: 0;
        padding: 2px 0 2px 10px;
        border-inline-start: 2px solid var(--_border);
        font-size: var(--_small);
        list-style: none;
        white-space: normal;
        overflow-wrap: anywhere;
      }

      li {
        padding-block: 1px;
      }

      code {
        font-size: 1em;
        white-space: pre-wrap;
      }

      .icon {
        vertical-align: text-bottom;
      }
    `,
  ];

  /** The id of a step of the source's open test. */
  @property({ type: Number }) step: number | undefined;

  @state() private head = AT_EACH_END;

  protected override render() {
    const detail = this.source?.store.detail;
    const step = detail?.steps.get(this.step);
    if (!detail || !step) return nothing;
    return html`<ol aria-label="Notes, log lines and verdicts of ${stepTitle(step)}">
      ${abridged(remarksOf(step, detail), this.head, AT_EACH_END).map(
        (item) =>
          html`<li>${guard([item], () => (typeof item === 'number' ? this.renderGap(item) : remark(item)))}</li>`,
      )}
    </ol>`;
  }

  private renderGap(count: number) {
    return html`<button class="link" @click=${() => (this.head += MORE)}>⋯ ${counted(count, 'more line')}</button>`;
  }
}

function remark(item: Remark) {
  if (item.entity === 'log') return html`<code>${logText(item)}</code>`;
  if (item.entity === 'check') return verdict(item);
  return html`<span class="muted">${item.label} →</span> <code>${plainText(item.value)}</code>`;
}

function verdict({ verdict: said, comparison }: Check) {
  const { judgement } = comparison;
  if (!judgement) return nothing;
  const { rubric, text } = judgement;
  return html`<span class="muted">judge</span> ${statusIcon(said)} · ${rubric} ·
    <code>${text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text}</code>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-remarks': Remarks;
  }
}
