import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { TestHistoryRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';

/** @fires rb-title - What the tab should be called. */
@customElement('rb-test-history-page')
export class TestHistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: TestHistoryRoute = { page: 'history/test' };

  protected override updated(): void {
    this.emit('rb-title', 'Test history');
  }

  protected override render() {
    return html`<h1>Test history</h1>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-history-page': TestHistoryPage;
  }
}
