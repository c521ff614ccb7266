import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Failure } from '../../generated/records';
import type { JsonValue } from '../../model/json-value';
import { counted } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import type { Tone } from '../../view/status';
import { valueDiff, type DiffBlock } from '../../view/value-diff';
import { valueText } from '../../view/value-text';
import { BaseElement, baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { styles } from './failure-card.styles';
import { judgementList, judgementStyles } from './judgement';
import { stackTrace } from './stack-trace';

/** A longer message would push the values and the source line out of sight. */
const MESSAGE_LENGTH = 500;
const TONES = { both: '', expected: 'pass', actual: 'fail' };

/**
 * What went wrong: the message, expected beside actual or their difference, and the stack, folded.
 *
 * @slot - Stands at the end of the card.
 */
@customElement('rb-failure-card')
export class FailureCard extends BaseElement {
  static override styles = [baseStyles, styles, judgementStyles];

  /** The failure to explain. */
  @property({ attribute: false }) failure: Failure | undefined;
  /** How the failed check related the two values, such as "is at least". */
  @property() operator = 'is';
  /** The card's accessible name. */
  @property() label = 'Failure';

  /** Names the class of a failed assertion too, as it does that of any error. */
  @property({ type: Boolean }) typed = false;
  /** Starts with the stack in view, where the card has the room. */
  @property({ type: Boolean }) unfolded = false;

  protected override render() {
    if (!this.failure) return nothing;
    const { kind, type, hint, stack, parts, expected, actual, judgement } = this.failure;
    const message = withoutTerminalCodes(this.failure.message).trim();
    const long = message.length > MESSAGE_LENGTH;
    const heading = kind === 'assertion' ? this.typed && type : kind === 'error' ? (type ?? kind) : kind;
    return html`<section aria-label=${this.label}>
      ${heading ? html`<p class="kind">${heading}</p>` : nothing}
      <p class="message" .textContent=${long ? `${message.slice(0, MESSAGE_LENGTH)}…` : message}></p>
      ${hint ? html`<p class="muted">${hint}</p>` : nothing}
      ${expected !== undefined || actual !== undefined ? comparison(this.failure, this.operator) : nothing}
      ${judgement ? judgementList(judgement) : nothing} ${long ? folded('Whole message', message) : nothing}
      ${
        stack
          ? html`<details ?open=${this.unfolded}>
              <summary>Stack trace</summary>
              ${stackTrace(stack, parts)}
            </details>`
          : nothing
      }
      <slot></slot>
    </section>`;
  }
}

function comparison({ expected, actual }: Failure, operator: string) {
  // Only values that should have been equal have a difference worth showing.
  const diff = operator === 'is' && expected !== undefined && actual !== undefined && valueDiff(expected, actual);
  if (diff) {
    return html`<div class="diff" role="group" aria-label="Difference">
      <p class="key"><span class="toned pass">− Expected</span> &ensp;<span class="toned fail">+ Actual</span></p>
      ${diff.map(diffBlock)}
    </div>`;
  }
  const side = (label: string, tone: Tone, value: JsonValue | undefined) =>
    value === undefined
      ? nothing
      : html`<div>
          <dt>${label}</dt>
          <dd><pre class="toned ${tone}">${valueText(value)}</pre></dd>
        </div>`;
  return html`<dl class="sides">
    ${side(operator === 'is' ? 'Expected' : `Expected: ${operator}`, 'pass', expected)}
    ${side('Actual', 'fail', actual)}
  </dl>`;
}

function diffBlock(block: DiffBlock) {
  if (block.side === 'folded') return html`<pre class="muted">⋯ ${counted(block.lines, 'equal line')}</pre>`;
  const parts = block.parts.map(({ text, changed }) => (changed ? html`<mark>${text}</mark>` : text));
  return html`<pre class="${block.side} ${TONES[block.side]}">${parts}</pre>`;
}

function folded(summary: string, text: string) {
  return html`<details>
    <summary>${summary}</summary>
    <pre class="whole" tabindex="0">${text}</pre>
  </details>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-failure-card': FailureCard;
  }
}
