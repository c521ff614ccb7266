import { html, nothing } from 'lit';
import type { TestDetail } from '../../model/test-detail';
import { counted } from '../../view/format';
import { pictureType } from '../../view/picture-type';
import { icon } from '../shared/icons';

/** Asks the run's view to show an image full screen. The row that holds the button is left as it is. */
export function openImage(event: Event, id: number): void {
  event.preventDefault();
  event.stopPropagation();
  event.currentTarget?.dispatchEvent(
    new CustomEvent('rb-open-image', { detail: { id }, bubbles: true, composed: true }),
  );
}

/** The camera of a step's row, which opens the step's first image; nothing for a step without one. */
export function shotsOf(step: { id: number }, detail: TestDetail) {
  const images = detail.attachments.under(step.id).filter(({ file }) => pictureType(file));
  const [first] = images;
  if (!first) return nothing;
  const label = images.length === 1 ? `Show the image ${first.name}` : `Show ${counted(images.length, 'image')}`;
  return html`<button
    class="shots"
    tabindex="-1"
    aria-label=${label}
    title=${label}
    @click=${(event: Event) => openImage(event, first.id)}
  >
    ${icon('camera')}${images.length > 1 ? images.length : nothing}
  </button>`;
}
