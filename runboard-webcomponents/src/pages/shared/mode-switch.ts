import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { RunMode, RunnerEntry } from '../../generated/records';
import { ClientElement } from './client-element';
import { switchStyles } from './switch.styles';

const MODES: [RunMode, string][] = [
  ['cold', 'Cold'],
  ['warm', 'Warm'],
];
const MEANING = 'Cold starts a fresh JVM; warm reuses one that is kept open. Both run the current code.';
const NO_WARM = 'This runner keeps no warm JVM, so it gets cold runs.';

/** The remembered choice between cold and warm, which every run button of a runner follows. */
@customElement('rb-mode-switch')
export class ModeSwitch extends ClientElement {
  static override styles = [
    baseStyles,
    switchStyles,
    css`
      .row {
        gap: 4px 10px;
      }

      p {
        flex: 1 1 240px;
        font-size: var(--_small);
      }
    `,
  ];

  /** The runner that the buttons nearby send to, if there is just one. */
  @property({ attribute: false }) runner: RunnerEntry | undefined;
  /** Leaves the explanation to a tooltip. */
  @property({ type: Boolean }) brief = false;

  protected override render() {
    const { client, runner, brief } = this;
    const overruled = runner && client.targetOf(runner).options.mode !== client.mode;
    const button = ([mode, word]: [RunMode, string]) =>
      html`<button class="tool" aria-pressed=${mode === client.mode} @click=${() => (client.mode = mode)}>
        ${word}
      </button>`;
    return html`<div class="row">
      <div
        class="switch"
        role="group"
        aria-label="Run mode"
        aria-describedby="meaning"
        title=${brief ? MEANING : nothing}
      >
        ${MODES.map(button)}
      </div>
      <p class="muted" ?hidden=${brief && !overruled}>
        <span id="meaning" ?hidden=${brief}>${MEANING}</span>
        <span class="toned warn" role="status">${overruled ? NO_WARM : nothing}</span>
      </p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-mode-switch': ModeSwitch;
  }
}
