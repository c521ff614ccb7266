import { css, html, nothing } from 'lit';
import type { ApiError } from '../../client/api-error';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner } from '../../elements/shared/messages';
import { ClientElement } from '../shared/client-element';

/** Stands in for any page while the reader is not let in: the sign-in form, or the reason. */
@customElement('rb-entrance')
export class Entrance extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      .card {
        display: grid;
        gap: var(--_space);
        max-width: 480px;
        margin: 10vh auto 0;
        padding: calc(2 * var(--_space));
        overflow-wrap: anywhere;
      }

      label {
        display: grid;
        gap: 4px;
        font-weight: 500;
      }
    `,
  ];

  private readonly actions = new Actions(this);

  protected override firstUpdated(): void {
    if (!this.client.router.embedded) this.renderRoot.querySelector('input')?.focus();
  }

  protected override render() {
    const { api } = this.client;
    if (!api.lockout) return nothing;
    if (api.lockout.signIn === 'token') return this.renderForm(api.lockout);
    const ended = api.lockout.signIn !== undefined;
    return html`<div class="card">
      <h1>${ended ? 'Your session has ended' : 'The console cannot open'}</h1>
      <p role="alert">${api.lockout.message}</p>
      <button class="button primary" @click=${() => (ended ? location.reload() : api.openSession())}>
        ${ended ? 'Reload' : 'Try again'}
      </button>
    </div>`;
  }

  private renderForm({ message }: ApiError) {
    const staleLink = this.client.router.route.page === 'sign-in' && new URLSearchParams(location.search).has('code');
    return html`<form class="card" @submit=${this.signIn}>
      <h1>Sign in</h1>
      ${staleLink ? banner('warn', 'That sign-in link has been used or has expired. Paste the token instead.') : nothing}
      <p class="muted">${message}</p>
      <label>Token <input class="field" name="token" type="password" autocomplete="off" required /></label>
      <label>Your name (optional) <input class="field" name="name" autocomplete="name" maxlength="60" /></label>
      ${this.actions.outcome()}
      <button class="button primary">Sign in</button>
    </form>`;
  }

  private signIn(event: SubmitEvent): void {
    event.preventDefault();
    const { api } = this.client;
    const [token = '', name] = [...this.renderRoot.querySelectorAll('input')].map(({ value }) => value.trim());
    void this.actions.perform({
      run: async () => {
        await api.signIn({ token, name });
        if (api.lockout)
          throw new Error('The token is right, but the browser did not keep the cookie. Allow cookies for this site.');
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-entrance': Entrance;
  }
}
