import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { galleryAddress, publishRefusal, publishRuns } from '../../client/publish-api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { banner } from '../../elements/shared/messages';
import type { Publication, RunSummary } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { ClientElement } from '../shared/client-element';

const SPOKEN = { pending: 'Publishing the run.', published: 'The run is published.', failed: 'Publishing failed.' };

/**
 * A finished run's Publish button, and what has come of it. In a grid, it takes the area "publish", and
 * a further row only when the reader has asked for something.
 */
@customElement('rb-run-publish')
export class RunPublish extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      .line {
        grid-area: publish;
        flex-wrap: nowrap;
        justify-content: end;
        height: 28px;
        white-space: nowrap;
      }

      .word {
        display: inline-flex;
        align-items: center;
        gap: 4px;
        min-height: 26px;
        max-width: min(34vw, 560px);
        padding: 0;
        border: 0;
        background: none;
        color: var(--_tone);
        font: inherit;
      }

      a.word {
        text-decoration: underline;
      }

      button.word {
        cursor: pointer;
        text-decoration: underline dotted;
      }

      .banner {
        grid-column: 1 / -1;
        margin-top: 8px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) run!: RunSummary;

  /** Whether a problem is shown in full. */
  @state() private open = false;

  private readonly actions = new Actions(this);
  private hadFocus = false;

  private get refusal() {
    return publishRefusal(this.client) ?? this.run.standing?.whyNot;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.actions.keepRefusalOnlyIf(this.refusal);
  }

  /** What had the focus makes way for the next state. */
  protected override updated(): void {
    if (this.hadFocus && !this.shadowRoot?.activeElement) {
      this.renderRoot.querySelector<HTMLElement>('.line > *')?.focus({ preventScroll: true });
    }
  }

  protected override render() {
    const publication = this.run.standing?.publication;
    return html`<div class="line row compact">${this.renderState(publication)}</div>
      <p class="unseen" aria-live="polite">${publication ? SPOKEN[publication.state] : nothing}</p>
      ${this.open && publication?.problem ? banner('fail', publication.problem) : nothing} ${this.actions.outcome()}`;
  }

  private renderState(publication: Publication | undefined) {
    if (!publication) return this.renderButton('Publish');
    switch (publication.state) {
      case 'pending':
        return html`<span class="word toned active" tabindex="-1">${icon('clock')}Publishing…</span>`;
      case 'published':
        return this.renderPublished(publication);
      case 'failed':
        return html`<button class="word toned fail" aria-expanded=${this.open} @click=${() => (this.open = !this.open)}>
            ${icon('alert')}<span class="cut">Not published: ${publication.problem}</span>
          </button>
          ${this.renderButton('Retry', 'Retry publishing')}`;
    }
  }

  private renderButton(label: string, name?: string) {
    return this.actions.button({ label, name, refusal: this.refusal, run: () => this.publish() });
  }

  private renderPublished({ location, by, at }: Publication) {
    const { api } = this.client;
    const title = `Frozen ${formatMoment(at, api.clock.now())}${by ? ` by ${by}` : ''}. A later review does not change it.`;
    const address = location && webAddress(location, api.mount);
    if (!address) {
      return html`<span class="word toned pass" tabindex="-1" title=${location ? `${location}\n${title}` : title}>
        ${icon('check')}<span class="cut">Published${location ? `: ${location}` : ''}</span>
      </span>`;
    }
    const gallery = galleryAddress(this.client);
    // In another tab, as leaving this page cancels the runs that it has started.
    return html`<a class="word toned pass" href=${address} target="_blank" rel="noreferrer" title=${title}
        >${icon('check')}<span class="cut">Published</span></a
      >
      ${address.startsWith(new URL('.', gallery).href) ? html`<a href=${gallery} target="_blank">Gallery</a>` : nothing}`;
  }

  private async publish(): Promise<void> {
    const [answer] = await publishRuns(this.client, [this.run.id]);
    if (answer?.outcome === 'refused') throw new Error(answer.reason);
    this.open = true;
  }
}

/** A host's sink may answer with any scheme. */
function webAddress(location: string, mount: URL): string | undefined {
  const address = URL.canParse(location, mount) ? new URL(location, mount) : undefined;
  return address && /^https?:$/.test(address.protocol) ? address.href : undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-publish': RunPublish;
  }
}
