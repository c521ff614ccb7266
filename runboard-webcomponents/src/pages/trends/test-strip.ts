import { css, html, nothing, svg } from 'lit';
import { property } from 'lit/decorators.js';
import type { Query } from '../../client/query';
import { TrendApi, trendKey } from '../../client/trend-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { Outcome, RunSummary, TestCase, TestResult } from '../../generated/records';
import { counted } from '../../view/format';
import { STATUS } from '../../view/status';
import { formatRate, outcomesText } from '../../view/trend-text';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

const LENGTH = 12;
const PITCH = 6;
const HEIGHT = 14;
/** Height tells outcomes apart as well as colour does. */
const HEIGHTS: Partial<Record<Outcome, number>> = { failed: HEIGHT, passedOnRetry: 10, passed: 6 };

/** A test's latest results on its run's branch, oldest first, as one link to its history. Its host gives it its size. */
@customElement('rb-test-strip')
export class TestStrip extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      a.tool {
        display: flex;
        justify-content: end;
        font-size: var(--_small);
        text-decoration: none;
      }

      svg {
        flex: none;
      }

      rect {
        fill: var(--_tone);
      }

      rect.warn {
        fill: var(--_warn-area);
      }
    `,
  ];

  /** The run that is shown. */
  @property({ attribute: false }) run: RunSummary | undefined;
  /** The test that is open in it. */
  @property({ attribute: false }) test: TestCase | undefined;

  private readonly answer = new Request(
    this,
    () => this.query && trendKey(this.query, this.client.feed.board),
    async (signal) => {
      const { query = {} } = this;
      return { node: query.node, history: await new TrendApi(this.client.api).history(query, signal) };
    },
  );

  private get query(): Query | undefined {
    const { run, test } = this;
    if (!run || !test) return undefined;
    const { identity, variant, id } = test;
    return {
      suite: run.suite,
      test: identity,
      variant,
      run: run.id,
      node: id,
      branch: run.checkout?.branch,
      limit: LENGTH,
    };
  }

  protected override render() {
    const { run, test } = this;
    if (!run || !test) return nothing;
    const history = this.answer.value?.node === test.id ? this.answer.value.history : undefined;
    const branch = run.checkout?.branch;
    const href = this.client.router.href({
      page: 'history/test',
      suite: run.suite,
      repository: history?.repository,
      test: test.identity,
      variant: test.variant,
      occurrence: history?.occurrence ? String(history.occurrence) : undefined,
      branch,
    });
    if (!history?.results.length) return html`<a class="tool" href=${href}>Test history</a>`;
    const { tally, streak, results } = history;
    const rate = formatRate(tally.passRate);
    const label = [
      `Test history${branch ? ` on ${branch}` : ''}: pass rate ${rate} in ${counted(tally.runs, 'run')}`,
      outcomesText(tally),
      streak && `${counted(streak.failures, 'failure')} in a row`,
    ]
      .filter(Boolean)
      .join('; ');
    return html`<a class="tool" href=${href} title=${label} aria-label=${label}>
      <svg width=${results.length * PITCH} height=${HEIGHT} aria-hidden="true">${[...results].reverse().map(mark)}</svg>
      <span class="time">${rate}</span>
    </a>`;
  }
}

function mark({ outcome }: TestResult, at: number) {
  const height = HEIGHTS[outcome] ?? 2;
  return svg`<rect class=${STATUS[outcome].tone} x=${at * PITCH} y=${HEIGHT - height} width="4" height=${height} rx="1"></rect>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-strip': TestStrip;
  }
}
