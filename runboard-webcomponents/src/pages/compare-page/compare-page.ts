import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { CompareApi } from '../../client/compare-api';
import { pageRoutePath, type CompareRoute } from '../../client/page-routes';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import { loading } from '../../elements/shared/messages';
import type { RunComparison } from '../../generated/records';
import { isLive } from '../../model/run-store';
import '../comparison/comparison-lists';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import './run-picker';

/**
 * Any two runs side by side or, with no base, what changed in the head.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-compare-page')
export class ComparePage extends ClientElement {
  static override styles = [
    baseStyles,
    pageStyles,
    breadcrumbStyles,
    css`
      .sides {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
        gap: var(--_space);
      }

      .sides > .button {
        place-self: center;
      }

      @container (width < 700px) {
        .sides {
          grid-template-columns: minmax(0, 1fr);
          gap: 8px;
        }
      }
    `,
  ];

  /** What the reader chose. */
  @property({ attribute: false }) route: CompareRoute = { page: 'compare' };

  private readonly answer = new Request(
    this,
    () => {
      const { base, head } = this.route;
      // A run that was refused as live is asked for again when it ends.
      const live = this.client.feed.board?.runs.some((run) => isLive(run) && (run.id === base || run.id === head));
      return head && `${this.question} ${!!live}`;
    },
    async (signal) => {
      const { base, head = '' } = this.route;
      return {
        question: this.question,
        comparison: await new CompareApi(this.client.api, { base, head }).overview(signal),
      };
    },
  );

  private get question(): string {
    return [this.route.base, this.route.head].join();
  }

  focusSearch(): void {
    this.renderRoot.querySelector('rb-run-picker')?.focus();
  }

  protected override updated(): void {
    this.emit('rb-title', 'Compare runs');
  }

  protected override render() {
    const { client } = this;
    const { base, head } = this.route;
    const { value, problem } = this.answer;
    const comparison = !problem && value?.question === this.question ? value.comparison : undefined;
    const other = base ?? comparison?.base?.id;
    const pick =
      (side: 'base' | 'head') =>
      ({ detail }: HTMLElementEventMap['rb-pick-run']) =>
        client.router.go({ page: 'compare', base, head, [side]: detail.run || undefined });
    const swap = () => other && head && client.router.go({ page: 'compare', base: head, head: other });
    return html`${breadcrumb([{ label: 'History', href: client.router.href({ page: 'history' }) }, { label: 'Compare runs' }])}
      <h1 class="heading row">Compare runs</h1>
      <div class="sides">
        <rb-run-picker
          label="Base"
          none="The previous run of the head’s branch"
          .client=${client}
          .value=${base}
          .run=${comparison?.base}
          .suite=${value?.comparison.head.suite}
          @rb-pick-run=${pick('base')}
        ></rb-run-picker>
        <button
          class="button"
          aria-disabled=${!other || !head}
          title=${other && head ? nothing : 'There are not two runs to swap.'}
          @click=${swap}
        >
          Swap
        </button>
        <rb-run-picker
          label="Head"
          none="Choose a run"
          .client=${client}
          .value=${head}
          .run=${comparison?.head}
          @rb-pick-run=${pick('head')}
        ></rb-run-picker>
      </div>
      ${comparison ? this.renderComparison(comparison) : this.renderNone()}`;
  }

  private renderNone() {
    const { problem } = this.answer;
    if (problem) return this.trouble(problem, () => this.answer.run());
    if (this.route.head) return loading('the comparison');
    return html`<p class="card state">Choose the head: the run whose changes you want to see.</p>`;
  }

  private renderComparison(comparison: RunComparison) {
    const { client, route } = this;
    const { base, head, show, cause, offset } = route;
    const { otherBranch } = comparison;
    const offer = otherBranch && client.router.href({ page: 'compare', base: otherBranch.id, head });
    return html`${offer ? html`<p><a href=${offer}>Compare with ${otherBranch.checkout?.branch ?? 'the latest other run'}</a></p>` : nothing}
      <rb-comparison-lists
        .client=${client}
        .comparison=${comparison}
        .base=${base}
        .place=${{ show, cause, offset }}
        .from=${pageRoutePath(route)}
        @rb-list-place=${({ detail }: HTMLElementEventMap['rb-list-place']) => client.router.go({ page: 'compare', base, head, ...detail })}
      ></rb-comparison-lists>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-compare-page': ComparePage;
  }
}
