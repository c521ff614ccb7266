import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { OnDemand } from '../../elements/shared/on-demand';
import type { RunSummary } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { REVIEW_CLASSES, reviewer } from '../../view/review-text';
import { ClientElement } from '../shared/client-element';

/**
 * A run's review in one line, whose height never changes by itself. It opens into the form and the earlier reviews. In a
 * grid, the line takes the area "review".
 */
@customElement('rb-run-review')
export class RunReview extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      .line {
        grid-area: review;
        flex-wrap: nowrap;
        justify-content: end;
        height: 28px;
      }

      .cut {
        flex: 0 1000 auto;
      }

      @container (width < 1040px) {
        .cut {
          flex: 1 1 0;
        }
      }

      @container (width < 700px) {
        .where {
          display: none;
        }
      }

      :host > :not(.line) {
        grid-column: 1 / -1;
        margin-top: 8px;
      }
    `,
  ];

  @property({ attribute: false }) run!: RunSummary;
  /** The list or plan that the run was opened from. */
  @property({ attribute: false }) back?: { label: string; href: string };

  @state() private open = false;
  @state() private saved = false;

  private readonly panel = new OnDemand(this, 'the review', () => import('./review-panel'));

  protected override render() {
    const { client, run, back, open, saved } = this;
    const { review, lapsed, reviewable } = run.standing ?? {};
    const may = reviewable && client.api.session?.rights.includes('manage');
    const label = may ? (review ? 'Edit review' : 'Review') : 'Read reviews';
    const panel = html`<rb-review-panel
      .client=${client}
      .run=${run}
      @rb-review-closed=${this.close}
    ></rb-review-panel>`;
    return html`<div class="line row compact">
        ${this.renderWord()}
        ${
          may || review || lapsed
            ? html`<button class="button" aria-expanded=${open} @click=${() => (this.open = !open)}>${label}</button>`
            : nothing
        }
        ${
          saved && back
            ? html`<a class="button primary" href=${back.href} aria-label="Back to ${back.label}"
                ><span>Back<span class="where"> to ${back.label}</span></span></a
              >`
            : nothing
        }
      </div>
      <p class="unseen" aria-live="polite">${saved && !open ? 'The review is saved.' : nothing}</p>
      ${open ? this.panel.show(panel) : nothing}`;
  }

  private renderWord() {
    const { review, lapsed } = this.run.standing ?? {};
    if (review) {
      const who = `${reviewer(review)}, ${formatMoment(review.at, this.client.api.clock.now())}`;
      return html`<span class="chip toned active">${REVIEW_CLASSES[review.verdict]}</span>
        <p class="cut"><span class="muted">${who}${review.note ? ':' : ''}</span> ${review.note}</p>`;
    }
    if (!lapsed) return html`<p class="muted cut">Not reviewed yet</p>`;
    return html`<span class="chip toned warn">review out of date</span>
      <p class="muted cut">The run came back to life after it was classed as “${REVIEW_CLASSES[lapsed.verdict]}”.</p>`;
  }

  private async close({ detail }: HTMLElementEventMap['rb-review-closed']): Promise<void> {
    this.open = false;
    this.saved ||= detail.saved;
    await this.updateComplete;
    const onward = detail.saved ? this.renderRoot.querySelector('a') : undefined;
    (onward ?? this.renderRoot.querySelector('button'))?.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-review': RunReview;
  }

  interface HTMLElementEventMap {
    'rb-review-closed': CustomEvent<{ saved: boolean }>;
  }
}
