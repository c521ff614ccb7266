import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { LogLine } from '../../generated/records';
import { appendOutput, type OutputBlock, type OutputPiece } from '../../view/output-blocks';
import { BaseElement, baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';

/** What a test wrote to standard output and standard error, in order. Only the part in view is laid out. */
@customElement('rb-output')
export class Output extends BaseElement {
  static override styles = [
    baseStyles,
    css`
      .lines {
        max-height: var(--_output-limit, 320px);
        overflow: hidden auto;
        border: 1px solid var(--_border);
        border-radius: calc(var(--_radius) - 2px);
        scrollbar-width: thin;
      }

      .block + .block {
        content-visibility: auto;
        contain-intrinsic-height: auto calc(var(--lines) * var(--_small) * 1.55);
      }

      pre {
        position: relative;
        padding-inline: 38px 8px;
      }

      pre::before {
        position: absolute;
        left: 8px;
        color: var(--_muted);
        content: 'out' / 'standard output:';
      }

      .err {
        background: color-mix(in srgb, var(--_warn) 9%, var(--_surface));
        box-shadow: inset 2px 0 var(--_warn);
      }

      .err::before {
        color: var(--_warn);
        content: 'err' / 'standard error:';
      }
    `,
  ];

  /** The output so far. Set it again when the list has grown. */
  @property({ attribute: false, hasChanged: () => true }) lines: readonly LogLine[] = [];

  private blocks: OutputBlock[] = [];
  private taken = 0;
  private lastTaken: LogLine | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('lines')) return;
    if (this.lines[this.taken - 1] !== this.lastTaken) [this.blocks, this.taken] = [[], 0];
    appendOutput(this.blocks, this.lines.slice(this.taken));
    this.taken = this.lines.length;
    this.lastTaken = this.lines.at(-1);
  }

  protected override render() {
    if (this.blocks.length === 0) return nothing;
    return html`<div class="lines" role="group" aria-label="Lines of output" tabindex="0">
      ${this.blocks.map((block) =>
        guard(
          [block],
          () => html`<div class="block" .style=${`--lines:${block.lines}`}>${block.pieces.map(piece)}</div>`,
        ),
      )}
    </div>`;
  }
}

function piece({ error, text }: OutputPiece) {
  return html`<pre class=${error ? 'err' : 'out'}>${text}</pre>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-output': Output;
  }
}
