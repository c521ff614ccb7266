import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { RunMode } from '../../generated/records';
import '../copy-button/copy-button';
import { icon } from './icons';
import { banner } from './messages';

export interface Action {
  label: string;
  /** A fuller name for assistive technology, where several buttons share a label. */
  name?: string;
  /** Why it cannot work. */
  refusal?: string;
  /** The command line that would mend that. */
  command?: string;
  play?: boolean;
  primary?: boolean;
  run: () => Promise<void>;
}

/** The action, saying how a runner is asked to run it: "Run again · warm". The host's catalog has no mode. */
export function sending(mode: RunMode | undefined, action: Action): Action {
  return mode
    ? { ...action, label: `${action.label} · ${mode}`, name: action.name && `${action.name} · ${mode}` }
    : action;
}

/** Buttons that ask something of the server, one at a time, and the place where a refusal or failure shows. */
export class Actions {
  private busy = false;
  private problem: string | undefined;
  private command: string | undefined;
  /** Whether `problem` is a button's refusal, rather than the failure of a request. */
  private refused = false;

  constructor(
    private readonly host: ReactiveControllerHost & { renderRoot: ParentNode; updateComplete: Promise<boolean> },
  ) {}

  /** A refused button stays focusable, so that its reason can be reached by keyboard and touch. */
  button(action: Action) {
    return html`<button
      class="button ${action.primary ? 'primary' : ''}"
      aria-label=${action.name ?? nothing}
      aria-disabled=${action.refusal ? 'true' : 'false'}
      title=${action.refusal ?? nothing}
      @click=${() => this.perform(action)}
    >
      ${action.play ? icon('play') : nothing}${action.label}
    </button>`;
  }

  outcome() {
    const { problem, command } = this;
    if (problem === undefined) return nothing;
    if (!command) return banner('fail', problem, 'alert');
    return banner(
      'warn',
      html`${problem}
        <div class="command row">
          <code>${command}</code>
          <rb-copy-button name="Copy the command" .text=${() => command}></rb-copy-button>
        </div>`,
      'alert',
    );
  }

  /** Whether the outcome already says this. */
  says(text: string): boolean {
    return this.problem === text;
  }

  /** Takes down a refusal that is no longer the one that holds, as when the runner that it asked for has come. */
  keepRefusalOnlyIf(refusal: string | undefined): void {
    if (this.refused && this.problem !== refusal) this.problem = undefined;
  }

  async perform({ refusal, command, run }: Pick<Action, 'refusal' | 'command' | 'run'>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.problem = refusal;
    this.command = command;
    this.refused = refusal !== undefined;
    try {
      if (!refusal) await run();
    } catch (error) {
      this.problem = error instanceof Error ? error.message : String(error);
    }
    this.busy = false;
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }
}

/** The remembered choice that goes beside Run buttons. */
export function keepRunningOption(choice: { keepRunning: boolean }) {
  return html`<label class="option" title="Otherwise, closing this page cancels the runs that it started.">
    <input
      type="checkbox"
      .checked=${choice.keepRunning}
      @change=${(event: Event) => (choice.keepRunning = (event.target as HTMLInputElement).checked)}
    />
    Keep running if I close this page
  </label>`;
}
