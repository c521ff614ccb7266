import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ApiError } from '../../client/api-error';
import { ReviewApi } from '../../client/review-api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner } from '../../elements/shared/messages';
import type { Review, ReviewClass, RunSummary } from '../../generated/records';
import { Remembered } from '../../model/remembered';
import { formatMoment } from '../../view/format';
import { REVIEW_CLASSES, reviewer } from '../../view/review-text';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';
import { KeptDraft, type Draft } from './review-draft';
import { styles } from './review-panel.styles';

const LONGEST_NOTE = 2000;

/**
 * The form of a review, beside all that the run has had.
 *
 * @fires rb-review-closed - The reader has saved the review, or is done with the form.
 */
@customElement('rb-review-panel')
export class ReviewPanel extends ClientElement {
  static override styles = [baseStyles, styles];

  @property({ attribute: false }) run!: RunSummary;

  @state() private draft!: Draft;
  /** The review that came between the start of the draft and its saving. */
  @state() private theirs: Review | undefined;

  private readonly givenName = new Remembered('localStorage', 'runboard:name');
  private readonly actions = new Actions(this);
  private readonly reviews = new Request(
    this,
    () => (this.run.standing?.review ?? this.run.standing?.lapsed)?.revision.toString(),
    (signal) => this.api.list(signal),
  );

  private get api() {
    return new ReviewApi(this.client.api, this.run.id);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.draft = new KeptDraft(this.run).open();
  }

  protected override firstUpdated(): void {
    const root = this.renderRoot;
    (root.querySelector<HTMLElement>('input:checked') ?? root.querySelector('input'))?.focus();
  }

  protected override render() {
    const may = this.client.api.session?.rights.includes('manage');
    return html`<div class="panel card" @keydown=${this.onKey}>
      ${may && this.run.standing?.reviewable ? this.renderForm() : nothing} ${this.renderReviews()}
      ${may ? nothing : html`<p class="muted">Reviewing a run needs the "manage" right.</p>`}
    </div>`;
  }

  private renderForm() {
    const { draft, theirs } = this;
    return html`<form aria-label="Review" @submit=${this.submit}>
      <fieldset>
        <legend>Why did it not pass?</legend>
        <div class="row">${(Object.keys(REVIEW_CLASSES) as ReviewClass[]).map((each) => this.renderChoice(each))}</div>
      </fieldset>
      <label class="entry">
        Note
        <textarea
          class="field"
          rows="3"
          .value=${draft.note}
          @input=${(event: Event) => this.edit({ note: (event.target as HTMLTextAreaElement).value })}
        ></textarea>
      </label>
      ${
        // Not maxlength, which would cut a pasted text with no word.
        draft.note.length > 0.9 * LONGEST_NOTE
          ? html`<p class="toned ${draft.note.length > LONGEST_NOTE ? 'fail' : 'quiet'}">
              ${draft.note.length} of ${LONGEST_NOTE} characters
            </p>`
          : nothing
      }
      ${this.client.api.session?.user ? nothing : this.renderName()}
      ${
        theirs
          ? banner(
              'warn',
              html`${reviewer(theirs)} reviewed this run while you were writing, so yours is not saved yet. If you
              replace theirs, it stays readable.`,
              'alert',
            )
          : nothing
      }
      ${this.actions.outcome()}
      <div class="row">
        <button class="button primary">${theirs ? 'Replace with mine' : 'Save review'}</button>
        <button class="button" type="button" @click=${() => this.finish(false)}>
          ${theirs ? 'Keep theirs' : 'Discard'}
        </button>
        <span class="muted">The run’s outcome stays as it is.</span>
      </div>
    </form>`;
  }

  private renderChoice(verdict: ReviewClass) {
    return html`<label class="button choice">
      <input
        type="radio"
        name="verdict"
        required
        .checked=${this.draft.verdict === verdict}
        @change=${() => this.edit({ verdict })}
      />${REVIEW_CLASSES[verdict]}
    </label>`;
  }

  private renderName() {
    return html`<label class="entry">
      Your name
      <input
        class="field"
        required
        maxlength="60"
        autocomplete="name"
        .value=${this.givenName.get() ?? ''}
        @input=${(event: Event) => this.givenName.set((event.target as HTMLInputElement).value)}
      />
    </label>`;
  }

  private renderReviews() {
    const { value = [], problem } = this.reviews;
    if (problem) return this.trouble(problem, () => this.reviews.run());
    if (value.length === 0) return nothing;
    const now = this.client.api.clock.now();
    const current = this.run.standing?.review?.revision;
    return html`<section>
      <h2 id="reviews">Reviews, the latest first</h2>
      <ol aria-labelledby="reviews" tabindex="0">
        ${[...value].reverse().map(
          (review) =>
            html`<li aria-current=${review.revision === current ? 'true' : nothing}>
              <p>
                <strong>${REVIEW_CLASSES[review.verdict]}</strong>
                <span class="muted">${reviewer(review)}, ${formatMoment(review.at, now)}</span>
              </p>
              <p class="note">${review.note}</p>
            </li>`,
        )}
      </ol>
    </section>`;
  }

  private edit(change: Partial<Draft>): void {
    this.draft = { ...this.draft, ...change };
    new KeptDraft(this.run).keep(this.draft);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.emit('rb-review-closed', { saved: false });
    else if (event.key === 'Enter' && !event.repeat && (event.ctrlKey || event.metaKey))
      this.renderRoot.querySelector('form')?.requestSubmit();
    // The run's shortcuts would take the focus out of the form.
    event.stopPropagation();
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    void this.actions.perform({ run: () => this.save() });
  }

  private async save(): Promise<void> {
    const { verdict, ...rest } = this.draft;
    if (!verdict) return;
    try {
      await this.api.add({ ...rest, verdict, name: this.client.api.session?.user ? undefined : this.givenName.get() });
      this.finish(true);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409 && (await this.catchUp()))) throw error;
    }
  }

  /** Makes the draft follow what the reader is now shown. True if another review is all that had come between. */
  private async catchUp(): Promise<boolean> {
    const { endedAt, standing } = this.run;
    if (endedAt !== this.draft.endedAt || !standing?.reviewable) {
      this.edit({ endedAt });
      return false;
    }
    await this.reviews.run();
    const latest = this.reviews.value?.at(-1);
    if (!latest || latest.revision === this.draft.revision) return false;
    this.theirs = latest;
    this.edit({ revision: latest.revision });
    return true;
  }

  private finish(saved: boolean): void {
    new KeptDraft(this.run).keep(undefined);
    this.emit('rb-review-closed', { saved });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-review-panel': ReviewPanel;
  }
}
