import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { Ticker } from '../../elements/shared/ticker';
import type { ModelSource, SourceKind } from '../../generated/records';
import { counted, formatAge, formatMoment } from '../../view/format';
import { ClientElement } from '../shared/client-element';

const AGE_MILLIS = 30_000;

const FRESHNESS: Record<SourceKind, string> = {
  application: 'started',
  specifications: 'last seen',
  pushed: 'pushed',
};

/** Where a model's word comes from and how fresh it is, with a way to remove a source that nobody pushes any more. */
@customElement('rb-model-sources')
export class ModelSources extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }

      ul.row {
        gap: 0 20px;
        color: var(--_muted);
        font-size: var(--_small);
        overflow-wrap: anywhere;
      }

      li {
        display: flex;
        align-items: center;
        gap: 2px;
      }

      b {
        color: var(--_text);
        font-weight: 600;
      }

      .tool .icon {
        width: 11px;
      }

      dialog {
        max-width: min(440px, 90vw);
        padding: calc(1.5 * var(--_space));
        color: inherit;
        overflow-wrap: anywhere;
      }

      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }

      form {
        display: grid;
        gap: var(--_space);
      }
    `,
  ];

  /** The model's name. */
  @property() model = '';
  @property({ attribute: false }) sources: readonly ModelSource[] = [];

  /** The source whose removal waits for a yes. */
  @state() private doomed: { model: string; source: string } | undefined;

  private readonly actions = new Actions(this);

  constructor() {
    super();
    new Ticker(this, () => AGE_MILLIS);
  }

  protected override render() {
    return html`<ul class="row" aria-label="Sources">
        ${repeat(
          this.sources,
          ({ name }) => name,
          (source) => this.renderSource(source),
        )}
      </ul>
      ${this.actions.outcome()} ${this.renderQuestion()}`;
  }

  private renderSource({ name, kind, at, checkout, slices }: ModelSource) {
    const now = this.client.api.clock.now();
    const place = [checkout?.repository ?? checkout?.path, checkout?.branch].filter(Boolean).join(' · ');
    const facts = [counted(slices, 'slice'), formatMoment(at, now), checkout?.commit?.slice(0, 7)];
    return html`<li>
      <span title=${facts.filter(Boolean).join(' · ')}
        ><b>${name}</b> ${FRESHNESS[kind]} ${formatAge(now - at)}${place && ` · ${place}`}</span
      >
      ${kind === 'pushed' ? this.renderRemove(name) : nothing}
    </li>`;
  }

  private renderRemove(source: string) {
    const manages = this.client.api.session?.rights.includes('manage');
    const refusal = manages ? undefined : 'Removing a source needs the "manage" right.';
    const label = `Remove the source ${source}`;
    return html`<button
      class="tool"
      aria-label=${label}
      aria-disabled=${!manages}
      title=${refusal ?? label}
      @click=${() => this.actions.perform({ refusal, run: () => this.askAbout(source) })}
    >
      ${icon('cross')}
    </button>`;
  }

  private renderQuestion() {
    const { doomed } = this;
    if (!doomed) return nothing;
    const remove = () => this.actions.perform({ run: () => this.client.api.removeSource(doomed.model, doomed.source) });
    return html`<dialog class="card" aria-labelledby="question" closedby="any">
      <form method="dialog">
        <h2 id="question">Remove the source “${doomed.source}”?</h2>
        <p>
          ${this.sources.length > 1 ? `What no other source says is taken out of “${doomed.model}”` : `The model “${doomed.model}” goes with it`},
          for everyone. Pushing it again brings it back.
        </p>
        <div class="row">
          <button class="button push">Keep it</button>
          <button class="button primary" @click=${remove}>Remove</button>
        </div>
      </form>
    </dialog>`;
  }

  private async askAbout(source: string): Promise<void> {
    this.doomed = { model: this.model, source };
    await this.updateComplete;
    this.renderRoot.querySelector('dialog')?.showModal();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-model-sources': ModelSources;
  }
}
