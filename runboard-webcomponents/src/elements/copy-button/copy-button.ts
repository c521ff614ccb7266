import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { BaseElement, baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { copyText } from './clipboard';

/** A button that copies text, and says whether it did. */
@customElement('rb-copy-button')
export class CopyButton extends BaseElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        position: relative;
        display: inline-flex;
      }

      [role='status']:not(:empty) {
        position: absolute;
        right: 0;
        bottom: calc(100% + 4px);
        min-width: 100%;
        padding: 2px 8px;
        border-radius: 4px;
        background: var(--_text);
        color: var(--_surface);
        font-size: var(--_small);
        text-align: center;
        white-space: nowrap;
      }
    `,
  ];

  /** The button's text. */
  @property() label = 'Copy';
  /** A fuller name for assistive technology. */
  @property() name: string | undefined;
  /** Gives the text at the moment of the click. */
  @property({ attribute: false }) text: () => string = () => '';

  @state() private outcome: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  protected override render() {
    return html`<button class="button" aria-label=${this.name ?? nothing} @click=${this.copy}>${this.label}</button>
      <span role="status">${this.outcome ?? nothing}</span>`;
  }

  private async copy(): Promise<void> {
    this.outcome = (await copyText(this.text())) ? 'Copied' : 'Not copied';
    this.renderRoot.querySelector('button')?.focus();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.outcome = undefined), 2000);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-copy-button': CopyButton;
  }
}
