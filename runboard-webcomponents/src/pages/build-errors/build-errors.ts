import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import '../../elements/copy-button/copy-button';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { loading, trouble } from '../../elements/shared/messages';
import type { BuildError, BuildReport } from '../../generated/records';
import { counted } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

/** Why a build failed: the compiler's errors, or else the end of its output. It follows the board's news of the build. */
@customElement('rb-build-errors')
export class BuildErrors extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-items: start;
        gap: 8px;
        white-space: normal;
      }

      .report {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
        width: 100%;
        max-height: var(--_errors-height, 240px);
        padding: 8px 10px;
        overflow-y: auto;
        border-radius: calc(var(--_radius) - 2px);
        background: var(--_sunken);
      }

      li + li {
        margin-top: 10px;
      }

      code {
        font-weight: 600;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** The build's id. */
  @property() build = '';

  private readonly report = new Request(
    this,
    () => (this.entry ? JSON.stringify(this.entry) : undefined),
    (signal) => this.fetchReport(signal),
  );
  /** It stays to be read while the next build is under way. */
  private failure: { build: string; report: BuildReport } | undefined;

  private get entry() {
    return this.client.feed.board?.builds.find(({ id }) => id === this.build);
  }

  private async fetchReport(signal: AbortSignal): Promise<void> {
    const { build } = this;
    const report = await this.client.api.get<BuildReport>(`api/builds/${encodeURIComponent(build)}`, {}, signal);
    signal.throwIfAborted();
    if (report.state !== 'building') this.failure = report.state === 'failed' ? { build, report } : undefined;
  }

  protected override render() {
    const { entry, failure } = this;
    if (!this.client.feed.board) return loading('the errors');
    if (!entry) return html`<p class="muted">The board no longer has this build.</p>`;
    if (entry.state === 'ok') return html`<p class="muted">The build is fixed.</p>`;
    const building = entry.state === 'building';
    const report = failure?.build === this.build ? failure.report : undefined;
    const { problem } = this.report;
    return html`${trouble(problem, () => this.report.run())}
    ${report ? this.renderReport(report) : building || problem ? nothing : loading('the errors')}
    ${building ? html`<p class="muted" role="status">Building again…</p>` : nothing}`;
  }

  private renderReport({ errors, omittedErrors, output }: BuildReport) {
    if (errors.length === 0 && !output) return html`<p class="muted">The build failed and printed nothing.</p>`;
    const text = () =>
      [...errors.map((error) => [placeOf(error), error.message].filter(Boolean).join(': ')), output]
        .filter(Boolean)
        .join('\n');
    return html`<div class="report" role="group" aria-label="Errors of the build" tabindex="0">
        ${
          errors.length > 0
            ? html`<ol>
                ${errors.map(errorItem)}
              </ol>`
            : nothing
        }
        ${omittedErrors ? html`<p class="muted">and ${counted(omittedErrors, 'more error')}</p>` : nothing}
        ${output ? html`<pre>${output}</pre>` : nothing}
      </div>
      <rb-copy-button name="Copy the errors" .text=${text}></rb-copy-button>`;
  }
}

/** "src/Till.java:12:5", as editors take it. */
function placeOf({ file, line, column }: BuildError): string {
  return file ? [file, line, line && column].filter(Boolean).join(':') : '';
}

function errorItem(error: BuildError) {
  return html`<li>
    ${error.file ? html`<code class="toned fail">${placeOf(error)}</code>` : nothing}
    <pre>${error.message}</pre>
  </li>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-build-errors': BuildErrors;
  }
}
