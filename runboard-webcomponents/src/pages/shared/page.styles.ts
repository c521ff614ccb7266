import { css } from 'lit';

/** A page that is one column of cards under a heading. */
export const pageStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--_space);
    container-type: inline-size;
  }

  .heading {
    gap: 8px var(--_space);
  }

  .heading .field {
    width: 240px;
    margin-inline-start: auto;
  }

  @container (width < 700px) {
    .heading .field {
      width: 100%;
    }
  }
`;
