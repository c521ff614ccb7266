import { css } from 'lit';

export const styles = css`
  h1 {
    overflow-wrap: anywhere;
  }

  .options,
  .latest {
    padding: 10px 16px;
  }

  .latest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  .member {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 8px;
    padding: 6px 16px;
    overflow-wrap: anywhere;
    content-visibility: auto;
    contain-intrinsic-size: auto 21px;
  }

  .member + .member {
    border-top: 1px solid var(--_border);
  }

  .member .row {
    row-gap: 0;
  }

  .member p {
    display: block;
    grid-column: 2 / -1;
    font-size: var(--_small);
  }
`;
