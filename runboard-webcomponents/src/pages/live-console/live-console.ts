import { css, html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ConsoleClient } from '../../client/console-client';
import { BaseElement, baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import '../console/console';

/**
 * The live console, Run included, for a page of the application that it is mounted in. It keeps its place to itself:
 * the page's address, title, scroll position and keys stay the page's own.
 */
@customElement('rb-live-console')
export class LiveConsole extends BaseElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        overflow: auto;
        isolation: isolate;
      }

      rb-console {
        flex: 1 0 auto;
      }
    `,
  ];

  /** The mount of an element that names none. The script at the mount sets it. */
  static defaultMount = '/test-runs';

  /** The console's address, on this page's origin. By default, where `runboard.js` came from, or else `/test-runs`. */
  @property() mount: string | undefined;
  /** The page to start on, as a path below the mount, such as `scenarios` or `history?q=nightly`. */
  @property() page = 'runs';

  private client: ConsoleClient | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.client && !changed.has('mount') && !changed.has('page')) return;
    const mount = new URL((this.mount ?? LiveConsole.defaultMount).replace(/\/?$/, '/'), document.baseURI);
    const client = (this.client = new ConsoleClient(mount, this.page));
    let { page } = client.router.route;
    client.router.subscribe(() => {
      if (page !== client.router.route.page) this.scrollTop = 0;
      page = client.router.route.page;
    });
  }

  protected override render() {
    return keyed(this.client, html`<rb-console .client=${this.client}></rb-console>`);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-live-console': LiveConsole;
  }
}
