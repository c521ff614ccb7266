import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { HistoryRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';

/** @fires rb-title - What the tab should be called. */
@customElement('rb-history-page')
export class HistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: HistoryRoute = { page: 'history' };

  protected override updated(): void {
    this.emit('rb-title', 'History');
  }

  protected override render() {
    return html`<h1>History</h1>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-history-page': HistoryPage;
  }
}
