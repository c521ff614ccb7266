import { css, html } from 'lit';
import '../copy-button/copy-button';

/** Text to paste into the application, with a button that copies it. */
export function snippet(text: string, name: string) {
  return html`<div class="snippet">
    <pre>${text}</pre>
    <rb-copy-button name=${name} .text=${() => text}></rb-copy-button>
  </div>`;
}

export const snippetStyles = css`
  .snippet {
    display: flex;
    align-items: start;
    gap: 8px;
    max-width: 100%;
    width: fit-content;
    text-align: start;
  }

  .snippet pre {
    padding: 6px 10px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_sunken);
    color: var(--_text);
  }

  @container (width < 700px) {
    .snippet {
      flex-wrap: wrap;
    }
  }
`;
