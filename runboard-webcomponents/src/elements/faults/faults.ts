import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Fault } from '../../generated/records';
import { failureMarkdown } from '../../view/failure-markdown';
import '../copy-button/copy-button';
import '../failure-card/failure-card';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { SourceElement } from '../shared/source-element';

/** The failures that belong to no test, such as that of a class's set-up. The first starts unfolded. */
@customElement('rb-faults')
export class Faults extends SourceElement {
  static override styles = [
    baseStyles,
    css`
      section.card {
        position: relative;
        max-height: 34vh;
        overflow-y: auto;
        scrollbar-width: thin;
      }

      .bar {
        min-height: 34px;
        padding-block: 2px;
      }

      li:last-child > .bar:last-child {
        border: 0;
      }

      .link {
        display: flex;
        flex: 1;
        align-items: center;
        gap: 8px;
        min-width: 0;
        min-height: 30px;
        color: inherit;
      }

      .link > span {
        flex: 1;
      }
    `,
  ];

  /** The run's address, for a copied fault. */
  @property() link: string | undefined;

  /** The ids of the faults that the reader folded or unfolded. */
  @state() private toggled: number[] = [];

  protected override render() {
    const faults = this.source?.store.outline.faults ?? [];
    if (faults.length === 0) return nothing;
    return html`<section class="card" aria-label="Failures outside any test">
      <ol>
        ${faults.map((fault, at) => {
          const open = this.toggled.includes(fault.id) !== (at === 0);
          return guard([fault, open], () => this.renderFault(fault, open));
        })}
      </ol>
    </section>`;
  }

  private renderFault({ id, name, failure }: Fault, open: boolean) {
    const markdown = () => failureMarkdown({ title: name, failure, link: this.link });
    const toggle = () =>
      (this.toggled = this.toggled.includes(id) ? this.toggled.filter((other) => other !== id) : [...this.toggled, id]);
    return html`<li>
      <div class="bar">
        <button class="link" aria-expanded=${open} @click=${toggle}>
          ${statusIcon('failed')} ${icon(open ? 'open' : 'closed')}
          <b class="cut" title=${name}>${name}</b>
          <span class="cut muted">${open ? 'outside any test' : failure.message}</span>
        </button>
        ${open ? html`<rb-copy-button label="Copy fault" .text=${markdown}></rb-copy-button>` : nothing}
      </div>
      ${open ? html`<rb-failure-card label="Fault: ${name}" .failure=${failure}></rb-failure-card>` : nothing}
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-faults': Faults;
  }
}
