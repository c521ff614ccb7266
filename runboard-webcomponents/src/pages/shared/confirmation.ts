import { css, html, nothing, type ReactiveElement } from 'lit';
import type { Actions } from '../../elements/shared/actions';
import { dialogStyles } from './dialog';

interface Question {
  title: string;
  /** What is lost. */
  effect: string;
  /** Goes below that, and follows the news while the dialog is open. */
  details?: () => unknown;
  /** Of the button that agrees. */
  label: string;
  run: () => Promise<void>;
}

export const confirmationStyles = css`
  ${dialogStyles}

  dialog form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 16px;
  }

  .button.danger {
    border-color: var(--_fail);
    background: var(--_fail);
    color: var(--_on-accent);
  }
`;

/** Asks before something is discarded. The focus starts on the harmless answer. */
export class Confirmation {
  private question: Question | undefined;

  /** @param actions runs what the reader agrees to, and shows its failure */
  constructor(
    private readonly host: ReactiveElement,
    private readonly actions: Actions,
  ) {}

  async ask(question: Question): Promise<void> {
    this.question = question;
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector('dialog')?.showModal();
  }

  render() {
    return html`<dialog
      class="card"
      aria-labelledby="question"
      aria-describedby="effect"
      closedby="any"
      @close=${this.forget}
    >
      ${this.question ? this.renderQuestion(this.question) : nothing}
    </dialog>`;
  }

  private renderQuestion({ title, effect, details, label, run }: Question) {
    return html`<form method="dialog">
      <h2 id="question">${title}</h2>
      <p id="effect" class="muted">${effect}</p>
      ${details?.()}
      <div class="row">
        <button class="button push" autofocus>Go back</button>
        <button class="button danger" @click=${() => this.actions.perform({ run })}>${label}</button>
      </div>
    </form>`;
  }

  /** The event comes a frame late, by when the reader may have asked anew. */
  private readonly forget = ({ target }: Event): void => {
    if ((target as HTMLDialogElement).open) return;
    this.question = undefined;
    this.host.requestUpdate();
  };
}
