import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { CompareApi } from '../../client/compare-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { ComparedTest } from '../../generated/records';
import { STATUS } from '../../view/status';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

/** Whether a test's failure is new or was there before. It links to the earlier result. */
@customElement('rb-change-mark')
export class ChangeMark extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
      }
    `,
  ];

  /** The run's id. */
  @property() run = '';
  /** The id of a test that failed in it. */
  @property({ type: Number }) test: number | undefined;

  private readonly answer = new Request(
    this,
    () => (this.test === undefined ? undefined : `${this.run} ${this.test}`),
    (signal) => new CompareApi(this.client.api, { head: this.run }).tests({ test: this.test }, signal),
  );

  protected override render() {
    const row = this.answer.value?.tests.find(({ head }) => head?.run === this.run && head.test === this.test);
    if (!row || row.failing === 'noEarlierResult') return nothing;
    const { base } = row;
    const [tone, words] = row.failing === 'newlyFailing' ? ['toned fail', 'new'] : ['', oldWords(row)];
    if (!base) return html`<span class="chip ${tone}" title="The test itself is new.">${words}</span>`;
    const href = this.client.router.href({ page: 'run', run: base.run, choice: { test: base.test } });
    const before = `Before, it ${base.outcome === 'skipped' ? 'was ' : ''}${STATUS[base.outcome].word}`;
    return html`<a class="chip ${tone}" href=${href} title=${base.message ? `${before}: ${base.message}` : `${before}.`}
      >${words}</a
    >`;
  }
}

function oldWords({ causeChanged }: ComparedTest): string {
  return causeChanged ? 'cause changed' : 'already failing';
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-change-mark': ChangeMark;
  }
}
