import { css, html } from 'lit';

export const dialogStyles = css`
  dialog.card {
    width: min(var(--_dialog-width, 500px), 100vw - 20px);
    max-width: none;
    padding: 0;
    overflow-y: auto;
    color: inherit;
    overflow-wrap: anywhere;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 40%);
  }

  dialog h2 {
    font-size: 1.1em;
  }

  dialog > .bar {
    position: sticky;
    top: 0;
    padding: 8px 16px;
    background: var(--_surface);
  }
`;

/** The top of a dialog that is labelled by "title". */
export function dialogBar(title: string) {
  return html`<form class="bar" method="dialog">
    <h2 id="title">${title}</h2>
    <button class="tool push">Close</button>
  </form>`;
}

declare global {
  interface HTMLElementEventMap {
    'rb-close': CustomEvent<null>;
  }
}
