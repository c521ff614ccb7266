import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
  }

  .card > summary {
    padding: 4px var(--_space);
    outline-offset: -2px;
  }

  ol {
    max-height: 24vh;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  ol:has(.tail) {
    max-height: 38vh;
  }

  .tail {
    display: flex;
    flex-direction: column-reverse;
    max-height: 20vh;
    margin-bottom: 6px;
    padding: 6px 10px;
    overflow-y: auto;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_sunken);
    scrollbar-width: thin;
  }

  li {
    padding: 3px var(--_space);
    border-top: 1px solid var(--_border);
  }

  .lane {
    display: grid;
    grid-template-columns: minmax(0, 200px) minmax(0, 1fr) auto;
    column-gap: var(--_space);
    overflow-wrap: anywhere;
  }

  .tests {
    display: flex;
    gap: 8px;
    white-space: nowrap;
  }

  .link {
    max-width: 100%;
    vertical-align: top;
  }

  b {
    font-weight: 500;
  }

  li summary,
  .caption {
    padding-block: 3px;
    font-size: var(--_small);
  }

  @container (width < 700px) {
    .lane {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .lane > :nth-child(2) {
      grid-area: 2 / 1 / auto / -1;
    }
  }
`;
