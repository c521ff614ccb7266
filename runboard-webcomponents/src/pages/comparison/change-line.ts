import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { CompareApi } from '../../client/compare-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { tryAgain } from '../../elements/shared/messages';
import { OnDemand } from '../../elements/shared/on-demand';
import type { RunComparison } from '../../generated/records';
import { filledSections, runLabel } from '../../view/comparison-text';
import { counted, formatCount } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';
import './change-mark';
import type { ListPlace } from './comparison-lists';

/** What changed in a finished run since the one before it: a line of counts, which opens the lists. */
@customElement('rb-change-line')
export class ChangeLine extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      /* The run page holds this much room before the answer is here, so the line never wraps. */
      .line {
        grid-area: changes;
        flex-wrap: nowrap;
        height: 28px;
        white-space: nowrap;
      }

      .opener {
        display: flex;
        align-items: center;
        gap: 4px;
        min-width: 0;
        height: 24px;
        color: var(--_muted);
      }

      .base {
        flex: 1 1 0;
        min-width: 7.5em;
        max-width: max-content;
        color: var(--_muted);
      }

      .base a {
        text-decoration: underline;
      }

      .other {
        line-height: 24px;
      }

      :host > :not(.line) {
        --_list-limit: 40vh;

        grid-column: 1 / -1;
        margin-top: 6px;
      }

      @container (width < 700px) {
        .other {
          display: none;
        }
      }
    `,
  ];

  /** The run's id. */
  @property() run = '';
  /** The path of the list or plan that the run was opened from. */
  @property() from: string | undefined;

  /** Undefined while the lists are closed. */
  @state() private place: ListPlace | undefined;

  private readonly lists = new OnDemand(this, 'the lists', () => import('./comparison-lists'));
  private readonly comparison = new Request(
    this,
    () => this.run,
    (signal) => new CompareApi(this.client.api, { head: this.run }).overview(signal),
  );

  protected override render() {
    const { value, problem } = this.comparison;
    if (problem) {
      return html`<div class="line row">
        <span class="cut muted" title=${problem}>What changed is not known. ${problem}</span>
        ${tryAgain(() => this.comparison.run())}
      </div>`;
    }
    if (!value) return nothing;
    const { client, place } = this;
    const lists = html`<rb-comparison-lists
      .client=${client}
      .comparison=${value}
      .place=${place}
      .from=${this.from}
      @rb-list-place=${({ detail }: HTMLElementEventMap['rb-list-place']) => (this.place = detail)}
    ></rb-comparison-lists>`;
    return html`<div class="line row" role="group" aria-label="What changed">
        <button class="link opener" aria-expanded=${!!place} @click=${() => (this.place = place ? undefined : {})}>
          ${icon(place ? 'open' : 'closed')}<span class="cut">${this.renderCounts(value)}</span>
        </button>
        ${this.renderBase(value)}
        <a class="other" href=${client.router.href({ page: 'compare', head: this.run })}>Compare runs</a>
      </div>
      ${place ? this.lists.show(lists) : nothing}`;
  }

  private renderCounts(comparison: RunComparison) {
    const { base, head, causes } = comparison;
    const first = head.checkout?.branch ? `First run on ${head.checkout.branch}` : 'First run';
    const parts: unknown[] = base
      ? filledSections(comparison)
          .filter(({ brief }) => brief)
          .map(({ total, words, tone }) => html`<span class="toned ${tone}">${formatCount(total)} ${words}</span>`)
      : [first];
    if (parts.length === 0) parts.push('No new failures');
    if (causes.total > 0)
      parts.push(`${formatCount(causes.failures)} failures share ${counted(causes.total, 'cause')}`);
    return parts.map((part, at) => html`${at > 0 ? ' · ' : ''}${part}`);
  }

  private renderBase({ base, otherBranch, lookedBack }: RunComparison) {
    const { router, api } = this.client;
    if (base) {
      const href = router.href({ page: 'run', run: base.id, choice: {} });
      const earlier = lookedBack.length > 0 ? ` and ${counted(lookedBack.length, 'earlier run')}` : '';
      return html`<span class="base cut"
        >against <a href=${href}>${runLabel(base, api.clock.now())}</a>${earlier}</span
      >`;
    }
    if (!otherBranch) return nothing;
    const href = router.href({ page: 'compare', base: otherBranch.id, head: this.run });
    return html`<a class="cut" href=${href}>Compare with ${otherBranch.checkout?.branch ?? 'the latest other run'}</a>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-change-line': ChangeLine;
  }
}
