import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { PlansRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';

/** @fires rb-title - What the tab should be called. */
@customElement('rb-plans-page')
export class PlansPage extends ClientElement {
  static override styles = [baseStyles, pageStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: PlansRoute = { page: 'plans' };

  protected override updated(): void {
    this.emit('rb-title', 'Plans');
  }

  protected override render() {
    return html`<h1>Plans</h1>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plans-page': PlansPage;
  }
}
