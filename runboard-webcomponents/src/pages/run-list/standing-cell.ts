import { html, nothing } from 'lit';
import type { Publication, Standing } from '../../generated/records';
import { REVIEW_CLASSES, reviewer } from '../../view/review-text';
import { mutedLine } from '../runs-page/run-parts';

const PUBLICATION: Record<Publication['state'], { text: string; tone: string }> = {
  pending: { text: 'publishing…', tone: 'quiet' },
  published: { text: 'published', tone: 'pass' },
  failed: { text: 'publishing failed', tone: 'fail' },
};

/** What has been decided about a run. */
export function standingParts(standing: Standing | undefined) {
  const { review, publication } = standing ?? {};
  const { text, tone } = publication ? PUBLICATION[publication.state] : { text: undefined, tone: undefined };
  return html`${review ? html`<p class="cut">${REVIEW_CLASSES[review.verdict]}</p>` : nothing}
  ${review ? mutedLine(reviewer(review), review.note) : nothing}
  ${text ? html`<p class="toned ${tone}">${text}</p>` : nothing}`;
}

/** In full, since nothing else in a list tells it. */
export function publicationProblem(standing: Standing | undefined) {
  const problem = standing?.publication?.problem;
  return problem ? html`<p class="problem toned fail">Not published: ${problem}</p>` : nothing;
}
