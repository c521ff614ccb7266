import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { counted, formatCount } from '../../view/format';
import { valueText } from '../../view/value-text';
import { valuesSoFar, type KnownValue } from '../../view/values-so-far';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { Shown } from '../shared/shown';
import { SourceElement } from '../shared/source-element';

const MOST_SHOWN = 200;

/**
 * What the steps of one attempt have returned and noted so far. It keeps to the newest unless the reader scrolls back.
 *
 * @fires rb-select-step - The reader chose the step that a value came from.
 */
@customElement('rb-debug-values')
export class DebugValues extends SourceElement {
  static override styles = [
    baseStyles,
    css`
      section {
        display: flex;
        flex-direction: column;
        height: 100%;
        max-height: inherit;
      }

      .list {
        overflow: auto;
        padding: 4px var(--_space) 8px;
        outline-offset: -2px;
      }

      li {
        padding-block: 3px;
        overflow-wrap: anywhere;
      }

      .link {
        font-size: var(--_small);
      }

      pre {
        margin: 0;
        white-space: pre-wrap;
      }
    `,
  ];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;

  private readonly shown: Shown = new Shown(this);
  private atEnd = true;

  private get list() {
    return this.renderRoot.querySelector('.list');
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.shown.refresh();
    super.willUpdate(changed);
    const { list } = this;
    this.atEnd = !list || list.scrollHeight - list.scrollTop - list.clientHeight < 8;
  }

  protected override updated(): void {
    if (this.atEnd) this.list?.scrollTo({ top: this.list.scrollHeight });
  }

  protected override render() {
    const detail = this.source?.store.detail;
    const { attempt } = this.shown;
    const values = detail && attempt !== undefined ? valuesSoFar(detail, attempt) : [];
    const earlier = values.length - MOST_SHOWN;
    return html`<section aria-label="Values so far">
      <div class="bar">
        <h2>Values so far</h2>
        <span class="time">${formatCount(values.length)}</span>
      </div>
      <div class="list" tabindex="0">
        ${values.length === 0 ? html`<p class="muted">No step has returned or noted a value yet.</p>` : nothing}
        ${earlier > 0 ? html`<p class="muted">Select a step to see any of the ${counted(earlier, 'earlier value')}.</p>` : nothing}
        <ul>
          ${repeat(
            values.slice(-MOST_SHOWN),
            ({ id }) => id,
            (value) => this.renderValue(value),
          )}
        </ul>
      </div>
    </section>`;
  }

  private renderValue({ step, title, label, value }: KnownValue) {
    const name = label === undefined ? nothing : html`<span class="muted">${label} → </span>`;
    return html`<li>
      <button class="link" @click=${() => this.emit('rb-select-step', { id: step, passing: false })}>${title}</button>
      <pre>${name}${valueText(value)}</pre>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-debug-values': DebugValues;
  }
}
