import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { CompareRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';

/** @fires rb-title - What the tab should be called. */
@customElement('rb-compare-page')
export class ComparePage extends ClientElement {
  static override styles = [baseStyles, pageStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: CompareRoute = { page: 'compare' };

  protected override updated(): void {
    this.emit('rb-title', 'Compare');
  }

  protected override render() {
    return html`<h1>Compare</h1>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-compare-page': ComparePage;
  }
}
