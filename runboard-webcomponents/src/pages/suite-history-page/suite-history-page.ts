import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { SuiteHistoryRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';

/** @fires rb-title - What the tab should be called. */
@customElement('rb-suite-history-page')
export class SuiteHistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: SuiteHistoryRoute = { page: 'history/suite' };

  protected override updated(): void {
    this.emit('rb-title', 'Trends');
  }

  protected override render() {
    return html`<h1>Trends</h1>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-suite-history-page': SuiteHistoryPage;
  }
}
