import { html, nothing, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { RunSource } from '../../model/run-source';
import { choiceOfTest } from '../../view/next-choice';
import type { RunChoice } from '../../view/selection';
import { banner } from '../shared/messages';

/** Loads the lightbox when a run's view first needs it, and ties it to the reader's choice. */
export class LightboxDoor {
  private loading: Promise<unknown> | undefined;
  private missing = false;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly chosen: () => RunChoice,
    private readonly choose: (choice: RunChoice, passing: boolean) => void,
  ) {
    host.addEventListener('rb-open-image', ({ detail }) => choose({ ...chosen(), image: detail.id }, false));
  }

  /** Once there, the element stays: a dialog that is taken off the page does not give the focus back. */
  render(source: RunSource | undefined) {
    const { image } = this.chosen();
    if (image !== undefined) this.loading ??= import('./lightbox').catch(() => this.fail());
    if (this.missing && image !== undefined)
      return banner('fail', 'The image viewer did not load. Reload the page.', 'alert');
    if (!this.loading) return nothing;
    return html`<rb-lightbox
      .source=${source}
      .image=${live(image)}
      @rb-image=${({ detail }: HTMLElementEventMap['rb-image']) => this.choose({ ...this.chosen(), image: detail.id }, true)}
      @rb-show-step=${({ detail: { test, ...place } }: HTMLElementEventMap['rb-show-step']) =>
        this.choose({ ...choiceOfTest(this.chosen(), test), ...place, image: undefined }, true)}
    ></rb-lightbox>`;
  }

  private fail(): void {
    this.missing = true;
    this.host.requestUpdate();
  }
}
