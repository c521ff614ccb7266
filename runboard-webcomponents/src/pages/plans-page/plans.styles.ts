import { css } from 'lit';

/** What the list, the controls, the grid and the ladder share. */
export const planStyles = css`
  h1,
  h2,
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .mark {
    font-weight: 500;
    white-space: nowrap;
  }

  .problem {
    font-size: var(--_small);
  }

  .facts {
    gap: 4px 16px;
  }

  .plans li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 6px 24px;
    padding: 10px var(--_space);
  }

  .plans li + li {
    border-top: 1px solid var(--_border);
  }

  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .state p {
    max-width: 62ch;
  }

  @container (width < 700px) {
    .plans li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
