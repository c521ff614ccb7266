import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ModelApi } from '../../client/model-api';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { Ticker } from '../../elements/shared/ticker';
import type { ModelSource, SourceKind } from '../../generated/records';
import { AGE_MILLIS, counted, formatAge, formatMoment } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { Confirmation, confirmationStyles } from '../shared/confirmation';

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
    confirmationStyles,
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
    `,
  ];

  /** The model's name. */
  @property() model = '';
  @property({ attribute: false }) sources: readonly ModelSource[] = [];

  private readonly actions = new Actions(this);
  private readonly confirmation = new Confirmation(this, this.actions);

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
      ${this.actions.outcome()} ${this.confirmation.render()}`;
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

  private askAbout(source: string): Promise<void> {
    const { model, sources } = this;
    const loss =
      sources.length > 1 ? `What no other source says is taken out of “${model}”` : `The model “${model}” goes with it`;
    return this.confirmation.ask({
      title: `Remove the source “${source}”?`,
      effect: `${loss}, for everyone. Pushing it again brings it back.`,
      label: 'Remove',
      run: () => new ModelApi(this.client.api).removeSource(model, source),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-model-sources': ModelSources;
  }
}
