import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RunImage } from '../../generated/records';
import { formatCount } from '../../view/format';
import { STATUS } from '../../view/status';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { loading } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { ImageList } from './image-list';
import { styles } from './lightbox.styles';

/**
 * One image of a run, full screen, with the way to all its others.
 *
 * @fires rb-image - The reader went to another image, or closed it; `image` already holds the new id.
 * @fires rb-show-step - The reader wants the step of the image on show.
 */
@customElement('rb-lightbox')
export class Lightbox extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The id of the attachment to show. Without one, the dialog is closed. */
  @property({ type: Number }) image: number | undefined;

  @state() private actualSize = false;
  /** The address that did not give an image. */
  @state() private broken: string | undefined;

  private readonly list = new ImageList(this, () => (this.image === undefined ? undefined : this.source));

  private get images(): readonly RunImage[] {
    return this.list.value?.images ?? [];
  }

  private get place(): number {
    return this.images.findIndex(({ id }) => id === this.image);
  }

  /** The browser itself gives the focus back to what had it before. */
  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (this.image === undefined) dialog?.close();
    else if (this.isConnected && !dialog?.open) dialog?.showModal();
  }

  protected override render() {
    return html`<dialog aria-label="Images of the run" @close=${this.onClose} @keydown=${this.onKey}>
      ${this.image === undefined ? nothing : this.renderOpen()}
    </dialog>`;
  }

  private renderOpen() {
    const listed = this.images[this.place];
    // The open test knows its own images before the list comes, and also those beyond the list's end.
    const file = listed ?? this.source?.store.detail?.attachments.get(this.image);
    const toggle = () => (this.actualSize = !this.actualSize);
    return html`<div class="top">
        <div class="caption" aria-live="polite">
          ${listed ? caption(listed) : html`<h2 class="cut">${file?.name ?? 'Image'}</h2>`}
          ${this.list.problem ? html`<p class="toned fail">The run’s images cannot be listed. ${this.list.problem}</p>` : nothing}
        </div>
        <div class="controls row">
          ${listed ? this.renderSteering(listed) : nothing}
          <button class="tool" aria-pressed=${this.actualSize} title="Actual size (z)" @click=${toggle}>
            Actual size
          </button>
          <button class="button" title="Close (Esc)" @click=${() => this.show(undefined)}>Close</button>
        </div>
      </div>
      <div class="picture ${this.actualSize ? 'actual' : ''}" role="group" aria-label="Image" tabindex="0" autofocus>
        ${file ? this.renderPicture(file, toggle) : this.renderMissing()}
      </div>`;
  }

  private renderSteering({ test, attempt, step }: RunImage) {
    const { place, images } = this;
    const arrow = (label: string, by: 1 | -1) =>
      html`<button
        class="button ${by < 0 ? 'back' : ''}"
        aria-label=${label}
        title="${label} (${by < 0 ? '←' : '→'})"
        aria-disabled=${!images[place + by]}
        @click=${() => this.goTo(place + by)}
      >
        ${icon('closed')}
      </button>`;
    return html`${arrow('Previous image', -1)}
      <span class="place time"
        >${formatCount(place + 1)} of ${formatCount(images.length)}${this.list.value?.more ? '+' : ''}</span
      >
      ${arrow('Next image', 1)}
      <button class="tool" @click=${() => this.emit('rb-show-step', { test, attempt, step })}>
        Go to ${step === undefined ? 'test' : 'step'}
      </button>`;
  }

  private renderPicture({ name, file }: { name: string; file: string }, toggle: () => void) {
    const address = this.source?.attachmentUrl?.(file);
    if (!address) return html`<p class="state">The file is not available here.</p>`;
    if (address === this.broken) {
      return html`<p class="state" role="alert">This image cannot be shown: its file is missing or damaged.</p>`;
    }
    // A new element, so that the last image never stands under this one's caption.
    return keyed(
      address,
      html`<img src=${address} alt=${name} @click=${toggle} @error=${() => (this.broken = address)} />`,
    );
  }

  private renderMissing() {
    if (!this.list.value && !this.list.problem) return loading('the image');
    return html`<p class="state">This run has no image ${this.image}.</p>`;
  }

  private onKey(event: KeyboardEvent): void {
    // The page's own shortcuts would move the selection behind the dialog.
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const { place, images } = this;
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: images.length - 1 }[event.key];
    if (event.key === 'z') this.actualSize = !this.actualSize;
    else if (target !== undefined && place >= 0) this.goTo(target);
    else return;
    event.preventDefault();
  }

  /** The event comes late, perhaps after another image has been opened. */
  private onClose(event: Event): void {
    if (!(event.target as HTMLDialogElement).open) this.show(undefined);
  }

  private goTo(place: number): void {
    const image = this.images[place];
    if (image) this.show(image.id);
  }

  private show(id: number | undefined): void {
    if (id === this.image) return;
    this.image = id;
    this.broken = undefined;
    this.emit('rb-image', { id });
  }
}

function caption({ name, testName, attempt, attemptStatus, stepTitle, stepStatus }: RunImage) {
  const status = stepStatus ?? attemptStatus;
  const where = [stepTitle !== undefined && testName, attempt !== undefined && `attempt ${attempt}`, name];
  return html`<h2 class="cut" title=${stepTitle ?? testName}>${statusIcon(status, false)} ${stepTitle ?? testName}</h2>
    <p class="muted cut">
      <span class="toned ${STATUS[status].tone}">${STATUS[status].word}</span> · ${where.filter(Boolean).join(' · ')}
    </p>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-lightbox': Lightbox;
  }
}
