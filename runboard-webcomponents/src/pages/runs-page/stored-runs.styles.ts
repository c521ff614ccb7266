import { css } from 'lit';

export const styles = css`
  .run {
    position: relative;
    display: grid;
    grid-template-columns: 16px minmax(0, 2fr) minmax(0, 3fr) 170px;
    align-items: center;
    gap: 6px var(--_space);
    padding: 10px 16px;
  }

  .run + .run {
    border-top: 1px solid var(--_border);
  }

  .run:hover {
    background: var(--_sunken);
  }

  .run > .icon {
    width: 16px;
    height: 16px;
  }

  .name {
    display: block;
    color: inherit;
    font-weight: 600;
  }

  /* The whole row is the link. */
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .when {
    text-align: end;
  }

  @container (width < 700px) {
    .run {
      grid-template-columns: 16px minmax(0, 1fr) auto;
      padding-inline: var(--_space);
    }

    .result {
      grid-area: 2 / 2 / auto / -1;
    }
  }
`;
