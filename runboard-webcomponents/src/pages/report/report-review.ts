import { css, html } from 'lit';
import type { Review } from '../../generated/records';
import { REVIEW_CLASSES, reviewer } from '../../view/review-text';

export const reviewStyles = css`
  .review {
    display: grid;
    flex: none;
    gap: 2px;
    padding: 8px var(--_space);
    overflow-wrap: anywhere;
  }

  .review .note {
    white-space: pre-wrap;
  }
`;

/** The review that a run had when it was published. A report is read at any later time, so the date is in full. */
export function reportedReview(review: Review) {
  const when = new Date(review.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return html`<section class="review card" aria-label="Review">
    <p>
      Reviewed as <strong>${REVIEW_CLASSES[review.verdict]}</strong>
      <span class="muted">· ${reviewer(review)}, ${when}</span>
    </p>
    <p class="note" ?hidden=${!review.note}>${review.note}</p>
  </section>`;
}
