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
    min-height: 31px;
    gap: 8px var(--_space);
  }

  /* It gives way before the heading wraps. */
  .heading input.field {
    flex: 1 1 130px;
    width: 0;
    max-width: 240px;
    margin-inline-start: auto;
  }

  @container (width < 700px) {
    .heading input.field {
      flex-basis: 100%;
      max-width: none;
    }
  }
`;
